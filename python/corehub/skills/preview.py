"""What importing a file would do, from the import's own checks and models. It writes only temporary tables."""

from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection
from jinja2 import Template

from corehub import sql
from corehub.config import Feed
from corehub.errors import Rejected
from corehub.home import PROJECT
from corehub.landing import checks
from corehub.landing.current import flipped_rows
from corehub.landing.inbox import sha256_of
from corehub.reading import read_file

_STORED = {"landing": "base.landing", "skill_snapshot": "state.skill_snapshot"}
_MACROS = ("landing/history.sql", "skills/skill_identity.sql")


@dataclass(frozen=True)
class Preview:
    rejected: str | None = None  # why, in the words that the ledger would hold
    note: str | None = None
    counts: dict[str, int] = field(default_factory=dict)  # created, changed, deleted; for mappings also waiting
    rows: list[sql.Row] = field(default_factory=list)  # each has `effect`, which is one of those words


def preview(db: DuckDBPyConnection, feed: Feed, path: Path, name: str | None = None, most_rows: int = 200) -> Preview:
    """For a feed of skills, edits or mappings. `name` is the file's name in the inbox, if that is not its own.

    `rows` holds up to `most_rows` of each effect.
    """
    name = name or path.name
    try:
        staged = read_file(db, path, feed.kind, feed)
        if ignored := checks.check_file(db, feed, name, sha256_of(path, path.stat()), staged):
            return Preview(note=ignored)
    except Rejected as cause:
        return Preview(rejected=cause.about(name))

    kind = feed.kind
    db.execute(sql.beside(__file__, "as_if_landed").format(table=kind.table, kind=sql.literal(kind.name)))
    feed_id, number = db.execute("select feed_id, delivery_no from as_if_delivery").fetchall()[0]
    new_rows = _as_if(flipped_rows(kind, feed_id, number), feed)
    db.execute(f"update as_if_rows set _is_current = true where rowid in ({new_rows})")

    if kind.name == "skill_mappings":
        model = _compiled("skill_mapping")
        db.execute(f"create or replace temp table mappings_before as {model}")
        db.execute(f"create or replace temp table mappings_after as {_as_if(model, feed)}")
        effects = sql.beside(__file__, "mapping_effects")
    else:
        db.execute(f"create or replace temp table snapshots_due as {_as_if(_compiled('skill_snapshot_due'), feed)}")
        effects = sql.beside(__file__, "skill_effects")
    db.execute(f"create or replace temp table effects as {effects}")
    counts = dict(db.execute("select effect, count(*) from effects group by effect").fetchall())
    sample = "from effects qualify row_number() over (partition by effect order by origin_key) <= ? order by all"
    return Preview(
        note=f"{staged.rows_rejected:,} of its rows would be rejected." if staged.rows_rejected else None,
        counts={"created": 0, "changed": 0, "deleted": 0} | counts,
        rows=sql.rows(db, sample, [most_rows]),
    )


def _as_if(query: str, feed: Feed) -> str:
    """The query, over the ledger and the rows as they would be once the file had landed."""
    query = query.replace(feed.kind.table, "as_if_table")
    return query.replace("ledger.history", "as_if_history").replace("ledger.feed", "as_if_feed")


def _compiled(model: str) -> str:
    """A model's SQL, with the models that it reads written into it. dbt itself would need the warehouse's lock."""
    [path] = (PROJECT / "models").rglob(f"{model}.sql")
    context: dict[str, object] = {
        "ref": lambda *names: _STORED.get(names[-1]) or f"(\n{_compiled(names[-1])}\n)",
        "source": lambda schema, table: f"{schema}.{table}",
        "adapter": {"quote": sql.identifier},
    }
    macros = "".join((PROJECT / "macros" / name).read_text("utf-8") for name in _MACROS)
    context["corehub"] = Template(macros).make_module(context)
    return Template(path.read_text("utf-8")).render(context)
