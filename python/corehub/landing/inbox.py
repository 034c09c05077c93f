"""Which of a feed's files are due to be read, and in what order."""

import hashlib
import json
import os
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Feed
from corehub.home import Home
from corehub.limits import MAX_BYTES
from corehub.warehouse import now, transaction

# Hidden files, Office lock files, what Windows leaves in folders, and downloads under way.
_IGNORED = re.compile(r"^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)|\.(tmp|part|crdownload)$", re.IGNORECASE)


@dataclass(frozen=True)
class File:
    feed: Feed
    feed_id: int
    name: str
    path: str
    stamp: str
    sha256: str
    time: datetime
    settings_hash: str
    place: int | None = None  # its first place in the order, if it is a retry
    waits_on: str | None = None  # it is due only if other deliveries have changed from this state

    @property
    def is_unchanged(self) -> bool:
        """False for a file that was still being written, which the next run reads."""
        return Path(self.path).exists() and _stamp(Path(self.path).stat()) == self.stamp


def stem(file_name: str) -> str:
    """`v2` for both `v2.csv` and `v2.csv.gz`."""
    return re.sub(r"(?i)\.[a-z]+(\.gz)?$", "", file_name)


def natural_order(file_name: str) -> list[str]:
    """By stem, `v2` before `v10`."""
    parts = re.split(r"(\d+)", stem(file_name).casefold())
    return [part.zfill(30) if at % 2 else part for at, part in enumerate(parts)]


def due_files(db: DuckDBPyConnection, home: Home, feed: Feed, feed_id: int) -> list[File]:
    """Notes which files are there now, and returns those that are new, changed, or worth another try."""
    query = "select file_name, (stamp, sha256) from ledger.file where feed_id = ?"
    seen: dict[str, tuple[str, str]] = dict(db.execute(query, [feed_id]).fetchall())
    settings_hash, moment = _settings_hash(feed), now()
    files = {}
    for name, path, stat in [*listing(home.inbox / feed.name), *listing(home.cache / feed.name)]:
        stamp = _stamp(stat)
        sha256 = seen[name][1] if seen.get(name, ("",))[0] == stamp else sha256_of(Path(path), stat)
        modified = datetime.fromtimestamp(stat.st_mtime, UTC).replace(tzinfo=None)
        files[name] = File(feed, feed_id, name, path, stamp, sha256, min(modified, moment), settings_hash)
    if seen != {name: (file.stamp, file.sha256) for name, file in files.items()}:
        _record(db, feed_id, files, seen)
    parameters = {"feed_id": feed_id, "kind": feed.kind.name, "settings_hash": settings_hash}
    found = db.execute(sql.beside(__file__, "due_files"), parameters).fetchall()
    due = [
        replace(files[name], place=None if feed.kind.history else place, waits_on=waits_on)
        for name, place, waits_on in found
    ]
    return sorted(due, key=lambda file: (file.place is None, file.place, natural_order(file.name), file.name))


def note_strays(db: DuckDBPyConnection, home: Home, feeds: Container[str]) -> None:
    """A file beside the feeds' folders, or in a misspelt one, would otherwise be passed over in silence."""
    entries = [entry for entry in home.inbox.glob("*") if entry.name not in feeds and not _IGNORED.search(entry.name)]
    names = [_printable(entry.name) for entry in entries if entry.is_file() or any(listing(entry))]
    db.execute("create or replace table ledger.stray as select unnest(?::varchar[]) as name", [names])


def listing(folder: Path, prefix: str = "") -> Iterator[tuple[str, str, os.stat_result]]:
    if not folder.is_dir():
        return
    for entry in os.scandir(folder):
        name = prefix + _printable(entry.name)
        if _IGNORED.search(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from listing(Path(entry.path), name + "/")
        elif entry.is_file():
            yield name, entry.path, entry.stat()


def _printable(name: str) -> str:
    return name.encode(errors="backslashreplace").decode()


def _stamp(stat: os.stat_result) -> str:
    return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def sha256_of(path: Path, stat: os.stat_result) -> str:
    """A file that is too large or cannot be opened gets a stand-in; the reader then says why it is rejected."""
    try:
        if stat.st_size <= MAX_BYTES:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return f"unread {_stamp(stat)}"


def _settings_hash(feed: Feed) -> str:
    settings = feed.model_dump_json(exclude={"system", "owner", "coverage", "expect_every"})
    return hashlib.sha256(settings.encode()).hexdigest()


def _record(db: DuckDBPyConnection, feed_id: int, files: dict[str, File], seen: dict[str, tuple[str, str]]) -> None:
    def saved(stamp: str) -> str:
        return stamp.rpartition(" ")[0]  # a change of owner or permissions is no new save

    entries = [
        {
            "file_name": name,
            "stamp": file.stamp,
            "sha256": file.sha256,
            "saved_at": file.time.isoformat(),
            "is_saved_anew": saved(file.stamp) != saved(seen.get(name, ("",))[0]),
        }
        for name, file in files.items()
    ]
    db.execute(
        """create or replace temp table listing as select unnest(from_json(?, '[{
            "file_name": "varchar", "stamp": "varchar", "sha256": "varchar",
            "saved_at": "timestamp", "is_saved_anew": "boolean"
        }]'), max_depth := 2)""",
        [json.dumps(entries)],
    )
    with transaction(db):
        db.execute(sql.beside(__file__, "record_files").format(feed_id=feed_id))
