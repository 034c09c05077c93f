"""A trained model, as it is stored between runs. Using it needs no Splink."""

import json
from collections.abc import Sequence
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


def labels(comparison: str) -> list[str]:
    return [level["label"] for level in comparisons()[comparison]["levels"]]


@dataclass(frozen=True)
class Model:
    m: dict[str, list[float]]  # for each comparison, by level, in the order of comparisons.yml
    u: dict[str, list[float]]
    prior: float  # that two random records are one person
    records: int  # how many it was trained on
    signature: str
    partners: float = 1  # how many other records of the same person a record has, on average
    twins: float = 0.03  # the share of people whose twin is in the data too
    scoring_sql: str = ""
    lifts: Sequence[float] = (0,)  # what is added to the prior weight of joining a person with 1, 2, ... records

    @property
    def records_each(self) -> float:
        """The mean number of records that a person has, if each one is as likely as the last to be followed."""
        return 1 + self.partners / 2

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
    given = sql.value(
        db,
        """select concat_ws(' ', hash('changes if DuckDB hashes another way'),
            (select sum(hash(field || value)) from placeholders),
            (select sum(hash(name || nicknames)) from nicknames))""",
    )
    return md5(b"".join(path.read_bytes() for path in rules) + given.encode()).hexdigest()
