"""Rounds in which the network plays one seat, and likenesses of `expert` play the others.

Self-play teaches what works against the network's own style. These rounds teach what works against
players who lay down at once. Close options are followed for one lap on the same cards.

An ending does two things: it keeps a hand, and it gives a discard. What comes of the discard is far
noisier, and would drown what there is to learn of the hand. So each has a comparison of its own.
"""

import numpy as np

from phase10.bots.learned.endings import Ending
from phase10.bots.learned.features import ENDED
from phase10.bots.learned.packed import plus, single, size_of
from phase10.bots.learned.situation import Situation
from phase10.bots.learned.stakes import Stakes
from phase10.cards import SKIP
from training.comparisons import (
    add_option,
    close_endings,
    compare_draws,
    start_comparison,
)
from training.laps import (
    LEARNER,
    Lap,
    after_a_lap,
    as_if,
    end_rivals_turn,
    gain_over,
    is_passed_over,
    lead_without_offer,
    leads_after,
    rival_takes,
)
from training.model import MOST_OPTIONS, Comparisons, Examples, Layers
from training.options import Option, before_drawing
from training.selfplay import (
    WATCHED,
    Habits,
    choose_ending,
    keep_steps,
    stakes_by_seat,
    start_round,
    watch,
    watch_moments,
)
from training.simulator import (
    Round,
    draw,
    end_turn,
    is_over,
    pass_turn,
    points_of,
)

# Options this near in lead are worth comparing.
_CLOSE = 0.06
# The cards of the deck that stand for a draw.
_DRAWS = 4
# A discard is followed on so many orders of the deck.
_LAPS = 2
# The weight of an option's error, against a single example's. The noisier kinds get less.
_HAND_WEIGHT, _DISCARD_WEIGHT, _SKIP_WEIGHT, _LAYOUT_WEIGHT = 400.0, 120.0, 50.0, 40.0


def _crossed(kept: Ending, thrown: Ending) -> Ending:
    """The hand of one ending with the discard of another. The network can rate that too."""
    return Ending(kept.hand, kept.board, kept.down, thrown.discard, thrown.target, kept.places)


def _unaimed(ending: Ending) -> Ending:
    return Ending(ending.hand, ending.board, ending.down, ending.discard, 0, ending.places)


def _compare_hands(
    layers: Layers,
    game: Round,
    lap: Lap,
    situation: Situation,
    found: list[Ending],
    comparisons: Comparisons,
) -> None:
    """The rivals cannot see the hand, so one lap with no discard on offer serves for all."""
    first, own = found[0], situation.stakes
    others = [found[at] for at in range(1, len(found)) if _has_new_hand(found, at)]
    if not others:
        return
    at, leads = start_comparison(comparisons, situation, False), leads_after(layers, lap, own, True)
    add_option(comparisons, at, situation, first, ENDED, 0.0, _HAND_WEIGHT)
    for ending in others:
        gain = gain_over(layers, as_if(lap, game, ending), own, leads)
        add_option(comparisons, at, situation, _crossed(ending, first), ENDED, gain, _HAND_WEIGHT)


def _has_new_hand(found: list[Ending], at: int) -> bool:
    return found[at].hand not in [ending.hand for ending in found[:at]]


def _compare_discards(
    layers: Layers,
    game: Round,
    laps: list[Lap],
    stakes: list[Stakes],
    situation: Situation,
    found: list[Ending],
    comparisons: Comparisons,
) -> None:
    """What each discard changes, against `laps` without one. Passed over, it changes nothing."""
    at, own = start_comparison(comparisons, situation, False), situation.stakes
    for ending in found:
        gain = 0.0
        for order in range(0 if is_passed_over(game, stakes, ending) else _LAPS):
            if order == len(laps):
                laps.append(after_a_lap(game, stakes, _unaimed(ending), order, False))
            gain += lead_without_offer(layers, after_a_lap(game, stakes, ending, order, True), own)
            gain -= lead_without_offer(layers, as_if(laps[order], game, ending), own)
        weight = _SKIP_WEIGHT if ending.discard == SKIP else _DISCARD_WEIGHT
        add_option(
            comparisons, at, situation, _crossed(found[0], ending), ENDED, gain / _LAPS, weight
        )


def _compare_layouts(
    layers: Layers,
    game: Round,
    stakes: list[Stakes],
    situation: Situation,
    found: list[Ending],
    comparisons: Comparisons,
) -> None:
    at, own = start_comparison(comparisons, situation, False), situation.stakes
    leads = leads_after(layers, after_a_lap(game, stakes, found[0], 0, True), own, True)
    add_option(comparisons, at, situation, found[0], ENDED, 0.0, _LAYOUT_WEIGHT)
    for ending in found[1:]:
        gain = gain_over(layers, after_a_lap(game, stakes, ending, 0, True), own, leads)
        add_option(comparisons, at, situation, ending, ENDED, gain, _LAYOUT_WEIGHT)


def _compare_endings(
    layers: Layers,
    game: Round,
    stakes: list[Stakes],
    situation: Situation,
    options: list[Option],
    chosen: Option,
    comparisons: Comparisons,
) -> None:
    # A reshuffle would lose track of the discard. A lap goes round twice if the learner is skipped.
    if not size_of(chosen.ending.hand) or len(game.deck) <= 2 * len(stakes):
        return
    alike, unlike = [chosen.ending], [chosen.ending]
    for other in close_endings(options, chosen, _CLOSE)[: MOST_OPTIONS - 1]:
        (alike if _melds_alike(chosen.ending, other.ending) else unlike).append(other.ending)
    if len(alike) > 1:
        lap = after_a_lap(game, stakes, _unaimed(chosen.ending), 0, False)
        _compare_hands(layers, game, lap, situation, alike, comparisons)
        _compare_discards(layers, game, [lap], stakes, situation, alike, comparisons)
    if len(unlike) > 1:
        _compare_layouts(layers, game, stakes, situation, unlike, comparisons)


def _melds_alike(one: Ending, other: Ending) -> bool:
    """Whether the two differ only in which card is thrown and which is kept."""
    same_cards = plus(one.hand, single(one.discard)) == plus(other.hand, single(other.discard))
    return same_cards and one.down == other.down and one.board == other.board


def play_round(
    layers: Layers,
    habits: Habits,
    examples: Examples,
    comparisons: Comparisons,
    standings: np.ndarray,
    dealer: int,
    points_only: bool,
) -> tuple[list[bool], list[int]]:
    """Who lays down, and each seat's points."""
    stakes = stakes_by_seat(standings, points_only)
    game, _ = start_round(habits, standings, dealer)
    steps, seat = [], dealer
    while not is_over(game, seat):
        seat = pass_turn(game, seat)
        if seat != LEARNER:
            # The learner is the one to watch as often as in self-play.
            before_draw, after_draw = watch_moments(WATCHED / (len(stakes) - 1))
            if before_draw:
                steps.append(watch(layers, game, stakes, LEARNER, seat, False))
            draw(game, seat, rival_takes(game, stakes, seat))
            if after_draw:
                steps.append(watch(layers, game, stakes, LEARNER, seat, True))
            end_rivals_turn(game, stakes, seat)
            continue
        before = before_drawing(layers, game, stakes[seat], seat, 0.0, False)
        compare_draws(layers, game, seat, before, _CLOSE, _DRAWS, comparisons)
        made, situation, options, chosen = choose_ending(
            layers, game, stakes, seat, 0.0, habits, before, False
        )
        steps.extend(made)
        _compare_endings(layers, game, stakes, situation, options, chosen, comparisons)
        end_turn(game, seat, chosen.ending)
    keep_steps(habits, steps, game, examples)
    return game.down, [points_of(hand) for hand in game.hands]
