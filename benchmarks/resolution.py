"""Matching beside the yardstick, stock Splink: errors, time and memory; and what 1% new records cost."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import duckdb

from benchmarks import homes
from benchmarks.measure import BIN, SHARED, corehub, in_turns, measure, table
from benchmarks.pairs import in_file, in_warehouse

PUBLIC = ("febrl3", "essnet", "historical", "foreigners")
NOISES = (0.5, 1, 2)
THRESHOLDS = (0.5, 0.9, 0.99)
NEW = "hash(record_id, 9) % 100 = 0"
STEP_SECONDS = "select arg_max(epoch(EndDateTime - StartDateTime), Id) from SoFlow.Log where Name = ?"


def main(folder: Path, scale: float) -> None:
    small, large = round(100_000 * scale), round(1_000_000 * scale)
    files = {name: SHARED / f"data/people/{name}.csv" for name in PUBLIC}
    for rows in (small, large):
        for seed, noise in enumerate(NOISES, 71):
            files[f"{rows:,} generated, noise {noise}"] = homes.labelled_people(folder, rows, seed, noise)
    table(
        ["File", "Precision", "Recall", "F1", "Stock Splink's best F1", "Fewer errors"],
        ([name, *_accuracy(folder, labelled)] for name, labelled in files.items()),
    )
    labelled = files[f"{large:,} generated, noise 1"]
    table([f"{large:,} rows", "s", "CPU s", "Peak GB"], _speed(folder, labelled))
    table([f"{large:,} people in a warehouse", "Matching, s", "Golden records, s", "F1"], _increment(folder, labelled))


def _commands(folder: Path, labelled: Path) -> tuple[list[object], list[object]]:
    homes.drop_people(labelled, folder / "people.csv")
    files = [folder / "people.csv", folder / "clusters.csv"]
    return [BIN / "corehub", "match", *files], [sys.executable, SHARED / "bench/splink_baseline.py", *files]


def _accuracy(folder: Path, labelled: Path) -> list[str]:
    def scores(*command: object) -> tuple[float, float, float]:
        measure(*command, cwd=folder)
        return in_file(labelled, folder / "clusters.csv")

    ours, yardstick = _commands(folder, labelled)
    found = scores(*ours)
    best = max(scores(*yardstick, "--threshold", threshold)[2] for threshold in THRESHOLDS)
    return [*(f"{each:.4f}" for each in (*found, best)), f"{1 - (1 - found[2]) / max(1 - best, 1e-9):.0%}"]


def _speed(folder: Path, labelled: Path) -> Iterator[list[object]]:
    costs = in_turns(*(partial(measure, *command, cwd=folder) for command in _commands(folder, labelled)), trials=2)
    for name, cost in zip(["`corehub match`", "stock Splink"], costs, strict=True):
        yield [name, cost.seconds, cost.cpu_seconds, cost.peak_gb]


def _increment(folder: Path, labelled: Path) -> Iterator[list[object]]:
    home = homes.configure(folder / "home", feeds={"roster": {"kind": "people"}})
    homes.drop_people(labelled, home / "inbox/roster/1.csv", f"not {NEW}")
    corehub("run", home)
    homes.drop_people(labelled, home / "inbox/roster/2.csv", NEW)
    for name, options in [("1% new records", []), ("idle", []), ("`--bulk`", ["--bulk"])]:
        corehub("run", home, *options)
        with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
            steps = [
                db.execute(STEP_SECONDS, [step]).fetchall()[0][0] for step in ("person_resolution", "person_golden")
            ]
        yield [name, *steps, f"{in_warehouse(labelled, home)[2]:.4f}"]
    shutil.rmtree(home)
