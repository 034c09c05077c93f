"""Finding the header row, and which of a file's columns is which of ours."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from corehub.config import Reading
from corehub.errors import Rejected
from corehub.kinds import Column, Kind
from corehub.reading.sheet import Sheet

SEARCHED_ROWS = 100  # how far below a title the header may be


def plain(header: str) -> str:
    """`First Name`, `FirstName` and `first_name` are one header."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


def _spelling(header: str) -> str:
    """As the `metric_key` macro has it: only case and word separators do not count."""
    return re.sub("[ _-]", "", header.casefold())


@dataclass(frozen=True)
class Layout:
    """Positions in the file."""

    declared: dict[str, int]
    extra: dict[str, int]
    unused: list[int]


@dataclass(frozen=True)
class HeaderFinder:
    kind: Kind
    reading: Reading

    def fit(self, row: Iterable[str | None]) -> tuple[bool, int]:
        """How much a row looks like the header: whether it has all required columns, and how many of ours."""
        cells = {plain(cell) for cell in row if cell}
        found = [column for column in self.kind.columns if cells.intersection(self._names(column))]
        return bool(found) and all(column in found for column in self.kind.columns if column.required), len(found)

    def best_row(self, rows: Sequence[Sequence[str | None]]) -> int:
        filled = [at for at, row in enumerate(rows) if any(cell and cell.strip() for cell in row)]
        if not filled:
            raise Rejected("it is empty. A file with no records still needs its header row.")
        return max(filled, key=lambda at: self.fit(rows[at]))

    def layout(self, sheet: Sheet) -> Layout:
        header = [plain(cell) for cell in sheet.header]
        for lookalike in self.kind.lookalikes:
            if set(map(plain, lookalike.headers)) <= set(header):
                raise Rejected(lookalike.message)
        declared = self._declared(header)
        missing = [
            column
            for column in self.kind.columns
            if column.name not in declared and (column.required or self._is_mapped_key(column))
        ]
        if missing or not declared:
            raise Rejected(self._missing(missing or self.kind.columns[:1], sheet, declared))
        for first in declared.values():
            _only(sheet, [at for at, name in enumerate(header) if name == header[first]])
        others = {at: name for at, name in enumerate(header) if at not in declared.values()}
        extra = self._extra(sheet, others)
        return Layout(declared, extra, [at for at in others if at not in extra.values()])

    def _names(self, column: Column) -> list[str]:
        """The headers that mean this column, best first. One that the feed gives to another column is taken."""
        taken = {plain(theirs) for theirs in self.reading.columns.values()}
        own = [name for name in map(plain, [column.name, *column.aliases]) if name not in taken]
        return [plain(self.reading.columns[column.name]), *own] if column.name in self.reading.columns else own

    def _is_mapped_key(self, column: Column) -> bool:
        """Without this, a file that lost its key column would load every record a second time."""
        return column.name in self.kind.key and column.name in self.reading.columns

    def _declared(self, header: list[str]) -> dict[str, int]:
        positions = {}
        for column in self.kind.columns:
            if name := next((name for name in self._names(column) if name in header), None):
                positions[column.name] = header.index(name)
        return positions

    def _extra(self, sheet: Sheet, others: dict[int, str]) -> dict[str, int]:
        chosen = self.reading.options.get(self.kind.extra.option, []) if self.kind.extra else []
        if chosen == "all":
            chosen = [sheet.header[at].strip() for at in others if sheet.header[at].strip()]
        extra = {}
        for name in {_spelling(str(name)): str(name) for name in chosen}.values():
            # `Weight (%)` and `Weight` are one plain name, so the closer header comes first.
            close = [at for at in others if _spelling(sheet.header[at].strip()) == _spelling(name)]
            if found := close or [at for at, header in others.items() if header == plain(name)]:
                extra[name] = _only(sheet, found)
        return extra

    def _missing(self, missing: list[Column], sheet: Sheet, declared: dict[str, int]) -> str:
        names = ", ".join(self.reading.columns.get(column.name, column.name) for column in missing)
        # The row may be data rather than a header, and "Hispanic" is a value as well as a column.
        shown = [] if self.kind.is_protected else sheet.header
        spare = {plain(cell): cell.strip() for at, cell in enumerate(shown) if at not in declared.values()}
        nearest = get_close_matches(plain(missing[0].name), spare, n=1, cutoff=0.5)
        return (
            f"the header lacks the required column {names}. Add it to the file, or give the feed its name there: "
            f"`columns: {{{missing[0].name}: {spare[nearest[0]] if nearest else 'Their Header'}}}`."
        )


def _only(sheet: Sheet, positions: list[int]) -> int:
    """A header may be repeated as long as the columns under it agree."""
    first, *others = positions
    for other in others:
        if not sheet.columns[first].equals(sheet.columns[other]):
            raise Rejected(
                f'columns {first + 1} and {other + 1} are both headed "{sheet.header[first].strip()}" and differ. '
                "Rename or remove one."
            )
    return first
