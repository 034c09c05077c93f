"""Writing SQL: names and text that stay what they are, and queries kept in .sql files."""

from functools import cache
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

Row = dict[str, Any]


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def spreadsheet_text(expression: str) -> str:
    """Text for a CSV cell: an apostrophe defuses a formula, while numbers and phone numbers stay as they are."""
    return rf"""case
        when regexp_matches({expression}, '^(\s*[=+@-]|[\t\r])')
            and not regexp_full_match({expression}, '[+-][0-9 ().,-]*([eE][+-]?[0-9]+| ?(x|ext\.?) ?[0-9]+)?')
        then '''' || {expression} else {expression} end"""


@cache
def beside(module_file: str, name: str) -> str:
    """The query in `name`.sql, next to the calling module."""
    return (Path(module_file).parent / f"{name}.sql").read_text(encoding="utf-8")


def rows(db: DuckDBPyConnection, query: str, parameters: object = None) -> list[Row]:
    result = db.execute(query, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def value(db: DuckDBPyConnection, query: str, parameters: object = None) -> Any:
    """The first cell of the result, or None if it has no row."""
    found = db.execute(query, parameters).fetchall()
    return found[0][0] if found else None
