"""What a run costs when there is nothing to do, and how quickly the small commands answer."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import yaml
from corehub.home import PROJECT, Home
from corehub.running.project import Project

from benchmarks import homes
from benchmarks.measure import BIN, Cost, corehub, in_turns, measure, table

SMALL_FILES = 2_000


def main(folder: Path, scale: float) -> None:
    home = homes.example(folder / "example")
    corehub("run", home)
    crowded = _with_small_files(home, folder / "crowded", round(SMALL_FILES * scale))
    empty = _empty_twin(home, folder / "empty")

    idle, dbt_help = partial(corehub, "run", home), partial(measure, BIN / "dbt", "--help")
    empty_build = partial(measure, BIN / "dbt", "build", cwd=empty)
    comparisons = {
        ("idle `corehub run`", "as many empty dbt models and tests"): (idle, empty_build),
        ("idle `dbt build`", "as many empty dbt models and tests"): (partial(homes.dbt_build, home), empty_build),
        ("idle run with the small files loaded", "idle run"): (partial(corehub, "run", crowded), idle),
        ("`corehub --help`", "`dbt --help`"): (partial(measure, BIN / "corehub", "--help"), dbt_help),
        ("`corehub status`", "`dbt --help`"): (partial(corehub, "status", home), dbt_help),
    }
    table(["What", "s", "Beside", "s", "Ratio", "Ratio of CPU time"], _compared(comparisons))


def _compared(comparisons: dict[tuple[str, str], tuple[Callable[[], Cost], ...]]) -> Iterator[list[object]]:
    for (name, other), commands in comparisons.items():
        ours, theirs = in_turns(*commands)
        ratios = [ours.seconds / theirs.seconds, ours.cpu_seconds / theirs.cpu_seconds]
        yield [name, ours.seconds, other, theirs.seconds, *ratios]


def _with_small_files(example: Path, home: Path, count: int) -> Path:
    shutil.copytree(example, home)
    settings = yaml.safe_load((home / "corehub.yml").read_text())
    settings["feeds"]["sign_ups"] = {"kind": "people"}
    homes.configure(home, **settings)
    (inbox := home / "inbox" / "sign_ups").mkdir()
    for number in range(count):
        (inbox / f"{number}.csv").write_text(f"record_id,first_name,last_name\n{number % 50},Ana,Silva {number}\n")
    print(f"\nLoading {count:,} small files took {corehub('run', home).seconds:.1f} s.")
    return home


def _empty_twin(home: Path, project: Path) -> Path:
    """A dbt project with a one-row table for each of corehub's tables, a view for each view, and as many tests."""
    nodes = Project.parse(Home(home)).manifest.nodes.values()
    counts = Counter(node.config.materialized for node in nodes if node.resource_type != "operation")
    tests = counts.pop("test")
    del counts["ephemeral"]
    for folder in ("models", "tests"):
        (project / folder).mkdir(parents=True)
    for number, kind in enumerate(counts.elements()):
        materialized = "view" if kind == "view" else "table"
        (project / f"models/m{number}.sql").write_text(
            f"{{{{ config(materialized='{materialized}') }}}} select 1 as id"
        )
    for number in range(tests):
        (project / f"tests/t{number}.sql").write_text(f"from {{{{ ref('m{number % counts.total()}') }}}} where false")
    flags = yaml.safe_load((PROJECT / "dbt_project.yml").read_text())["flags"]
    (project / "dbt_project.yml").write_text(yaml.safe_dump({"name": "empty", "profile": "empty", "flags": flags}))
    output = {"type": "duckdb", "path": "empty.duckdb"}
    (project / "profiles.yml").write_text(yaml.safe_dump({"empty": {"target": "one", "outputs": {"one": output}}}))
    return project
