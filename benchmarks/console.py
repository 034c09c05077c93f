"""How long each page of the console takes on a million people, against the example. The target is three times."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import duckdb
import yaml

from benchmarks import homes
from benchmarks.measure import BIN, corehub, table

PEOPLE = 1_000_000
REPEATS = 31

_open = build_opener(ProxyHandler({})).open


def main(folder: Path, scale: float) -> None:
    small, large = homes.example(folder / "small"), homes.example(folder / "large")
    settings = yaml.safe_load((large / "corehub.yml").read_text())
    settings["feeds"]["members"] = {"kind": "people"}
    homes.configure(large, **settings)
    rows = int(PEOPLE * scale)
    homes.drop_people(homes.labelled_people(folder, rows, seed=7), large / "inbox" / "members" / "members.csv")
    for home in (small, large):
        corehub("run", home)
    print(
        f"\nThe example, and the example with {rows:,} more records of people. Median of {REPEATS} requests, in turn."
    )
    compare(small, large)


def compare(small: Path, large: Path) -> None:
    small_pages, large_pages = _pages(small), _pages(large)
    with _serving(small) as (small_address, small_wait), _serving(large) as (large_address, large_wait):
        table(
            ["Page", "Example, ms", "Large, ms", "Ratio"],
            (
                (name, *_side_by_side(small_address + small_pages[name], large_address + large_pages[name]))
                for name in small_pages
            ),
        )
    print(f"\nFrom the start to the first page (copying and indexing): {small_wait:.1f} s and {large_wait:.1f} s.")


def _pages(home: Path) -> dict[str, str]:
    """The hardest case of each page: the commonest names, the person with most records, the largest file."""
    with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
        [(first, last, person, run, delivery, person_id, pairs, skill)] = db.execute("""
            select
                mode(first_name), mode(last_name), arg_max(person_uuid, record_count),
                (select arg_max(RunId, Id) from SoFlow.Log),
                (select arg_max(diffusion_id_seq, rows_read) from Datahub.diffusion_crt),
                (select max(PersonId) from Core.Person),
                (select count(*) from interface.match_review),
                (select max(id) from RefDef.SCK)
            from interface.person""").fetchall()
    return {
        "Overview": "",
        "Runs": "runs/",
        "A run": f"runs/{run}",
        "A process": "runs/process/core_person",
        "Files": "files/",
        "A file": f"files/{delivery}",
        "Coverage": "coverage/",
        "People": "people/",
        "Search: one letter": "people/?q=m",
        "Search: commonest surname": "people/?" + urlencode({"q": last}),
        "Search: commonest first name and surname": "people/?" + urlencode({"q": f"{first} {last}"}),
        "Search: a common name and no match": "people/?" + urlencode({"q": f"{last} qzx"}),
        "A person": f"people/{person}",
        "Review: first pair": "review/",
        "Review: last pair": f"review/?at={pairs}",
        "Trace: a record": f"trace/?table=Core.Person&id={person_id}",
        "Trace: a person": f"trace/?table=interface.person&id={person}",
        "Skills": "skills/",
        "A skill": f"skills/{skill}",
    }


@contextmanager
def _serving(home: Path) -> Iterator[tuple[str, float]]:
    started = perf_counter()
    with subprocess.Popen([BIN / "corehub", "serve", "--home", home, "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            [address] = re.findall(r"http://\S+", server.stdout.readline().decode())
            while b"idle" not in _open(address + "runs/progress").read():
                sleep(0.1)
            yield address, perf_counter() - started
        finally:
            server.terminate()


def _side_by_side(small: str, large: str) -> tuple[float, float, float]:
    turns = [(_milliseconds(small), _milliseconds(large)) for _ in range(REPEATS)]
    on_small, on_large = map(median, zip(*turns, strict=True))
    return on_small, on_large, on_large / on_small


def _milliseconds(address: str) -> float:
    started = perf_counter()
    page = _open(address).read()
    took = perf_counter() - started
    assert b"Nothing to show yet" not in page, address
    return 1000 * took
