"""Fits the model without labels: u from random pairs, then m by expectation maximisation over the candidates."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from splink.internals.expectation_maximisation import compute_new_parameters_sql

from corehub import sql
from corehub.resolution import linkage, odds
from corehub.resolution.model import LEAST_POPULATION, Model, comparisons, labels, signature
from corehub.resolution.scoring import choose_pairs
from corehub.resolution.statements import run_sql

RANDOM_PAIRS = 150_000
TRAINING_PAIRS = 100_000
PRIOR_MATCHES = 200  # the shipped m counts as this many matches seen, so a small input keeps it
PRIOR_STRANGERS = 20_000
ROUNDS = 12

Shares = dict[str, list[float]]


def train(db: DuckDBPyConnection) -> Model:
    records = sql.value(db, "select count(*) from state.person_record")
    model = Model(_shipped("m"), _shipped("u"), 1 / max(records, LEAST_POPULATION), records, signature(db))
    if records >= PRIOR_MATCHES:
        maximisation = compute_new_parameters_sql(True, linkage.splink_settings(model).comparisons)
        model = _estimate_m(db, _estimate_u(db, model, maximisation), maximisation)
    return replace(model, scoring_sql=linkage.scoring_sql(model))


def _shipped(parameter: str) -> Shares:
    return {name: [level[parameter] for level in each["levels"]] for name, each in comparisons().items()}


def _estimate_u(db: DuckDBPyConnection, model: Model, maximisation: str) -> Model:
    run_sql(db, "random_pairs", pairs=min(RANDOM_PAIRS, model.records * 10))
    choose_pairs(db, "random_pairs")
    patterns = db.sql(f"""
        select columns('gamma_'), 0 as match_probability, count(*) as agreement_pattern_count
        from ({linkage.levels_sql(linkage.splink_settings(model))}) group by all""").to_arrow_table()
    fitted = _maximise(db, maximisation, patterns, "u", PRIOR_STRANGERS)
    return replace(model, u=fitted | {"name_order": model.u["name_order"]})


def _estimate_m(db: DuckDBPyConnection, start: Model, maximisation: str) -> Model:
    """The candidates hold nearly every match, so counting them counts the matches among all pairs."""
    run_sql(db, "training_pairs", pairs=TRAINING_PAIRS)
    choose_pairs(db, "training_pairs")
    sample = db.execute(f"""
        select {", ".join(f"coalesce({name}, 0) as {name}" for name in odds.WEIGHTS)}, levels, pairs
        from ({linkage.scoring_sql(start)}) inner join training_pairs using (left_id, right_id)
        where match_weight > -20 order by left_id, right_id""").fetchnumpy()
    scored = np.stack([sample[name] for name in odds.WEIGHTS])
    packed, pattern = np.unique(sample["levels"], return_inverse=True)
    gammas = {name: (packed >> 5 * at & 31) - 1 for at, name in enumerate(comparisons())}
    patterns = {f"gamma_{name}": gamma for name, gamma in gammas.items()}
    counts = np.bincount(pattern, sample["pairs"], len(packed))

    model = start
    for _ in range(ROUNDS):
        # Only m moves, so the weights that Splink gave are shifted rather than computed again.
        shift = {
            name: np.append(np.log2(np.divide(model.m[name], start.m[name]))[::-1], 0)[gammas[name]] for name in gammas
        }
        shift |= {"last_name": shift["last_name"] + shift["name_order"], "kin_name": shift["first_name"]}
        shifts = np.array([shift[name] for name in odds.WEIGHTS], np.float32)
        as_twins, as_others = odds.rivals(scored + shifts[:, pattern], model)
        matches = sample["pairs"] / (1 + as_twins + as_others)
        shares = np.bincount(pattern, matches, len(packed)) / counts
        expected = pa.table(patterns | {"match_probability": shares, "agreement_pattern_count": counts})
        partners = _rounded((2 * matches.sum() + PRIOR_MATCHES) / (model.records + PRIOR_MATCHES))
        # A boy and a girl cannot be mistaken for one person, and are about a third of all twins.
        twin_pairs = 3 * (matches * as_twins)[gammas["gender"][pattern] == 0].sum()
        model = replace(
            model,
            m=_with_lasting_first_names(_maximise(db, maximisation, expected, "m", PRIOR_MATCHES), matches.sum()),
            partners=partners,
            prior=min(partners / max(model.records, LEAST_POPULATION), 0.5),
            twins=max(start.twins, _rounded(2 * twin_pairs / model.records / (partners + 1))),
        )
    return model


def _with_lasting_first_names(m: Shares, matches: float) -> Shares:
    """People change their first name less often than their surname. Any excess is twins, not error."""
    other = [
        labels("first_name").index(label) for label in ("Another name", "Another name in a compact script", "Different")
    ]
    shipped = _shipped("m")
    seen = m["last_name"][-1] - shipped["last_name"][-1] * PRIOR_MATCHES / (PRIOR_MATCHES + matches)
    most = max(seen, sum(shipped["first_name"][at] for at in other))
    scale = min(1, most / sum(m["first_name"][at] for at in other))
    return m | {
        "first_name": [_rounded(share * scale) if at in other else share for at, share in enumerate(m["first_name"])]
    }


def _maximise(
    db: DuckDBPyConnection, maximisation: str, patterns: pa.Table, parameter: str, prior_count: int
) -> Shares:
    """Splink's maximisation step, with the shipped values counted in, so that a level never seen keeps a chance."""
    counts = {name: np.array(shares) * prior_count / sum(shares) for name, shares in _shipped(parameter).items()}
    db.register("__splink__df_predict", patterns)
    for row in sql.rows(db, maximisation):
        if row["output_column_name"] in counts and row["comparison_vector_value"] >= 0:
            counts[row["output_column_name"]][-1 - row["comparison_vector_value"]] += float(row[f"{parameter}_count"])
    db.unregister("__splink__df_predict")
    return {name: [_rounded(count / each.sum()) for count in each] for name, each in counts.items()}


def _rounded(number: float) -> float:
    """Drops the last digits, which depend on the order of a sum."""
    return float(f"{number:.4g}")
