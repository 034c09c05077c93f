"""Files: every delivery, its problem rows, and where its data went."""

from uuid import UUID

from flask import Blueprint, render_template, request

from corehub.console.context import ask, ask_one, ask_page, console
from corehub.landing.inbox import listing

pages = Blueprint("files", __name__, url_prefix="/files")


@pages.get("/")
def index() -> str:
    chosen = {name: request.args.get(name, "") for name in ("feed", "status")}
    page = ask_page("deliveries", run_id=None, **chosen)
    return render_template("files.html", page=page, feeds=ask("feeds"), unread=_unread(), **chosen)


@pages.get("/<uuid:delivery_id>")
def delivery(delivery_id: UUID) -> str:
    found = ask_one("delivery", delivery_id=delivery_id)
    return render_template(
        "delivery.html",
        delivery=found,
        problems=ask_page("problems", delivery_no=found["delivery_no"]),
        publications=ask("publications", delivery_no=found["delivery_no"]),
    )


def _unread() -> list[tuple[str, str]]:
    """Feed and name of the files in the inbox that are new or have changed since the last run looked."""
    seen = {(row["feed"], row["file_name"], row["stamp"]) for row in ask("seen_files")}
    return sorted(
        (feed, name)
        for feed in console.config.feeds
        for name, _, stat in listing(console.home.inbox / feed)
        if (feed, name, f"{stat.st_size} {stat.st_mtime_ns}") not in seen
    )
