"""What the second and the thirtieth release of ESCO's 14,000 skills cost, with 124,000 occupation links."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import duckdb

from benchmarks.measure import SHARED, Cost, corehub, table

ESCO = SHARED / "data" / "esco"
TRIALS = 3
CONFIG = """feeds:
  skills: {kind: skills, origin: ESCO}
  links: {kind: skill_mappings, origin: ESCO, target: job_role, release: v1}
"""
QUERIES = {
    "a job role's current skills": """from interface.job_role_skill where is_current_release
        and job_role_id = 'http://data.europa.eu/esco/occupation/00030d09-2b3a-4efd-87cc-c4ea39d27c34'""",
    "what changed in a release": "from interface.skill_change where release_name = 'v15'",
    "a whole release as it was": "from interface.skill_history where release_name = 'v15'",
    "the summary": "from interface.skill_origin_summary",
}


def main(folder: Path, scale: float) -> None:
    home = folder / "home"
    for feed in ("skills", "links"):
        (home / "inbox" / feed).mkdir(parents=True)
    (home / "corehub.yml").write_text(CONFIG)
    links = ESCO / "occupationSkillRelations_v1.1.0.csv.gz"
    duckdb.execute(f"copy (from read_csv('{links}') where {_sampled('skillUri', scale)}) to '{home}/inbox/links/a.csv'")
    _publish(home, 1, scale)
    corehub("run", home)

    header = ["release", "idle run, s", "with the release, s", "adds", "idle CPU s", "with the release, CPU s", "adds"]
    table(header, _releases(home, folder / "trial", scale))
    table(["query on 29 releases", "rows", "s"], _queries(home))


def _releases(home: Path, trial: Path, scale: float) -> Iterator[list[object]]:
    yield _compare(home, trial, 2, scale)
    for number in range(2, 30):
        _publish(home, number, scale)
    corehub("run", home)
    yield _compare(home, trial, 30, scale)


def _compare(home: Path, trial: Path, number: int, scale: float) -> list[object]:
    """Idle runs and runs with the release take turns, each of the latter on a fresh copy of the home."""
    idle: list[Cost] = []
    busy: list[Cost] = []
    for _ in range(TRIALS):
        shutil.copytree(home, trial)
        corehub("run", trial, "--select", "landing")  # the copied files are new to the inbox's listing
        idle.append(corehub("run", trial))
        _publish(trial, number, scale)
        busy.append(corehub("run", trial))
        shutil.rmtree(trial)
    row: list[object] = [number]
    for clock in ("seconds", "cpu_seconds"):
        without, added = (min(getattr(cost, clock) for cost in costs) for costs in (idle, busy))
        row += [without, added, f"{added / without - 1:.0%}"]
    return row


def _publish(home: Path, number: int, scale: float) -> None:
    """After the first, each release rewords one skill in a hundred and leaves out one in a thousand."""
    duckdb.execute(f"""copy (
        select * replace (
            if({number} > 1 and hash(conceptUri, {number}) % 100 = 1, description || ' ({number})', description)
                as description)
        from read_csv('{ESCO}/skills_v1.1.0.csv', all_varchar = true)
        where {_sampled("conceptUri", scale)} and ({number} = 1 or hash(conceptUri, {number}) % 1000 > 0)
    ) to '{home}/inbox/skills/v{number}.csv'""")


def _sampled(key: str, scale: float) -> str:
    return f"hash({key}) % 1000 < {1000 * scale}"


def _queries(home: Path) -> Iterator[list[object]]:
    with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
        for name, query in QUERIES.items():
            started = perf_counter()
            rows = db.execute(query).fetchall()
            yield [name, len(rows), perf_counter() - started]
