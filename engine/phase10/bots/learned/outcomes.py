"""What an ending is worth besides the network's estimate: what is certain, and what lasts."""

import numpy as np
from numpy.typing import NDArray

from phase10.bots.learned.endings import Ending, endings
from phase10.bots.learned.layouts import Outline
from phase10.bots.learned.packed import Pack, count_in, lowest_card, plus, single, size_of, span
from phase10.bots.learned.situation import NO_CARD, NOBODY, Situation
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN, POINTS, POINTS_UNIT
from phase10.bots.learned.styles import RUN
from phase10.bots.learned.variant import PRINTED_PRICE, Variant
from phase10.cards import HIGHEST, SKIP, WILD, Card

HIGH_CARDS = span(9, 3) * 15
# These worths are in chances of laying down, the seat's own less its rival's. Such an edge brings
# this many points with it.
_POINTS_AN_EDGE = 62
# A saved card while there are rounds to use it in, and the cost of using up the round's one save
# while a Wild may still come.
_SAVED_WILD, _SAVED_NUMBER, _SAVE = 0.19, 0.006, 0.018
# A fit to what the network expects of dealt hands under each printed phase: the edge that is lost
# for a unit of hardness and for a card that the phase leaves over, and gained for a run.
_PER_HARDNESS, _PER_SPARE, _FOR_A_RUN = 0.0023, 0.02, 0.277
# Under custom phases, this is gained for each tenth of breadth beyond that of any printed one.
_PER_BREADTH, _PRINTED_BREADTH = 0.05, 2
# The game may end before the seat has had to play every phase.
_BURDEN_AVOIDED = 0.9


def burden(outline: Outline) -> float:
    """How poorly a round goes with this phase and an ordinary hand, up to a constant."""
    leaves = _PER_SPARE * outline.spare - _FOR_A_RUN * (outline.kind == RUN)
    leaves -= _PER_BREADTH * max(0, outline.breadth - _PRINTED_BREADTH)
    return _PER_HARDNESS * outline.hardness + leaves


def points_of(hand: Pack, variant: Variant) -> int:
    points = hand.wilds * variant.wild_points + hand.skips * variant.skip_points
    points += count_in(hand, HIGH_CARDS) * variant.high_points
    return points + count_in(hand, ~HIGH_CARDS) * variant.low_points


def in_units(points: float, variant: Variant) -> float:
    """The network counts points as if the deck cost what the printed one does."""
    return points * PRINTED_PRICE / variant.price / POINTS_UNIT


def _saved_worth(situation: Situation, card: Card, others: int) -> float:
    rounds = situation.stakes.phases_left - 0.6
    if card == WILD:
        return _SAVED_WILD * min(1.0, rounds / (1 + others))
    return _SAVED_NUMBER if card < WILD and rounds > 1 else 0.0


def lasting_worth(situation: Situation, ending: Ending) -> float:
    """What the ending gains for later rounds, in phases of lead.

    A phase that is played now need not be played later, with a hand that may suit it less.
    """
    means, plan, worth = situation.means, ending.plan, 0.0
    if len(means.phases) > 1:
        worth += _BURDEN_AVOIDED * burden(means.phases[plan.phase])
    if plan.drawn != NO_CARD:
        worth -= _saved_worth(situation, plan.drawn, means.saved.wilds - 1)
    if ending.saves:
        worth += _saved_worth(situation, ending.discard, means.saved.wilds)
        worth -= _SAVE if size_of(ending.hand) and situation.progress.out == NOBODY else 0.0
    return worth * (situation.stakes.phase + _POINTS_AN_EDGE * situation.stakes.point)


def _last_draw(situation: Situation, now: Ending) -> tuple[float, float]:
    """The chance to be down, and the mean points, after a last turn that draws from the deck."""
    unseen = situation.unseen
    draws = [(WILD, unseen.wilds), (SKIP, unseen.skips)]
    width = 1 if situation.colors_matter else 4
    for place in range(0, 4 * HIGHEST, width):
        cards = (1 << width) - 1 << place
        draws.append((lowest_card(cards), count_in(unseen, cards)))
    down = points = 0.0
    for card, copies in draws:
        if copies:
            can_lay, fewest = False, 1 << 20
            hand = plus(now.hand, single(card))
            for ending in endings(situation, hand, now.board, now.down, NO_CARD):
                can_lay |= ending.down
                fewest = min(fewest, points_of(ending.hand, situation.variant))
            down += copies * can_lay
            points += copies * fewest
    return down / situation.unseen_count, points / situation.unseen_count


def set_certainties(
    outputs: NDArray[np.floating], situation: Situation, ending: Ending, has_ended: bool
) -> None:
    """Once someone is out, most of the round's outcome is known and need not be estimated."""
    out, mover, count = situation.progress.out, situation.progress.mover, len(situation.players)
    if out == NOBODY:
        if size_of(ending.hand):
            return
        out = 0
    # Those from the mover up to the player who is out have a turn to come.
    to_come = (out - mover) % count if mover != out else count
    for at, player in enumerate(situation.players):
        plays = situation.variant.final_turns and (at - mover) % count < to_come
        plays = plays and not player.skip_pending and at != out
        outputs[GOES_OUT + at] = at == out
        if at == 0:
            down, points = 1.0 * ending.down, 1.0 * points_of(ending.hand, situation.variant)
            if plays and not has_ended:
                down, points = _last_draw(situation, ending)
            outputs[LAYS_DOWN], outputs[POINTS] = down, in_units(points, situation.variant)
        elif player.down or not plays:
            outputs[LAYS_DOWN + at] = player.down
    outputs[POINTS + out] = 0
