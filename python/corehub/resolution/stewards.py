"""Stewards' decisions, as what clustering starts from and what it may not do."""

from collections.abc import Sequence

import numpy as np

from corehub.resolution.odds import Ids


def honour(decisions: Sequence[tuple[int, int, bool]], size: int) -> tuple[Ids, Ids]:
    """Each profile's first cluster, and the pairs to keep apart.

    Decisions come latest first, and one that contradicts those before it is overruled.
    """
    groups = {end: {end} for left, right, _ in decisions for end in (left, right)}
    rivals: dict[int, set[int]] = {end: set() for end in groups}
    for left, right, is_same in decisions:
        if groups[left] is groups[right]:
            continue
        if not is_same:
            rivals[left].add(right)
            rivals[right].add(left)
        elif not any(rivals[member] & groups[right] for member in groups[left]):
            joined = groups[left] | groups[right]
            groups |= dict.fromkeys(joined, joined)
    cluster = np.arange(size)
    cluster[list(groups)] = [min(group) for group in groups.values()]
    apart = [(left, right) for left, others in rivals.items() for right in others if left < right]
    return cluster, np.array(apart, np.int64).reshape(-1, 2)
