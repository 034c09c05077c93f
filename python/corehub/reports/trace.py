"""Following a row back to its file and run."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import UsageError, unknown
from corehub.sql import identifier

# A row with no file of its own is traced through the row that it was made from.
_MADE_FROM = {
    "Core.Measure": ("Core.Observation", "ObservationId"),
    "Core.PersonResolved": ("Core.Person", "PersonId"),
    "Core.ProgramResolved": ("Core.Organization", "OrganizationId"),
    "interface.person": ("Core.PersonResolved", "PersonUuid"),
    "Core.Event": ("Core.Observation", "EventId"),
    "Core.Role": ("Core.Observation", "RoleId"),
    "Core.Discipline": ("Core.Observation", "DisciplineId"),
    "Core.Metric": ("Core.Measure", "MetricId"),
}
_MOST_ORIGINS = 20


def trace(db: DuckDBPyConnection, table_name: str, row_id: str) -> list[sql.Row]:
    """Where the row came from; several answers when it was made from several rows. No value of the row is shown."""
    table = _find_table(db, table_name)
    columns = _columns(db, table)
    # A Slate row starts with its instance. An id that several instances use has an answer for each.
    id_column = "record_key" if "record_key" in columns else next(name for name in columns if name != "instance")
    # The id is cast, and not the column, so that DuckDB can skip most of a large table.
    id_type = db.sql(f"select {identifier(id_column)} from {_quoted(table)}").types[0]
    wanted = f"try_cast($id::varchar as {id_type})"
    found = f"(select * from {_quoted(table)} where {identifier(id_column)} = {wanted} and {wanted}::varchar = $id)"
    if not sql.value(db, f"select count(*) from {found}", {"id": row_id}):
        raise UsageError(f"{table} has no row with {id_column} {row_id}.")
    asset = sql.value(db, f"select AssetId from {found}", {"id": row_id}) if "AssetId" in columns else None

    origin, link = table, id_column
    while origin in _MADE_FROM:
        parent, column = _MADE_FROM[origin]
        link = column if column in _columns(db, origin) else link
        found = f"(select * from {parent} where {column} in (select {identifier(link)} from {found}))"
        origin = parent
    provenance = {
        ours: next((identifier(name) for name in names if name in _columns(db, origin)), "null")
        for ours, names in {
            "delivery": ("DeliveryId", "delivery_id"),
            "line": ("SourceLine", "source_line"),
            "feed": ("SourceId", "feed_id"),
        }.items()
    }
    query = sql.beside(__file__, "trace").format(rows=found, **provenance)
    answers = sql.rows(db, query, {"id": row_id, "asset": asset, "most": _MOST_ORIGINS})
    return [{"table": table, "id": row_id} | answer for answer in answers]


def _find_table(db: DuckDBPyConnection, name: str) -> str:
    """`Person`, `Core.Person` or `core.person`; Core comes first."""
    tables = db.execute("""
        select table_schema, table_name from information_schema.tables
        where table_schema not in ('raw', 'state', 'ledger')
        order by table_schema <> 'Core', table_schema""").fetchall()
    for schema, table in tables:
        if name.lower() in (table.lower(), f"{schema}.{table}".lower()):
            return f"{schema}.{table}"
    raise UsageError(unknown("table", name, [table for _, table in tables]))


def _quoted(table: str) -> str:
    return ".".join(map(identifier, table.split(".", 1)))


def _columns(db: DuckDBPyConnection, table: str) -> list[str]:
    return db.sql(f"from {_quoted(table)}").columns
