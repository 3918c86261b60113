"""The chance of the phase under the policy, from many shuffles played side by side."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phase10.odds.chance import MOST_DRAWS, SAMPLES, Values
from phase10.odds.classes import CardClasses, Flags, Indices, Piles
from phase10.odds.cliques import Cliques
from phase10.odds.cuts import cuts_within
from phase10.odds.judges import Judge, judge_of
from phase10.odds.nearest import nearest_targets
from phase10.odds.piles import capped, changed, distinct, shuffles
from phase10.odds.policy import choose_discards
from phase10.odds.targets import Targets

# Work in the units of `BUDGET`: for all rollouts of a question, and for each part of one turn.
_WORK, _JUDGES_SHARE = 1_300_000_000, 0.35
_PER_CLASS, _PER_TERM = 12, 3
_FEWEST_TERMS, _TRIAL_TERMS, _MOST_TERMS = 120, 400, 12_000
# Every classic phase is this small, and is played with all its targets.
_SMALL_PHASE = 600
_MOST_TARGETS = 1_200
_TRIAL_SHUFFLES = 64


class Plan(NamedTuple):
    """The targets that the policy plays for.

    Where they are not all of the phase's, a hand may make another by chance. `judge` looks for
    that in the hands that are at most `reach` cards from a listed target.
    """

    targets: Targets
    judge: Judge
    reach: int = 0

    def check(self, hands: Piles) -> tuple[Flags, NDArray[np.int8]]:
        """Which hands are seen to be made, and how many cards each lacks for a listed target."""
        missing = self.targets.fewest_missing(hands)
        made = missing <= 0
        near = np.flatnonzero(~made & (missing <= self.reach))
        made[near] = self.judge.made(hands.take(near, axis=0))
        return made, missing


class Rollouts:
    """Play from some starting hands, which are `hand` less one card each, or `hand` itself."""

    def __init__(self, classes: CardClasses, hand: Piles, starts: Piles, pool: Piles) -> None:
        self._classes, self._starts, self._pool = classes, starts, pool
        self._cards = int(starts[0].sum()) + 1
        judge = judge_of(classes)
        if isinstance(judge, Targets) and judge.size <= _SMALL_PHASE:
            self.plan = Plan(judge, judge)
        else:
            self.plan = self._affordable_plan(judge, hand)

    def chances(self, draws: int) -> list[Values]:
        """Each start's share of wins within 1 to `draws` draws."""
        turns = islice(self._play(self.plan, SAMPLES), draws)
        return list(np.cumsum([wins for wins, _ in turns], axis=0) / SAMPLES)

    def _affordable_plan(self, every: Judge, hand: Piles) -> Plan:
        """The fullest plan that the work allows, going by the turns that a small trial takes."""
        classes = self._classes
        judges: list[Judge] = [every, Cliques(classes)]
        judge = min(judges, key=lambda one: one.cost(self._cards))
        nearest = nearest_targets(classes, hand, _MOST_TARGETS)
        few = Plan(Targets(classes, cuts_within(nearest, _TRIAL_TERMS)), judge, classes.size)
        trial = islice(self._play(few, _TRIAL_SHUFFLES), MOST_DRAWS)
        missing = np.concatenate([missing for _, missing in trial])
        per_turn = _WORK * _TRIAL_SHUFFLES / (SAMPLES * len(missing))
        spare = per_turn - _PER_CLASS * classes.width
        if isinstance(every, Targets) and every.size * _PER_TERM <= spare:
            return Plan(every, every)
        within = np.cumsum(np.bincount(missing[missing > 0], minlength=classes.size + 1))
        judging = within / len(missing) * judge.cost(self._cards)
        reach = int(np.flatnonzero(judging <= per_turn * _JUDGES_SHARE)[-1])
        terms = int(np.clip((spare - judging[reach]) / _PER_TERM, _FEWEST_TERMS, _MOST_TERMS))
        return Plan(Targets(classes, cuts_within(nearest, terms)), judge, reach)

    def _play(self, plan: Plan, count: int) -> Iterator[tuple[list[int], NDArray[np.int8]]]:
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
            changed(hands, choose_discards(plan.targets, hands, pools.take(lanes, axis=0)), -1)
            if len(starts) > 1:
                first, which = distinct(hands, lanes.astype("<u2")[:, None].view(np.uint8))
                owners = np.bincount(which, owners, len(first)).astype(np.intp)
                hands, lanes = hands.take(first, axis=0), lanes[first]
