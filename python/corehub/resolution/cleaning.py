"""From changed records to profiles: plain letters, no placeholders, and each distinct one once."""

from importlib.resources import files

import pyarrow as pa
from anyascii import anyascii
from duckdb import DuckDBPyConnection

from corehub.resolution.model import LEAST_POPULATION
from corehub.resolution.statements import run_sql


def make_profiles(db: DuckDBPyConnection) -> None:
    """Reads `changes`; updates the stored records and profiles, and makes `new_profiles` and `touched`."""
    foreign = [spelling for (spelling,) in run_sql(db, "spellings").fetchall()]
    latin = list(map(anyascii, foreign))
    db.register("romanised", pa.table([pa.array(foreign, "str"), pa.array(latin, "str")], ["spelling", "latin"]))
    load_nicknames(db)
    for step in ("clean_names", "clean_people", "collapse", "meant_names"):
        run_sql(db, step)
    run_sql(db, "frequencies", least_population=LEAST_POPULATION)


def load_nicknames(db: DuckDBPyConnection) -> None:
    run_sql(db, "nickname_pairs", nicknames_file=str(files("nicknames") / "names.csv"))
