"""Keeping the warehouse's feeds and raw tables in step with the configuration and the kinds."""

import json
from collections.abc import Iterable

import duckdb
from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Feed
from corehub.kinds import Kind
from corehub.sql import identifier
from corehub.warehouse import now


def register_feeds(db: DuckDBPyConnection, feeds: Iterable[Feed]) -> dict[str, int]:
    """A feed keeps its id for ever. One that left the configuration is hidden, not deleted."""
    ids: dict[str, int] = dict(db.execute("select feed, feed_id from ledger.feed").fetchall())
    entries = [
        {
            "feed_id": ids.setdefault(feed.name, len(ids) + 1),
            "feed": feed.name,
            "system": feed.system,
            "kind": feed.kind.name,
            "mode": feed.mode,
            "options": feed.options,
            "coverage": feed.coverage.model_dump(mode="json", by_alias=True),
            "is_pulled": feed.is_pulled,
            "expect_seconds": feed.expect_every and feed.expect_every.total_seconds(),
        }
        for feed in feeds
    ]
    db.execute(sql.beside(__file__, "register_feeds"), {"feeds": json.dumps(entries, default=str), "now": now()})
    return ids


def sync_raw_table(db: DuckDBPyConnection, kind: Kind) -> None:
    """A column that is no longer declared stays, and one that gains a type keeps its text: nothing is lost."""
    wanted = ", ".join(f"{identifier(name)} {data_type}" for name, data_type in kind.stored_columns.items())
    db.execute(f"""create table if not exists {kind.table} (
        _feed_id integer, _delivery_no integer, _line bigint, _key varchar, _is_current boolean, {wanted})""")
    table = db.sql(f"from {kind.table}")
    existing = dict(zip(table.columns, table.types, strict=True))
    for name, data_type in kind.stored_columns.items():
        if name not in existing:
            db.execute(f"alter table {kind.table} add column {identifier(name)} {data_type}")
            if (stem := name.removesuffix("_text")) in existing:
                db.execute(
                    f"alter table {kind.table} alter {identifier(name)} type varchar using {identifier(stem)}::varchar"
                )
    for name, data_type in kind.stored_columns.items():
        if name in existing and existing[name] != duckdb.sqltype(data_type):
            source = identifier(f"{name}_text" if data_type == "varchar" else name)
            db.execute(
                f"alter table {kind.table} alter {identifier(name)} type {data_type} "
                f"using try_cast({source} as {data_type})"
            )
