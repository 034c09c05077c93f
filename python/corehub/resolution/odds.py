"""From Splink's weights for the fields to the odds that two records, or two groups of them, are one person."""

from math import log2

import numpy as np
from numpy.typing import NDArray

from corehub.resolution.model import Model

Floats = NDArray[np.float32]
Ids = NDArray[np.int64]

WEIGHTS = ("first_name", "last_name", "birth_date", "gender", "program", "kin_name")
# Less for surnames and programs, which do change and then stay changed.
_STRESS = np.array([[0.25 if name in ("last_name", "program") else 0.5] for name in WEIGHTS], np.float32)

# How many of each the average person has in the same data. Like twins, they share a surname and a program.
SIBLINGS = 0.5  # and parents and children
NAMESAKES = 0.002  # a cousin or the like with the same first name


def rivals(weights: Floats, model: Model) -> tuple[Floats, Floats]:
    """The odds of twins, and of other relatives or strangers, each against one person.

    Splink knows only strangers, and so would join twins. `weights` has a row for each of WEIGHTS.
    """
    first, last, born, gender, program, kin_name = weights
    strangers = np.exp2(-log2(model.prior / (1 - model.prior)) - first - last - born - gender - program)
    # Two people's records make this many pairs for each pair within one person's.
    scale = model.records_each / model.partners
    other_name, other_birth = np.exp2(-kin_name - gender) * scale, np.exp2(-born)
    return model.twins * other_name, strangers + other_birth * (SIBLINGS * other_name + NAMESAKES * scale)


def group_weight(weights: Floats, model: Model, left_records: Ids, right_records: Ids) -> Floats:
    """The log2 odds that two groups of records are one person. `weights` is used up."""
    # A slip is seldom repeated, so a disagreement counts for more when several records bear out each side.
    doublings = np.log2(np.minimum(left_records, right_records).clip(1, 4).astype(np.float32))
    np.minimum(weights, weights * (1 + _STRESS * doublings), out=weights)
    lift = np.array(model.lifts, np.float32).take(np.maximum(left_records, right_records) - 1, mode="clip")
    with np.errstate(over="ignore"):
        twins, others = rivals(weights, model)
        weight: Floats = lift - np.log2(twins + others)
    return weight


def probability(weight: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return (1 / (1 + np.exp2(-weight))).astype(np.float32)
