"""SoFlow.Log from Python, for the processes that run outside dbt. dbt's own are logged by macros/logging."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID, uuid4

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.warehouse import now


@dataclass
class Process:
    """A row of the log. The caller sets the outcome before the process ends."""

    asset_id: UUID = field(default_factory=uuid4)
    started: datetime = field(default_factory=now)
    status: str = "Completed"
    message: str | None = None
    rows_affected: int | None = None


@contextmanager
def process(db: DuckDBPyConnection, run_id: UUID, name: str, args: object = None) -> Iterator[Process]:
    """Logs a process as Running, then as it ended. An interrupted one is left for the next run to close."""
    entry = Process(run_id) if name == "SoFlow" else Process()
    db.execute(
        """insert into SoFlow.Log (RunId, AssetId, Name, Version, Args, StartDateTime, Status)
        select ?, ?, ?, release, ?, ?, 'Running' from state.warehouse""",
        [run_id, entry.asset_id, name, json.dumps(args or {}), entry.started],
    )
    try:
        yield entry
    except Exception as error:
        entry.status, entry.message = "Failed", str(error)
        _end(db, entry)
        raise
    _end(db, entry)


def running_asset(db: DuckDBPyConnection, name: str) -> UUID | None:
    """The AssetId of a model, from inside that model."""
    found: UUID | None = sql.value(
        db, "select arg_max(AssetId, Id) from SoFlow.Log where Name = ? and Status = 'Running'", [name]
    )
    return found


def _end(db: DuckDBPyConnection, entry: Process) -> None:
    db.execute(
        "update SoFlow.Log set EndDateTime = ?, Status = ?, Message = ?, RowsAffected = ? where AssetId = ?",
        [now(), entry.status, entry.message, entry.rows_affected, entry.asset_id],
    )
