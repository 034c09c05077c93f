"""Pairwise precision, recall and F1, as score.py has them, which would take minutes for millions of rows."""

from pathlib import Path

import duckdb
from corehub.sql import literal

SCORES = """
    with records as (from read_csv($labelled, all_varchar = true) as labels join {clusters} using (record_id)),
    pairs as (
        select
            (select sum(n * (n - 1)) from (select count(*) as n from records group by entity_id, cluster_id)) as hit,
            (select sum(n * (n - 1)) from (select count(*) as n from records group by cluster_id)) as claimed,
            (select sum(n * (n - 1)) from (select count(*) as n from records group by entity_id)) as actual
    )
    select hit / claimed, hit / actual, 2 * hit / (claimed + actual) from pairs"""
RESOLVED = """(
    select SourceRecordId as record_id, PersonUuid as cluster_id
    from Core.Person join Core.PersonResolved using (PersonId))"""


def in_file(labelled: Path, clusters: Path) -> tuple[float, float, float]:
    with duckdb.connect() as db:
        return _scores(db, labelled, f"read_csv({literal(str(clusters))}, all_varchar = true)")


def in_warehouse(labelled: Path, home: Path) -> tuple[float, float, float]:
    with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
        return _scores(db, labelled, RESOLVED)


def _scores(db: duckdb.DuckDBPyConnection, labelled: Path, clusters: str) -> tuple[float, float, float]:
    [(precision, recall, f1)] = db.execute(SCORES.format(clusters=clusters), {"labelled": str(labelled)}).fetchall()
    return precision, recall, f1
