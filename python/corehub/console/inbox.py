"""The console's one way to change data: a file in the inbox, which the next run enters in the ledger."""

import json
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Feed
from corehub.home import Home
from corehub.landing.inbox import listing
from corehub.warehouse import now

Record = dict[str, str | None]


def new_path(home: Home, feed: Feed) -> Path:
    """Files load in the order of their names, so these sort by time."""
    return home.inbox / feed.name / f"console-{now():%Y%m%d-%H%M%S-%f}.json"


def write_records(path: Path, feed: Feed, records: Sequence[Mapping[str, str | None]]) -> None:
    """As JSON, in which text reads back unchanged and no spreadsheet finds a formula."""
    renamed = [{feed.columns.get(ours, ours): text for ours, text in record.items()} for record in records]
    put(path, json.dumps(renamed, indent=1).encode(feed.encoding))


def put(path: Path, content: bytes) -> None:
    """Under a hidden name first, so that a run never meets half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unread(db: DuckDBPyConnection, home: Home, feeds: Iterable[str]) -> list[tuple[str, str]]:
    """Feed and name of the files that are new or have been saved again since the last run looked."""
    seen = set(db.execute(sql.beside(__file__, "queries/seen_files")).fetchall())
    return sorted(
        (feed, name)
        for feed in feeds
        for name, _, stat in listing(home.inbox / feed)
        if (feed, name, f"{stat.st_size} {stat.st_mtime_ns}") not in seen
    )


def waiting(db: DuckDBPyConnection, home: Home, feed: Feed) -> Iterator[tuple[Path, list[Record]]]:
    """What the console has written for this feed and no run has read yet, oldest first."""
    ours = {theirs: name for name, theirs in feed.columns.items()}
    for _, name in unread(db, home, [feed.name]):
        if fnmatch(name, "console-*.json"):
            path = home.inbox / feed.name / name
            # If somebody has spoilt the file, the next run says what is wrong.
            with suppress(OSError, ValueError, TypeError, AttributeError):
                records = json.loads(path.read_text(feed.encoding))
                yield path, [{ours.get(key, key): text for key, text in record.items()} for record in records]


def waiting_records(db: DuckDBPyConnection, home: Home, feed: Feed) -> list[Record]:
    return [record for _, records in waiting(db, home, feed) for record in records]
