"""The diagram of Core. Columns and references come from the project; only the places are chosen here."""

from collections.abc import Iterable
from dataclasses import dataclass

from corehub.site.tables import Table

_GRID = (
    ("PersonUuidRedirect", "PersonResolved", "Person", "Role", None),
    (None, "Location", "Organization", "Observation", "Measure"),
    ("Source", "ProgramResolved", "Event", "Discipline", "Metric"),
)
# On nearly every table, and so left out.
_BOOKKEEPING = {"AssetId", "CreatedDateTime", "DeliveryId", "NaturalKey", "SourceId", "SourceLine", "SourceRecordId"}
_WIDTH, _HEAD, _LINE, _GAP = 176, 30, 17, 54


@dataclass(frozen=True)
class Box:
    table: Table
    columns: list[str]
    x: float
    y: float
    height: float
    width: float = _WIDTH

    def edge_towards(self, other: "Box") -> tuple[float, float]:
        """The middle of the side, or the corner, that faces a neighbour."""
        across = (other.x > self.x) - (other.x < self.x)
        down = (other.y >= self.y + self.height) - (other.y + other.height <= self.y)
        inset = 8 if across else 0
        return self.x + self.width * (1 + across) / 2, self.y + self.height / 2 + down * (self.height / 2 - inset)


@dataclass(frozen=True)
class Diagram:
    boxes: list[Box]
    arrows: list[tuple[float, float, float, float]]
    width: float
    height: float


def core_diagram(tables: Iterable[Table]) -> Diagram:
    core = {table.name.removeprefix("Core."): table for table in tables if table.name.startswith("Core.")}
    unplaced = [name for name in core if not any(name in row for row in _GRID)]
    across = len(_GRID[0])
    rows = [*_GRID, *(unplaced[at : at + across] for at in range(0, len(unplaced), across))]
    boxes, top = {}, 0.0
    for row in rows:
        placed = {at: core[name] for at, name in enumerate(row) if name in core}
        shown = {at: _own_columns(table) for at, table in placed.items()}
        heights = {at: _HEAD + _LINE * len(columns) + 12 for at, columns in shown.items()}
        tallest = max(heights.values(), default=0)
        for at, table in placed.items():
            boxes[table.key] = Box(
                table, shown[at], at * (_WIDTH + _GAP), top + (tallest - heights[at]) / 2, heights[at]
            )
        top += tallest + _GAP
    arrows = [
        (*box.edge_towards(target), *target.edge_towards(box))
        for box in boxes.values()
        for column in box.table.columns
        if column.name in box.columns and (target := boxes.get(column.refers_to or "")) and target is not box
    ]
    return Diagram(list(boxes.values()), arrows, across * (_WIDTH + _GAP) - _GAP, top - _GAP)


def _own_columns(table: Table) -> list[str]:
    key, *others = (column.name for column in table.columns)
    return [key, *(name for name in others if name not in _BOOKKEEPING)]
