"""Loading one file: its ledger row and its data rows commit together."""

import json
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import Rejected
from corehub.landing import checks, guards, waiting
from corehub.landing.current import mark_current
from corehub.landing.inbox import File, natural_order, stem
from corehub.reading import read_file
from corehub.reading.staging import Staged
from corehub.warehouse import now, transaction

# Files copied in together get their times in any order, so between those the names decide.
_COPIED_TOGETHER = timedelta(minutes=1)


def deliver(db: DuckDBPyConnection, file: File, asset_id: UUID | None) -> None:
    number = sql.value(db, "select coalesce(max(delivery_no), 0) + 1 from ledger.delivery")
    entry: sql.Row = {
        "delivery_no": number,
        "feed_id": file.feed_id,
        "kind": file.feed.kind.name,
        "file_name": file.name,
        "delivered_as": file.name,
        "stem": stem(file.name),
        "name_order": natural_order(file.name),
        "sha256": file.sha256,
        "place": file.place or number,
        "file_time": file.time,
        "confirmed_time": file.time,
        "settings_hash": file.settings_hash,
        "options": json.dumps(file.feed.options, default=str, sort_keys=True),
        "mode": file.feed.mode,
        "inserted_at": now(),
        "asset_id": asset_id,
    }
    try:
        staged = read_file(db, Path(file.path), file.feed.kind, file.feed)
        entry |= {
            "rows_read": staged.rows_read,
            "columns_found": staged.columns_found,
            "columns_unused": staged.columns_unused,
        }
        if file.is_unchanged:
            with transaction(db):
                _load(db, file, staged, entry)
    except Rejected as cause:
        message = cause.about(file.name)
        if file.is_unchanged and not waiting.goes_on(db, file, message):
            waits = isinstance(cause, checks.Refused) and file.feed.kind.waits_for
            entry["waits_on"] = waiting.state(db, file.feed.kind) if waits else None
            _enter(db, entry | {"status": "rejected", "message": message, "rows_rejected": entry.get("rows_read", 0)})


def _load(db: DuckDBPyConnection, file: File, staged: Staged, entry: sql.Row) -> None:
    number = entry["delivery_no"]
    notes = [f"Columns not used: {', '.join(staged.columns_unused)}."] if staged.columns_unused else []
    replaces = checks.replaces(file.feed, staged)
    if file.feed.mode == "replace" and _is_late(db, file, entry["asset_id"]):
        ignored: str | None = "It is older than the current extract, so it changed nothing."
    else:
        ignored = checks.check_file(db, file.feed, file.name, file.sha256, staged)
    if ignored:
        replaces = None
        notes.append(ignored)
    elif replaces and (staged.lost_keys or (staged.rows_rejected and not staged.has_key)):
        replaces = None
        notes.append("It removed nothing, because a rejected row has no readable key.")
    outcome = {
        "status": "loaded",
        "message": " ".join(notes) or None,
        "rows_loaded": staged.rows_read - staged.rows_rejected,
        "rows_rejected": staged.rows_rejected,
        "replaces": replaces,
        "has_rows": not ignored,
    }
    _enter(db, entry | outcome)
    db.execute("insert into ledger.problem select ?, * from incoming_problem order by line", [number])
    if ignored:
        return

    is_first = not sql.value(db, "select count(*) > 1 from ledger.delivery where feed_id = ?", [file.feed_id])
    if not is_first:
        guards.check(db, file, staged, replaces)
    db.execute("insert into raw._rejected select ?, * from incoming_rejected", [number])
    db.execute(
        f"""insert into {file.feed.kind.table} by name
        select $feed_id as _feed_id, $number as _delivery_no, source_line as _line, record_key as _key,
            $is_first as _is_current, * exclude (source_line, record_key)
        from incoming""",
        {"feed_id": file.feed_id, "number": number, "is_first": is_first},
    )
    if not is_first:
        mark_current(
            db, file.feed.kind, file.feed_id, only_keys_of=number if file.feed.kind.history or not replaces else None
        )


def _is_late(db: DuckDBPyConnection, file: File, asset_id: UUID | None) -> bool:
    """Whether the current extract is newer."""
    current = sql.rows(
        db,
        """select confirmed_time, asset_id from ledger.loaded
        where feed_id = ? and kind = ? and is_in_force order by place desc, delivery_no desc limit 1""",
        [file.feed_id, file.feed.kind.name],
    )
    return any(
        file.time < extract["confirmed_time"] - _COPIED_TOGETHER * (extract["asset_id"] == asset_id)
        for extract in current
    )


def _enter(db: DuckDBPyConnection, entry: sql.Row) -> None:
    db.execute(f"insert into ledger.delivery ({', '.join(entry)}) values (${', $'.join(entry)})", entry)
