"""What self-play and sparring share in comparing the options of a turn."""

import numpy as np

from phase10.bots.learned.endings import Ending
from phase10.bots.learned.features import DRAWING, ENDED, ending_rows, shared_rows
from phase10.bots.learned.packed import plus, single
from phase10.bots.learned.situation import Situation
from phase10.bots.learned.stakes import (
    Stakes,
    output_worths,
)
from training.model import MOST_OPTIONS, Comparisons, Layers, store_rows
from training.options import Option, best_option, foresee
from training.simulator import (
    Round,
)

# The weight of a draw's error, against a single example's.
_DRAW_WEIGHT = 120.0


def start_comparison(comparisons: Comparisons, situation: Situation, only_first: bool) -> int:
    """Returns its place. Once the store is full, its last place is written over."""
    at = comparisons.stored[0]
    comparisons.stored[0] = min(at + 1, len(comparisons.targets) - 1)
    comparisons.lengths[at, -1] = store_rows(shared_rows(situation), comparisons.rows[at, -1])
    for unit, worth in enumerate(output_worths(situation.stakes)):
        comparisons.worths[at, unit] = worth
    comparisons.counts[at], comparisons.only_first[at] = 0, only_first
    return at


def add_option(
    comparisons: Comparisons,
    at: int,
    situation: Situation,
    ending: Ending,
    moment: int,
    lead: float,
    weight: float,
) -> int:
    """Returns its place in the comparison."""
    place, rows = (
        min(comparisons.counts[at], MOST_OPTIONS - 1),
        ending_rows(situation, ending, moment),
    )
    comparisons.lengths[at, place] = store_rows(rows, comparisons.rows[at, place])
    comparisons.targets[at, place], comparisons.weights[at, place] = lead, weight
    comparisons.counts[at] = place + 1
    return place


def lead_from_deck(layers: Layers, game: Round, stakes: Stakes, seat: int, draws: int) -> float:
    """The seat's mean lead after each of the deck's last few cards. The deck must have one.

    Those cards stay the same however many a lap has drawn.
    """
    hand, total = game.hands[seat], 0.0
    for at in range(draws):
        game.hands[seat] = plus(hand, single(game.deck[-1 - at % len(game.deck)]))
        total += best_option(foresee(layers, game, stakes, seat, True)).lead
    game.hands[seat] = hand
    return total / draws


def compare_draws(
    layers: Layers,
    game: Round,
    seat: int,
    before: tuple[Situation, list[Option]],
    close: float,
    draws: int,
    comparisons: Comparisons,
) -> float:
    """Compare the deck with the discard, if they are close. Returns the deck's lead, or NaN."""
    situation, options = before
    if len(options) == 1 or not game.deck:
        return np.nan
    taking = best_option(options[1:])
    if abs(taking.lead - options[0].lead) >= close:
        return np.nan
    from_deck = lead_from_deck(layers, game, situation.stakes, seat, draws)
    at = start_comparison(comparisons, situation, True)
    add_option(comparisons, at, situation, options[0].ending, DRAWING, from_deck, _DRAW_WEIGHT)
    add_option(comparisons, at, situation, taking.ending, ENDED, taking.lead, _DRAW_WEIGHT)
    return from_deck


def close_endings(options: list[Option], chosen: Option, close: float) -> list[Option]:
    """The other endings this near in lead, best first. Noise of half that lets in some others."""
    leads = np.array([each.lead + np.random.gumbel(0.0, close / 2) for each in options])
    near = [options[at] for at in np.argsort(-leads) if leads[at] >= chosen.lead - close]
    return [each for each in near if each.moment == ENDED and each.lead != chosen.lead]
