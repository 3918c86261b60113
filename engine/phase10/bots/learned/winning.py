"""Each player's chance of the game, from the scoreboard between two rounds.

Every pair of players is compared by a logistic curve: the lead in phases, with a part of a phase
for the lead in points, over the luck that is still to come. Training fits the curve.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from phase10.bots.learned.stakes import exp

Reals: TypeAlias = NDArray[np.float64]

# A lead of this many logits is certain.
_CERTAIN = 30.0


class Curve(NamedTuple):
    """For one number of players.

    A unit of burden adds `effort` to the weight of a phase. The luck grows by `hard_luck` with the
    mean hardness of the game's phases, and by the next three where players choose their phases,
    have final turns, or lay further melds. Final turns leave few points in hand, so a small lead
    in points is safer: the `swing` grows by `final_turns_swing`, which is negative.
    """

    luck: float
    least_luck: float
    edge: float
    last_edge: float
    swing: float
    points_luck: float
    effort: float
    hard_luck: float
    choice_luck: float
    final_turns_luck: float
    extra_melds_luck: float
    final_turns_swing: float


class Games(NamedTuple):
    """What holds for all players. Each is a number, or an array with one for each scoreboard."""

    rounds_left: Reals
    points_only: Reals
    hardness: Reals
    chooses: Reals
    final_turns: Reals
    extra_melds: Reals


class Scoreboards(NamedTuple):
    """Arrays by scoreboard, then by player.

    `left` counts the phases still to make, and `burden` sums how far theirs are above the
    game's average. `doubt` is the variance of a score that is only an estimate.
    """

    left: Reals
    burden: Reals
    scores: Reals
    doubt: Reals


def _leads(behind: Reals) -> Reals:
    """For each pair, how far the first player is ahead of the second."""
    return behind[:, None, :] - behind[:, :, None]


def win_chances(curve: Curve, games: Games, boards: Scoreboards) -> Reals:
    games = Games(*[np.reshape(each, (-1, 1, 1)) for each in games])
    rounds_left, points_only = games.rounds_left, games.points_only
    ahead, points = _leads(boards.left), _leads(boards.scores)
    fewest = boards.left.min(axis=1)[:, None, None]
    horizon = np.minimum(fewest, rounds_left)
    rounds = np.maximum(horizon, 1)
    spread = np.sqrt(rounds)
    phases = ahead + (rounds_left >= fewest) * curve.effort * _leads(boards.burden)
    swing = curve.swing * exp(curve.final_turns_swing * games.final_turns)
    swings = points / (swing * spread)
    edge = (curve.edge + curve.last_edge / rounds) * swings / np.sqrt(1 + swings * swings)
    luck = exp(
        curve.hard_luck * games.hardness
        + curve.choice_luck * games.chooses
        + curve.final_turns_luck * games.final_turns
        + curve.extra_melds_luck * games.extra_melds
    )
    by_phases = (phases + edge) / ((curve.luck * spread + curve.least_luck) * luck)
    # A logistic curve of this scale has the variance of the two scores together.
    doubt = np.sqrt(0.3 * (boards.doubt[:, None, :] + boards.doubt[:, :, None]) + 0.1)
    by_points = points / np.where(horizon > 0, curve.points_luck * spread, doubt)
    by_points = np.where(ahead == 0, by_points, _CERTAIN * ahead)
    logits = np.where((points_only > 0) | (horizon == 0), by_points, by_phases)
    strengths: Reals = 1 / exp(-logits.clip(-_CERTAIN, _CERTAIN)).sum(axis=2)
    return strengths / strengths.sum(axis=1)[:, None]  # type: ignore[no-any-return]
