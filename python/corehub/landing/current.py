"""Deciding which version of each record is current, after a delivery or a retraction."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.kinds import Kind
from corehub.sql import identifier


def mark_current(db: DuckDBPyConnection, kind: Kind, feed_id: int, only_keys_of: int | None = None) -> None:
    """`only_keys_of` is a delivery that removes nothing, so that other keys need no look."""
    if kind.history:
        query = sql.beside(__file__, "resent").format(
            table=kind.table,
            kind=sql.literal(kind.name),
            feed_id=feed_id,
            deliveries=f"= {only_keys_of}" if only_keys_of else "is not null",
            values=", ".join(map(identifier, kind.column_names + ["extra"] * bool(kind.extra))),
        )
        db.execute(query)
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
