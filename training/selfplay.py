"""Rounds that the network plays against itself, and the examples that they give."""

from typing import NamedTuple

import numpy as np

from phase10.bots.learned.endings import NO_CARD, NOT_LAID, Ending, as_it_stands, discards
from phase10.bots.learned.features import ENDED, watching
from phase10.bots.learned.packed import size_of
from phase10.bots.learned.situation import Situation
from phase10.bots.learned.stakes import OUTPUTS, Stakes, stakes_of
from phase10.cards import Deck, full_deck
from phase10.rules import CLASSIC
from training.model import Examples, Floats, Layers, store_rows
from training.options import Option, after_drawing, before_drawing, best_place, rate, rows_of
from training.simulator import (
    Round,
    deal,
    draw,
    end_turn,
    is_over,
    observe,
    outcome,
    pass_turn,
    points_of,
    shuffle,
)

# The share of rounds with a low `max_turns`.
_CUT_SHORT = 0.04
_MAX_TURNS = CLASSIC.max_turns
_DECK = np.array(list(full_deck(Deck())))
# The share of turns that also give an example of a seat that watches.
WATCHED = 0.2
# Of those examples, the share from before the mover's draw.
_BEFORE_THE_DRAW = 0.7
# What a patient seat adds to the lead of waiting, and an eager one takes from it.
_PATIENCE, _EAGERNESS = 0.15, 10.0


class Habits(NamedTuple):
    """How play strays from the best, so that the network learns what else is possible.

    `exploring` is the share of random decisions. `patient` is the share of seats that lean to
    waiting, and `eager` of those that lay down as soon as they can, as most people and the other
    bots do. `guidance` is as for `rate`. `trust` is the lambda of TD(lambda).
    """

    exploring: float
    patient: float
    eager: float
    guidance: float
    trust: float


class Step(NamedTuple):
    """A position that a seat met. `best` has the outputs of the best that it could have chosen."""

    seat: int
    rows: list[int]
    is_choice: bool
    chose_best: bool
    best: Floats


def stakes_by_seat(standings: np.ndarray, points_only: bool) -> list[Stakes]:
    """`standings` has a row of phases, one of phases left and one of scores."""
    return [
        stakes_of(
            list(np.roll(standings[1], -seat)), list(np.roll(standings[2], -seat)), points_only
        )
        for seat in range(standings.shape[1])
    ]


def start_round(habits: Habits, standings: np.ndarray, dealer: int) -> tuple[Round, np.ndarray]:
    """A fresh deal, and what each seat adds to the lead of waiting to lay down."""
    seats, cards = standings.shape[1], list(_DECK)
    shuffle(cards)
    max_turns = np.random.randint(10, 15 * seats) if np.random.random() < _CUT_SHORT else _MAX_TURNS
    kinds = np.random.random(seats)
    waiting = _PATIENCE * (kinds > 1 - habits.patient) - _EAGERNESS * (kinds < habits.eager)
    return deal(cards, list(standings[0]), dealer, max_turns), waiting


def watch_moments(share: float) -> tuple[bool, bool]:
    """Whether a turn gives an example of a seat that watches: before the draw, and after it."""
    luck = np.random.random()
    return luck < _BEFORE_THE_DRAW * share, _BEFORE_THE_DRAW * share <= luck < share


def watch(
    layers: Layers, game: Round, stakes: list[Stakes], seat: int, mover: int, has_drawn: bool
) -> Step:
    place = (mover - seat) % len(game.hands)
    on_offer = NO_CARD if has_drawn else game.pile[0]
    seen = Ending(game.hands[seat], game.boards[-1], game.down[seat], on_offer, 0, NOT_LAID)
    situation = observe(game, seat, stakes[seat], mover, has_drawn)
    option = rate(layers, situation, [seen], watching(place, has_drawn), 0.0)[0]
    return Step(seat, rows_of(situation, option), False, False, option.outputs)


def _chosen(seat: int, situation: Situation, options: list[Option], at: int) -> Step:
    best = best_place(options, 0.0)
    return Step(seat, rows_of(situation, options[at]), True, at == best, options[best].outputs)


def choose_ending(
    layers: Layers,
    game: Round,
    stakes: list[Stakes],
    seat: int,
    waiting: float,
    habits: Habits,
    before: tuple[Situation, list[Option]],
    is_watched: bool,
) -> tuple[list[Step], Situation, list[Option], Option]:
    """Draw, from the options `before`, and choose how to end the turn.

    Returns the steps, the situation and options of the last one, and the option chosen.
    """
    steps, watcher = [], (seat + np.random.randint(1, len(stakes))) % len(stakes)
    before_draw, after_draw = watch_moments(WATCHED if is_watched else 0.0)
    if before_draw:
        steps.append(watch(layers, game, stakes, watcher, seat, False))
    (situation, options), at = before, 0
    if len(options) > 1 and (best_place(options, 0.0) > 0) != (
        np.random.random() < habits.exploring
    ):
        at = 1 + best_place(options[1:], waiting)
    takes = options[at].moment == ENDED
    steps.append(_chosen(seat, situation, options, at))
    draw(game, seat, takes)
    if after_draw:
        steps.append(watch(layers, game, stakes, watcher, seat, True))
    if takes:
        return steps, situation, options, options[at]
    situation, options = after_drawing(layers, game, stakes[seat], seat, habits.guidance, False)
    at = best_place(options, waiting)
    step, chosen = _chosen(seat, situation, options, at), options[at]
    if np.random.random() < 2 * habits.exploring and size_of(chosen.ending.hand):
        # A review must rate poor turns too, such as those that throw a Wild or fail to hit.
        found = discards(
            situation, as_it_stands(game.hands[seat], game.boards[-1], game.down[seat]), True
        )
        at = np.random.randint(len(options) + len(found))
        poor = options[at].ending if at < len(options) else found[at - len(options)]
        chosen = rate(layers, situation, [poor], ENDED, 0.0)[0]
        step = Step(seat, rows_of(situation, chosen), True, False, step.best)
    steps.append(step)
    return steps, situation, options, chosen


def keep_steps(habits: Habits, steps: list[Step], game: Round, examples: Examples) -> None:
    """Store each seat's steps of a finished round, with their lambda-returns."""
    seats = len(game.hands)
    for seat in range(seats):
        target = outcome(game, seat)
        for step in steps[::-1]:
            if step.seat != seat:
                continue
            at = examples.stored[0]
            if at < len(examples.lengths):
                examples.lengths[at] = store_rows(step.rows, examples.rows[at])
                examples.players[at], examples.targets[at] = seats, target
                examples.stored[0] += 1
            if step.is_choice:
                # Watkins's rule: what follows a worse choice says nothing of the steps before it.
                trust = habits.trust if step.chose_best else 0.0
                for unit in range(OUTPUTS):
                    target[unit] = trust * target[unit] + (1 - trust) * step.best[unit]


def play_round(
    layers: Layers,
    habits: Habits,
    examples: Examples,
    standings: np.ndarray,
    dealer: int,
    points_only: bool,
) -> tuple[list[bool], list[int]]:
    """Who lays down, and each seat's points."""
    stakes = stakes_by_seat(standings, points_only)
    game, waiting = start_round(habits, standings, dealer)
    steps, seat = [], dealer
    while not is_over(game, seat):
        seat = pass_turn(game, seat)
        before = before_drawing(layers, game, stakes[seat], seat, habits.guidance, False)
        made, _, _, chosen = choose_ending(
            layers, game, stakes, seat, waiting[seat], habits, before, True
        )
        steps.extend(made)
        end_turn(game, seat, chosen.ending)
    keep_steps(habits, steps, game, examples)
    return game.down, [points_of(hand) for hand in game.hands]
