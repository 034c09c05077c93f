"""Files that failed their kind's check, and get another try when the deliveries that they wait for have changed."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.kinds import Kind
from corehub.landing.inbox import File


def state(db: DuckDBPyConnection, kind: Kind) -> str:
    """Changes with every load and every retraction."""
    query = """select concat(max(delivery_no) filter (status = 'loaded'), ' ', count(retracted_at))
        from ledger.delivery where list_contains(?, kind)"""
    return str(sql.value(db, query, [kind.waits_for]))


def is_over(db: DuckDBPyConnection, file: File) -> bool:
    """True too for a file that is not waiting."""
    return file.waits_on is None or (file.waits_on != state(db, file.feed.kind) and _last_message(db, file) is not None)


def goes_on(db: DuckDBPyConnection, file: File, message: str) -> bool:
    """Whether another try failed just as the last did, which the ledger need not repeat."""
    return file.waits_on is not None and _last_message(db, file) == message


def note_state(db: DuckDBPyConnection, kinds: dict[str, Kind]) -> None:
    """What landed after a file's turn in this run is no reason to try it in the next, which must change nothing."""
    for (name,) in db.execute("select distinct kind from ledger.delivery where waits_on is not null").fetchall():
        if name in kinds:
            db.execute(
                """update ledger.delivery set waits_on = $state
                where kind = $kind and waits_on <> $state
                    and delivery_no in (select delivery_no from ledger.present)""",
                {"state": state(db, kinds[name]), "kind": name},
            )


def _last_message(db: DuckDBPyConnection, file: File) -> str | None:
    """None once a later file has superseded it."""
    query = "select message from ledger.present where feed_id = ? and file_name = ?"
    message: str | None = sql.value(db, query, [file.feed_id, file.name])
    return message
