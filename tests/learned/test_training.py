from functools import partial
from random import Random

import numpy as np
import pytest

from phase10 import CLASSIC, make_rules
from phase10.bots.learned import network
from phase10.bots.learned.blocks import CLASSIC_ROWS, PLAYING_ROWS, ROWS
from phase10.bots.learned.chances import games_of, scoreboard_chances, scoreboard_of
from phase10.bots.learned.stakes import (
    GOES_OUT,
    LAYS_DOWN,
    POINTS,
    RATED_SEATS,
)
from phase10.bots.learned.winning import Curve, win_chances
from phase10.scoring import Standing
from tests.learned.layers import outputs_of, shipped_layers, start_layers
from training import model, rounds
from training.games import play_game
from training.scoreboard import LOG_WIDTH, fit_curves, log_row, with_winners
from training.selfplay import Habits
from training.simulator import DOWN, WENT_OUT
from training.variety import is_held_out, random_rules


def test_the_weights_fit_the_features_and_are_small():
    assert network.networks().first.shape == (2, ROWS, model.WIDE)
    assert sum(array.nbytes for array in network.networks()) < 10_000_000


def test_training_has_left_the_classic_play_for_more_than_two_as_it_started():
    shipped, start = shipped_layers(3), start_layers(3)
    assert (shipped.first[:CLASSIC_ROWS] == start.first[:CLASSIC_ROWS]).all()
    assert (shipped.second == start.second).all() and (shipped.third == start.third).all()


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("head", [network.PLAYING, network.ESTIMATING])
def test_whole_numbers_give_what_the_trainer_computes(players, head):
    rng, layers = np.random.default_rng(1), shipped_layers(players, head)
    rows = len(layers.first)
    shared, *positions = [rng.integers(rows, size=size).tolist() for size in (9, 1, 30, 41)]
    expected = np.array([outputs_of(layers, shared + rows) for rows in positions])
    assert network.evaluate(players, head, shared, positions) == pytest.approx(expected, abs=0.03)


def learn(layers, examples, comparisons, rates, passes):
    optimizer, order = (
        model.new_optimizer(layers),
        np.arange(examples.stored[0] + comparisons.stored[0]),
    )
    optimizer.squares.first[:] = 1e-3
    for _ in range(passes):
        model.learn(layers, optimizer, examples, comparisons, rates, 256, order)


@pytest.mark.full
@pytest.mark.parametrize("part", range(4), ids=model.Rates._fields)
def test_each_part_learns_at_its_own_rate_and_moves_the_outputs_toward_their_targets(part):
    layers, examples = start_layers(), model.new_examples(2)
    rows = [[1, 2 + at, CLASSIC_ROWS + at, PLAYING_ROWS + at] for at in range(2)]
    examples.rows[:, :4], examples.lengths[:], examples.players[:] = rows, 4, 2
    examples.targets[0, [LAYS_DOWN, GOES_OUT, POINTS + 1]], examples.stored[0] = 1, 2
    rates = model.Rates(*0.02 * np.eye(4)[part])
    # Dense layers alone can only tell the two positions apart if the first layer does.
    layers.first[2:4] = np.random.default_rng(1).normal(size=(2, model.WIDE)) * bool(rates.dense)
    before = model.Layers(*map(np.copy, layers))
    learn(layers, examples, model.new_comparisons(0), rates, 60)
    changed = (layers.first != before.first).any(axis=1)
    classic, new, for_chances = map(np.any, np.split(changed, [CLASSIC_ROWS, PLAYING_ROWS]))
    assert [new, classic, (layers.second != before.second).any(), for_chances] == [
        *map(bool, rates)
    ]
    won, lost = (outputs_of(layers, each) - outputs_of(before, each) for each in rows)
    assert all(won[at] > lost[at] + 0.2 for at in (LAYS_DOWN, GOES_OUT, POINTS + 1))


def learned_leads(targets, weights, rows):
    """The leads of the options after learning one comparison, less the first one's."""
    layers, one, count = start_layers(), model.new_comparisons(1), len(rows)
    rows = [CLASSIC_ROWS + row for row in rows]
    one.stored[0], one.counts[0], one.worths[0, POINTS] = 1, count, 1
    one.rows[0, :count, 0], one.rows[0, -1, 0], one.lengths[:] = rows, 1, 1
    one.targets[0, :count], one.weights[0, :count] = targets, weights
    learn(layers, model.new_examples(0), one, model.Rates(new_rows=0.003), 40)
    leads = np.array([outputs_of(layers, [1, row])[POINTS] for row in rows])
    return leads - leads[0]


@pytest.mark.full
@pytest.mark.parametrize("constant", [0, 5])
def test_learning_moves_options_toward_their_differences(constant):
    differences = np.array([0, 0.2, -0.1])
    learned = learned_leads(constant + differences, 100, [2, 3, 4])
    assert learned == pytest.approx(differences, abs=0.05)


@pytest.mark.full
def test_a_noisy_option_counts_for_less():
    # The last two are the same position, with targets that disagree.
    learned = learned_leads([0, 0.2, -0.2], [100, 90, 10], [2, 3, 3])
    assert learned[1] == pytest.approx(0.16, abs=0.05)


@pytest.mark.full
@pytest.mark.parametrize(("players", "preset"), [(2, "masters"), (3, "classic")])
def test_a_game_gives_examples_that_end_in_its_result_and_comparisons(players, preset):
    np.random.seed(3)
    examples, stored, tables = model.new_examples(900), model.new_comparisons(900), []
    habits = Habits(exploring=0.05, eager=0.0, trust=0.5)

    def play(variant, outlines, table, *rest):
        rounds.play_round(
            shipped_layers(players), habits, examples, stored, variant, outlines, table, *rest
        )
        tables.append(table.copy())

    play_game(Random(1), make_rules(preset, sequence=[4]), players, play)
    # The first example is seat 0's last step.
    flags, count = tables[0][:, rounds.FLAGS], stored.stored[0]
    assert list(examples.targets[0, LAYS_DOWN:][:players]) == list(flags & DOWN > 0)
    assert list(examples.targets[0, GOES_OUT:][:players]) == list(flags & WENT_OUT > 0)
    assert examples.stored[0] > 4 and count > 2 and (stored.counts[:count] > 1).all()
    assert np.isfinite(stored.targets).all() and stored.targets.any()


@pytest.mark.full
def test_only_one_seat_gives_examples_where_all_its_rivals_are_eager():
    def examples_given(eager):
        np.random.seed(3)
        examples, habits = model.new_examples(900), Habits(0.0, eager, 1.0)
        play = partial(
            rounds.play_round, shipped_layers(3), habits, examples, model.new_comparisons(0)
        )
        assert len(play_game(Random(1), make_rules("ten_rounds", sequence=[1]), 3, play)) == 1
        return examples.targets[: examples.stored[0]]

    # With full trust, each of a seat's examples has the round's result as that seat sees it.
    assert [len(np.unique(examples_given(eager), axis=0)) for eager in (0.0, 1.0)] == [3, 1]


def test_a_game_is_logged_round_by_round_with_its_winner():
    def first_seat_goes_out(variant, outlines, table, dealer, points_only):
        table[:, rounds.FLAGS], table[:, rounds.LOST] = [DOWN, 0, 0], [0, 50, 50]

    log = np.array(play_game(Random(2), CLASSIC, 3, first_seat_goes_out))
    assert log.shape == (10, LOG_WIDTH)
    assert (log[:, -RATED_SEATS:] == [1, 0, 0, 0, 0, 0]).all()
    assert list(log[:, -3 * RATED_SEATS + 1]) == list(range(0, 500, 50))


def test_training_never_plays_a_phase_that_is_held_out():
    random = Random(5)
    drawn = [random_rules(random, 2, 0) for _ in range(4)]
    custom = [phase for rules in drawn if not rules.has_printed_phases for phase in rules.phases]
    printed = [phase.groups for phase in CLASSIC.phases]
    assert custom and not any(is_held_out(p.groups) for p in custom if p.groups not in printed)


@pytest.mark.full
def test_the_fit_finds_how_often_a_leader_wins():
    rows, leader, other = [], Standing(tuple(range(1, 9)), 0), Standing(tuple(range(1, 8)), 0)
    for players in range(2, RATED_SEATS + 1):
        row = log_row(CLASSIC, 9, [leader] + [other] * (players - 1))
        rows += with_winners([row] * 180, [0]) + with_winners([row] * 20, [1])
    curve = Curve(*fit_curves(np.array(rows))[0])
    chances = win_chances(curve, games_of(CLASSIC, 9), scoreboard_of(CLASSIC, [leader, other]))
    assert chances[0, 0] == pytest.approx(0.9, abs=0.03)


def test_a_small_lead_in_points_is_safer_with_final_turns():
    level = [Standing(tuple(range(1, 6)), score) for score in (0, 10)]
    usual, with_final_turns = (
        scoreboard_chances(rules, 5, level)[0] for rules in (CLASSIC, make_rules(final_turns=True))
    )
    assert 0.5 < usual < with_final_turns - 0.05
