"""Kinds of feed, as the base models' YAML declares them."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from corehub.declared import Declared, read_yaml
from corehub.errors import UsageError, unknown
from corehub.home import PROJECT

Mode = Literal["upsert", "replace"]
DataType = Literal["varchar", "date", "timestamp", "boolean", "double", "integer", "bigint"]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


class Column(Declared):
    name: Name
    data_type: DataType = "varchar"
    aliases: list[str] = Field(default=[])
    required: bool = False  # the file must have the column
    not_empty: bool = False  # a row with no readable value in it is rejected
    values: list[str] = Field(default=[])  # the only words allowed, in any case
    or_text: bool = False  # a number column in which words, such as "DQ", are no problem
    past: bool = False  # a date that cannot lie in the future
    single_spaced: bool = False  # every run of whitespace becomes one space
    decisive: bool = False  # a row is rejected when the last row of its key has another value
    protected: bool = False

    @property
    def is_typed(self) -> bool:
        return self.data_type != "varchar" or bool(self.values)


class Option(Declared):
    """A key of corehub.yml that only feeds of this kind take."""

    description: str = ""
    required: bool = False
    type: Literal["text", "boolean", "mapping", "names", "dates"] = "text"
    unique: bool = False  # no two feeds of the kind may give the same value
    values: list[str] = Field(default=[])  # what the text, or each value of the mapping, may be


class Extra(Declared):
    """Columns that each feed chooses for itself, carried in `extra`."""

    option: str
    data_type: Literal["varchar", "double"] = "varchar"


class Lookalike(Declared):
    """Another format that people mistake for this kind's."""

    headers: list[str] = Field(min_length=1)
    message: str


class Kind(Declared):
    name: Name
    model: str
    columns: list[Column]
    key: list[str] = Field(default=[])
    mode: Mode = "upsert"
    options: dict[str, Option] = Field(default={})
    extra: Extra | None = None
    sheet: str | None = None
    event_date: str | None = None  # the column that dates a row, for coverage
    data_kind: str | None = None  # the column by which coverage is stated
    lookalikes: list[Lookalike] = Field(default=[])
    history: bool = False  # deliveries apply in order of arrival and all their rows stay; see corehub.history()
    whole_file: bool = False  # one bad row rejects the file
    delta_column: str | None = None  # a file without this column is the whole truth
    after: list[str] = Field(default=[])  # kinds that land first within a run
    waits_for: list[str] = Field(default=[])  # kinds whose deliveries give a file that failed the check another try
    check: list[str] = Field(default=[])  # SQL that may reject a file; the YAML names files in checks/
    on_retraction: list[str] = Field(default=[])  # the same, for `corehub retract`

    @model_validator(mode="after")
    def _named_columns_are_declared(self) -> Self:
        for name in filter(None, [*self.key, self.event_date, self.data_kind, self.delta_column]):
            if name not in self.column_names:
                raise ValueError(unknown("column", name, self.column_names) + " It needs a data_type.")
        return self

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def table(self) -> str:
        return f'raw."{self.name}"'

    @property
    def is_protected(self) -> bool:
        """A slipped cell can put a protected value in any column, so no cell of such a kind is ever quoted."""
        may_add_one = self.extra is not None and "protected" in self.options.get(self.extra.option, Option()).values
        return may_add_one or any(column.protected for column in self.columns)

    @property
    def stored_columns(self) -> dict[str, str]:
        """Name and type of what is kept of a row: each value, and the delivered text of those that are typed."""
        stored: dict[str, str] = {}
        for column in self.columns:
            stored[column.name] = column.data_type
            if column.is_typed:
                stored[f"{column.name}_text"] = "varchar"
        if self.extra:
            stored["extra"] = "struct(header varchar, delivered varchar, number double)[]"
        return stored


def load_kinds(project: Path = PROJECT) -> dict[str, Kind]:
    """The shipped kinds, and those of a user's own dbt project, in the order in which they land."""
    folders = {project: project / "models"} | {PROJECT: PROJECT / "models" / "base"}
    kinds: dict[str, Kind] = {}
    for path, root in sorted((path, root) for root, folder in folders.items() for path in folder.rglob("*.y*ml")):
        for kind in _declared_in(path, root):
            if kinds.setdefault(kind.name, kind) is not kind:
                raise UsageError(f'{path.name}: the kind "{kind.name}" is declared twice. Give it another name.')
    return _in_landing_order(kinds)


def _in_landing_order(kinds: dict[str, Kind]) -> dict[str, Kind]:
    for kind in kinds.values():
        if strays := [name for name in kind.after + kind.waits_for if name not in kinds]:
            raise UsageError(f"{kind.model}: {unknown('kind', strays[0], kinds)}")
    try:
        order = TopologicalSorter({name: kind.after for name, kind in kinds.items()}).static_order()
        return {name: kinds[name] for name in order}
    except CycleError as error:
        raise UsageError(f"These kinds each land after the other: {', '.join(error.args[1][1:])}.") from None


def _declared_in(path: Path, root: Path) -> Iterator[Kind]:
    for model in read_yaml(path).get("models") or []:
        if declaration := _meta(model).get("kind"):
            # A column with no data_type is one that the hub adds, listed only to be described.
            columns = [
                {"name": column["name"], "data_type": column["data_type"].lower()} | _meta(column)
                for column in model.get("columns") or []
                if "data_type" in column
            ]
            named = declaration if isinstance(declaration, dict) else {"name": declaration}
            where = f"{path.name}: {model['name']}"
            scripts = {key: _scripts(root, named[key], where) for key in ("check", "on_retraction") if named.get(key)}
            yield Kind.parse(named | scripts | {"model": model["name"], "columns": columns}, where)


def _scripts(root: Path, names: str | list[str], where: str) -> list[str]:
    try:
        return [(root / "checks" / name).read_text("utf-8") for name in ([names] if isinstance(names, str) else names)]
    except OSError as error:
        raise UsageError(f"{where}: the check {error.filename} cannot be read.") from None


def _meta(node: dict[str, Any]) -> dict[str, Any]:
    return (node.get("config") or {}).get("meta") or {}
