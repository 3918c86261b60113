"""A probability that says how it was found and how far to trust it."""

from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Values: TypeAlias = NDArray[np.float64]

MOST_DRAWS = 20
# Enough to keep a 95% interval within 0.01 of any estimate.
SAMPLES = 9_728
_Z_95 = 1.959964


class Chance(NamedTuple):
    """`method` is `exact`, or `sampled` with a 95% interval and, if cards are played, a policy."""

    probability: float
    method: str
    low: float
    high: float
    policy: str | None = None


def exact(probability: float) -> Chance:
    return Chance(probability, "exact", probability, probability)


def sampled(share: float, policy: str | None = None, at_least: float = 0.0) -> Chance:
    """A share of `SAMPLES` trials with its Wilson interval, raised to a floor known for sure."""
    pull = _Z_95**2 / SAMPLES
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low = middle - reach if share > 0 else 0.0
    high = middle + reach if share < 1 else 1.0
    return Chance(max(share, at_least), "sampled", max(low, at_least), max(high, at_least), policy)
