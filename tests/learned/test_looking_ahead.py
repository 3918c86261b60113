"""Training looks one lap ahead, with short cuts. These tests hold each to the long way."""

import numpy as np
import pytest

from phase10 import SKIP
from phase10.bots.learned.endings import as_it_stands, discards
from phase10.bots.learned.packed import plus, single
from phase10.bots.learned.stakes import stakes_of
from phase10.cards import WILD
from tests.learned.layers import shipped_layers
from training import laps, model, sparring
from training.options import after_drawing, best_option, foresee
from training.selfplay import Habits, start_round
from training.simulator import draw, observe

STAKES = [stakes_of([5] * 4, [0] * 4, False)] * 4


def first_turn(seed):
    """A round of four, in which the learner has drawn."""
    np.random.seed(seed)
    standings = np.array([[(seed + 3 * seat) % 10 for seat in range(4)]])
    game, _ = start_round(Habits(0.0, 0.0, 0.0, 0.0, 0.5), standings, 3)
    game.skip_pending[laps.LEARNER] = False
    draw(game, laps.LEARNER, False)
    return game


def each_discard(game):
    hand = as_it_stands(game.hands[laps.LEARNER], game.boards[-1], False)
    return discards(observe(game, laps.LEARNER, STAKES[0], laps.LEARNER, True), hand, False)


def test_the_likely_options_are_fewer_and_lose_next_to_nothing():
    layers, losses, likely_count, count = shipped_layers(4), [], 0, 0
    for seed in range(10):
        game = first_turn(seed)
        options = after_drawing(layers, game, STAKES[0], laps.LEARNER, 0.0, False)[1]
        likely = foresee(layers, game, STAKES[0], laps.LEARNER, True)
        losses.append(best_option(options).lead - best_option(likely).lead)
        likely_count, count = likely_count + len(likely), count + len(options)
    assert likely_count < 0.85 * count and np.mean(losses) < 0.003


@pytest.mark.parametrize("seed", range(5))
def test_only_a_discard_on_offer_is_taken_and_only_if_it_is_not_passed_over(seed):
    game = first_turn(seed)
    for ending in [each for each in each_discard(game) if each.discard < WILD]:
        offered = laps.after_a_lap(game, STAKES, ending, 0, True)
        withheld = laps.after_a_lap(game, STAKES, ending, 0, False)
        assert withheld.game.pile[-2] == ending.discard
        assert (offered == withheld) == laps.is_passed_over(game, STAKES, ending)


def test_a_lap_can_stand_for_that_of_another_discard():
    game = first_turn(1)
    one, other = [each for each in each_discard(game) if each.discard < WILD][:2]
    changed = laps.as_if(laps.after_a_lap(game, STAKES, one, 0, False), game, other).game
    played = laps.after_a_lap(game, STAKES, other, 0, False).game
    assert changed.hands[laps.LEARNER] == played.hands[laps.LEARNER] == other.hand
    assert changed.pile[-2:] == played.pile[-2:]


def test_a_skip_leaves_the_other_rivals_their_cards(monkeypatch):
    monkeypatch.setattr(laps, "rival_takes", lambda *_: False)
    game = first_turn(2)
    game.hands[laps.LEARNER] = plus(game.hands[laps.LEARNER], single(SKIP))
    skip = next(each for each in each_discard(game) if each.target == 1)
    drawn = []

    def noting_draw(game, seat, from_pile):
        drawn.append((seat, game.deck[0]))
        draw(game, seat, from_pile)

    monkeypatch.setattr(laps, "draw", noting_draw)
    laps.after_a_lap(game, STAKES, skip, 0, True)
    assert drawn[:2] == [(2, game.deck[1]), (3, game.deck[2])]


@pytest.mark.parametrize("cards_left", [0, 5, 9])
def test_sparring_copes_with_a_deck_that_runs_out(cards_left, monkeypatch):
    game, layers = first_turn(1), shipped_layers(4)
    game.pile.extend(game.deck[cards_left:])
    del game.deck[cards_left:]
    # The rivals draw twice each before the learner's next turn.
    game.skip_pending[laps.LEARNER] = True
    monkeypatch.setattr(laps, "rival_takes", lambda *_: False)
    situation, options = after_drawing(layers, game, STAKES[0], laps.LEARNER, 0.0, False)
    monkeypatch.setattr(sparring, "_CLOSE", 1.0)
    stored = model.new_comparisons(4)
    sparring._compare_endings(
        layers, game, STAKES, situation, options, best_option(options), stored
    )
    assert (stored.stored[0] > 0) == (cards_left > 8)
