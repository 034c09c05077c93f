"""Taking data out again: retracting a file, and cleaning up rows that an extract has invalidated."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import UsageError, unknown
from corehub.kinds import Kind
from corehub.landing import checks
from corehub.landing.current import mark_current
from corehub.warehouse import now, transaction


def retract(db: DuckDBPyConnection, kinds: dict[str, Kind], feed: str, file_name: str) -> int:
    """Withdraws every delivery of the file, and returns how many there were."""
    feeds = dict(db.execute("select feed, feed_id from ledger.feed").fetchall())
    if feed not in feeds:
        raise UsageError(unknown("feed", feed, feeds))
    standing = "feed_id = $feed_id and status <> 'retracted'"
    query = f"select distinct file_name, delivered_as, kind from ledger.delivery where {standing}"
    found = sql.rows(db, query, {"feed_id": feeds[feed]})
    # A renamed file answers to both of its names.
    names = {row[column]: row["file_name"] for column in ("delivered_as", "file_name") for row in found}
    if file_name not in names:
        raise UsageError(f"Nothing to retract in {feed}: {unknown('file', file_name, names)}")
    file_name = names[file_name]
    affected = {row["kind"] for row in found if row["file_name"] == file_name} & set(kinds)
    with transaction(db):
        for kind in affected:
            checks.check_retraction(db, kinds[kind], feeds[feed], file_name)
        count: int = sql.value(
            db,
            f"""update ledger.delivery set status = 'retracted', retracted_at = $now
            where {standing} and file_name = $name""",
            {"feed_id": feeds[feed], "name": file_name, "now": now()},
        )
        for kind in affected:
            mark_current(db, kinds[kind], feeds[feed])
    return count


def cleanup(db: DuckDBPyConnection, kinds: dict[str, Kind]) -> int:
    """Deletes the rows of retracted and replaced deliveries, except current ones and history, and returns how many."""
    tables = {name for (name,) in db.execute("select distinct kind from ledger.delivery").fetchall()}
    with transaction(db):
        db.execute(
            """update ledger.delivery set has_rows = false
            where has_rows and delivery_no not in (
                select delivery_no from ledger.loaded where is_in_force or list_contains(?, kind))""",
            [[kind.name for kind in kinds.values() if kind.history]],
        )
        invalid = "in (select delivery_no from ledger.delivery where not has_rows)"
        db.execute(f"delete from raw._rejected where delivery_no {invalid}")
        deleted: int = sum(
            sql.value(db, f"delete from {kind.table} where not _is_current and _delivery_no {invalid}")
            for kind in kinds.values()
            if kind.name in tables
        )
    db.execute("checkpoint")
    return deleted
