"""Clusters the profiles that the changes can affect, and says how sure each link is."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from corehub import sql
from corehub.resolution import odds, scoring
from corehub.resolution.clustering import Ids, Links, agglomerate, memberships, P
from corehub.resolution.model import Model, comparisons
from corehub.resolution.statements import run_sql
from corehub.resolution.stewards import honour


def group(db: DuckDBPyConnection, model: Model) -> int:
    """Makes `clustered` and `doubts`. Returns how many more pairs it had to score."""
    size = sql.value(db, "select coalesce(max(profile_id), 0) + 1 from state.person_profile")
    rulings = run_sql(db, "profile_decisions").fetchall()
    start, apart = honour(rulings, size)
    ends = db.execute(
        "from (select left_id, right_id from state.profile_pair) union all select left_id, right_id from profile_decisions"
    ).fetchnumpy()
    touched = db.execute(
        "select profile_id from touched semi join state.person_profile using (profile_id)"
    ).fetchnumpy()
    affected = _reach(touched["profile_id"], ends["left_id"], ends["right_id"], size)
    cluster, scored, pending = start.copy(), 0, affected
    while True:
        links, _ = _load(db, model, pending)
        cluster[pending] = agglomerate(links, start, apart, model)[pending]
        _register(db, "profile_clusters", profile_id=np.flatnonzero(pending), cluster_id=cluster[pending])
        # Blocking may have missed the very pair that shows two people to conflict.
        unscored = run_sql(db, "unscored_pairs").fetchnumpy()["left_id"]
        if not len(unscored):
            break
        scoring.score(db, model, "unscored_pairs")
        scored += len(unscored)
        pending = _reach(unscored, ends["left_id"], ends["right_id"], size)

    links, own = _load(db, model, affected)
    member, of, weight = memberships(links, cluster, model)
    is_own = cluster[member] == of
    chance = np.exp2(weight.astype(np.float64))
    share = chance / (1 + np.bincount(member, chance, size)[member])
    score = np.ones(size)
    score[member[is_own]] = share[is_own]
    is_ruled = np.zeros(size, bool)
    is_ruled[[end for ruling in rulings for end in ruling[:2]]] = True
    loose = (score < P("D", 0.5)) & ~is_ruled
    cluster[loose] = size + np.flatnonzero(loose)
    score[loose] = 1
    at = np.flatnonzero(affected)
    _register(db, "profile_clusters", profile_id=at, cluster_id=cluster[at], score=score[at], own=own[at])
    between = links.between(cluster)
    p = odds.probability(between.weight(model))
    _register(
        db,
        "cluster_doubts",
        left_cluster=between.left[p >= 0.01],
        right_cluster=between.right[p >= 0.01],
        probability=p[p >= 0.01],
    )
    labels = [
        {"field": name, "code": len(each["levels"]) - at, "label": level["label"]}
        for name, each in comparisons().items()
        for at, level in enumerate(each["levels"])
    ]
    db.register("level_labels", pa.Table.from_pylist(labels))
    run_sql(db, "clustered")
    return scored


def _reach(seeds: Ids, left: Ids, right: Ids, size: int):
    """Which profiles are linked to the seeds, however far."""
    reached = np.zeros(size, bool)
    reached[seeds] = True
    while (crossing := reached[left] != reached[right]).any():
        reached[left[crossing]] = reached[right[crossing]] = True
    return reached


def _load(db, model, chosen):
    _register(db, "chosen_profiles", profile_id=np.flatnonzero(chosen))
    found = run_sql(db, "links").fetchnumpy()
    weights = np.stack([found.pop(name) for name in odds.WEIGHTS])
    mass = (~np.isnan(weights) * found["pairs"] ** P("K", 1)).astype(np.float32)
    mass[2, found["is_date_vague"]] *= P("V", 1e-3)
    mass[np.ix_([0, 5], found["is_name_vague"])] *= P("V", 1e-3)
    links = Links(
        found["left_id"].astype(np.int64), found["right_id"].astype(np.int64), np.nan_to_num(weights) * mass, mass
    )
    selves = links[links.left == links.right]
    own = np.ones(len(chosen), np.float32)
    own[selves.left] = odds.probability(selves.weight(model))
    return links[(links.left != links.right) & (own[links.left] >= 0.5) & (own[links.right] >= 0.5)], own


def _register(db: DuckDBPyConnection, name: str, **columns) -> None:
    db.register(name, pa.table(columns))
