"""The resolver: clean, collapse, block, score and cluster whatever has changed."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.config import Resolution
from corehub.resolution.model import Model, signature
from corehub.resolution.statements import run_sql

RETRAIN_AT_GROWTH = 1.5


@dataclass(frozen=True)
class Work:
    records_changed: int = 0
    pairs_scored: int = 0
    was_trained: bool = False


def resolve(db: DuckDBPyConnection, settings: Resolution, bulk: bool = False) -> Work:
    """Reads `people`, `decisions`, `placeholders` and `nicknames`.

    Unless nothing has changed, it makes `clustered` and `doubtful_pairs`, for the records that the changes can affect.
    """
    records = sql.value(db, "select count(*) from people")
    model = Model.load(db)
    if bulk or not model or model.signature != signature(db) or not _is_near(records, model.records):
        model = None
        db.execute("truncate state.person_record; truncate state.person_profile; truncate state.profile_pair")
    run_sql(db, "changes")
    changed = sql.value(db, "select count(*) from changes")
    if not changed and (model or not sql.value(db, "select count(*) from state.person_model")):
        return Work()

    # Imported here, as an idle run needs none of them.
    from corehub.resolution import blocking, cleaning, grouping, scoring

    cleaning.make_profiles(db)
    blocking.block(db)
    was_trained = not model
    if not model:
        from corehub.resolution.training import train

        model = train(db)
    scored = scoring.score_candidates(db, model, settings)
    if was_trained:
        model = grouping.learn_sizes(db, model)
        model.save(db)
    scored += grouping.group(db, model)
    return Work(changed, scored, was_trained)


def _is_near(records: int, trained_on: int) -> bool:
    return trained_on / RETRAIN_AT_GROWTH <= records <= trained_on * RETRAIN_AT_GROWTH
