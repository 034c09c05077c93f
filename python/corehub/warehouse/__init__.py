"""Opening the warehouse: one writer at a time, owner-only, in a format that this release knows."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic, sleep

import duckdb
from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.errors import CorehubError, UsageError
from corehub.home import Home

FORMAT = 1
USER_UMASK = os.umask(0o077)  # what published files get; a writer keeps everything else to the owner
os.umask(USER_UMASK)
_WRITER_PATIENCE_SECONDS = 3  # long enough for `corehub status` to finish reading


class Busy(CorehubError):
    """Another process holds the warehouse."""


def read(home: Home) -> DuckDBPyConnection:
    if not home.warehouse.exists():
        raise UsageError(f"{home.root} has no warehouse yet. Build it with `corehub run`.")
    db = _connect(home.warehouse, read_only=True, patience=0)
    _refuse_later_format(db)
    return db


def write(home: Home) -> DuckDBPyConnection:
    """DuckDB's own lock on the file keeps a second run out for as long as this connection lives."""
    os.umask(0o077)  # for the write-ahead log too, which DuckDB makes anew after each checkpoint
    if not home.warehouse.exists():
        _create(home)
    # A look first, since a writer would change the file. It cannot be had if this process is the writer already.
    with (
        suppress(duckdb.ConnectionException),
        _connect(home.warehouse, read_only=True, patience=_WRITER_PATIENCE_SECONDS) as look,
    ):
        _refuse_later_format(look)
    return _connect(home.warehouse, read_only=False, patience=_WRITER_PATIENCE_SECONDS)


def home_of(db: DuckDBPyConnection) -> Home:
    path = sql.value(db, "select path from duckdb_databases() where database_name = current_database()")
    return Home(Path(path).absolute().parent)


@contextmanager
def transaction(db: DuckDBPyConnection) -> Iterator[None]:
    db.begin()
    try:
        yield
    except BaseException:
        db.rollback()
        raise
    db.commit()


def now() -> datetime:
    """Stored timestamps are UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def _create(home: Home) -> None:
    """Built aside and then moved in, so that a kill or a second run never meets half a warehouse."""
    draft = home.work / f"new-{os.getpid()}.duckdb"
    try:
        with duckdb.connect(draft) as db:
            db.execute(sql.beside(__file__, "schema"))
            db.execute("insert into state.warehouse (format) values (?)", [FORMAT])
            db.execute("checkpoint")
        if not home.warehouse.exists():
            draft.rename(home.warehouse)
    finally:
        draft.unlink(missing_ok=True)


def _connect(path: Path, *, read_only: bool, patience: float) -> DuckDBPyConnection:
    deadline = monotonic() + patience
    while True:
        try:
            db = duckdb.connect(path, read_only=read_only)
        except duckdb.IOException as error:
            if not re.search("lock|already open", str(error)):
                raise CorehubError(f"{path} cannot be opened: {str(error).splitlines()[0]}") from None
            if monotonic() >= deadline:
                holder = re.search(r"PID (\d+)", str(error))
                raise Busy(
                    f"{path} is in use by {f'process {holder[1]}' if holder else 'another process'}: a run is under "
                    "way, or a program holds it open. Wait for the run, or close the program, and try again."
                ) from None
            sleep(0.1)
        else:
            db.execute("set global timezone = 'UTC'; set enable_progress_bar = false")
            return db


def _refuse_later_format(db: DuckDBPyConnection) -> None:
    try:
        found = sql.value(db, "select format from state.warehouse")
    except duckdb.CatalogException:
        db.close()
        raise UsageError("warehouse.duckdb was not made by corehub. Move it out of the home.") from None
    if found > FORMAT:
        db.close()
        raise UsageError(
            f"The warehouse has format {found}, from a later release of corehub; this one reads up to format "
            f"{FORMAT}. Nothing was changed. Upgrade corehub."
        )
