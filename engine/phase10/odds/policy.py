"""The discards that rollouts make.

Every target has a weight: roughly, how likely the unseen cards are to fill it. A discard keeps the
hand as near to the phase, with the most outs and the most weight on targets that can spare the
card. Outs alone (greedy play) throw away second chances. Weights alone count an out once for every
target that shares it, but take half the time.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from phase10.odds.classes import WILDS, Flags, Indices, Piles
from phase10.odds.piles import laid_out
from phase10.odds.targets import Reading, Targets

Weights: TypeAlias = NDArray[np.float32]

# Tuned against exact play. `python -m benchmarks.odds` measures the gap on other hands.
_PER_MISSING_CARD = np.float32(0.35)
_OUTS_POWER, _OUTS_POWER_ONE_OFF = np.float32(3), np.float32(10)
# These keep logarithms finite, and weights out of the slow range of float32.
_TRACE_OF_CARD, _TRACE_OF_WEIGHT, _LEAST_LOG = np.float32(0.01), np.float32(1e-6), np.float32(-30)


class Policy(NamedTuple):
    """A way to play, and the work of a turn by class of card and by `Targets.size`."""

    name: str
    counts_outs: bool
    per_class: float
    per_size: float

    def discards(self, targets: Targets, hands: Piles, pools: Piles) -> Indices:
        """The class that each hand throws. It is never a Wild that the hand can use."""
        surplus = hands > targets.most_useful
        thrown: Indices = surplus.argmax(axis=1)
        undecided = np.flatnonzero(~surplus[np.arange(len(hands)), thrown])
        for batch in targets.batches(len(undecided)):
            rows = undecided[batch]
            thrown[rows] = self._choose(targets, hands.take(rows, axis=0), pools.take(rows, axis=0))
        return thrown

    def _choose(self, targets: Targets, hands: Piles, pools: Piles) -> Piles:
        read, cards, supply = targets.read(hands), laid_out(hands), np.ascontiguousarray(pools.T)
        scores = _weight_kept(targets, read, cards, supply)
        allowed = cards < hands.shape[1] + WILDS
        if self.counts_outs:
            outs, as_near = _outs_kept(targets, read, hands, supply)
            power = np.where(read.missing.min(axis=0) == 1, _OUTS_POWER_ONE_OFF, _OUTS_POWER)
            scores *= np.exp(np.log(outs + _TRACE_OF_CARD) * power)
            allowed &= as_near
        chosen: Piles = cards[(scores * allowed).argmax(axis=0), np.arange(len(hands))]
        return chosen


WEIGHTED_OUTS = Policy("weighted_outs", counts_outs=True, per_class=10, per_size=3.3)
WEIGHTED_TARGETS = Policy("weighted_targets", counts_outs=False, per_class=7, per_size=1.8)


def _weight_kept(targets: Targets, read: Reading, cards: Piles, supply: Piles) -> Weights:
    """By place in the hand: the weight of the targets that can spare that card."""
    outs = targets.by_target(targets.by_term(supply) * read.open_terms, read.smallest_cuts)
    weights = outs.astype(np.float32)
    weights += supply[WILDS] + _TRACE_OF_CARD
    weights *= _PER_MISSING_CARD / (int(supply[:, 0].sum()) + 1)
    np.log(weights, out=weights)
    weights *= read.missing
    weights -= weights.max(axis=0)
    np.exp(np.maximum(weights, _LEAST_LOG, out=weights), out=weights)
    lost = targets.by_class(np.add, weights, read.largest_cuts, read.tight_terms)
    count = lost.shape[1]
    # Wilds lie past the last row, but they are never thrown.
    by_place = lost.take(cards * np.intp(count) + np.arange(count), mode="clip")
    kept: Weights = np.maximum(weights.sum(axis=0) - by_place, _TRACE_OF_WEIGHT)
    return kept


def _outs_kept(targets: Targets, read: Reading, hands: Piles, supply: Piles) -> tuple[Piles, Flags]:
    """By place: the unseen outs once that card is gone, and whether the hand is then as near."""
    # By class, a bit for each place that holds it.
    places, start = hands.T.astype(np.uint16, order="C"), np.ones(len(hands), np.uint16)
    for row in places:
        end = start << row
        row[:], start = end - start, end
    needed = targets.by_target(targets.by_term(places) * read.tight_terms, read.largest_cuts)
    spare = ~needed * (read.missing == read.missing.min(axis=0))
    spared_by_out = targets.by_class(np.bitwise_or, spare, read.smallest_cuts, read.open_terms)
    bits = (1 << np.arange(int(hands[0].sum()))).astype(np.uint16)
    outs = [
        np.add.reduce((spared_by_out & bit != 0).view(np.uint8) * supply[:WILDS], dtype=np.uint8)
        for bit in bits
    ]
    return np.array(outs) + supply[WILDS], np.bitwise_or.reduce(spare) & bits[:, None] != 0
