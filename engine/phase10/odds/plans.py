"""How much of a phase the rollouts can afford to keep in view."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from phase10.odds.classes import CardClasses, Flags, Piles, Slots
from phase10.odds.cliques import Cliques
from phase10.odds.cuts import Cuts, cuts_within
from phase10.odds.hindsight import most_useful_first
from phase10.odds.judges import Judge, judge_of
from phase10.odds.nearest import nearest_targets
from phase10.odds.policy import WEIGHTED_OUTS, WEIGHTED_TARGETS, Policy
from phase10.odds.targets import Counts, Targets

# For all the rollouts of one question, in the units of `BUDGET`.
_WORK = 1_200_000_000
_JUDGES_SHARE = 0.3
_SMALLEST, _SIZE_FOR_OUTS, _LARGEST = 150, 400, 3_000
_MOST_TARGETS, _CANDIDATE_TERMS = 1_200, 30_000
# No classic phase takes more work than this for a turn. Such a phase is played with every target.
_CHEAP_TURN = 2_000
_OPENING_DRAWS = 3


class Plan(NamedTuple):
    """A policy and the targets that it plays for.

    Where they are not all of the phase's, a hand may make another by chance. `judge` looks for
    that in the hands that are at most `reach` cards from a listed target.
    """

    policy: Policy
    targets: Targets
    judge: Judge
    reach: int = 0
    opening: "Plan | None" = None

    def for_draw(self, draw: int) -> "Plan":
        """The first draws lead to few different hands, so they can afford a fuller plan."""
        return self.opening if self.opening and draw <= _OPENING_DRAWS else self

    def check(self, hands: Piles) -> tuple[Flags, Counts]:
        """Which hands are seen to be made, and how many cards each lacks for a listed target."""
        missing = self.targets.fewest_missing(hands)
        made = missing <= 0
        near = np.flatnonzero(~made & (missing <= self.reach))
        made[near] = self.judge.made(hands.take(near, axis=0))
        return made, missing

    def could_make(self, piles: Piles) -> Flags:
        """False where `check` would pass no hand taken from that pile, whatever its size."""
        missing = self.targets.fewest_missing(piles)
        possible = missing <= self.reach
        if isinstance(self.judge, Targets):
            near = np.flatnonzero(possible & (missing > 0))
            possible[near] = self.judge.made(piles.take(near, axis=0))
        return possible


def affordable_plan(
    classes: CardClasses,
    hand: Piles,
    pool: Piles,
    cards: int,
    trial: Callable[[Plan], tuple[Counts, float]],
) -> Plan:
    """The fullest plan that the work allows, for hands of this many cards after a draw.

    `trial` plays a few shuffles. It gives what the hand lacked in each of its turns, and how many
    turns of the whole run each of those stands for.
    """

    def size_within(work: float, policy: Policy) -> float:
        return min((work - policy.per_class * classes.width) / policy.per_size, _LARGEST)

    every = judge_of(classes)
    if isinstance(every, Targets) and every.size <= size_within(_CHEAP_TURN, WEIGHTED_OUTS):
        return Plan(WEIGHTED_OUTS, every, every)
    judges: list[Judge] = [every, Cliques(classes)]
    judge = min(judges, key=lambda one: one.cost(cards))
    nearest = cuts_within(nearest_targets(classes, hand, _MOST_TARGETS), _CANDIDATE_TERMS)
    cuts = most_useful_first(classes, nearest, hand, pool)
    few = _first_targets(classes, cuts, _SIZE_FOR_OUTS)
    missing, scale = trial(Plan(WEIGHTED_TARGETS, few, judge, classes.size))
    per_turn = _WORK / (len(missing) * scale)
    if isinstance(every, Targets) and every.size <= size_within(per_turn, WEIGHTED_OUTS):
        return Plan(WEIGHTED_OUTS, every, every)
    within = np.cumsum(np.bincount(missing[missing > 0], minlength=classes.size + 1))
    judging = within / len(missing) * judge.cost(cards)
    reach = int(np.flatnonzero(judging <= per_turn * _JUDGES_SHARE)[-1])
    per_turn -= judging[reach]
    roomy = size_within(per_turn, WEIGHTED_OUTS) >= _SIZE_FOR_OUTS
    policy = WEIGHTED_OUTS if roomy else WEIGHTED_TARGETS
    size = max(size_within(per_turn, policy), _SMALLEST)
    opening = Plan(WEIGHTED_OUTS, _first_targets(classes, cuts, _LARGEST), judge, classes.size)
    return Plan(policy, _first_targets(classes, cuts, size), judge, reach, opening)


def _first_targets(classes: CardClasses, cuts: dict[Slots, Cuts], size: float) -> Targets:
    """As many of the targets as fit in about this size, and at least one."""
    terms = np.cumsum([sum(map(len, own)) for own in cuts.values()])
    kept = list(cuts.items())[: np.searchsorted(terms, size) + 1]
    while (listed := Targets(classes, dict(kept))).size > size * 1.1 and len(kept) > 1:
        del kept[max(1, int(len(kept) * size / listed.size)) :]
    return listed
