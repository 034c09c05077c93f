"""A whole run on five million people, beside the yardstick, which only matches them; and ten million in 8 GB."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks import homes
from benchmarks.measure import SHARED, corehub, measure, table
from benchmarks.pairs import in_file, in_warehouse

SLOWEST_STEPS = """
    select string_agg(format('{} {:.1f}', Name, seconds), ', ' order by seconds desc) from (
        select Name, epoch(EndDateTime - StartDateTime) as seconds from SoFlow.Log
        where AssetId <> RunId order by seconds desc limit 6)"""


def main(folder: Path, scale: float) -> None:
    table(["People", "What", "s", "Peak GB", "F1", "Slowest steps, s"], _runs(folder, scale))


def _runs(folder: Path, scale: float) -> Iterator[list[object]]:
    one, five, ten = (round(millions * 1_000_000 * scale) for millions in (1, 5, 10))
    yield _run(folder, one)
    yield _run(folder, five)
    yield _yardstick(folder, five)
    yield _run(folder, ten, memory_limit="8GB")


def _run(folder: Path, rows: int, **settings: str) -> list[object]:
    labelled = homes.labelled_people(folder, rows, seed=23)
    home = homes.configure(
        folder / "home", feeds={"roster": {"kind": "people"}}, destinations=homes.REPORTS, **settings
    )
    homes.drop_people(labelled, home / "inbox/roster/people.csv")
    cost = corehub("run", home)
    with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
        [[steps]] = db.execute(SLOWEST_STEPS).fetchall()
    score = f"{in_warehouse(labelled, home)[2]:.4f}"
    shutil.rmtree(home)
    what = "".join(["`corehub run`", *(f", `{key}: {value}`" for key, value in settings.items())])
    return [f"{rows:,}", what, cost.seconds, cost.peak_gb, score, steps]


def _yardstick(folder: Path, rows: int) -> list[object]:
    labelled, clusters = homes.labelled_people(folder, rows, seed=23), folder / "clusters.csv"
    cost = measure(sys.executable, SHARED / "bench/splink_baseline.py", labelled, clusters, cwd=folder)
    score = f"{in_file(labelled, clusters)[2]:.4f}"
    return [f"{rows:,}", "stock Splink, matching only", cost.seconds, cost.peak_gb, score, ""]
