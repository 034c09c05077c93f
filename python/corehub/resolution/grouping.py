"""Clusters the profiles that the changes can affect, and says how sure each link is."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from corehub.resolution import odds, scoring
from corehub.resolution.clustering import LEAST_DOUBT, MOST_DOUBT, Profiles, agglomerate, settle
from corehub.resolution.links import Links, Mask, count
from corehub.resolution.model import Model
from corehub.resolution.odds import Floats, Ids
from corehub.resolution.statements import run_sql
from corehub.resolution.stewards import honour

SLACKS = (32, 32, 1)  # the last round joins only what has been scored in full
SIZE_SAMPLE = 30_000
LIFTS = 8
FEW_PEOPLE = 20
VAGUE = 1e-3  # an estimated birthday or an initial counts only where a cluster has nothing better


@dataclass(frozen=True)
class Region:
    """Some profiles and all their links. They are numbered from 0, and `ids` gives their stored numbers."""

    ids: Ids
    profiles: Profiles
    links: Links
    sameness: Floats  # the probability that each profile's identical records are one person


def group(db: DuckDBPyConnection, model: Model) -> int:
    """Makes `clustered` from `touched`, and `doubtful_pairs`. Returns how many more pairs it had to score."""
    reach = _Reach(db)
    whole = region = _load(db, model, reach.around(_column(db, "select profile_id from touched")))
    cluster, scored = np.arange(len(whole.ids)), 0
    for slack in SLACKS:
        found = agglomerate(region.links, region.profiles, model, slack)
        at = np.searchsorted(whole.ids, region.ids)
        cluster[at] = at[found]
        # Blocking may have missed the very pair that shows two people to conflict.
        unscored = _unscored(region, found)
        if not unscored.size:
            break
        _register(db, "unscored_pairs", left_id=unscored[0], right_id=unscored[1])
        scoring.score(db, model, "unscored_pairs")
        scored += unscored.shape[1]
        whole = replace(whole, links=whole.links + _links(db, whole.ids, whole.profiles.records, "unscored_pairs"))
        region = _part(whole, np.isin(whole.ids, reach.around(unscored[0])))

    cluster, score, chances = settle(whole.links, cluster, whole.profiles, model)
    ids, links = whole.ids, whole.links
    is_alone = np.bincount(cluster, minlength=len(ids))[cluster] == 1
    score = np.where(is_alone, whole.sameness, score)
    is_split = is_alone & (score < 0.5)
    _register(db, "profile_clusters", profile_id=ids, cluster_id=ids[cluster], score=score, is_split=is_split)

    # Of the links between two clusters, or within one, the steward sees the most telling.
    is_inside = cluster[links.left] == cluster[links.right]
    is_doubtful = (chances >= LEAST_DOUBT) & ~(is_inside & (chances >= MOST_DOUBT))
    doubtful, once = links.where(is_doubtful), np.ones(is_doubtful.sum(), np.int64)
    _register(
        db,
        "doubtful_pairs",
        left_id=ids[doubtful.left],
        right_id=ids[doubtful.right],
        probability=chances[is_doubtful],
        weight=doubtful.weight(model, once, once),
    )
    run_sql(db, "clustered")
    return scored


def learn_sizes(db: DuckDBPyConnection, model: Model) -> Model:
    """Learns how many records people have. Two lists with one row each make a third row unlikely; games do not."""
    sample = _column(db, f"select profile_id from state.person_profile where profile_id < {SIZE_SAMPLE}")
    region = _load(db, model, _Reach(db).around(sample))
    records, cluster = region.profiles.records, agglomerate(region.links, region.profiles, model, SLACKS[0])
    sizes, is_sampled = count(cluster, records)[cluster], region.ids < SIZE_SAMPLE
    people = np.bincount(sizes[is_sampled].clip(0, LIFTS + 2), (records / sizes)[is_sampled], LIFTS + 3)[1:-1]
    # Blended with a geometric distribution of the same mean, so that no size is ruled out.
    size, more = np.arange(1, LIFTS + 2), model.partners / (model.partners + 2)
    blend = (people.sum() / 20 + 100) * (1 - more) * more ** (size - 1)
    people = people + blend
    all_records = records[is_sampled].sum() + blend[0] / (1 - more) ** 2
    # A size that only a few people have says little about the next one.
    growth = (people[1:] + FEW_PEOPLE * more) / (people[:-1] + FEW_PEOPLE)
    lifts = np.log2(size[1:] * growth * all_records / people[0] / model.partners)
    return replace(model, lifts=lifts.round(2).tolist())


class _Reach:
    """Which profiles are linked to some others, however far."""

    def __init__(self, db: DuckDBPyConnection) -> None:
        ends = run_sql(db, "profile_graph").fetchnumpy()
        self.exists = np.bincount(_column(db, "select profile_id from state.person_profile")) > 0
        left, right, root = ends["left_id"], ends["right_id"], np.arange(len(self.exists))
        while left.size:
            np.minimum.at(root, np.maximum(left, right), np.minimum(left, right).astype(np.int64))
            while not np.array_equal(above := root[root], root):
                root = above
            left, right = root[left], root[right]
            left, right = left[left != right], right[left != right]
        self.root = root

    def around(self, seeds: Ids) -> Ids:
        is_reached = np.zeros_like(self.exists)
        is_reached[self.root[seeds[seeds < len(self.root)]]] = True
        return np.flatnonzero(is_reached[self.root] & self.exists)


def _load(db: DuckDBPyConnection, model: Model, ids: Ids) -> Region:
    _register(db, "chosen_profiles", profile_id=ids)
    records = _column(
        db, "select records from state.person_profile semi join chosen_profiles using (profile_id) order by profile_id"
    )
    decisions = run_sql(db, "chosen_decisions").fetchall()
    place = {end: int(np.searchsorted(ids, end)) for decision in decisions for end in decision[:2]}
    start, apart = honour([(place[left], place[right], is_same) for left, right, is_same in decisions], len(ids))
    links = _links(db, ids, records, "chosen_pairs")
    selves = links.where(links.left == links.right)
    sameness, once = np.ones(len(ids), np.float32), np.ones(len(selves.left), np.int64)
    sameness[selves.left] = odds.probability(selves.weight(model, once, once))
    sameness[records == 1] = 1
    # Identical records that may be several people do not bear each other out.
    records = np.where(sameness < 0.5, 1, records)
    return Region(ids, Profiles(records, start, apart), links.where(links.left != links.right), sameness)


def _links(db: DuckDBPyConnection, ids: Ids, records: Ids, pairs: str) -> Links:
    chosen = (
        "chosen_profiles on left_id = profile_id" if pairs == "chosen_pairs" else f"{pairs} using (left_id, right_id)"
    )
    found = db.execute(f"""
        select left_id, right_id, is_name_vague, is_date_vague,
            {", ".join(f"coalesce({name}, 'nan') as {name}" for name in odds.WEIGHTS)}
        from state.profile_pair
        semi join {chosen}""").fetchnumpy()
    place = np.zeros(ids[-1] + 1 if ids.size else 0, np.int64)
    place[ids] = np.arange(len(ids))
    left, right = place[found["left_id"]], place[found["right_id"]]
    weights = np.stack([found.pop(name) for name in odds.WEIGHTS])
    is_missing = np.isnan(weights)
    weights[is_missing] = 0
    mass = ~is_missing * (records[left] * records[right]).astype(np.float32)
    for name, is_vague in (
        ("first_name", "is_name_vague"),
        ("kin_name", "is_name_vague"),
        ("birth_date", "is_date_vague"),
    ):
        mass[odds.WEIGHTS.index(name), found[is_vague]] *= VAGUE
    return Links.of(left, right, weights, mass)


def _part(region: Region, chosen: Mask) -> Region:
    place, profiles = np.cumsum(chosen) - 1, region.profiles
    links = region.links.where(chosen[region.links.left])
    return Region(
        region.ids[chosen],
        Profiles(
            profiles.records[chosen], place[profiles.start[chosen]], place[profiles.apart[chosen[profiles.apart[:, 0]]]]
        ),
        replace(links, left=place[links.left], right=place[links.right]),
        region.sameness[chosen],
    )


def _unscored(region: Region, cluster: Ids) -> Ids:
    """The pairs within clusters that have no score, as two rows of stored numbers."""
    links, size = region.links, len(cluster)
    members = np.bincount(cluster, minlength=size)
    is_inside = cluster[links.left] == cluster[links.right]
    has_gaps = np.bincount(cluster[links.left[is_inside]], minlength=size) < members * (members - 1) // 2
    chosen = np.flatnonzero(has_gaps[cluster])
    chosen = chosen[np.argsort(cluster[chosen], kind="stable")]
    keys = [np.empty(0, np.int64)]
    for step in range(1, members[has_gaps].max(initial=0)):
        left, right = chosen[:-step], chosen[step:]
        keys.append((left << 32 | right)[cluster[left] == cluster[right]])
    known = (links.left << 32 | links.right)[is_inside & has_gaps[cluster[links.left]]]
    missing = np.setdiff1d(np.concatenate(keys), known, assume_unique=True)
    return region.ids[np.stack([missing >> 32, missing & 0xFFFFFFFF])]


def _column(db: DuckDBPyConnection, query: str) -> Ids:
    [column] = db.execute(query).fetchnumpy().values()
    return np.asarray(column, np.int64)


def _register(db: DuckDBPyConnection, name: str, **columns: NDArray[Any]) -> None:
    db.register(name, pa.table(columns))
