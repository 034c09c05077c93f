"""A kind's own rules, which see a file's rows, or its retraction, before anything is written.

A check is SQL in the project's checks/ folder. Like a dbt test, its last query selects what is wrong: a `message`,
and a `line` if it has one. A row with `is_harmless` true rejects nothing, but has the file ignored with that note.
"""

import json
from typing import TYPE_CHECKING

from duckdb import DataError, DuckDBPyConnection, ProgrammingError

from corehub import sql
from corehub.config import Feed
from corehub.errors import Rejected, UsageError
from corehub.kinds import Kind
from corehub.landing.inbox import natural_order, stem

if TYPE_CHECKING:
    from corehub.reading.staging import Staged


class Refused(Rejected):
    """The file is readable, but does not fit what the warehouse holds now."""


def replaces(feed: Feed, staged: "Staged") -> str | None:
    """Whose rows the file removes by leaving them out."""
    if feed.mode == "replace" or feed.kind.delta_column not in [None, *staged.columns_found]:
        return "feed"
    return None if staged.has_key else "file"


def check_file(db: DuckDBPyConnection, feed: Feed, file_name: str, sha256: str, staged: "Staged") -> str | None:
    """Raises Rejected, or returns why the file is to be ignored, or None. It writes only temporary tables.

    The check reads the rows in `incoming`, and the one row of `incoming_file`.
    """
    if feed.kind.whole_file:
        refuse_bad_rows(db)
    if not feed.kind.check:
        return None
    db.execute(sql.beside(__file__, "mass_removal"))
    db.execute(
        """create or replace temp table incoming_file as
        select
            $feed as feed, (select feed_id from ledger.feed where feed = $feed) as feed_id, $name as file_name,
            $stem as stem, $order as name_order, $sha256 as sha256, $columns as columns_found,
            $replaces::varchar as replaces, $options::json as options, $mode as mode, $share as max_removed_share""",
        {
            "feed": feed.name,
            "name": file_name,
            "stem": stem(file_name),
            "order": natural_order(file_name),
            "sha256": sha256,
            "columns": staged.columns_found,
            "replaces": replaces(feed, staged),
            "options": json.dumps(feed.options, default=str, sort_keys=True),
            "mode": feed.mode,
            "share": feed.max_removed_share,
        },
    )
    found = _findings(db, feed.kind, feed.kind.check)
    if fault := _first([row for row in found if not row.get("is_harmless")]):
        raise Refused(fault)
    return _first(found)


def refuse_bad_rows(db: DuckDBPyConnection) -> None:
    if fault := _first(sql.rows(db, sql.beside(__file__, "bad_rows"))):
        raise Rejected(f"{fault} The file is applied whole or not at all: correct it and save it again.")


def check_retraction(db: DuckDBPyConnection, kind: Kind, feed_id: int, file_name: str) -> None:
    """The script reads the file's deliveries in `retracting`. What it writes commits only with the retraction."""
    if kind.on_retraction:
        db.execute(
            """create or replace temp table retracting as
            from ledger.history where feed_id = ? and kind = ? and file_name = ?""",
            [feed_id, kind.name, file_name],
        )
        if fault := _first(_findings(db, kind, kind.on_retraction)):
            raise UsageError(f"{file_name} cannot be retracted: {fault}")


def _findings(db: DuckDBPyConnection, kind: Kind, scripts: list[str]) -> list[sql.Row]:
    """A check that cannot run is a finding too: it stops its own file, and no other feed."""
    try:
        for script in scripts[:-1]:
            db.execute(script)
        return [row for row in sql.rows(db, scripts[-1]) if row["message"] is not None]
    except KeyError:
        cause = "it selects no column `message`"
    except (DataError, ProgrammingError) as error:
        cause = str(error).partition(":" if kind.is_protected else "\n")[0]  # the rest may quote a cell
    return [{"message": f"the check of the kind {kind.name} failed ({cause}). Correct its SQL in checks/."}]


def _first(findings: list[sql.Row]) -> str | None:
    """One about the whole file, else the first line's, with a count of the other lines."""
    if not findings:
        return None
    first = min(findings, key=lambda row: row.get("line") or 0)
    if not first.get("line"):
        return str(first["message"])
    others = len({row["line"] for row in findings}) - 1
    more = f" {others:,} more {'line has a fault' if others == 1 else 'lines have faults'}." if others else ""
    return f"line {first['line']}: {first['message']}{more}"
