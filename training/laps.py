"""What follows the learner's turn in sparring: the rivals' turns, up to the learner's next one."""

from typing import NamedTuple

import numpy as np

from phase10.bots.learned.endings import Ending, as_it_stands
from phase10.bots.learned.features import DRAWING
from phase10.bots.learned.stakes import Stakes, output_worths
from phase10.cards import SKIP, Card
from training import rival
from training.comparisons import (
    lead_from_deck,
)
from training.model import Layers
from training.options import best_option, foresee, lead_of, rate
from training.simulator import (
    Round,
    copy_of,
    draw,
    end_turn,
    is_over,
    observe,
    outcome,
    pass_turn,
)

LEARNER = 0
# The cards of the deck that stand for the learner's next draw.
_DRAWS = 1


class Lap(NamedTuple):
    """The round at the learner's next turn, or at its end."""

    game: Round
    is_over: bool


def rival_takes(game: Round, stakes: list[Stakes], seat: int) -> bool:
    return rival.takes_discard(observe(game, seat, stakes[seat], seat, False), game, seat)


def end_rivals_turn(game: Round, stakes: list[Stakes], seat: int) -> None:
    end_turn(game, seat, rival.ending_of(observe(game, seat, stakes[seat], seat, True), game, seat))


def _bury(deck: list[Card], cards: int) -> None:
    for _ in range(min(cards, len(deck))):
        deck.insert(len(deck) // 2, deck.pop(0))


def after_a_lap(
    game: Round, stakes: list[Stakes], ending: Ending, order: int, is_offered: bool
) -> Lap:
    """Each `order` tops the deck with other cards. Only a discard that `is_offered` is taken.

    A rival who takes a discard or is skipped uses up a card too, so the others draw the same ones.
    """
    game, mover, seats = copy_of(game), LEARNER, len(game.hands)
    _bury(game.deck, order * seats)
    end_turn(game, mover, ending)
    while not is_over(game, mover):
        previous, mover = mover, pass_turn(game, mover)
        if mover == LEARNER:
            return Lap(game, False)
        takes = (is_offered or previous != LEARNER) and rival_takes(game, stakes, mover)
        _bury(game.deck, (mover - previous - 1) % seats + takes)
        draw(game, mover, takes)
        end_rivals_turn(game, stakes, mover)
    return Lap(game, True)


def leads_after(
    layers: Layers, lap: Lap, stakes: Stakes, looks_at_deck: bool
) -> tuple[float, float]:
    """The learner's lead before drawing, and after a draw from the deck or else NaN."""
    game = lap.game
    if lap.is_over:
        return lead_of(output_worths(stakes), outcome(game, LEARNER)), np.nan
    best = best_option(foresee(layers, game, stakes, LEARNER, False))
    if looks_at_deck and best.moment == DRAWING and game.deck:
        return best.lead, lead_from_deck(layers, game, stakes, LEARNER, _DRAWS)
    return best.lead, np.nan


def gain_over(layers: Layers, lap: Lap, stakes: Stakes, leads: tuple[float, float]) -> float:
    """Over the lap that gave `leads`. The luck of the draw cancels only if both hands draw."""
    before, after = leads_after(layers, lap, stakes, not np.isnan(leads[1]))
    return before - leads[0] if np.isnan(after) else after - leads[1]


def lead_without_offer(layers: Layers, lap: Lap, stakes: Stakes) -> float:
    """Whether the discard on offer suits the learner is luck, and is left out."""
    game = lap.game
    if lap.is_over:
        return lead_of(output_worths(stakes), outcome(game, LEARNER))
    now = as_it_stands(game.hands[LEARNER], game.boards[-1], game.down[LEARNER])
    situation = observe(game, LEARNER, stakes, LEARNER, False)
    return rate(layers, situation, [now], DRAWING, 0.0)[0].lead


def is_passed_over(game: Round, stakes: list[Stakes], ending: Ending) -> bool:
    if ending.discard == SKIP:
        return False
    game = copy_of(game)
    end_turn(game, LEARNER, ending)
    taker = pass_turn(game, LEARNER)
    return taker != LEARNER and not rival_takes(game, stakes, taker)


def as_if(lap: Lap, game: Round, ending: Ending) -> Lap:
    """Change a lap whose first discard was not on offer, as if the turn had had this ending."""
    lap.game.hands[LEARNER], lap.game.pile[-1 - len(game.pile)] = ending.hand, ending.discard
    return lap
