"""The evidence between profiles, in a form that adds up to the evidence between clusters."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from corehub.resolution import odds
from corehub.resolution.model import Model
from corehub.resolution.odds import Floats, Ids

Mask = NDArray[np.bool_]
_TINY = np.float32(1e-30)


@dataclass(frozen=True)
class Links:
    """For each link and field, a weighted sum of the square roots of Bayes factors, and the sum of the weights.

    Their mean lies between the average match weight, which one bad record drags down, and the best, which one
    vague record lifts.
    """

    left: Ids
    right: Ids
    roots: Floats
    mass: Floats
    pairs: Floats  # how many pairs of profiles went in

    @classmethod
    def of(cls, left: Ids, right: Ids, weights: Floats, mass: Floats) -> "Links":
        return cls(left, right, np.exp2(weights / 2) * mass, mass, np.ones(len(left), np.float32))

    def where(self, chosen: Mask) -> "Links":
        at = np.flatnonzero(chosen)
        return Links(self.left[at], self.right[at], self.roots.take(at, 1), self.mass.take(at, 1), self.pairs[at])

    def turned(self) -> "Links":
        return Links(self.right, self.left, self.roots, self.mass, self.pairs)

    def __add__(self, other: "Links") -> "Links":
        return Links(
            *(np.concatenate(both, -1) for both in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def pooled(self, left: Ids, right: Ids) -> tuple["Links", Ids]:
        """The same evidence between other ends, one link for each pair of them; and where each link went."""
        ends, group = np.unique(left << 32 | right, return_inverse=True)
        return Links(ends >> 32, ends & 0xFFFFFFFF, *self.sums(group, len(ends))), group

    def between(self, cluster: Ids) -> tuple["Links", Ids]:
        left, right = cluster[self.left], cluster[self.right]
        return self.pooled(np.minimum(left, right), np.maximum(left, right))

    def sums(self, group: Ids, size: int) -> tuple[Floats, Floats, Floats]:
        def add(rows: Floats) -> Floats:
            sums = np.empty((len(rows), size), np.float32)
            for at, row in enumerate(rows):
                sums[at] = np.bincount(group, row, size)
            return sums

        return add(self.roots), add(self.mass), add(self.pairs[None])[0]

    def weight(self, model: Model, left_records: Ids, right_records: Ids) -> Floats:
        """The log2 odds that the two ends of each link, with so many records, are one person."""
        weights = 2 * np.log2((self.roots + _TINY) / (self.mass + _TINY))
        weight = odds.group_weight(weights, model, left_records, right_records)
        # However rare it is, a birthday alone identifies nobody, and one name only somebody already well attested.
        has_first, has_last, has_birthday = self.mass[:3] > 0
        is_new = np.maximum(left_records, right_records) < 3
        is_thin = ~(has_first | has_last) | (is_new & ~has_birthday & ~(has_first & has_last))
        return np.minimum(weight, -1, out=weight, where=is_thin)

    def is_any_of(self, pairs: Ids) -> Mask:
        keys = np.concatenate([pairs[:, 0] << 32 | pairs[:, 1], pairs[:, 1] << 32 | pairs[:, 0]])
        return np.isin(self.left << 32 | self.right, keys)


def count(group: Ids, amounts: Ids) -> Ids:
    return np.bincount(group, amounts, len(group)).astype(np.int64)
