"""Slate records for tests, and the search for a value that must be nowhere."""

import duckdb

CANARY = "Zq7canary"
DEANS = ["slate_person", "slate_application", "slate_refresh"]
ONLY_SLATE = ["--select", *(f"+{model}" for model in DEANS)]  # spares the other subjects' models
PAST, FUTURE = "Fall 2020", "Fall 2999"
DATES = [
    {"school": "*", "term": PAST, "release_date": "2020-09-01"},
    {"school": "*", "term": FUTURE, "release_date": "2999-09-01"},
]


def person(person_id, name, born, race=CANARY, **more):
    first_name, last_name = name.split()
    identity = {"person_id": person_id, "first_name": first_name, "last_name": last_name, "birth_date": born}
    return identity | {"race": race, "hispanic": "1", "ipeds_classification": race} | more


def application(person_id, term, **more):
    return {"application_id": f"{person_id}/{term}", "person_id": person_id, "term": term} | more


def sightings(hub, text, *printed):
    """Where the text is, outside the files as delivered and the warehouse's unmasked tables."""
    private = ("inbox", "cache", "warehouse.duckdb")
    files = [p for p in hub.root.rglob("*") if p.is_file() and p.relative_to(hub.root).parts[0] not in private]
    places = {str(file): file.read_bytes().decode("latin-1") for file in files}
    places |= {f"output {at}": output for at, output in enumerate(printed)}
    # Compression can hide a value from a search of the bytes, so the rows are searched too.
    for file in (file for file in files if file.suffix == ".parquet"):
        places[f"rows of {file}"] = str(duckdb.sql("from read_parquet(?)", params=[str(file)]).fetchall())
    for file in [hub.home.warehouse, *(file for file in files if file.suffix == ".duckdb")]:
        with duckdb.connect(file, read_only=True) as db:
            tables = db.execute("""
                select table_schema || '.' || table_name from information_schema.tables
                where table_schema in ('ledger', 'SoFlow', 'Datahub', 'Core', 'state', 'interface')
                    or table_catalog <> 'warehouse'""").fetchall()
            places |= {f"{file} {table}": str(db.execute(f"from {table}").fetchall()) for (table,) in tables}
    return [place for place, content in places.items() if text.lower() in content.lower()]
