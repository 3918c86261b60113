"""Whole games of self-play, so that the rounds meet scoreboards as they come in real play."""

from collections.abc import Callable
from random import Random

import numpy as np

from phase10.bots.learned.layouts import CUSTOM, Outline
from phase10.bots.learned.outlines import outline_of
from phase10.bots.learned.variant import PRINTED_PRICE, Variant, variant_of
from phase10.rules import Rules
from phase10.scoring import Result, Round, Standing, open_phases, settle
from training.rounds import COLUMNS, FLAGS, LOST, NAMED, OPEN, SCORE
from training.scoreboard import log_row, with_winners
from training.simulator import DOWN

# The share of games whose players start on phases far apart.
_HEAD_STARTS = 0.15
# A game whose phases can hardly be made is given up.
_MOST_ROUNDS = 40

PlayRound = Callable[[Variant, np.ndarray, np.ndarray, int, bool], None]


def _outlines(random: Random, rules: Rules) -> list[Outline]:
    """In a custom list, half the printed phases pass for custom ones.

    The inputs for those would otherwise meet no long run.
    """
    outlines = [outline_of(rules.phase(number), rules) for number in rules.sequence]
    if rules.has_printed_phases:
        return outlines
    return [random.choice((each, each._replace(printed=CUSTOM))) for each in outlines]


def play_game(random: Random, rules: Rules, seats: int, play_round: PlayRound) -> list[list[float]]:
    """Returns the game's rows of the log."""
    rules = rules._replace(max_rounds=_MOST_ROUNDS)
    points_only, variant = rules.advance == "always", variant_of(rules)
    outlines = np.array(_outlines(random, rules))
    head_starts = not points_only and random.random() < _HEAD_STARTS
    done = [random.randrange(len(rules.sequence)) * head_starts for _ in range(seats)]
    standings = [Standing(rules.sequence[:count], 0, is_bot=True) for count in done]
    table, log, winners = np.zeros((seats, COLUMNS), np.int64), [], ()
    while not winners:
        log.append(log_row(rules, len(log), standings))
        choices = []
        for seat, standing in enumerate(standings):
            to_do = open_phases(rules, standing.completed)
            choices.append(to_do[:1] if rules.phase_order == "fixed" else to_do)
            bits = sum(1 << rules.sequence.index(number) for number in choices[seat])
            score = standing.score * PRINTED_PRICE // variant.price
            table[seat, OPEN : SCORE + 1] = bits, len(to_do), score
        play_round(variant, outlines, table, len(log) % seats, points_only)
        results = [
            Result(seat, bool(row[FLAGS] & DOWN), row[LOST], choices[seat][row[NAMED]])
            for seat, row in enumerate(table.tolist())
        ]
        standings, winners, _ = settle(rules, standings, Round(tuple(results)), len(log))
    return with_winners(log, winners)
