"""DuckDB, Parquet and CSV destinations: written beside their place, then swapped in whole."""

import ctypes
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from duckdb import DuckDBPyConnection

from corehub import warehouse
from corehub.errors import CorehubError
from corehub.home import Home
from corehub.publishing import ledger
from corehub.publishing.plan import Plan
from corehub.reports.query import as_csv_text
from corehub.sql import identifier, literal

_LITTER = re.compile(r"(?i)^(\.ds_store|thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*)$")  # left by readers' programs
_AT_FDCWD, _RENAME_EXCHANGE, _RENAME_SWAP = -100, 2, 2


class Writer(Protocol):
    def stamp(self) -> str:
        """Changes when anybody changes the destination."""

    def write(self) -> None: ...


@dataclass(frozen=True)
class Files:
    db: DuckDBPyConnection
    plan: Plan

    @property
    def path(self) -> Path:
        assert self.plan.path
        return self.plan.path

    def stamp(self) -> str:
        parts = [*_visible(self.path), _draft(self.path)]  # a draft that a kill left must go
        return " ".join(f"{p.name} {p.stat().st_size} {p.stat().st_mtime_ns}" for p in parts if p.exists())

    def write(self) -> None:
        self._refuse_foreign_files()
        ledger.claim(self.db, self.plan)
        draft = _draft(self.path)
        private = os.umask(warehouse.USER_UMASK)
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
        finally:
            os.umask(private)
        _remove(draft)
        draft.mkdir(mode=0o700)
        try:
            if self.plan.destination.format == "duckdb":
                self._write_database(draft / "new.duckdb")
            else:
                self._write_folder(draft)
        finally:
            _remove(draft)

    def _write_database(self, new: Path) -> None:
        # The oldest storage format, since readers' tools embed all sorts of DuckDB releases.
        self.db.execute(f"attach {literal(str(new))} as _published (storage_version 'v1.0.0')")
        try:
            for table, model in self.plan.tables.items():
                self.db.execute(f"create table _published.main.{identifier(table)} as from {model.relation_name}")
            self.db.execute("checkpoint _published")
        finally:
            self.db.execute("detach _published")
        _finish(new, like=self.path)
        Path(f"{self.path}.wal").unlink(missing_ok=True)  # a reader's scribbles would be replayed on the new file
        new.replace(self.path)

    def _write_folder(self, draft: Path) -> None:
        suffix = self.plan.destination.format
        for table, model in self.plan.tables.items():
            rows, new = self.db.sql(f"from {model.relation_name}"), draft / f"{table}.{suffix}"
            if suffix == "csv":
                as_csv_text(rows).to_csv(str(new), header=True)
            else:
                rows.to_parquet(str(new))
            _finish(new, like=self.path / new.name)
        _finish(draft, like=self.path)
        if self.path.exists():
            _exchange(draft, self.path)
        else:
            draft.rename(self.path)

    def _refuse_foreign_files(self) -> None:
        """Publishing replaces the whole file or folder, so outside published/ it must be one that the hub wrote."""
        if self.path.parent == self.plan.home.published.resolve() or not self.path.exists():
            return
        is_folder = self.plan.destination.format != "duckdb"
        strays = _visible(self.path) if self.path.is_dir() == is_folder else [self.path]
        if self.path.is_dir() == is_folder and ledger.is_claimed(self.db, self.plan):
            tables = ledger.tables_ever_listed(self.db) | set(self.plan.tables)
            ours = {f"{table}.{suffix}" for table in tables for suffix in ("csv", "parquet")}
            strays = [found for found in strays if is_folder and found.name not in ours]
        if strays:
            raise CorehubError(
                f"Not published, because it would replace {strays[0]}, which this hub did not write. "
                "Move that away, or give the destination a `path` of its own."
            )


def withdraw(db: DuckDBPyConnection, home: Home, place: Path) -> None:
    """Under published/, a copy that no run refreshes is removed: it would go on showing people who are masked now."""
    if (home.root / place).parent == home.published.resolve():
        _remove(home.root / place)
        _remove(_draft(home.root / place))
        ledger.release(db, place)


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _visible(path: Path) -> list[Path]:
    return sorted(found for found in path.iterdir() if not _LITTER.match(found.name)) if path.is_dir() else [path]


def _finish(new: Path, like: Path) -> None:
    """On disk before it is swapped in, and open to whoever could read what it replaces."""
    handle = os.open(new, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
    if like.exists() and like.is_dir() == new.is_dir():
        with suppress(PermissionError):
            os.chown(new, -1, like.stat().st_gid)
        shutil.copymode(like, new)
    else:
        new.chmod((0o777 if new.is_dir() else 0o666) & ~warehouse.USER_UMASK)


def _exchange(one: Path, other: Path) -> None:
    """Swaps two folders in one step. A network drive cannot, and there the folder is missing for an instant."""
    system = ctypes.CDLL(None)
    if hasattr(system, "renameat2"):  # Linux
        failed = system.renameat2(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE)
    else:
        failed = not hasattr(system, "renamex_np") or system.renamex_np(bytes(one), bytes(other), _RENAME_SWAP)
    if failed:
        old = other.with_name(f".{other.name}.old")
        _remove(old)
        other.rename(old)
        one.rename(other)
        old.rename(one)


def _remove(path: Path) -> None:
    shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink(missing_ok=True)
