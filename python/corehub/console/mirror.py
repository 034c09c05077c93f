"""The console's own copy of the warehouse. DuckDB's lock admits readers or one writer, so a page never opens the
original: it would block a run, and a run would block it."""

import gc
import os
import shutil
import threading
import weakref
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import duckdb

from corehub import sql, warehouse
from corehub.errors import CorehubError
from corehub.home import Home
from corehub.reports import status

Stamp = list[tuple[str, int, int, int]]

_INDEXES = sorted((Path(__file__).parent / "indexes").glob("*.sql"))
_PATIENCE_SECONDS = 2  # a page waits this long for a fresh copy, and then shows the old one
_MEMORY_FOR_PAGES = "1GB"  # the rest of the machine is for runs
_ROW_GROUP = 4096  # DuckDB skips whole groups of sorted rows, so small ones make a look-up quick at any size


class Copy:
    """The warehouse at one moment, with the tables of indexes/. It goes when the last page has let go of it."""

    def __init__(self, folder: Path, stamp: Stamp, is_mid_run: bool, memory_limit: str | None) -> None:
        self.version, self.stamp, self.is_mid_run = folder.name, stamp, is_mid_run
        self.db = warehouse.read(Home(folder))
        # Not at exit, when it may be in the middle of a query. The stubs of `atexit` are wrong.
        weakref.finalize(self, _discard, self.db, folder).atexit = False  # type: ignore[misc]
        if memory_limit:
            self.db.execute("set memory_limit = ?", [memory_limit])
        indexes = sql.literal(str(folder / "indexes.duckdb"))
        self.db.execute(f"attach {indexes} (read_write, row_group_size {_ROW_GROUP})")
        for index in _INDEXES:
            with suppress(duckdb.CatalogException):  # of models that no run has built yet
                self.db.execute(index.read_text(encoding="utf-8"))
        self.timezone: str = sql.value(self.db, "select timezone from state.warehouse")
        self.status = status.collect(self.db)
        self.db.execute("set memory_limit = ?", [memory_limit or _MEMORY_FOR_PAGES])


class Mirror:
    def __init__(self, home: Home, memory_limit: str | None) -> None:
        self._home, self._memory_limit = home, memory_limit
        self._copy: Copy | None = None
        self._refresh: threading.Thread | None = None
        self._lock = threading.Lock()
        self._fault: tuple[Stamp, str] | None = None

    @property
    def is_refreshing(self) -> bool:
        return bool(self._refresh and self._refresh.is_alive())

    @property
    def version(self) -> str:
        return self._copy.version if self._copy else ""

    @property
    def fault(self) -> str | None:
        """Why the warehouse as it is now could not be copied."""
        return self._fault[1] if self._fault and self._fault[0] == self._stamp() else None

    def is_held(self) -> bool:
        """Whether a writer has the warehouse. This asks about the lock without taking it."""
        try:
            with self._home.warehouse.open("rb") as file:
                os.lockf(file.fileno(), os.F_TEST, 0)
        except (BlockingIOError, PermissionError):
            return True
        except FileNotFoundError:
            pass
        return False

    def current(self) -> Copy | None:
        """The newest copy to be had; None if there is none yet."""
        started = None
        with self._lock:
            if not self.is_refreshing and self._is_due():
                started = self._refresh = threading.Thread(target=self._take, daemon=True)
                started.start()
        if waited_for := started if self._copy else self._refresh:
            waited_for.join(_PATIENCE_SECONDS)
        return self._copy

    def _is_due(self) -> bool:
        stamp = self._stamp()
        if not stamp:
            self._copy = None
            return False
        if self.fault:
            return False
        # Half a run is only better than nothing.
        return not self._copy or ((self._copy.stamp != stamp or self._copy.is_mid_run) and not self.is_held())

    def _take(self) -> None:
        """Files that nobody wrote to while they were copied are what a kill would have left, which DuckDB can open."""
        stamp, is_mid_run = self._stamp(), self.is_held()
        folder = Path(mkdtemp(dir=scratch(self._home)))
        try:
            for name, *_ in stamp:
                shutil.copyfile(self._home.root / name, folder / name)
            if self._stamp() == stamp:
                self._copy = Copy(folder, stamp, is_mid_run, self._memory_limit)
                gc.collect()  # old pages hold the old copy, and so its disk space, in reference cycles
                return
        except (CorehubError, OSError, duckdb.Error) as error:
            self._fault = (stamp, str(error).replace(str(folder), str(self._home.root)))
        shutil.rmtree(folder, ignore_errors=True)

    def _stamp(self) -> Stamp:
        stamp = []
        for path in (self._home.warehouse, self._home.warehouse.with_suffix(".duckdb.wal")):
            with suppress(FileNotFoundError):
                stat = path.stat()
                stamp.append((path.name, stat.st_ino, stat.st_size, stat.st_mtime_ns))
        return stamp


def scratch(home: Home) -> Path:
    """The console's private folder: copies, uploads that await confirmation, and what its runs print."""
    folder = home.work / "console"
    folder.mkdir(exist_ok=True)
    return folder


def _discard(db: duckdb.DuckDBPyConnection, folder: Path) -> None:
    db.close()
    shutil.rmtree(folder, ignore_errors=True)
