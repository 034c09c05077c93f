"""People: search, and a person's source records."""

from uuid import UUID

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from corehub.console.context import ask, ask_one, ask_page, totals

pages = Blueprint("people", __name__, url_prefix="/people")

_LAST_LETTER = "\U0010ffff"


@pages.get("/")
def index() -> str:
    text = request.args.get("q", "").strip()[:200]
    words = sorted(ask_one("search_words", text=text)["words"], key=len, reverse=True)  # the longest is likely rarest
    word, other_word, *_ = [*words, "", ""]
    page = ask_page("people", word=word, last_word=word and word + _LAST_LETTER, other_word=other_word, words=words)
    return render_template("people.html", page=page, text=text, totals=totals())


@pages.get("/<uuid:person_uuid>")
def person(person_uuid: UUID) -> ResponseReturnValue:
    if not (found := ask("person", person_uuid=person_uuid)):
        return redirect(url_for(".person", **ask_one("redirect", person_uuid=person_uuid)))
    return render_template(
        "person.html",
        person=found[0],
        records=ask_page("records", person_uuid=person_uuid),
        pairs=ask("pairs_of_person", person_uuid=person_uuid),
    )
