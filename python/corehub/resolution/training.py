"""Fits the model without labels: u from random pairs, then m by expectation maximisation over the candidates."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from splink.internals.expectation_maximisation import compute_new_parameters_sql

from corehub import sql
from corehub.resolution import linkage, odds
from corehub.resolution.model import LEAST_POPULATION, Model, comparisons, signature
from corehub.resolution.scoring import choose_pairs
from corehub.resolution.statements import run_sql

RANDOM_PAIRS = 200_000
TRAINING_PAIRS = 200_000
PRIOR_MATCHES = 200  # the shipped m counts as this many matches seen, so a small input keeps it
PRIOR_STRANGERS = 20_000
ROUNDS = 12


def train(db: DuckDBPyConnection) -> Model:
    records = sql.value(db, "select count(*) from state.person_record")
    model = Model(_shipped("m"), _shipped("u"), 1 / max(records, LEAST_POPULATION), 1.0, records, signature(db))
    if records >= PRIOR_MATCHES:
        model = _estimate_m(db, _estimate_u(db, model))
    return replace(model, scoring_sql=linkage.scoring_sql(model))


def _shipped(parameter: str) -> dict[str, list[float]]:
    return {name: [level[parameter] for level in each["levels"]] for name, each in comparisons().items()}


def _estimate_u(db: DuckDBPyConnection, model: Model) -> Model:
    run_sql(db, "random_pairs", pairs=min(RANDOM_PAIRS, model.records * 10))
    choose_pairs(db, "random_pairs")
    db.execute(f"""
        create or replace temp table __splink__df_predict as
        select columns('gamma_'), 0 as match_probability, count(*) as agreement_pattern_count
        from ({linkage.levels_sql(linkage.splink_settings(model))}) group by all""")
    fitted = _shares(db, _counting_sql(model), "u", PRIOR_STRANGERS)
    return replace(model, u=fitted | {"name_order": model.u["name_order"]})


def _estimate_m(db: DuckDBPyConnection, start: Model) -> Model:
    """The candidates hold nearly every match, so counting them counts the matches among all pairs."""
    run_sql(db, "training_pairs", pairs=TRAINING_PAIRS)
    choose_pairs(db, "training_pairs")
    sample = run_sql_numpy(db, start)
    gammas = {name: (sample["levels"] >> 5 * at & 31) - 1 for at, name in enumerate(comparisons())}
    scored = np.stack([sample[name] for name in odds.WEIGHTS])
    packed, pattern = np.unique(sample["levels"], return_inverse=True)
    patterns = {f"gamma_{name}": (packed >> 5 * at & 31) - 1 for at, name in enumerate(comparisons())}
    counts = np.bincount(pattern, sample["pairs"], len(packed))
    counting, model = _counting_sql(start), start
    for _ in range(ROUNDS):
        # Only m moves, so the weights that Splink gave are shifted rather than computed again.
        shift = {
            name: np.append(np.log2(np.divide(model.m[name], start.m[name]))[::-1], 0).astype(np.float32)[gamma]
            for name, gamma in gammas.items()
        }
        shift |= {"last_name": shift["last_name"] + shift["name_order"], "kin_name": shift["first_name"]}
        weights = scored + np.stack([shift[name] for name in odds.WEIGHTS])
        matches = np.bincount(
            pattern, odds.probability(odds.match_weight(weights, model)) * sample["pairs"], len(packed)
        )
        expected = pa.table(patterns | {"match_probability": matches / counts, "agreement_pattern_count": counts})
        db.execute("drop table if exists __splink__df_predict")
        db.from_arrow(expected).query("e", "create temp table __splink__df_predict as from e")
        partners = _rounded((2 * matches.sum() + PRIOR_MATCHES) / (model.records + PRIOR_MATCHES))
        prior = min(partners / max(model.records, LEAST_POPULATION), 0.5)
        model = replace(model, m=_shares(db, counting, "m", PRIOR_MATCHES), partners=partners, prior=prior)
    return model


def run_sql_numpy(db, model):
    weights = ", ".join(f"coalesce({name}, 0) as {name}" for name in odds.WEIGHTS)
    return db.execute(f"""
        select {weights}, levels, pairs
        from ({linkage.scoring_sql(model)}) inner join training_pairs using (left_id, right_id)
        where match_weight > -20 order by left_id, right_id""").fetchnumpy()


def _counting_sql(model: Model) -> str:
    return compute_new_parameters_sql(True, linkage.splink_settings(model).comparisons)


def _shares(db: DuckDBPyConnection, counting: str, parameter: str, prior_count: int) -> dict[str, list[float]]:
    """Splink's maximisation step, with the shipped values counted in, so that a level never seen keeps a chance."""
    counts = {name: np.array(shares) * prior_count / sum(shares) for name, shares in _shipped(parameter).items()}
    for row in sql.rows(db, counting):
        if row["output_column_name"] in counts and row["comparison_vector_value"] >= 0:
            counts[row["output_column_name"]][-1 - row["comparison_vector_value"]] += float(row[f"{parameter}_count"])
    return {name: [_rounded(count / each.sum()) for count in each] for name, each in counts.items()}


def _rounded(number: float) -> float:
    """Drops the last digits, which depend on the order of a sum."""
    return float(f"{number:.4g}")
