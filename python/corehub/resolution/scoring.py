"""Scores pairs with the SQL that Splink wrote, and keeps those that could matter."""

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Resolution
from corehub.resolution.model import Model

LEAST_WEIGHT = -8  # odds of 1 to 256


def score_candidates(db: DuckDBPyConnection, model: Model, settings: Resolution) -> int:
    keep = f"match_weight >= {LEAST_WEIGHT} or left_id = right_id"
    if settings.engine == "spark":
        from corehub.resolution import spark  # PySpark is an optional extra

        spark.score(db, model, settings, keep)
    else:
        score(db, model, "candidate_pairs", keep)
    return int(sql.value(db, "select count(*) from candidate_pairs"))


def score(db: DuckDBPyConnection, model: Model, pairs: str, keep: str = "true") -> None:
    choose_pairs(db, pairs)
    db.execute(
        f"insert into state.profile_pair select * exclude (match_weight) from ({model.scoring_sql}) where {keep}"
    )


def choose_pairs(db: DuckDBPyConnection, pairs: str) -> None:
    """Names the two tables that the scoring SQL reads."""
    db.execute(f"create or replace temp view pairs_to_score as from {pairs}")
    db.execute("create or replace temp view profiles_to_score as from state.person_profile")
