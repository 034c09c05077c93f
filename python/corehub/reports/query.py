"""The owner's read-only look at the warehouse."""

import duckdb
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from corehub.errors import UsageError
from corehub.sql import identifier, spreadsheet_text


def select(db: DuckDBPyConnection, query: str) -> DuckDBPyRelation:
    if [statement.type for statement in db.extract_statements(query)] != [duckdb.StatementType.SELECT]:
        raise UsageError("corehub query runs one SELECT. Data changes only through files in the inbox.")
    return db.sql(query)


def as_csv_text(relation: DuckDBPyRelation) -> DuckDBPyRelation:
    """Every column as the text of a CSV cell, none of which a spreadsheet would run as a formula."""
    cells = [
        f"{spreadsheet_text(f'#{at}::varchar')} as {identifier(name)}" for at, name in enumerate(relation.columns, 1)
    ]
    return relation.project(", ".join(cells))
