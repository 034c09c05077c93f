"""Deciding which version of each record is current, after a delivery or a retraction."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.kinds import Kind
from corehub.sql import identifier


def mark_current(db: DuckDBPyConnection, kind: Kind, feed_id: int, only_keys_of: int | None = None) -> None:
    """`only_keys_of` is a delivery that removes nothing, so that other keys need no look."""
    if kind.history:
        flipped = flipped_rows(kind, feed_id, only_keys_of)
        db.execute(f"update {kind.table} set _is_current = not _is_current where rowid in ({flipped})")
        return
    touched = f"_key in (select _key from {kind.table} where _delivery_no = {only_keys_of})" if only_keys_of else "true"
    db.execute(
        sql.beside(__file__, "current").format(
            table=kind.table,
            kind=sql.literal(kind.name),
            feed_id=feed_id,
            touched=touched,
            values=", ".join(map(identifier, kind.stored_columns)),
        )
    )


def flipped_rows(kind: Kind, feed_id: int, only_in: int | None) -> str:
    """For a kind that is history, where current means not resent: selects the rows that are marked wrongly."""
    return sql.beside(__file__, "resent").format(
        table=kind.table,
        kind=sql.literal(kind.name),
        feed_id=feed_id,
        deliveries=f"= {only_in}" if only_in else "is not null",
        values=", ".join(map(identifier, kind.column_names + ["extra"] * bool(kind.extra))),
    )
