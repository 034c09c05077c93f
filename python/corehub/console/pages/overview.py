"""The first page: what needs attention, and whatever else `corehub status` says."""

from flask import Blueprint, render_template

from corehub import sql
from corehub.console.context import ask, copy, db, totals
from corehub.reports import status

pages = Blueprint("overview", __name__)

_SHOWN_ELSEWHERE = ("runs", "stopped_at", "rejected_files", "row_problems", "feeds", "coverage")


@pages.get("/")
def index() -> str:
    report = copy().status | {"overdue_feeds": status.section(db(), "overdue_feeds")}  # the clock moves on
    others = [name for name in status.SECTIONS if report[name] and name not in _SHOWN_ELSEWHERE]
    return render_template(
        "overview.html",
        report=report,
        last_run=next(iter(ask("runs", run_id=None, is_mid_run=copy().is_mid_run, limit=1, offset=0)), None),
        totals=totals(),
        troubled_files=ask("troubled_files"),
        sections={status.title(name): _without_empty_columns(report[name]) for name in others},
    )


def _without_empty_columns(rows: list[sql.Row]) -> list[sql.Row]:
    filled = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    return [{name: row[name] for name in filled} for row in rows]
