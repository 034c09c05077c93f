"""From the weights of the fields to the odds that two records, or two groups of records, are one person."""

from math import log2

import numpy as np
from numpy.typing import NDArray

from corehub.resolution.model import Model

Floats = NDArray[np.float32]
WEIGHTS = ("first_name", "last_name", "birth_date", "gender", "program", "kin_name")

# How many of each the average person has in the same data. They share a surname and a program.
TWINS = 0.03
SIBLINGS = 0.5  # and parents and children
JUNIORS = 0.01  # a parent or child of the same name


def match_weight(weights: Floats, model: Model) -> Floats:
    """The log2 odds of one person, against strangers and against relatives, whom Splink alone would join.

    `weights` has a row for each of WEIGHTS, with 0 where there is no evidence.
    """
    first, last, born, gender, program, kin_name = weights
    against_strangers = first + last + born + gender + program + log2(model.prior / (1 - model.prior))
    # Of all pairs of records, those of one person number `partners` to every `partners + 1` of two given people.
    repeats = model.partners / (model.partners + 1)
    relatives = (np.exp2(-kin_name - gender) * (TWINS + SIBLINGS * np.exp2(-born)) + JUNIORS * np.exp2(-born)) / repeats
    weight: Floats = -np.log2(np.exp2(-against_strangers) + relatives)
    return weight


def probability(weight: Floats) -> Floats:
    return (1 / (1 + np.exp2(-weight))).astype(np.float32)
