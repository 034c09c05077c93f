"""Landing a million-row CSV, beside DuckDB's own typed read of it into a table."""

import shutil
import sys
from functools import partial
from pathlib import Path

from benchmarks import homes
from benchmarks.measure import Cost, in_turns, measure, table

# Each program times itself, after its imports.
LAND = """
import sys, time, pathlib, corehub.landing.delivery
from corehub import config, home, landing
from corehub.running.session import open_for_run
found = home.Home(pathlib.Path(sys.argv[1]))
with open_for_run(found, config.load(found)) as db:
    started = time.perf_counter()
    landing.land(db)
    db.execute("checkpoint")
    print(time.perf_counter() - started)
"""
READ = """
import sys, time, duckdb
with duckdb.connect(sys.argv[1] + "/plain.duckdb") as db:
    started = time.perf_counter()
    db.execute("create table people as from read_csv(?)", [sys.argv[1] + "/inbox/roster/people.csv"])
    db.execute("checkpoint")
    print(time.perf_counter() - started)
"""


def main(folder: Path, scale: float) -> None:
    rows = round(1_000_000 * scale)
    home = homes.configure(folder / "home", feeds={"roster": {"kind": "people"}})
    homes.drop_people(homes.labelled_people(folder, rows, seed=21), home / "inbox/roster/people.csv")
    ours, theirs = in_turns(partial(_timed, LAND, home), partial(_timed, READ, home))
    header = ["Rows", "Landing, s", "DuckDB's read, s", "Ratio"]
    table(header, [[f"{rows:,}", ours.seconds, theirs.seconds, ours.seconds / theirs.seconds]])


def _timed(program: str, home: Path) -> Cost:
    trial = shutil.copytree(home, home.with_name("trial"))
    cost = measure(sys.executable, "-c", program, trial)
    shutil.rmtree(trial)
    return Cost(float(cost.output), cost.cpu_seconds, cost.peak_gb, cost.output)
