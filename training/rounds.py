"""A whole round of self-play. It is the entry to compiled code, so it takes and gives arrays."""

import numpy as np

from phase10.bots.learned.layouts import Outline
from phase10.bots.learned.outcomes import points_of
from phase10.bots.learned.packed import Pack, minus, unpack
from phase10.bots.learned.situation import whole_deck
from phase10.bots.learned.stakes import FINISH_AHEAD, OWN_FINISH, stakes_of
from phase10.bots.learned.variant import Variant
from training.comparing import (
    OtherDiscard,
    add_last_points,
    add_what_was_given,
    compare_before_drawing,
    compare_endings,
)
from training.model import Comparisons, Examples, Layers
from training.options import best_option, options_of
from training.selfplay import Habits, choose_ending, declare, keep_steps
from training.simulator import Round, deal, end_turn, is_over, pass_turn, shuffle

# A table has a row for each seat. The round reads the first three columns, changes the save pile,
# and writes the rest. `OPEN` has a bit for each phase that the seat may play for, and `NAMED` is
# the place among those of the one that it played.
OPEN, LEFT, SCORE, NAMED, FLAGS, LOST, SAVED = range(7)
COLUMNS = SAVED + len(Pack._fields)
# What a seat that is eager to lay down takes from the worth of waiting.
_EAGERNESS = 10.0


def _outline(o: np.ndarray) -> Outline:
    """numba cannot unpack an array into a call."""
    a, b, c, d, e, f, g, h, i, j, k, m, n, p, q = o
    return Outline(a, b, c, d, e, f, g, h, i, j, k, m, n, p, q)


def _start(
    variant: Variant, outlines: np.ndarray, table: np.ndarray, dealer: int, points_only: bool
) -> Round:
    seats, cards = len(table), whole_deck(variant)
    saved = []
    phases = []
    stakes = []
    for seat in range(seats):
        s = table[seat, SAVED:]
        saved.append(Pack(s[0], s[1], s[2], s[3], s[4], s[5]))
        cards = minus(cards, saved[-1])
        own = []
        for at, o in enumerate(outlines):
            if table[seat, OPEN] >> at & 1:
                own.append(_outline(o))
        phases.append(own)
        left = [table[(seat + step) % seats, LEFT] for step in range(seats)]
        scores = [table[(seat + step) % seats, SCORE] for step in range(seats)]
        stakes.append(stakes_of(left, scores, points_only))
    deck = unpack(cards)
    shuffle(deck)
    return deal(variant, phases, stakes, saved, deck, dealer)


def play_round(
    layers: Layers,
    habits: Habits,
    examples: Examples,
    comparisons: Comparisons,
    variant: Variant,
    outlines: np.ndarray,
    table: np.ndarray,
    dealer: int,
    points_only: bool,
) -> None:
    """It compares options if `comparisons` has room."""
    game, seats = _start(variant, outlines, table, dealer, points_only), len(table)
    waiting, learns, learner = [0.0] * seats, [True] * seats, np.random.randint(seats)
    for step in range(seats):
        seat = (dealer + 1 + step) % seats
        if variant.declared:
            declare(layers, game, seat)
        learns[seat] = seat == learner or np.random.random() >= habits.eager
        # `master` does not wait with a phase that wins the game.
        wins = game.stakes[seat].finish in (OWN_FINISH, FINISH_AHEAD)
        waiting[seat] = -_EAGERNESS * (wins or not learns[seat])
    # numba needs an item to tell a list's type.
    others = [[OtherDiscard(0, 0, 0, 0, hand)][:0] for hand in game.hands]
    steps, seat = [], dealer
    while not is_over(game, seat):
        giver, seat = seat, pass_turn(game, seat)
        before = options_of(layers, game, seat, False)
        if giver != seat:
            best = best_option(before[1])
            add_what_was_given(layers, game, giver, seat, best, others[giver], comparisons)
        compares = learns[seat] and len(comparisons.counts) > 0
        if compares:
            compare_before_drawing(layers, game, seat, before, others[seat], comparisons)
        made, situation, options, chosen = choose_ending(
            layers, game, seat, waiting[seat], habits, before
        )
        steps.extend(made)
        if compares:
            others[seat] = compare_endings(
                layers, game, waiting, seat, situation, options, chosen, comparisons
            )
        end_turn(game, seat, chosen.ending)
    for seat in range(seats):
        if learns[seat]:
            keep_steps(habits, steps, game, seat, examples)
        add_last_points(game, seat, others[seat], comparisons)
        table[seat, NAMED], table[seat, FLAGS] = game.named[seat], game.flags[seat]
        table[seat, LOST] = points_of(game.hands[seat], variant)
        for at, value in enumerate(game.saved[seat]):
            table[seat, SAVED + at] = value
