"""Drafting a delta from a full list, for an origin that publishes none and may renumber."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Feed
from corehub.errors import Rejected, UsageError
from corehub.landing import checks
from corehub.reading import read_file

_COLUMNS = ("origin_key", "name", "description", "action", "replaced_by")


@dataclass(frozen=True)
class Draft:
    csv: str
    doubts: list[str]  # what the reviewer should look at


def draft_delta(db: DuckDBPyConnection, feed: Feed, path: Path) -> Draft:
    if feed.kind.name != "skills":
        raise UsageError(f"{feed.name} is a feed of {feed.kind.name}. Name a feed whose kind is skills.")
    try:
        if "action" in read_file(db, path, feed.kind, feed).columns_found:
            raise Rejected("it has an `action` column, so it is a delta already. Give the origin's full list.")
        checks.refuse_bad_rows(db)
        if line := sql.value(db, "select min(source_line) from incoming where name is null and replaced_by is null"):
            raise Rejected(f"line {line}: the skill has no name. Give it one.")
    except Rejected as cause:
        raise UsageError(cause.about(path.name)) from None
    rows = sql.rows(db, sql.beside(__file__, "draft"), {"origin": str(feed.options["origin"])})
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows([_inert(row[column]) for column in _COLUMNS] for row in rows)
    return Draft(text.getvalue(), [row["doubt"] for row in rows if row["doubt"]])


def _inert(cell: str | None) -> str | None:
    """A no-break space keeps a spreadsheet from running a formula. Unlike an apostrophe, the import trims it."""
    return f"\u00a0{cell}" if cell and cell[0] in "=+-@" else cell
