"""The record of destinations and publications, behind Datahub.integration_ref and integration_crt."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.publishing.plan import Plan
from corehub.warehouse import log, now, transaction


@dataclass(frozen=True)
class Content:
    rows: int
    fingerprint: str


def register(db: DuckDBPyConnection, plans: Sequence[Plan]) -> list[Path]:
    """A destination keeps its id for ever. Returns the places, relative to the home, that none writes any longer."""
    with transaction(db):
        db.execute("update ledger.destination set is_configured = list_contains(?, name)", [[p.name for p in plans]])
        for plan in plans:
            db.execute(sql.beside(__file__, "register"), {"name": plan.name, "format": plan.destination.format})
    in_use = {place(plan) for plan in plans}
    written = db.execute("select distinct place from ledger.destination where place is not null").fetchall()
    return [Path(found) for (found,) in written if found not in in_use]


def place(plan: Plan) -> str | None:
    """Relative where it can be, since a home may be moved."""
    path, root = plan.path, plan.home.root
    return str(path.relative_to(root) if path.is_relative_to(root) else path) if path else None


def claim(db: DuckDBPyConnection, plan: Plan) -> None:
    """Noted before the first write, so that after a kill the place is still known to be ours."""
    db.execute("update ledger.destination set place = ? where name = ?", [place(plan), plan.name])


def release(db: DuckDBPyConnection, abandoned: Path) -> None:
    db.execute("update ledger.destination set place = null where place = ?", [str(abandoned)])


def is_claimed(db: DuckDBPyConnection, plan: Plan) -> bool:
    return bool(sql.value(db, "select count(*) from ledger.destination where place = ?", [place(plan)]))


def tables_ever_listed(db: DuckDBPyConnection) -> set[str]:
    return {name for (name,) in db.execute("select distinct table_name from ledger.publication").fetchall()}


def contents(db: DuckDBPyConnection, plan: Plan) -> dict[str, Content]:
    found = {}
    for table, model in plan.tables.items():
        relation = db.sql(f"from {model.relation_name}")
        shape = f"{plan.destination.format} {relation.columns} {relation.types}"
        [(rows, fingerprint)] = db.execute(
            f"select count(*), md5(concat(?, sum(hash(_row)))) from {model.relation_name} as _row", [shape]
        ).fetchall()
        found[table] = Content(rows, fingerprint)
    return found


def holds(db: DuckDBPyConnection, plan: Plan, wanted: dict[str, Content], stamp: str) -> bool:
    """Whether the last attempt published these very contents, and nobody has touched them since."""
    last = db.execute(
        """select table_name, fingerprint from ledger.publication inner join ledger.destination using (destination_id)
        where name = $name qualify attempt_no = max(attempt_no) over () and stamp = $stamp""",
        {"name": plan.name, "stamp": stamp},
    )
    return dict(last.fetchall()) == {table: content.fingerprint for table, content in wanted.items()}


def record(db: DuckDBPyConnection, plan: Plan, process: log.Process, written: dict[str, Content], stamp: str) -> None:
    entries = [
        {
            "table_name": table,
            "row_count": written[table].rows,
            "fingerprint": written[table].fingerprint,
            "deliveries": _deliveries(db, plan, model.unique_id),
        }
        for table, model in plan.tables.items()
    ]
    _enter(db, plan, process, [entry | {"status": "published", "stamp": stamp} for entry in entries])


def record_miss(db: DuckDBPyConnection, plan: Plan, process: log.Process) -> None:
    outcome = {"status": process.status.lower(), "message": process.message}
    _enter(db, plan, process, [{"table_name": table} | outcome for table in plan.tables])


def _deliveries(db: DuckDBPyConnection, plan: Plan, model_id: str) -> list[int]:
    """Those in force, and older ones in which a current row first arrived."""
    found: list[int] = []
    upstream = plan.lineage.rows_from(model_id)
    kinds = plan.lineage.kinds_in(upstream)
    if "model.corehub.landed_days" in upstream:  # it counts the rows of every dated kind, past their base models
        kinds += [kind for kind in plan.lineage.kinds.values() if kind.event_date and kind not in kinds]
    for kind in kinds:
        query = f"""
            select list(delivery_no) from ledger.loaded inner join ledger.feed using (feed_id, kind)
            where is_configured and kind = ?
                and (is_in_force or delivery_no in (select _delivery_no from {kind.table} where _is_current))"""
        found += sql.value(db, query, [kind.name]) or []
    return sorted(found)


def _enter(db: DuckDBPyConnection, plan: Plan, process: log.Process, entries: list[sql.Row]) -> None:
    shared = {
        "attempt_no": sql.value(db, "select coalesce(max(attempt_no), 0) + 1 from ledger.publication"),
        "destination_id": sql.value(db, "select destination_id from ledger.destination where name = ?", [plan.name]),
        "inserted_at": now(),
        "asset_id": process.asset_id,
    }
    with transaction(db):
        for entry in (shared | own for own in entries):
            db.execute(f"insert into ledger.publication ({', '.join(entry)}) values (${', $'.join(entry)})", entry)
