"""The chance of the phase under a policy, from many shuffles played side by side."""

from itertools import islice

import numpy as np

from phase10.odds.best_play import Values
from phase10.odds.chance import SAMPLES
from phase10.odds.classes import JUNK, CardClasses, Indices, Piles
from phase10.odds.judges import Judge
from phase10.odds.piles import capped, changed, distinct, shuffles
from phase10.odds.policy import WeightedTargets


def discards(policy: WeightedTargets, hands: Piles, pools: Piles) -> Indices:
    """The class that each hand throws: junk if it has any."""
    thrown = np.full(len(hands), hands.shape[1] - 1)
    rows = np.flatnonzero(hands[:, JUNK] == 0)
    thrown[rows] = policy.discards(hands.take(rows, axis=0), pools.take(rows, axis=0))
    return thrown


def played_chances(
    classes: CardClasses,
    judge: Judge,
    policy: WeightedTargets,
    starts: Piles,
    pool: Piles,
    draws: int,
) -> list[Values]:
    """Each starting hand's share of wins within 1 to `draws` draws.

    All starts meet the same shuffles, so they compare more sharply than their intervals suggest,
    and two that come to hold the same cards in one shuffle are played once from there on.
    """
    cards, everyone = int(starts[0].sum()) + 1, np.arange(SAMPLES)
    hands, pools = np.repeat(starts, SAMPLES, axis=0), np.tile(pool, (SAMPLES, 1))
    lanes = np.tile(everyone, len(starts))
    # A bit for each start that a row stands for.
    owners = np.repeat(1 << np.arange(len(starts)), SAMPLES)
    wins, shares = np.zeros(len(starts)), []
    seed = starts.tobytes() + pool.tobytes()
    for drawn in islice(shuffles(pool, seed, SAMPLES), draws):
        pools = changed(pools, everyone, drawn.astype(np.intp), -1)
        hands = changed(hands, np.arange(len(hands)), drawn[lanes].astype(np.intp), 1)
        hands = capped(hands, classes.most_useful, cards)
        made = judge.made(hands)
        winners = owners[made]
        wins += [np.count_nonzero(winners >> start & 1) for start in range(len(starts))]
        shares.append(wins / SAMPLES)
        if len(shares) == draws:
            break
        hands, lanes, owners = hands.compress(~made, axis=0), lanes[~made], owners[~made]
        thrown = discards(policy, hands, pools.take(lanes, axis=0))
        hands = changed(hands, np.arange(len(hands)), thrown, -1)
        if len(starts) > 1:
            first, which = distinct(hands, lanes.astype("<u4").view(np.uint8).reshape(-1, 4))
            owners = np.bincount(which, owners, len(first)).astype(np.intp)
            hands, lanes = hands.take(first, axis=0), lanes[first]
    return shares
