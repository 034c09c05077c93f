"""A trained model, as it is stored between runs. Using it needs no Splink."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import md5
from pathlib import Path
from typing import Any, Self

import yaml
from duckdb import DuckDBPyConnection

from corehub import sql

FIELDS = ("first_name", "last_name", "birth_date", "gender", "program")
LEAST_POPULATION = 2_000  # a smaller input is taken to be a part of this many people
_FOLDER = Path(__file__).parent


@cache
def comparisons() -> dict[str, Any]:
    found: dict[str, Any] = yaml.load((_FOLDER / "comparisons.yml").read_bytes(), yaml.CSafeLoader)
    return found


@dataclass(frozen=True)
class Model:
    m: dict[str, list[float]]  # for each comparison, by level, in the order of comparisons.yml
    u: dict[str, list[float]]
    prior: float  # that two random records are one person
    partners: float  # how many other records of the same person a record has, on average
    records: int = 0  # how many it was trained on
    signature: str = ""
    scoring_sql: str = ""

    @classmethod
    def load(cls, db: DuckDBPyConnection) -> Self | None:
        stored = sql.value(db, "from state.person_model")
        return cls(**json.loads(stored)) if stored else None

    def save(self, db: DuckDBPyConnection) -> None:
        db.execute(
            "delete from state.person_model; insert into state.person_model values (?)", [json.dumps(asdict(self))]
        )


def signature(db: DuckDBPyConnection) -> str:
    """Changes with anything that makes stored profiles and scores out of date."""
    rules = [_FOLDER / "comparisons.yml", *sorted((_FOLDER / "sql").glob("*.sql"))]
    given = sql.value(db, "select concat_ws(' ', hash('any text'), sum(hash(field || value))) from placeholders")
    return md5(b"".join(path.read_bytes() for path in rules) + given.encode()).hexdigest()
