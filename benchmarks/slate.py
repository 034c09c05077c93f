"""Five Slate instances of 200,000 people and 400,000 applications each: pulled, masked and published."""

import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import duckdb

from benchmarks import homes
from benchmarks.measure import corehub, table

# How long each instance takes to answer a query.
SECONDS = {"tuf": 4, "tuh": 6, "tup": 8, "tuv": 10, "tug": 20}

PEOPLE = """
    select {
        person_id: lpad(number::varchar, 9, '0'), first_name: first_name, last_name: last_name,
        birth_date: birth_date, gender: gender, email: md5(entity_id)[:12] || hash(record_id) % 2 || '@example.org',
        citizenship: if(hash(record_id, 1) % 100 < $day, 'Canada', 'United States'),
        race: ['White', 'Asian', 'Black or African American'][(hash(entity_id) % 3)::integer + 1],
        hispanic: if(hash(entity_id, 1) % 6 = 0, '1', '0'), ipeds_classification: 'Group ' || hash(entity_id) % 3
    } as record
    from people where instance = $instance"""
APPLICATIONS = """
    select {
        application_id: (number * 2 + turn)::varchar, person_id: lpad(number::varchar, 9, '0'),
        term: 'Fall ' || (year(today()) - 10 + (hash(record_id) % 11)::integer + turn),
        program: 'Program ' || hash(record_id, turn) % 40, round: 'Regular', status: 'Decided',
        decision: if(hash(record_id, turn) % 100 < 30 + $day, 'Admit', 'Deny'),
        submitted_date: (date '2015-01-01' + (hash(record_id, turn) % 3000)::integer)::varchar
    } as record
    from people, (values (0), (1)) as turns (turn) where instance = $instance"""


class Slate(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        time.sleep(SECONDS[self.path[1:4]])
        super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


def main(folder: Path, scale: float) -> None:
    replies = folder / "replies"
    replies.mkdir()
    labelled = homes.labelled_people(folder, int(1_000_000 * scale), seed=3)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Slate, directory=str(replies))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        home = _home(folder / "home", f"http://127.0.0.1:{server.server_port}")

        def days() -> Iterator[list[object]]:
            for name, day in [("first load", 0), ("1% of rows changed", 1), ("nothing changed", 1)]:
                _write_replies(labelled, replies, day)
                cost = corehub("run", home)
                yield [name, cost.seconds, cost.cpu_seconds, cost.peak_gb, *_parts(home)]

        table(["run", "s", "CPU s", "peak GB", "all pulls s", "landing s", "resolving s", "publishing s"], days())
        server.shutdown()
    print(f"\nThe slowest query takes {max(SECONDS.values())} s; all in turn take {2 * sum(SECONDS.values())} s.")


def _home(home: Path, address: str) -> Path:
    feeds = {
        f"{instance}_{query}": {"kind": f"slate_{query}", "instance": instance, "url": f"{address}/{instance}_{query}"}
        for instance in SECONDS
        for query in ("person", "application")
    }
    deans = {"format": "duckdb", "models": ["slate_person", "slate_application", "slate_refresh"]}
    homes.configure(home, feeds=feeds | {"dates": {"kind": "race_release_dates"}}, destinations={"deans": deans})
    (home / "inbox" / "dates").mkdir(parents=True)
    lines = [f"{instance},Fall {year},{year}-09-01" for instance in SECONDS for year in range(2010, 2060)]
    (home / "inbox" / "dates" / "dates.csv").write_text("\n".join(["school,term,release_date", *lines]))
    return home


def _write_replies(labelled: Path, replies: Path, day: int) -> None:
    with duckdb.connect() as db:
        db.execute(
            """create table people as
            select *, row_number() over () as at_row, $names[at_row % 5 + 1] as instance, (at_row - 1) // 5 as number
            from read_csv($source, all_varchar = true)""",
            {"source": str(labelled), "names": list(SECONDS)},
        )
        for instance in SECONDS:
            for name, query in [("person", PEOPLE), ("application", APPLICATIONS)]:
                # Slate leaves out null values, as a merge patch does.
                rows = (
                    f"select string_agg(json_merge_patch('{{}}', to_json(record)), ',' order by record) from ({query})"
                )
                [(text,)] = db.execute(rows, {"instance": instance, "day": day}).fetchall()
                (replies / f"{instance}_{name}").write_text(f'{{"row":[{text}]}}')


def _parts(home: Path) -> list[float]:
    query = """
        select epoch(max(EndDateTime) - min(StartDateTime)) from SoFlow.Log
        where RunId = (select arg_max(RunId, Id) from SoFlow.Log) and Name like ?"""
    with duckdb.connect(home / "warehouse.duckdb", read_only=True) as db:
        names = ["pull %", "landing", "person_resolution", "publish %"]
        return [db.execute(query, [name]).fetchall()[0][0] for name in names]
