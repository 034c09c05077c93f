"""Coverage: each feed's settled, complete and unknown periods, on one time axis."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from flask import Blueprint, render_template, request

from corehub import sql
from corehub.console.context import ask, copy
from corehub.warehouse import now

pages = Blueprint("coverage", __name__, url_prefix="/coverage")

_RANGES = {"all": None, "year": timedelta(days=365), "month": timedelta(days=30), "week": timedelta(days=7)}


@dataclass(frozen=True)
class Axis:
    start: datetime
    end: datetime

    def ticks(self) -> list[datetime]:
        return [self.start + (self.end - self.start) * quarter / 4 for quarter in range(4)]

    def periods(self, row: sql.Row) -> list[tuple[str, float, float]]:
        """The state of each period that is in view, and where it starts and ends, in per cent."""
        start = row["data_from"] or self.start
        settled = row["settled_until"] or start
        complete = row["complete_until"] or settled
        edges = [self.place(moment) for moment in (start, settled, complete, self.end)]
        spans = zip(("settled", "complete", "unknown"), edges, edges[1:], strict=False)
        return [(state, left, right) for state, left, right in spans if right > left]

    def place(self, moment: datetime) -> float:
        return 100 * min(max((moment - self.start) / (self.end - self.start), 0), 1)


@pages.get("/")
def index() -> str:
    rows, end = ask("coverage"), now()
    chosen = request.args.get("range", "all")
    earliest = min([end - timedelta(days=7), *(row["data_from"] for row in rows if row["data_from"])])
    span = _RANGES.get(chosen)
    return render_template(
        "coverage.html",
        rows=rows,
        axis=Axis(end - span if span else earliest, end),
        chosen=chosen,
        held_back={row["feed"]: row["held_back_by"] for row in copy().status["coverage"]},
    )
