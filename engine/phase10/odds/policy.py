"""The discards that rollouts make.

A discard never moves the hand further from its targets. Among those, it keeps the most outs, and
the most weight on all targets, near and far, each weighed by how likely the unseen cards are to
fill it. Outs alone (greedy play) throw away second chances; weights alone count an out once for
every target that shares it.
"""

import numpy as np
from numpy.typing import NDArray

from phase10.odds.classes import WILDS, Indices, Piles
from phase10.odds.piles import laid_out
from phase10.odds.targets import Reading, Targets

POLICY = "weighted_outs"

# Tuned against exact play; `python -m benchmarks.odds` measures the gap on other hands.
P = dict(far=0.35, last=10, early=3)
# Numbers too small for a normal float32 are slow.
_LEAST_LOG = np.float32(-30)
_TRACE = np.float32(1e-6)


def choose_discards(targets: Targets, hands: Piles, pools: Piles) -> Indices:
    """The class that each hand throws. It is never a Wild that the hand can use."""
    surplus = hands > targets.most_useful
    thrown: Indices = surplus.argmax(axis=1)
    undecided = np.flatnonzero(~surplus[np.arange(len(hands)), thrown])
    for batch in targets.batches(len(undecided)):
        rows = undecided[batch]
        thrown[rows] = _choose(targets, hands.take(rows, axis=0), pools.take(rows, axis=0))
    return thrown


def _choose(targets: Targets, hands: Piles, pools: Piles) -> Indices:
    count, width = hands.shape
    cards = laid_out(hands)
    read, supply = targets.read(hands), np.ascontiguousarray(pools.T)
    fewest = read.missing.min(axis=0)
    outs, harmless = _outs_kept(targets, read, fewest, hands, supply)
    weights = _weight_kept(targets, read, fewest, cards, supply)
    power = np.where(fewest == 1, np.float32(P["last"]), np.float32(P["early"]))
    scores = np.log(outs + np.float32(0.01)) * power + np.log(weights)
    scores[~harmless | (cards >= width + WILDS)] = -np.inf
    thrown: Indices = cards[scores.argmax(axis=0), np.arange(count)].astype(np.intp)
    return thrown


def _outs_kept(
    targets: Targets, read: Reading, fewest: NDArray[np.int8], hands: Piles, supply: Piles
) -> tuple[Piles, NDArray[np.bool_]]:
    """By place: the unseen outs once that card is gone, and whether the hand is then as near."""
    # By class, a bit for each place that holds it.
    places, start = np.zeros(hands.shape[::-1], np.uint16), np.ones(len(hands), np.uint16)
    for row, held in zip(places, np.ascontiguousarray(hands.T), strict=True):
        end = start << held
        row[:], start = end - start, end
    needed = targets.by_target(targets.by_term(places) * read.tight_terms, read.largest_cuts)
    spare = ~needed * (read.missing == fewest)
    spared_by_out = targets.by_class(np.bitwise_or, spare, read.smallest_cuts, read.open_terms)
    bits = (1 << np.arange(int(hands[0].sum()))).astype(np.uint16)
    outs = [
        np.add.reduce((spared_by_out & bit != 0).view(np.uint8) * supply[:WILDS], dtype=np.uint8)
        for bit in bits
    ]
    return np.array(outs) + supply[WILDS], np.bitwise_or.reduce(spare) & bits[:, None] != 0


def _weight_kept(
    targets: Targets, read: Reading, fewest: NDArray[np.int8], cards: Piles, supply: Piles
) -> NDArray[np.float32]:
    """By place: the weight of the targets that can spare that card."""
    outs = targets.by_target(targets.by_term(supply) * read.open_terms, read.smallest_cuts)
    weights = outs.astype(np.float32)
    weights += supply[WILDS] + np.float32(0.01)
    weights *= np.float32(P["far"] / (int(supply[:, 0].sum()) + 1))
    np.log(weights, out=weights)
    weights *= read.missing
    weights -= weights.max(axis=0)
    np.exp(np.maximum(weights, _LEAST_LOG, out=weights), out=weights)
    lost = targets.by_class(np.add, weights, read.largest_cuts, read.tight_terms)
    count = lost.shape[1]
    by_place = lost.take(cards * np.intp(count) + np.arange(count), mode="clip")
    kept: NDArray[np.float32] = np.maximum(weights.sum(axis=0) - by_place, _TRACE)
    return kept
