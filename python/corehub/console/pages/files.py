"""Files: every delivery, its problem rows, and where its data went."""

from uuid import UUID

from flask import Blueprint, render_template, request

from corehub.console import inbox
from corehub.console.context import ask, ask_one, ask_page, console, db

pages = Blueprint("files", __name__, url_prefix="/files")


@pages.get("/")
def index() -> str:
    chosen = {name: request.args.get(name, "") for name in ("feed", "status")}
    page = ask_page("deliveries", run_id=None, **chosen)
    unread = inbox.unread(db(), console.home, console.config.feeds)
    return render_template("files.html", page=page, feeds=ask("feeds"), unread=unread, **chosen)


@pages.get("/<uuid:delivery_id>")
def delivery(delivery_id: UUID) -> str:
    found = ask_one("delivery", delivery_id=delivery_id)
    return render_template(
        "delivery.html",
        delivery=found,
        problems=ask_page("problems", delivery_no=found["delivery_no"]),
        publications=ask("publications", delivery_no=found["delivery_no"]),
    )
