"""Publishing: write, audit, publish. Each destination gets all of its tables from this run, or keeps what it has."""

from collections.abc import Callable, Sequence
from uuid import UUID

import duckdb
from dbt.artifacts.schemas.run import RunResult
from duckdb import DuckDBPyConnection

from corehub import warehouse
from corehub.errors import CorehubError
from corehub.publishing import files, ledger
from corehub.publishing.audit import Audit, NotBuilt
from corehub.publishing.plan import Plan
from corehub.warehouse import log


def publish(
    db: DuckDBPyConnection,
    plans: Sequence[Plan],
    results: Sequence[RunResult],
    run_id: UUID,
    on_step: Callable[[str], None],
) -> bool:
    """Returns whether no publication failed."""
    for abandoned in ledger.register(db, plans):
        files.withdraw(db, warehouse.home_of(db), abandoned)
    outcomes = []
    for plan in plans:
        on_step(f"publishing {plan.name}")
        with log.process(db, run_id, f"publish {plan.name}", {"destination": plan.name}) as process:
            try:
                Audit(db, plan, results).check()
                _publish(db, plan, process)
            except (CorehubError, OSError, duckdb.Error) as error:
                process.status = "Skipped" if isinstance(error, NotBuilt) else "Failed"
                process.message = str(error)
                ledger.record_miss(db, plan, process)
        outcomes.append(process.status)
    return "Failed" not in outcomes


def _publish(db: DuckDBPyConnection, plan: Plan, process: log.Process) -> None:
    contents = ledger.contents(db, plan)
    writer: files.Writer
    if plan.destination.format == "postgres":
        from corehub.publishing.postgres import Postgres  # its driver is slow to import

        writer = Postgres(db, plan)
    else:
        writer = files.Files(db, plan)
    if ledger.holds(db, plan, contents, writer.stamp()):
        process.rows_affected = 0
        return
    writer.write()
    process.rows_affected = sum(content.rows for content in contents.values())
    ledger.record(db, plan, process, contents, writer.stamp())
