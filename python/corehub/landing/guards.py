"""Two signs that a readable file is not what its sender meant."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import Rejected
from corehub.landing.inbox import File
from corehub.reading.staging import Staged

_FEWEST_KNOWN_KEYS = 20


def check(db: DuckDBPyConnection, file: File, staged: Staged, replaces: str | None) -> None:
    if file.feed.kind.history:  # landing removes nothing of it, so its own check says what counts as a removal
        return
    if replaces:
        _refuse_mass_removal(db, file, staged, replaces)
    names_people = {"first_name", "last_name", "birth_date"} <= set(file.feed.kind.column_names)
    if names_people and staged.has_key and not file.feed.allow_renumbering:
        _refuse_renumbering(db, file)


def _refuse_mass_removal(db: DuckDBPyConnection, file: File, staged: Staged, replaces: str) -> None:
    [(before, left_out)] = db.execute(
        sql.beside(__file__, "left_out").format(table=file.feed.kind.table),
        {"feed_id": file.feed_id, "file_name": file.name if replaces == "file" else None},
    ).fetchall()
    # Without keys a corrected row looks like a removed one, so only a shorter file counts.
    removed = left_out if staged.has_key else before - staged.rows_read
    db.execute(sql.beside(__file__, "mass_removal"))
    if message := sql.value(db, "select mass_removal(?, ?, ?)", [removed, before, file.feed.max_removed_share]):
        raise Rejected(message)


def _refuse_renumbering(db: DuckDBPyConnection, file: File) -> None:
    query = sql.beside(__file__, "renumbered").format(table=file.feed.kind.table)
    [(known, strangers)] = db.execute(query, {"feed_id": file.feed_id}).fetchall()
    if known >= _FEWEST_KNOWN_KEYS and strangers * 2 > known:
        raise Rejected(
            f"it gives {strangers:,} of {known:,} known keys another name and birth date, so it probably has another "
            "database's numbering. Give it a feed of its own, or set the feed's `allow_renumbering: true`."
        )
