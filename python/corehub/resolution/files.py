"""`corehub match`: the resolver on one file, without a home."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from corehub import sql
from corehub.config import Reading, Resolution
from corehub.errors import CorehubError, Rejected
from corehub.home import PROJECT
from corehub.kinds import load_kinds
from corehub.reading import read_file
from corehub.resolution.people import resolve
from corehub.resolution.programs import name_programs
from corehub.resolution.statements import run_sql


@dataclass(frozen=True)
class Matched:
    records: int
    people: int
    problems: list[sql.Row]


def match_file(people: Path, clusters: Path, reading: Reading) -> Matched:
    with TemporaryDirectory(prefix="corehub-") as spill, duckdb.connect(config={"temp_directory": spill}) as db:
        try:
            read_file(db, people, load_kinds()["people"], reading)
        except Rejected as fault:
            raise CorehubError(f"{people.name} cannot be read: {fault}") from None
        run_sql(db, "state")
        run_sql(db, "file_programs", seeds=str(PROJECT / "seeds"))
        name_programs(db)
        run_sql(db, "file_people")
        if resolve(db, Resolution()).records_changed == 0:
            db.execute("create temp table clustered (person_id bigint, cluster_id bigint)")
        records, found = run_sql(db, "file_clusters").fetchall()[0]
        db.table("file_clusters").write_csv(str(clusters))
        problems = sql.rows(
            db,
            """select outcome, count(*) as rows, min(line) as line,
                arg_min(concat(column_name || ': ', problem), line) as problem
            from incoming_problem group by outcome order by outcome""",
        )
    return Matched(records, found, problems)
