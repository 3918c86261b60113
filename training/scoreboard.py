"""Fits the curve of `winning` to finished games, by maximum likelihood."""

from collections.abc import Sequence

import numpy as np

from phase10.bots.learned.chances import games_of, scoreboard_of
from phase10.bots.learned.stakes import RATED_SEATS
from phase10.bots.learned.winning import Curve, Games, Reals, Scoreboards, win_chances
from phase10.rules import FEWEST_PLAYERS, Rules
from phase10.scoring import Standing

# A log has a row for each round: the number of players, the fields of `Games`, and then by seat
# those of `Scoreboards`, and 1 if the seat went on to win.
_BY_SEAT = 1 + len(Games._fields)
LOG_WIDTH = _BY_SEAT + (len(Scoreboards._fields) + 1) * RATED_SEATS

_FIRST_GUESS = np.array(Curve(0.85, 0.1, 0.3, 0.3, 45, 32, 1.8, 0.15, -0.12, -0.4, 0.2, -1.5))
# Holds a value near its first guess where few games bear on it.
_PRIOR = 20
_MOST_ROWS = 150_000
_STEPS = 12


def log_row(rules: Rules, played: int, standings: Sequence[Standing]) -> list[float]:
    """A row of the log, still without its winners."""
    by_seat = np.zeros((len(Scoreboards._fields), RATED_SEATS))
    by_seat[:, : len(standings)] = np.concatenate(scoreboard_of(rules, standings))
    return [len(standings), *games_of(rules, played), *by_seat.flat]


def with_winners(log: list[list[float]], winners: Sequence[int]) -> list[list[float]]:
    return [row + [seat in winners for seat in range(RATED_SEATS)] for row in log]


def read_log(log: np.ndarray, players: int) -> tuple[Games, Scoreboards, Reals]:
    """The rows of games with so many players, and for each seat whether it won."""
    log = log.astype(float)
    by_seat = log[:, _BY_SEAT:].reshape(len(log), len(Scoreboards._fields) + 1, RATED_SEATS)
    *columns, won = by_seat[:, :, :players].swapaxes(0, 1)
    return Games(*log[:, 1:_BY_SEAT].T), Scoreboards(*columns), won


def fit_curves(log: np.ndarray) -> Reals:
    counts = range(FEWEST_PLAYERS, RATED_SEATS + 1)
    return np.array([_fit(log[log[:, 0] == players][-_MOST_ROWS:], players) for players in counts])


def _fit(log: np.ndarray, players: int) -> Reals:
    """Newton's method, with the outer product of the gradients for the Hessian (BHHH)."""
    games, boards, won = read_log(log, players)

    def likelihoods(changes: Reals) -> Reals:
        chances = win_chances(Curve(*_FIRST_GUESS * (1 + changes)), games, boards)
        return np.log((chances * won).sum(axis=1) + 1e-6)

    changes, unit = np.zeros(len(_FIRST_GUESS)), np.eye(len(_FIRST_GUESS))
    for _ in range(_STEPS):
        here = likelihoods(changes)
        slopes = np.array([(likelihoods(changes + 1e-5 * step) - here) / 1e-5 for step in unit])
        uphill = slopes.sum(axis=1) - _PRIOR * changes
        changes += np.linalg.solve(slopes @ slopes.T + _PRIOR * unit, uphill).clip(-0.25, 0.25)
        # No value may change its sign, or `master` could come to want points.
        changes = changes.clip(-0.9)
    return (_FIRST_GUESS * (1 + changes)).round(4)
