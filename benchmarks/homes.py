"""Homes full of generated people, for the benchmarks."""

import sys
from pathlib import Path

import duckdb
import yaml
from corehub.home import PROJECT

from benchmarks.measure import BIN, SHARED, Cost, measure

REPORTS = {"reports": {"format": "parquet", "models": ["person", "people_served"]}}


def labelled_people(folder: Path, rows: int, seed: int, noise: float = 1) -> Path:
    path = folder / f"people-{rows}-{seed}-{noise}.csv"
    if not path.exists():
        measure(sys.executable, SHARED / "bench" / "make_people.py", rows, path, "--seed", seed, "--noise", noise)
    return path


def example(home: Path) -> Path:
    measure(BIN / "corehub", "init", home, "--example")
    return home


def dbt_build(home: Path) -> Cost:
    """Plain dbt. Like `corehub run`, it leaves out the unit tests, which check code and not data."""
    paths = ["--target-path", home / ".corehub/target", "--log-path", home / ".corehub/logs"]
    project = ["--project-dir", PROJECT, "--profiles-dir", PROJECT, "--exclude-resource-type", "unit_test"]
    return measure(BIN / "dbt", "build", *project, *paths, cwd=home, env={"COREHUB_HOME": "."})


def configure(home: Path, **settings: object) -> Path:
    home.mkdir(parents=True, exist_ok=True)
    (home / "corehub.yml").write_text(yaml.safe_dump(settings))
    return home


def drop_people(labelled: Path, target: Path, which: str = "true") -> None:
    """The rows for which the SQL condition holds, without the answers."""
    _copy("* exclude (entity_id)", labelled, which, target)


def drop_screenings(labelled: Path, target: Path, which: str = "true") -> None:
    """A screening per row, which gives five measures: four metrics and `participated`."""
    columns = """* exclude (entity_id),
        date '2024-01-01' + (hash(record_id) % 700)::integer as screening_date,
        'Screening day ' || hash(record_id, 1) % 20 as event_name,
        ['Fit Feet', 'Opening Eyes', 'Health Promotion'][(hash(record_id, 2) % 3)::integer + 1] as discipline,
        (150 + hash(record_id, 3) % 200) / 10 as "BMI",
        140 + hash(record_id, 4) % 60 as "Height",
        55 + hash(record_id, 5) % 50 as "Pulse",
        if(hash(record_id, 6) % 4 = 0, 'no', 'yes') as "Shoes fit" """
    _copy(columns, labelled, which, target)


def _copy(columns: str, labelled: Path, which: str, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    query = f"select {columns} from read_csv($source, all_varchar = true) where {which}"
    with duckdb.connect() as db:
        db.execute(f"copy ({query}) to $target", {"source": str(labelled), "target": str(target)})
