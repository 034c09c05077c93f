"""Following a row back to its file and run, as `corehub trace` does."""

from flask import Blueprint, render_template, request

from corehub.console.context import ask, db
from corehub.errors import UsageError
from corehub.reports.trace import trace

pages = Blueprint("trace", __name__, url_prefix="/trace")


@pages.get("/")
def index() -> str:
    table, row_id = request.args.get("table", "Core.Person"), request.args.get("id", "").strip()
    origins, fault = [], None
    try:
        origins = trace(db(), table, row_id) if row_id else []
    except UsageError as error:
        fault = str(error)
    return render_template(
        "trace.html", tables=ask("traceable_tables"), table=table, row_id=row_id, origins=origins, fault=fault
    )
