"""Turns that the network plays against itself, and the examples that they give."""

from typing import NamedTuple

import numpy as np

from phase10.bots.learned.endings import Ending, as_it_stands, discards
from phase10.bots.learned.features import DRAWING, ENDED, add_ending, shared_rows, watching
from phase10.bots.learned.packed import size_of
from phase10.bots.learned.situation import Situation
from phase10.bots.learned.stakes import OUTPUTS
from training.model import Examples, Floats, Layers, store_rows
from training.options import Option, best_place, options_of, rate
from training.simulator import Round, as_now, draw, observe, outcome

# The share of turns that also give an example of a seat that watches.
_WATCHED = 0.2
# Of those examples, the share from before the mover's draw.
_BEFORE_THE_DRAW = 0.7


class Habits(NamedTuple):
    """How play strays from the best, so that the network learns what else is possible.

    `exploring` is the share of random decisions. `eager` is the share of a seat's rivals that lay
    down as soon as they can, as most people and the other bots do. They give no examples. `trust`
    is the lambda of TD(lambda).
    """

    exploring: float
    eager: float
    trust: float


# Every seat plays its best, and only the round's result counts, so that nothing is biased.
AT_THEIR_BEST = Habits(exploring=0.0, eager=0.0, trust=1.0)


class Step(NamedTuple):
    """A position that a seat met. `best` has the outputs of the best that it could have chosen."""

    seat: int
    rows: list[int]
    is_choice: bool
    chose_best: bool
    best: Floats


def _rows_of(situation: Situation, option: Option) -> list[int]:
    rows = shared_rows(situation)
    add_ending(rows, situation, option.ending, option.moment)
    return rows


def declare(layers: Layers, game: Round, seat: int) -> None:
    situation, hand, board = observe(game, seat, seat, False), game.hands[seat], game.boards[-1]
    found = [as_it_stands(hand, board, False, at) for at in range(len(game.phases[seat]))]
    game.named[seat] = best_place(rate(layers, situation, found, len(found), DRAWING), 0.0)


def _watch(layers: Layers, game: Round, seat: int, mover: int, has_drawn: bool) -> Step:
    situation = observe(game, seat, mover, has_drawn)
    now = as_now(game, situation, seat)[0]
    seen = [Ending(now.hand, now.board, now.down, situation.on_offer, False, 0, now.plan)]
    option = rate(
        layers, situation, seen, len(seen), watching(situation.progress.mover, has_drawn)
    )[0]
    return Step(seat, _rows_of(situation, option), False, False, option.outputs)


def _chosen(seat: int, situation: Situation, options: list[Option], at: int) -> Step:
    best = best_place(options, 0.0)
    return Step(seat, _rows_of(situation, options[at]), True, at == best, options[best].outputs)


def choose_draw(options: list[Option], waiting: float, is_random: bool) -> int:
    """A seat that leans against waiting does so only among the endings of a known card."""
    at, decks = best_place(options, 0.0), 0
    for option in options:
        decks += option.moment == DRAWING
    if decks in (0, len(options)):
        return at
    if (at >= decks) != is_random:
        return decks + best_place(options[decks:], waiting)
    return best_place(options[:decks], 0.0)


def choose_ending(
    layers: Layers,
    game: Round,
    seat: int,
    waiting: float,
    habits: Habits,
    before: tuple[Situation, list[Option]],
) -> tuple[list[Step], Situation, list[Option], Option]:
    """Draw, from the options `before`, and choose how to end the turn.

    Returns the steps, the situation and options of the last one, and the option chosen.
    """
    seats, luck = len(game.hands), np.random.random() / _WATCHED
    steps, watcher = [], (seat + np.random.randint(1, seats)) % seats
    if luck < _BEFORE_THE_DRAW:
        steps.append(_watch(layers, game, watcher, seat, False))
    situation, options = before
    at = choose_draw(options, waiting, np.random.random() < habits.exploring)
    steps.append(_chosen(seat, situation, options, at))
    draw(game, seat, options[at].moment == DRAWING, options[at].ending.plan.drawn)
    if _BEFORE_THE_DRAW <= luck < 1:
        steps.append(_watch(layers, game, watcher, seat, True))
    if options[at].moment == ENDED:
        return steps, situation, options, options[at]
    situation, options = options_of(layers, game, seat, True)
    at = best_place(options, waiting)
    step, chosen = _chosen(seat, situation, options, at), options[at]
    if np.random.random() < 2 * habits.exploring and size_of(chosen.ending.hand):
        # A review must rate poor turns too, such as those that throw a Wild or fail to hit.
        found = discards(situation, as_now(game, situation, seat)[0], True)
        at = np.random.randint(len(options) + len(found))
        poor = [options[at].ending if at < len(options) else found[at - len(options)]]
        chosen = rate(layers, situation, poor, len(poor), ENDED)[0]
        step = Step(seat, _rows_of(situation, chosen), True, False, step.best)
    steps.append(step)
    return steps, situation, options, chosen


def keep_steps(
    habits: Habits, steps: list[Step], game: Round, seat: int, examples: Examples
) -> None:
    """Store the seat's steps of a finished round, with their lambda-returns."""
    target = outcome(game, seat)
    for step in steps[::-1]:
        if step.seat != seat:
            continue
        at = examples.stored[0]
        if at < len(examples.lengths):
            examples.lengths[at] = store_rows(step.rows, examples.rows[at])
            examples.players[at] = len(game.hands)
            for unit in range(OUTPUTS):
                examples.targets[at, unit] = target[unit]
            examples.stored[0] += 1
        if step.is_choice:
            # Watkins's rule: what follows a worse choice says nothing of the steps before it.
            trust = habits.trust if step.chose_best else 0.0
            for unit in range(OUTPUTS):
                target[unit] = trust * target[unit] + (1 - trust) * step.best[unit]
