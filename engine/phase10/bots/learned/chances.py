"""A seat's chances in the round, and everyone's chance of the game."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import fsum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phase10.bots.learned.blocks import LAST_LAPS
from phase10.bots.learned.endings import Ending
from phase10.bots.learned.lasting import burden
from phase10.bots.learned.network import networks
from phase10.bots.learned.outlines import outline_of
from phase10.bots.learned.reading import Reading
from phase10.bots.learned.situation import NOBODY
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN, POINTS, POINTS_UNIT, RATED_SEATS
from phase10.bots.learned.variant import PRINTED_PRICE, variant_of
from phase10.bots.learned.winning import Curve, Games, Reals, Scoreboards, win_chances
from phase10.game.views import PublicPlayer
from phase10.rules import FEWEST_PLAYERS, Rules
from phase10.scoring import Standing, open_phases
from phase10.state import Player

# The standard deviation of the points that a player is left with, as a share of their mean.
_DOUBT_IF_DOWN, _DOUBT_IF_NOT = 0.55, 0.25
# A player who is down keeps about one card, and this share of those that the phase leaves over.
_KEPT_OF_SPARE = 0.5
_TINY, _UNBEATABLE = 1e-9, 1e6

Scored = Player | PublicPlayer | Standing


class Chances(NamedTuple):
    lays_down: float
    goes_out: float
    wins: tuple[float, ...]


class ChanceTables(NamedTuple):
    """Arrays by position, then by place."""

    lays_down: Reals
    goes_out: Reals
    wins: Reals


@lru_cache(maxsize=64)
def _phases(rules: Rules) -> tuple[float, float, dict[int, float]]:
    """The mean hardness of the game's phases in hundreds, their mean burden, and each one's."""
    outlines = {number: outline_of(rules.phase(number), rules) for number in rules.sequence}
    burdens = {number: burden(outline) for number, outline in outlines.items()}
    hardness = sum([outline.hardness for outline in outlines.values()]) / 100
    return hardness / len(outlines), fsum(burdens.values()) / len(outlines), burdens


def games_of(rules: Rules, played: int) -> Games:
    facts = (
        rules.max_rounds - played,
        rules.advance == "always",
        _phases(rules)[0],
        rules.phase_order != "fixed",
        rules.final_turns,
        rules.extra_melds,
    )
    return Games(*np.array(facts, float))


def scoreboard_of(rules: Rules, players: Sequence[Scored]) -> Scoreboards:
    """Points count as if the deck cost what the printed one does."""
    (_, mean, burdens), scale = _phases(rules), PRINTED_PRICE / variant_of(rules).price
    columns = []
    for player in players:
        to_do = open_phases(rules, player.completed)
        columns.append(
            (len(to_do), fsum([burdens[n] - mean for n in to_do]), player.score * scale, 0)
        )
    return Scoreboards(*np.array(columns, float).T[:, None])


def _curve(players: int) -> Curve:
    return Curve(*networks().curves[min(players, RATED_SEATS) - FEWEST_PLAYERS])


def scoreboard_chances(rules: Rules, played: int, players: Sequence[Scored]) -> Reals:
    """Each player's chance of the game after so many rounds, from phases and scores alone."""
    board = scoreboard_of(rules, players)
    chances: Reals = win_chances(_curve(len(players)), games_of(rules, played), board)[0]
    return chances


def chances_from(reading: Reading, endings: Sequence[Ending], outputs: Reals) -> ChanceTables:
    """The network's estimates, made to agree with each other and with what is certain."""
    situation, count = reading.situation, len(reading.seats)
    down, out, points = (outputs[:, at : at + count] for at in (LAYS_DOWN, GOES_OUT, POINTS))
    someone_out = out.sum(axis=1)[:, None] + _TINY
    may_be_cut_short = situation.laps_left < LAST_LAPS and situation.progress.out == NOBODY
    out = out / (np.maximum(someone_out, 1) if may_be_cut_short else someone_out)
    out = np.where(out > 1 - 2 * _TINY, 1.0, out)
    rivals_down = [rival.down for rival in situation.players[1:]]
    down = np.where([[ending.down, *rivals_down] for ending in endings], 1.0, np.maximum(down, out))
    if reading.view.tie_break:
        return ChanceTables(down, out, out + (1 - out.sum(axis=1)[:, None]).clip(0) / count)
    wins = _over_outcomes(reading, endings, down, out, points.clip(0) * POINTS_UNIT)
    return ChanceTables(down, out, wins)


@cache
def _outcomes(surely_down: tuple[bool, ...], nobody_out: bool) -> tuple[NDArray[np.bool_], ...]:
    """By outcome and then by place: who goes out, if anyone, and who is down by then."""
    count = len(surely_down)
    outcomes = [
        (first, downs)
        for downs in product(*[(True,) if sure else (False, True) for sure in surely_down])
        for first in range(count + nobody_out)
        if first == count or downs[first]
    ]
    firsts, laid = map(np.array, zip(*outcomes, strict=True))
    return np.eye(count + 1, count, dtype=bool)[firsts], laid


def _over_outcomes(
    reading: Reading, endings: Sequence[Ending], down: Reals, out: Reals, points: Reals
) -> Reals:
    """Average the chance of the game over the round's outcomes.

    The arrays here are by position, then by outcome, then by place.
    """
    view, situation, rules = reading.view, reading.situation, reading.view.rules
    nobody = (1 - out.sum(axis=1)).clip(0)[:, None]
    is_out, laid = _outcomes(tuple((down == 1).all(axis=0).tolist()), bool(nobody.max() > 1e-6))
    down, out, points = down[:, None], out[:, None], points[:, None]
    if_not_out = (down - out) / (1 - out + _TINY)
    weight = np.where(is_out, out, np.where(laid, if_not_out, 1 - if_not_out)).prod(axis=2)
    weight *= np.where(is_out.any(axis=1), 1.0, nobody)
    weight /= weight.sum(axis=1)[:, None] + _TINY

    rivals = [rival.outline for rival in situation.players[1:]]
    outlines = [[situation.means.phases[ending.plan.phase], *rivals] for ending in endings]
    spare, burdens = np.array([[(o.spare, burden(o)) for o in each] for each in outlines]).T
    failing = rules.hand_size / (1 + _KEPT_OF_SPARE * spare.T[:, None])
    if_down = points / (down - out + failing * (1 - down) + _TINY)
    costs = np.where(is_out, 0, np.where(laid, 1, failing)) * if_down
    doubt = costs * np.where(laid, _DOUBT_IF_DOWN, _DOUBT_IF_NOT)
    doubt[:, :, 0] *= (out[:, :, 1:] < 1).all(axis=2)

    games = games_of(rules, view.round)
    now = scoreboard_of(rules, [view.players[seat] for seat in reading.seats])
    moves_on = np.broadcast_to(laid | (rules.advance == "always"), costs.shape)
    left, scores = now.left - moves_on, now.scores + costs
    if rules.final_tie == "went_out":
        scores = scores - _UNBEATABLE * (is_out & (left == 0))
    to_do = now.burden - moves_on * (burdens.T[:, None] - _phases(rules)[1])
    count = len(reading.seats)
    boards = Scoreboards(
        *[each.reshape(-1, count) for each in (left, to_do, scores, doubt * doubt)]
    )
    chances = win_chances(_curve(count), games, boards).reshape(costs.shape)
    wins: Reals = (weight[:, :, None] * chances).sum(axis=1)
    return wins
