"""Which few targets, between them, win the most shuffles."""

from itertools import islice

import numpy as np

from phase10.odds.chance import MOST_DRAWS
from phase10.odds.classes import WILDS, CardClasses, Piles, Slots
from phase10.odds.cuts import Cuts
from phase10.odds.piles import changed, shuffles
from phase10.odds.targets import Targets

_SHUFFLES = 256
_MOST_PICKS = 150


def most_useful_first(
    classes: CardClasses, cuts: dict[Slots, Cuts], hand: Piles, pool: Piles
) -> dict[Slots, Cuts]:
    """The targets, led by a greedy cover of what a player who never discards would win.

    The nearest targets are much alike, and a few of them alone make a poor plan for a long game.
    """
    listed, hands = Targets(classes, cuts), np.tile(hand, (_SHUFFLES, 1))
    made = []
    for drawn in islice(shuffles(pool, hand.tobytes(), _SHUFFLES), MOST_DRAWS):
        changed(hands, drawn, 1)
        np.minimum(hands[:, WILDS], classes.most_wilds, out=hands[:, WILDS])
        made.append(np.packbits(listed.missing(hands) <= 0, axis=1))
    # For each target, a bit for each shuffle and number of draws that no pick has yet won.
    wins = np.hstack(made).view(np.uint64)
    terms = np.array([sum(map(len, own)) for own in cuts.values()])
    targets = list(cuts)
    picks: list[Slots] = []
    while len(picks) < _MOST_PICKS and wins.any():
        best = int((np.bitwise_count(wins).sum(axis=1) / terms).argmax())
        picks.append(targets[best])
        wins &= ~wins[best]
    return {target: cuts[target] for target in picks} | cuts
