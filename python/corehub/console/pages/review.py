"""The review queue: a steward says whether two records are one person, and the answer goes to the inbox."""

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from corehub import sql
from corehub.config import Feed
from corehub.console import inbox
from corehub.console.context import ask, console, db, number_argument, totals

pages = Blueprint("review", __name__, url_prefix="/review")

_KEY = ("left_feed", "left_record_id", "right_feed", "right_record_id")


@pages.get("/")
def index() -> str:
    """The pair `at` a position, or else the first that awaits a decision `from` one."""
    feed = console.feed_to_add_to("match_decisions")
    decided = {_key(record): record for record in inbox.waiting_records(db(), console.home, feed)} if feed else {}
    if "at" in request.args:
        pairs = ask("pairs", first=number_argument("at"), last=number_argument("at"))
    else:
        first = number_argument("from")
        pairs = [pair for pair in ask("pairs", first=first, last=first + len(decided)) if _key(pair) not in decided]
    return render_template(
        "review.html",
        feed=feed,
        pair=pairs[0] if pairs else None,
        decision=decided.get(_key(pairs[0])) if pairs else None,
        waiting=len(decided),
        total=totals().get("pairs", 0),
    )


@pages.post("/")
def decide() -> ResponseReturnValue:
    feed = console.feed_to_add_to("match_decisions") or abort(409, "This home has no feed for decisions.")
    if (decision := request.form.get("decision")) not in ("same", "different"):
        abort(400, "A decision is `same` or `different`.")
    sides = {side: request.form.get(side, 0, type=int) for side in ("left", "right")}
    if not (found := ask("pair", **sides)):
        flash("A run has settled that pair in the meantime, so nothing was saved.", "warn")
        return redirect(url_for(".index"), 303)
    pair = found[0]
    session["name"] = request.form.get("name", "").strip()[:100]
    _save(feed, {name: pair[name] for name in _KEY} | {"decision": decision, "decided_by": session["name"] or None})
    flash(f"Pair {pair['position']:,} is saved as {'one person' if decision == 'same' else 'two people'}.")
    return redirect(url_for(".index") + f"?from={pair['position'] + 1}", 303)


def _save(feed: Feed, decision: inbox.Record) -> None:
    """A sitting's decisions share one file until a run reads it, as hundreds of files would slow that run down."""
    with console.writing:
        waiting = dict(inbox.waiting(db(), console.home, feed))
        if not console.open_batch or console.open_batch not in waiting:
            console.open_batch = inbox.new_path(console.home, feed)
        others = [record for record in waiting.get(console.open_batch, []) if _key(record) != _key(decision)]
        inbox.write_records(console.open_batch, feed, [*others, decision])


def _key(record: sql.Row) -> tuple[str, ...]:
    return tuple(str(record.get(name)) for name in _KEY)
