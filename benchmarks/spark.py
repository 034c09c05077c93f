"""The matching step with its pairs scored by DuckDB, and by a Spark cluster of two workers on the same machine."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks import homes
from benchmarks.measure import corehub, table
from benchmarks.pairs import in_warehouse

FEEDS = {"roster": {"kind": "people"}}
SPARK = {"engine": "spark", "master": "local-cluster[2,1,1024]"}
WORK = """
    select (select pairs_scored from integration.person_resolution), arg_max(epoch(EndDateTime - StartDateTime), Id)
    from SoFlow.Log where Name = 'person_resolution'"""


def main(folder: Path, scale: float) -> None:
    sizes = [round(rows * scale) for rows in (1_000, 100_000, 1_000_000, 3_000_000)]
    table(["People", "Pairs", "DuckDB, s", "F1", "Spark, s", "F1"], (list(_runs(folder, rows)) for rows in sizes))


def _runs(folder: Path, rows: int) -> Iterator[object]:
    labelled, home = homes.labelled_people(folder, rows, seed=24), folder / "home"
    homes.drop_people(labelled, home / "inbox/roster/people.csv")
    for resolution in ({}, SPARK):
        homes.configure(home, feeds=FEEDS, resolution=resolution)
        corehub("run", home, "--bulk", "--select", "+core_person_resolved")
        with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
            [(pairs, seconds)] = db.execute(WORK).fetchall()
        if not resolution:
            yield from (f"{rows:,}", f"{pairs:,}")
        yield from (seconds, f"{in_warehouse(labelled, home)[2]:.4f}")
    shutil.rmtree(home)
