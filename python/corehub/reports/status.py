"""The hub's state, in sections. Each section is a query in sections/, headed by its title."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import duckdb
from duckdb import DuckDBPyConnection

from corehub import sql, warehouse
from corehub.errors import Exit
from corehub.home import Home

Status = dict[str, Any]

SECTIONS = (
    "runs",
    "stopped_at",
    "rejected_files",
    "failed_pulls",
    "overdue_feeds",
    "stray_files",
    "row_problems",
    "unapplied_mappings",
    "unheeded_decisions",
    "feeds",
    "coverage",
    "masked_people",
    "undated_terms",
    "destinations",
)
# What ends a run.
SUMMARY = (
    "feeds",
    "row_problems",
    "unapplied_mappings",
    "unheeded_decisions",
    "masked_people",
    "destinations",
    "stray_files",
    "overdue_feeds",
    "failed_pulls",
    "rejected_files",
    "stopped_at",
)
_NEED_ATTENTION = ("rejected_files", "failed_pulls", "overdue_feeds")


def title(section: str) -> str:
    return _query(section).partition("\n")[0].removeprefix("-- ")


def current(home: Home) -> Status:
    """During a run the warehouse is locked, so this is the note that the run left when it began."""
    try:
        with warehouse.read(home) as db:
            return collect(db)
    except warehouse.Busy:
        note = home.work / "status.json"
        before: Status = json.loads(note.read_text()) if note.exists() else {name: [] for name in SECTIONS}
        return before | {"running": {"step": current_step(home)}}


def collect(db: DuckDBPyConnection) -> Status:
    return {"running": None} | {name: section(db, name) for name in SECTIONS}


def section(db: DuckDBPyConnection, name: str) -> list[sql.Row]:
    with suppress(duckdb.CatalogException):  # a model that no run has built yet
        query = f"select to_json(section) from (\n{_query(name)}\n) as section"
        return [json.loads(row) for (row,) in db.execute(query).fetchall()]
    return []


def leave_note(db: DuckDBPyConnection, home: Home) -> Status:
    found = collect(db)
    _write_whole(home.work / "status.json", json.dumps(found))
    (home.work / "step").unlink(missing_ok=True)
    return found


def note_step(home: Home, step: str) -> None:
    _write_whole(home.work / "step", step)


def current_step(home: Home) -> str | None:
    with suppress(FileNotFoundError):
        return (home.work / "step").read_text(encoding="utf-8")
    return None


def exit_status(status: Status) -> Exit:
    if status["runs"] and status["runs"][0]["status"] != "Completed":
        return Exit.FAILED
    return Exit.NEEDS_ATTENTION if any(status[section] for section in _NEED_ATTENTION) else Exit.DONE


def _query(section: str) -> str:
    return sql.beside(__file__, f"sections/{section}")


def _write_whole(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
