"""Fits the model without labels: u from random pairs, then m by expectation maximisation over the candidates."""

from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from splink.internals.expectation_maximisation import compute_new_parameters_sql

from corehub import sql
from corehub.resolution import linkage, odds
from corehub.resolution.model import LEAST_POPULATION, Model, comparisons, labels, signature
from corehub.resolution.scoring import choose_pairs
from corehub.resolution.statements import run_sql

RANDOM_PAIRS = 150_000
TRAINING_PAIRS, MOST_TRAINING_PAIRS = 100_000, 1_500_000
ENOUGH_MATCHES = 15_000
PRIOR_MATCHES = 200  # the shipped m counts as this many matches seen, so a small input keeps it
PRIOR_STRANGERS = 20_000
ROUNDS = 12
FEW_MATCHES = 8
TWIN_MARGIN, NAMESAKE_MARGIN = 0.015, 0.0015
JUNIORS_PER_NAMESAKE = 5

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
    sample = _sample(db, start, TRAINING_PAIRS)
    # Where few candidates are matches, a small sample would leave the rarer levels to chance.
    wanted = TRAINING_PAIRS * ENOUGH_MATCHES // max(int(sample["is_likely"].sum()), 1)
    if min(wanted, sql.value(db, "select count(*) from candidate_pairs")) > TRAINING_PAIRS:
        sample = _sample(db, start, min(wanted, MOST_TRAINING_PAIRS))
    scored = np.stack([sample[name] for name in odds.WEIGHTS])
    packed, pattern = np.unique(sample["levels"], return_inverse=True)
    gammas = {name: (packed >> 5 * at & 31) - 1 for at, name in enumerate(comparisons())}
    patterns = {f"gamma_{name}": gamma for name, gamma in gammas.items()}
    counts = np.bincount(pattern, sample["pairs"], len(packed))

    is_boy_and_girl = gammas["gender"][pattern] == 0
    is_other_name = np.isin(len(labels("first_name")) - 1 - gammas["first_name"][pattern], _other_names())
    repeated = sql.value(db, "select sum(records * (records > 1)::int) / sum(records) from state.person_profile")
    # The odds take half of all twins to be of one gender, so such a pair stands for two.
    recurrence = (is_other_name & sample["are_repeated"]) * np.exp2(sample["gender"]) / max(repeated**2, 0.1)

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
        # Twins show in two ways: a third are a boy and a girl, and a twin's name recurs where a slip does not.
        twin_pairs = max(
            3 * (matches * as_twins)[is_boy_and_girl].sum(),
            (matches * (1 + as_twins) * recurrence).sum(),
        )
        m = _maximise(db, maximisation, expected, "m", PRIOR_MATCHES)
        model = replace(
            model,
            m=_with_juniors(_with_lasting_first_names(m, matches.sum()), model.u),
            partners=partners,
            prior=min(partners / max(model.records, LEAST_POPULATION), 0.5),
            twins=max(start.twins, _rounded(2 * twin_pairs / model.records / model.records_each)),
        )
    return replace(model, m=_with_juniors(_sparing_relatives(model.m, matches.sum()), model.u))


def _sparing_relatives(m: Shares, matches: float) -> Shares:
    """Twins and namesakes are only roughly counted, so a low rate of errors that look like them is doubted."""

    def lowered(shares: list[float], levels: list[int], margin: float) -> list[float]:
        scale = np.clip(sum(shares[at] for at in levels) / (margin + FEW_MATCHES / (matches + 1)), 0.3, 1) ** 2
        return [_rounded(share * scale) if at in levels else share for at, share in enumerate(shares)]

    names = [*_other_names(), labels("first_name").index("Same initial")]
    return m | {
        "first_name": lowered(m["first_name"], names, TWIN_MARGIN),
        "birth_date": lowered(m["birth_date"], [len(m["birth_date"]) - 1], NAMESAKE_MARGIN),
    }


def _sample(db: DuckDBPyConnection, model: Model, pairs: int) -> dict[str, NDArray[Any]]:
    run_sql(db, "training_pairs", pairs=pairs)
    choose_pairs(db, "training_pairs")
    return db.execute(f"""
        select {", ".join(f"coalesce({name}, 0) as {name}" for name in odds.WEIGHTS)},
            levels, pairs, are_repeated, match_weight > 0 as is_likely
        from ({linkage.scoring_sql(model)}) inner join training_pairs using (left_id, right_id)
        where match_weight > -20 order by left_id, right_id""").fetchnumpy()


def _other_names() -> list[int]:
    return [
        labels("first_name").index(label) for label in ("Another name", "Another name in a compact script", "Different")
    ]


def _with_lasting_first_names(m: Shares, matches: float) -> Shares:
    """People change their first name less often than their surname. Any excess is twins, not error."""
    other, shipped = _other_names(), _shipped("m")
    seen = m["last_name"][-1] - shipped["last_name"][-1] * PRIOR_MATCHES / (PRIOR_MATCHES + matches)
    most = max(seen, sum(shipped["first_name"][at] for at in other))
    scale = min(1, most / sum(m["first_name"][at] for at in other))
    return m | {
        "first_name": [_rounded(share * scale) if at in other else share for at, share in enumerate(m["first_name"])]
    }


def _with_juniors(m: Shares, u: Shares) -> Shares:
    """A wrong birthday is wrong by any number of years, but children named after a parent are a generation younger.

    So that gap's weight is not learnt from the pairs that have it. It follows the weight of any other gap.
    """
    *closer, _, different = m["birth_date"]
    generation = different * u["birth_date"][-2] / u["birth_date"][-1] / JUNIORS_PER_NAMESAKE
    return m | {"birth_date": [*closer, _rounded(generation), different]}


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
