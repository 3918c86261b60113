"""What a seat in the simulator may do, as the network rates it."""

from typing import NamedTuple

import numpy as np

from phase10.bots.learned.endings import Ending, after_drawing_saved, endings
from phase10.bots.learned.features import DRAWING, ENDED, add_ending, shared_rows
from phase10.bots.learned.lasting import Worths, lasting_worth
from phase10.bots.learned.outcomes import set_certainties
from phase10.bots.learned.packed import plus, single, size_of
from phase10.bots.learned.situation import NO_CARD, Situation
from phase10.bots.learned.stakes import OUTPUTS, output_worths
from phase10.cards import SKIP
from training.model import NARROW, WIDE, Floats, Layers, add_rows, forward
from training.simulator import DOWN, Round, as_now, observe

# The worths that `master` plays by are tuned to a network once it is trained.
_FIRST_GUESS = Worths(
    saving_wild=0.19,
    spending_wild=0.19,
    saved_number=0.006,
    rounds_a_wild=1.0,
    of_burden=0.9,
    chosen_run=0.0,
)


class Option(NamedTuple):
    """`lead` is what the outputs give. `worth`, by which a seat chooses, adds what lasts."""

    ending: Ending
    moment: int
    lead: float
    worth: float
    outputs: Floats


def lead_of(worths: list[float], outputs: Floats) -> float:
    lead = 0.0
    for unit in range(OUTPUTS):
        lead += worths[unit] * outputs[unit]
    return lead


def rate(
    layers: Layers, situation: Situation, found: list[Ending], unended: int, moment: int
) -> list[Option]:
    """The first `unended` of `found` are rated at this moment. The others end the turn."""
    rows, worths = shared_rows(situation), output_worths(situation.stakes)
    base, wide = np.zeros(WIDE, np.float32), np.empty(WIDE, np.float32)
    narrow, table = np.empty(NARROW, np.float32), np.empty((len(found), OUTPUTS), np.float32)
    add_rows(layers.first, rows, 0, base)
    options, shared = [], len(rows)
    for at, ending in enumerate(found):
        own_moment, outputs = moment if at < unended else ENDED, table[at]
        # One list serves all endings. Growing a new one takes as long as the network does.
        del rows[shared:]
        add_ending(rows, situation, ending, own_moment)
        for unit in range(WIDE):
            wide[unit] = base[unit]
        add_rows(layers.first, rows, shared, wide)
        forward(layers, wide, narrow, outputs)
        set_certainties(outputs, situation, ending, own_moment == ENDED)
        lead = lead_of(worths, outputs)
        worth = lead + lasting_worth(_FIRST_GUESS, situation, ending)
        options.append(Option(ending, own_moment, lead, worth, outputs))
    return options


def best_place(options: list[Option], waiting: float) -> int:
    """The place of the greatest worth, once `waiting` is added to those that are not down."""
    best, most = 0, -np.inf
    for at, option in enumerate(options):
        worth = option.worth if option.ending.down else option.worth + waiting
        if worth > most:
            best, most = at, worth
    return best


def best_option(options: list[Option]) -> Option:
    return options[best_place(options, 0.0)]


def options_of(
    layers: Layers, game: Round, seat: int, has_drawn: bool
) -> tuple[Situation, list[Option]]:
    """Before the draw, those that draw from the deck come first. One that goes out stands alone."""
    situation = observe(game, seat, seat, has_drawn)
    hand, board, down = game.hands[seat], game.boards[-1], game.flags[seat] & DOWN != 0
    found = as_now(game, situation, seat)
    now, unended = found[0], 0 if has_drawn else len(found)
    del found[unended:]
    if has_drawn or situation.on_offer not in (NO_CARD, SKIP):
        hand = hand if has_drawn else plus(hand, single(situation.on_offer))
        ended = endings(situation, hand, board, down, NO_CARD)
        if len(ended) == 1 and not size_of(ended[0].hand):
            return situation, rate(layers, situation, ended, len(ended) - 1, DRAWING)
        found.extend(ended)
    if not has_drawn:
        found.extend(after_drawing_saved(situation, now))
    return situation, rate(layers, situation, found, unended, DRAWING)


def foresee(layers: Layers, game: Round, seat: int, has_drawn: bool) -> Option:
    return best_option(options_of(layers, game, seat, has_drawn)[1])
