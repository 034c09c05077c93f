"""The first page: what needs attention, and whatever else `corehub status` says."""

from flask import Blueprint, render_template

from corehub.console.context import ask, copy, db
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
        totals={row["subject"]: row["total"] for row in ask("totals")},
        troubled_files=ask("troubled_files"),
        sections={status.title(name): report[name] for name in others},
    )
