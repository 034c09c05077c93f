"""Skills: browsing them and their history, and editing one."""

from uuid import UUID

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from corehub import sql
from corehub.console import inbox
from corehub.console.context import ask, ask_one, ask_page, console, db

pages = Blueprint("skills", __name__, url_prefix="/skills")

_FIELDS = ("name", "description")


@pages.get("/")
def index() -> str:
    chosen = {"text": request.args.get("q", "")[:200], "origin": request.args.get("origin", "")}
    return render_template("skills.html", page=ask_page("skills", **chosen), origins=ask("origins"), **chosen)


@pages.get("/releases/")
def releases() -> str:
    return render_template("releases.html", releases=ask("releases"), origins=ask("origins"))


@pages.get("/releases/<int(max=2147483647):release_id>")
def release(release_id: int) -> str:
    effect = request.args.get("effect", "")
    return render_template(
        "release.html",
        release=ask_one("release", release_id=release_id),
        page=ask_page("release_changes", release_id=release_id, effect=effect),
        effect=effect,
    )


@pages.get("/<uuid:skill_id>")
def skill(skill_id: UUID) -> str:
    return _skill_page(ask_one("skill", skill_id=skill_id))


@pages.post("/<uuid:skill_id>")
def edit(skill_id: UUID) -> ResponseReturnValue:
    found = ask_one("skill", skill_id=skill_id)
    feed = console.feed_to_add_to("skill_edits") or abort(409, "This home has no feed for edits.")
    wording = _with_waiting_edits(found)
    typed = {field: " ".join(request.form.get(field, "").split()) for field in _FIELDS}
    changes = {field: text for field, text in typed.items() if text != " ".join((wording[field] or "").split())}
    if fault := _fault(found, changes):
        return _skill_page(found, typed, fault), 422
    session["name"] = request.form.get("editor", "").strip()[:100]
    record = {"origin": found["origin"], "origin_key": found["origin_key"], **changes}
    inbox.write_records(inbox.new_path(console.home, feed), feed, [record | {"edited_by": session["name"] or None}])
    flash("Your edit is in the inbox.")
    return redirect(url_for(".skill", skill_id=skill_id), 303)


def _fault(skill: sql.Row, changes: dict[str, str]) -> str | None:
    if skill["status"] != "active":
        return "Only an active skill can be edited."
    if request.form.get("snapshot_id") != str(skill["snapshot_id"]):
        return "A run has imported a newer version of this skill. Look at its history before you save again."
    if emptied := [field for field, text in changes.items() if not text]:
        return f"An edit can reword the {emptied[0]}, but not remove it."
    return None if changes else "You have changed nothing, so nothing was saved."


def _skill_page(skill: sql.Row, typed: dict[str, str] | None = None, fault: str | None = None) -> str:
    wording = _with_waiting_edits(skill)
    return render_template(
        "skill.html",
        skill=skill,
        changes=ask("skill_changes", skill_id=skill["skill_id"]),
        waiting=wording if wording != skill else None,
        form=typed or wording,
        fault=fault,
    )


def _with_waiting_edits(skill: sql.Row) -> sql.Row:
    """The skill as the next run will word it."""
    feed = console.feed_to_add_to("skill_edits")
    for record in inbox.waiting_records(db(), console.home, feed) if feed else []:
        if (record.get("origin"), record.get("origin_key")) == (skill["origin"], skill["origin_key"]):
            skill = skill | {field: record[field] for field in _FIELDS if record.get(field)}
    return skill
