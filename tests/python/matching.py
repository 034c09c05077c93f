"""What the tests of resolution share: the hard cases, generated people, and a resolver without dbt."""

import csv
import sys
from collections import Counter, defaultdict
from pathlib import Path

import duckdb
import pyarrow as pa
import pytest
from corehub.config import Reading, Resolution
from corehub.home import PROJECT
from corehub.resolution.files import match_file
from corehub.resolution.hub import resolve_and_store
from corehub.resolution.statements import run_sql
from hub import SHARED, as_csv, call
from jinja2 import Template

FIELDS = ("first_name", "last_name", "birth_date", "gender", "program")


def record(text, **more):
    return dict(zip(FIELDS, text.split(","), strict=True)) | more


def read(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is absent")
    return SHARED / name


def public(name):
    return read(shared(f"data/people/{name}.csv"))


def generate(folder, rows, seed, noise=1):
    path = folder / f"people-{rows}-{seed}.csv"
    call([sys.executable, shared("bench/make_people.py"), str(rows), path, f"--seed={seed}", f"--noise={noise}"])
    return read(path)


def unlabelled(records):
    return [{name: cell for name, cell in each.items() if name != "entity_id"} for each in records]


def match(folder, records):
    """Each record_id's cluster, by `corehub match` in this process."""
    (folder / "people.csv").write_text(as_csv(unlabelled(records)), encoding="utf-8")
    match_file(folder / "people.csv", folder / "clusters.csv", Reading())
    return {row["record_id"]: row["cluster_id"] for row in read(folder / "clusters.csv")}


def resolved(hub):
    """Each record_id's PersonUuid."""
    return dict(
        hub.rows("select SourceRecordId, PersonUuid from Core.Person join Core.PersonResolved using (PersonId)")
    )


def groups(clusters):
    members = defaultdict(set)
    for member, cluster in clusters.items():
        members[cluster].add(member)
    return set(map(frozenset, members.values()))


def precision_and_f1(records, clusters):
    def pairs(labels):
        return sum(size * (size - 1) // 2 for size in Counter(labels).values())

    truth, found = [each["entity_id"] for each in records], [clusters[each["record_id"]] for each in records]
    right = pairs(zip(truth, found, strict=True))
    return right / pairs(found), 2 * right / (pairs(found) + pairs(truth))


class Resolver:
    """The run's resolver and its state, in memory."""

    def __init__(self):
        self.db = duckdb.connect()
        run_sql(self.db, "state")
        for name in ("placeholder", "nickname"):
            seed = str(PROJECT / f"seeds/resolution/{name}.csv")
            self.db.execute(f"create table {name}s as from read_csv(?, all_varchar = true, header = true)", [seed])

    def run(self, people, decisions=(), bulk=False):
        """Takes {person_id: record} and [(left, right, is_same)], and returns {person_id: uuid}."""
        columns = {name: pa.array([each[name] or None for each in people.values()], "str") for name in FIELDS}
        self.db.register("given", pa.table(columns | {"person_id": pa.array(people, "int64")}))
        self.db.execute("""
            create or replace table people as
            select person_id, first_name, last_name, try_cast(birth_date as date) as birth_date,
                given.birth_date as birth_date_text, false as is_birth_date_estimated,
                case gender when 'M' then 'Male' when 'F' then 'Female' end as gender, program,
                hash(given::text) as version
            from given;
            create or replace table decisions (left_person_id int, right_person_id int, is_same bool, turn int)""")
        for turn, decision in enumerate(decisions):
            self.db.execute("insert into decisions values (?, ?, ?, ?)", [*decision, turn])
        self.work = resolve_and_store(self.db, Resolution(), bulk)
        return dict(
            self.db.execute(f"select PersonId, PersonUuid from {self._model('core_person_resolved')}").fetchall()
        )

    def redirects(self):
        return dict(self.db.execute(f"from {self._model('core_person_uuid_redirect')}").fetchall())

    def doubts(self):
        found = self.db.execute("select left_person_id, right_person_id, probability from state.person_doubt")
        return {frozenset(pair): probability for *pair, probability in found.fetchall()}

    def _model(self, name):
        model = Template((PROJECT / f"models/integration/resolution/{name}.sql").read_text())
        refs = {"ref": lambda other: self._model(other) if other.startswith("core_") else ""}
        return f"(\n{model.render(refs, source=lambda _, table: f'state.{table}')}\n)"
