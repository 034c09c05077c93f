"""Joins profiles into people, on the evidence between all the members of two clusters."""

import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from corehub.resolution import odds
from corehub.resolution.model import Model
from corehub.resolution.odds import Floats

Ids = NDArray[np.int64]
P = lambda k, d: float(os.environ.get(k, d))


@dataclass(frozen=True)
class Links:
    """The evidence between profiles or clusters: for each field, a sum of weights and how much went into it."""

    left: Ids
    right: Ids
    total: Floats
    mass: Floats

    def __getitem__(self, chosen: NDArray[np.bool_] | Ids) -> "Links":
        at = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Links(self.left[at], self.right[at], self.total.take(at, 1), self.mass.take(at, 1))

    def pooled(self, left: Ids, right: Ids) -> "Links":
        """The same evidence between other ends, with one link for each pair of them."""
        pairs, group = np.unique(left << 32 | right, return_inverse=True)
        total, mass = (
            np.array([np.bincount(group, row, len(pairs)) for row in rows], np.float32)
            for rows in (self.total, self.mass)
        )
        return Links(pairs >> 32, pairs & 0xFFFFFFFF, total, mass)

    def between(self, cluster: Ids) -> "Links":
        apart = self[cluster[self.left] != cluster[self.right]]
        left, right = cluster[apart.left], cluster[apart.right]
        return apart.pooled(np.minimum(left, right), np.maximum(left, right))

    def weight(self, model: Model) -> Floats:
        return odds.match_weight(self.total / np.maximum(self.mass, 1e-30), model)


def agglomerate(links: Links, cluster: Ids, apart: Ids, model: Model) -> Ids:
    """In each round, two clusters join if each is the other's best match and they are more likely one than not."""
    size = len(cluster)
    while True:
        links = links.between(cluster)
        weight = links.weight(model)
        if apart.size:
            ends = np.sort(cluster[apart], axis=1)
            weight[np.isin(links.left << 32 | links.right, ends[:, 0] << 32 | ends[:, 1])] = -np.inf
        likely = np.flatnonzero(weight > P("T", 0))
        if not likely.size:
            return cluster
        rank = (weight[likely] * 1024).astype(np.int64) << 32 | likely
        left, right = links.left[likely], links.right[likely]
        best = np.full(size, -1 << 62)
        np.maximum.at(best, left, rank)
        np.maximum.at(best, right, rank)
        mutual = (best[left] == rank) & (best[right] == rank)
        renamed = np.arange(size)
        renamed[right[mutual]] = left[mutual]
        cluster = renamed[cluster]
        # A cluster with no likely link is finished.
        is_open = best > -1 << 62
        links = links[is_open[links.left] & is_open[links.right]]


def memberships(links: Links, cluster: Ids, model: Model) -> tuple[Ids, Ids, Floats]:
    """For each profile and each cluster that it has a link to, the odds that it belongs there."""
    one, other = links.pooled(links.left, cluster[links.right]), links.pooled(links.right, cluster[links.left])
    both = Links(
        *(np.concatenate(pair, axis=-1) for pair in zip(vars(one).values(), vars(other).values(), strict=True))
    )
    pooled = both.pooled(both.left, both.right)
    return pooled.left, pooled.right, pooled.weight(model)
