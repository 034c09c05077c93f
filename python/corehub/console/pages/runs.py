"""Runs: their history, each one's timeline, and the button that starts one."""

from uuid import UUID

from flask import Blueprint, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from corehub import sql
from corehub.console.context import ask, ask_one, ask_page, console, copy, db
from corehub.reports import status

pages = Blueprint("runs", __name__, url_prefix="/runs")


@pages.get("/")
def index() -> str:
    return render_template("runs.html", page=ask_page("runs", run_id=None, is_mid_run=copy().is_mid_run))


@pages.get("/<uuid:run_id>")
def run(run_id: UUID) -> str:
    found = ask_one("runs", run_id=run_id, is_mid_run=copy().is_mid_run, limit=1, offset=0)
    db().execute("set variable run_id = ?", [run_id])
    return render_template(
        "run.html",
        run=found,
        stops=status.section(db(), "stopped_at") if found["status"] != "Running" else [],
        processes=ask("processes", run_id=run_id, run_status=found["status"]),
        deliveries=ask("deliveries", feed="", status="", run_id=run_id, limit=20, offset=0),
    )


@pages.get("/process/<path:name>")
def process(name: str) -> str:
    return render_template("process.html", name=name, page=ask_page("process_history", name=name))


@pages.post("/")
def start() -> ResponseReturnValue:
    if console.is_running:
        flash("A run is already under way.")
    else:
        console.launcher.start()
    back = request.referrer or ""
    return redirect(back if back.startswith(request.host_url) else url_for("overview.index"), 303)


@pages.get("/progress")
def progress() -> sql.Row:
    """What the bar at the top of every page shows. `version` changes when there is something new to show."""
    is_running = console.is_running
    g.copy = console.mirror.current()
    if is_running:
        no_step = "starting" if console.launcher.is_running else "dbt or another program has the warehouse"
        step = status.current_step(console.home) or no_step
        done = ask("share_done", step=step) if g.copy else []
        return {"state": "running", "step": step, "share": done[0]["share"] if done else None}
    if console.mirror.is_refreshing:
        return {"state": "refreshing"}
    if complaint := console.launcher.take_complaint():
        flash(f"The run stopped: {complaint}", "bad")
    return {"state": "idle", "version": console.mirror.version}
