"""The part of a round's outcome that is certain, and needs no estimate from the network."""

import numpy as np
from numpy.typing import NDArray

from phase10.bots.learned.endings import Ending, endings
from phase10.bots.learned.packed import Pack, count_in, lowest_card, plus, single, size_of, span
from phase10.bots.learned.situation import NO_CARD, NOBODY, Situation
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN, POINTS, POINTS_UNIT
from phase10.bots.learned.variant import PRINTED_PRICE, Variant
from phase10.cards import HIGHEST, SKIP, WILD

HIGH_CARDS = span(9, 3) * 15


def points_of(hand: Pack, variant: Variant) -> int:
    points = hand.wilds * variant.wild_points + hand.skips * variant.skip_points
    points += count_in(hand, HIGH_CARDS) * variant.high_points
    return points + count_in(hand, ~HIGH_CARDS) * variant.low_points


def in_units(points: float, variant: Variant) -> float:
    """The network counts points as if the deck cost what the printed one does."""
    return points * PRINTED_PRICE / variant.price / POINTS_UNIT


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
