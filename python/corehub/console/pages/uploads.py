"""Uploading a release, or a file of mappings or edits. It waits outside the inbox until its preview is confirmed."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID, uuid4

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from corehub.config import Feed
from corehub.console import inbox
from corehub.console.context import console, db
from corehub.console.mirror import scratch
from corehub.landing.inbox import listing, stem
from corehub.skills.preview import preview

pages = Blueprint("uploads", __name__, url_prefix="/skills/uploads")

_KINDS = ("skills", "skill_mappings", "skill_edits")
_MOST_ROWS = 100  # of each effect


@dataclass(frozen=True)
class Upload:
    """Kept as <id>/<feed>/<file name>."""

    feed: Feed
    path: Path

    @classmethod
    def find(cls, upload_id: UUID) -> "Upload":
        path = next(_folder(upload_id).glob("*/*"), None)
        if not path or path.parent.name not in _feeds():
            abort(404, "This upload has been confirmed or discarded, or the console has been restarted.")
        return cls(_feeds()[path.parent.name], path)

    @property
    def target(self) -> Path:
        return console.home.inbox / self.feed.name / self.path.name


@pages.get("/")
def index(fault: str | None = None) -> str:
    return render_template("upload.html", feeds=_feeds().values(), fault=fault)


@pages.post("/")
def receive() -> ResponseReturnValue:
    file, feed = request.files.get("file"), _feeds().get(request.form.get("feed", ""))
    if not file or not file.filename or not feed:
        return index("Choose a feed and a file."), 422
    own_stem = stem(file.filename)
    name = (request.form.get("name", "").strip() or own_stem) + file.filename.removeprefix(own_stem)
    upload_id = uuid4()
    folder = _folder(upload_id) / feed.name
    if not re.search(r"^\.|[/\\\x00-\x1f]", name) and 0 < len(name.encode()) < 200:
        folder.mkdir(parents=True)
        file.save(folder / name)
    if not any(listing(folder)):  # which also leaves out the names that a run ignores
        shutil.rmtree(_folder(upload_id), ignore_errors=True)
        return index(f'A run would not read a file named "{name[:200]}". Give it a plain name, such as v2.csv.'), 422
    return redirect(url_for(".show", upload_id=upload_id), 303)


@pages.get("/<uuid:upload_id>")
def show(upload_id: UUID) -> str:
    upload = Upload.find(upload_id)
    return render_template(
        "preview.html",
        upload=upload,
        preview=preview(db(), upload.feed, upload.path, most_rows=_MOST_ROWS),
        unread=inbox.unread(db(), console.home, _feeds()),
    )


@pages.post("/<uuid:upload_id>")
def settle(upload_id: UUID) -> ResponseReturnValue:
    with console.writing:
        upload, choice = Upload.find(upload_id), request.form.get("choice")
        if choice in ("add", "replace"):
            # Things may have moved on since the preview was shown.
            if preview(db(), upload.feed, upload.path).rejected or (upload.target.exists() and choice == "add"):
                flash("Nothing was saved. This is how things stand now.", "warn")
                return redirect(url_for(".show", upload_id=upload_id), 303)
            inbox.put(upload.target, upload.path.read_bytes())
            flash(f"{upload.path.name} is in the inbox of {upload.feed.name}. The next run imports it.")
        shutil.rmtree(_folder(upload_id))
    return redirect(url_for("skills.releases" if choice in ("add", "replace") else ".index"), 303)


def _feeds() -> dict[str, Feed]:
    return {feed.name: feed for kind in _KINDS for feed in console.feeds(kind)}


def _folder(upload_id: UUID) -> Path:
    return scratch(console.home) / f"upload-{upload_id}"
