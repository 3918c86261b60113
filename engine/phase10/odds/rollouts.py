"""The chance of the phase under the policy, from many shuffles played side by side."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from phase10.odds.chance import MOST_DRAWS, SAMPLES, Values
from phase10.odds.classes import CardClasses, Indices, Piles
from phase10.odds.piles import capped, changed, distinct, shuffles
from phase10.odds.plans import Plan, affordable_plan
from phase10.odds.targets import Counts

_TRIAL_SHUFFLES = 64


class Rollouts:
    """Play from some starting hands, which are `hand` less one card each, or `hand` itself."""

    def __init__(self, classes: CardClasses, hand: Piles, starts: Piles, pool: Piles) -> None:
        self._classes, self._starts, self._pool = classes, starts, pool
        self._cards = int(starts[0].sum()) + 1
        self.plan = affordable_plan(classes, hand, pool, self._cards, self._trial)

    def chances(self, draws: int, count: int = SAMPLES) -> list[Values]:
        """Each start's share of wins in `count` shuffles, within 1 to `draws` draws."""
        turns = islice(self._play(self.plan, count), draws)
        return list(np.cumsum([wins for wins, _ in turns], axis=0) / count)

    def _trial(self, plan: Plan) -> tuple[Counts, float]:
        turns = self._play(plan, _TRIAL_SHUFFLES)
        return np.concatenate([missing for _, missing in turns]), SAMPLES / _TRIAL_SHUFFLES

    def _play(self, plan: Plan, count: int) -> Iterator[tuple[list[int], Counts]]:
        """After each draw: the shuffles that each start has just won, and what each hand lacks.

        All starts meet the same shuffles, so they compare more sharply than their intervals say,
        and two that come to hold the same cards in one shuffle are played once from there on.
        """
        starts, every_lane = self._starts, np.arange(count)
        hands, pools = np.repeat(starts, count, axis=0), np.tile(self._pool, (count, 1))
        lanes: Indices = np.tile(every_lane, len(starts))
        # A bit for each start that a row stands for.
        owners = np.repeat(1 << np.arange(len(starts)), count)
        deals = shuffles(self._pool, starts.tobytes() + self._pool.tobytes(), count)
        for left, drawn in zip(range(MOST_DRAWS)[::-1], deals, strict=False):
            changed(pools, drawn, -1)
            hands = capped(changed(hands, drawn[lanes], 1), self._classes.most_useful, self._cards)
            made, missing = plan.check(hands)
            winners = owners[made]
            yield [int(np.count_nonzero(winners >> at & 1)) for at in range(len(starts))], missing
            rows = np.flatnonzero(~made & (missing <= left + plan.reach))
            hands, lanes, owners = hands.take(rows, axis=0), lanes[rows], owners[rows]
            thrown = plan.policy.discards(plan.targets, hands, pools.take(lanes, axis=0))
            changed(hands, thrown, -1)
            if len(starts) > 1:
                first, which = distinct(hands, lanes.astype("<u2")[:, None].view(np.uint8))
                owners = np.bincount(which, owners, len(first)).astype(np.intp)
                hands, lanes = hands.take(first, axis=0), lanes[first]
