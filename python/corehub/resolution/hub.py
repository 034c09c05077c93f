"""What the dbt models call: resolution inside a warehouse, with UUIDs that last."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from corehub import config, sql, warehouse
from corehub.errors import UsageError
from corehub.resolution.model import FIELDS, labels
from corehub.resolution.people import Work, resolve
from corehub.resolution.statements import run_sql


def resolve_programs(session: DuckDBPyConnection, **inputs: DuckDBPyRelation) -> DuckDBPyRelation:
    """Takes `organizations`, `people` and `spellings`."""
    with _workspace(session, inputs) as db:
        run_sql(db, "hub_programs")
        for short, name in config.load(warehouse.home_of(db)).resolution.short_forms.items():
            db.execute("insert into program_spellings values (?, ?)", [short, name])
        signature = sql.value(
            db,
            """select concat_ws(' ',
                (select bit_xor(hash(concat_ws('|', organization_id, name, region))) from programs),
                (select sum(hash(concat_ws('|', spelling, meaning))) from program_spellings))""",
        )
        if signature != sql.value(db, "from state.program_input"):
            from corehub.resolution.programs import name_programs  # an idle run need not import it

            name_programs(db)
            for step in ("program_members", "inherit_uuids"):
                run_sql(db, step)
            run_sql(db, "store_programs", signature=signature)
    return session.sql("select * exclude (issued_at) from state.program_member where score is not null")


def resolve_people(session: DuckDBPyConnection, **inputs: DuckDBPyRelation) -> DuckDBPyRelation:
    """Takes `records`, `programs`, `rulings`, `placeholders` and `nicknames`, and returns what this run did."""
    with _workspace(session, inputs) as db:
        home = warehouse.home_of(db)
        settings = config.load(home).resolution.at(home)
        if settings.engine == "spark" and not find_spec("pyspark"):
            raise UsageError(
                "resolution.engine is spark, but PySpark is not installed. "
                "Install corehub[spark], or set the engine to duckdb."
            )
        shutil.rmtree(settings.exchange, ignore_errors=True)  # what a killed run left for Spark
        run_sql(db, "hub_people")
        work = resolve_and_store(db, settings, bulk=os.environ.get("COREHUB_BULK") == "1")
    return session.sql(f"""
        select {work.records_changed}::bigint as records_changed, {work.pairs_scored}::bigint as pairs_scored,
            {work.was_trained} as was_trained""")


def resolve_and_store(db: DuckDBPyConnection, settings: config.Resolution, bulk: bool) -> Work:
    work = resolve(db, settings, bulk)
    if work != Work():
        run_sql(db, "doubts", labels={name: labels(name)[::-1] for name in FIELDS})
        run_sql(db, "person_members")
        run_sql(db, "inherit_uuids")
        run_sql(db, "store_people", was_trained=work.was_trained)
    return work


@contextmanager
def _workspace(session: DuckDBPyConnection, inputs: dict[str, DuckDBPyRelation]) -> Iterator[DuckDBPyConnection]:
    """One transaction on a connection of its own, whose temporary tables go with it."""
    with session.cursor() as db, warehouse.transaction(db):
        run_sql(db, "state")
        for name, relation in inputs.items():
            db.execute(f"create temp view {name} as {relation.sql_query()}")
        yield db
