"""Every command at three sizes: the example, 100,000 screenings, and a million (five million measures)."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import homes
from benchmarks.measure import Cost, corehub, in_turns, table

NEW = "hash(record_id, 9) % 100 = 0"


def main(folder: Path, scale: float) -> None:
    example = homes.example(folder / "example")
    sizes = [round(rows * scale) for rows in (100_000, 1_000_000)]
    costs = [dict(_commands(example, None))]
    for rows in sizes:
        home = homes.configure(
            folder / f"home-{rows}",
            feeds={"screenings": {"kind": "has_screenings", "metrics": "all"}},
            destinations=homes.REPORTS,
        )
        labelled = homes.labelled_people(folder, rows, seed=22)
        homes.drop_screenings(labelled, home / "inbox/screenings/1.csv", f"not {NEW}")
        homes.drop_screenings(labelled, folder / "2.csv", NEW)
        costs.append(dict(_commands(home, folder / "2.csv")))

    header = ["Command", "Example", *(f"{rows:,} rows" for rows in sizes), "Ten times the rows"]
    growth = {name: f"{cost.seconds / costs[1][name].seconds:.1f} times" for name, cost in costs[2].items()}
    table(header, ([name, *(size.get(name, "") for size in costs), growth[name]] for name in growth))
    ratio = costs[2]["`corehub run`, 1% new rows"].seconds / costs[0]["`corehub run`, idle"].seconds
    print(f"\nThe largest run with 1% new rows took {ratio:.2f} times an idle run on the example.")


def _commands(home: Path, new_rows: Path | None) -> Iterator[tuple[str, Cost]]:
    twin = shutil.copytree(home, home.with_name("twin"))
    yield "`dbt build`, first", homes.dbt_build(twin)
    yield "`dbt build`, idle", homes.dbt_build(twin)
    shutil.rmtree(twin)

    yield "`corehub run`, first", corehub("run", home)
    yield "`corehub run`, idle", *in_turns(partial(corehub, "run", home), trials=2)
    if new_rows:
        shutil.copy(new_rows, home / "inbox/screenings")
        yield "`corehub run`, 1% new rows", corehub("run", home)
    yield "`corehub run --bulk`", corehub("run", home, "--bulk")
    yield "`corehub status`", corehub("status", home)
    yield "`corehub trace`", corehub("trace", home, "Measure", 1)
    yield "`corehub query`", corehub("query", home, "select program, count(*) from interface.person group by all")
    yield "`corehub docs`", corehub("docs", home)
    yield "`corehub cleanup`", corehub("cleanup", home)
