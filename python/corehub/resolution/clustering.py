"""Joins profiles into people, on the evidence between all the members of two clusters."""

from dataclasses import dataclass

import numpy as np

from corehub.resolution import odds
from corehub.resolution.links import Links, Mask, count
from corehub.resolution.model import Model
from corehub.resolution.odds import Floats, Ids

LEAST_DOUBT, MOST_DOUBT = 0.01, 0.9
_NO_RANK = -1 << 62


@dataclass(frozen=True)
class Profiles:
    """Each array is indexed by profile."""

    records: Ids
    start: Ids  # its cluster before any evidence: shared only where a steward has said `same`
    apart: Ids  # the pairs that a steward has called different


def agglomerate(links: Links, profiles: Profiles, model: Model, slack: int) -> Ids:
    """In each round, two clusters join if each is the other's best match and they are more likely one than not.

    At least one in `slack` of the pairs between them must have been scored, so that no chain can run away.
    """
    cluster = profiles.start
    size = len(cluster)
    records, members = count(cluster, profiles.records), np.bincount(cluster, minlength=size)
    weight = np.empty(0, np.float32)
    moved = cluster
    while True:
        links, weight = _relink(links, weight, moved, records, model)
        is_likely = (weight > 0) & (members[links.left] * members[links.right] <= slack * links.pairs)
        likely = np.flatnonzero(is_likely & ~links.is_any_of(cluster[profiles.apart]))
        if not likely.size:
            return cluster
        left, right = links.left[likely], links.right[likely]
        rank = (weight[likely] * 256).astype(np.int64) << 32 | (left * 40_503 + right) & 0xFFFFFFFF
        best = np.full(size, _NO_RANK)
        np.maximum.at(best, left, rank)
        np.maximum.at(best, right, rank)
        is_mutual = (best[left] == rank) & (best[right] == rank)
        left, right = left[is_mutual], right[is_mutual]
        moved = np.arange(size)
        moved[right] = left
        cluster = moved[cluster]
        records[left] += records[right]
        members[left] += members[right]


def _relink(links: Links, weight: Floats, moved: Ids, records: Ids, model: Model) -> tuple[Links, Floats]:
    """Pools and weighs the links of the clusters that have just grown. Those that did not keep their weight."""
    has_grown = moved != np.arange(len(moved))
    has_grown[moved[has_grown]] = True
    is_stale = has_grown[links.left] | has_grown[links.right]
    fresh, _ = links.where(is_stale & (moved[links.left] != moved[links.right])).between(moved)
    kept = links.where(~is_stale)
    kept_weight = weight[~is_stale] if weight.size else kept.weight(model, records[kept.left], records[kept.right])
    return kept + fresh, np.append(kept_weight, fresh.weight(model, records[fresh.left], records[fresh.right]))


def settle(links: Links, cluster: Ids, profiles: Profiles, model: Model) -> tuple[Ids, Floats, Floats]:
    """Weighs each profile's cluster against every other that it could belong to, and frees it if they outweigh it.

    Returns the clusters, each profile's probability of belonging to its own, and each link's of being one person.
    """
    size = len(cluster)
    is_vouched = np.bincount(profiles.start, minlength=size)[profiles.start] > 1
    score, chances = _memberships(links, cluster, profiles, model)
    is_loose = (score < 0.5) & ~is_vouched & (np.bincount(cluster, minlength=size)[cluster] > 1)
    if is_loose.any():
        first_member = np.arange(size)[::-1].copy()
        first_member[cluster[~is_loose]] = size
        np.minimum.at(first_member, cluster[~is_loose], np.flatnonzero(~is_loose))
        was_loosened = np.isin(cluster, cluster[is_loose])
        cluster = np.where(is_loose, np.arange(size), first_member[cluster])
        is_near = was_loosened.copy()
        touching = was_loosened[links.left] | was_loosened[links.right]
        is_near[links.left[touching]] = is_near[links.right[touching]] = True
        around = is_near[links.left] | is_near[links.right]
        new_score, new_chances = _memberships(links.where(around), cluster, profiles, model)
        score[is_near] = new_score[is_near]
        chances[touching] = new_chances[touching[around]]
    score[is_vouched | (np.bincount(cluster, minlength=size)[cluster] == 1)] = 1
    is_inside = cluster[links.left] == cluster[links.right]
    return cluster, score, np.where(is_inside, np.minimum(score[links.left], score[links.right]), chances)


def _memberships(links: Links, cluster: Ids, profiles: Profiles, model: Model) -> tuple[Floats, Floats]:
    size, records = len(cluster), profiles.records
    totals = count(cluster, records)
    is_inside: Mask = cluster[links.left] == cluster[links.right]

    # Links that leave a cluster are summed into a spare slot.
    sides = (links.sums(np.where(is_inside, end, size), size + 1) for end in (links.left, links.right))
    roots, mass, pairs = (one[..., :size] + other[..., :size] for one, other in zip(*sides, strict=True))
    own = Links(np.arange(size), cluster, roots, mass, pairs)
    own_odds = np.where(pairs > 0, np.exp2(own.weight(model, records, totals[cluster] - records)), 0)

    outside = links.where(~is_inside)
    both_ways = outside + outside.turned()
    others, which = both_ways.pooled(both_ways.left, cluster[both_ways.right])
    other_odds = np.exp2(others.weight(model, records[others.left], totals[others.right]))
    whole, which_whole = outside.between(cluster)
    is_ruled_out = whole.is_any_of(cluster[profiles.apart])
    other_odds[which[np.tile(is_ruled_out[which_whole], 2)]] = 0
    all_odds = 1 + own_odds + np.bincount(others.left, other_odds, size)

    # A profile that is alone speaks for its whole cluster; otherwise any member may belong with the other one.
    shares = (other_odds / all_odds[others.left])[which].reshape(2, -1)
    is_alone = (totals[cluster] == records)[both_ways.left].reshape(2, -1)
    merged = odds.probability(whole.weight(model, totals[whole.left], totals[whole.right]))[which_whole]
    chances = np.zeros(len(is_inside), np.float32)
    chances[~is_inside] = np.where(
        is_alone.any(0), np.where(is_alone, shares, 1).min(0), np.maximum(shares.max(0), merged)
    )
    return (own_odds / all_odds).astype(np.float32), chances
