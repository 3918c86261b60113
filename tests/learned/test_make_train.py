"""A short run of the whole training, compiled."""

import os
from functools import cache
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from phase10 import make_rules, view_of
from phase10.bots.learned import network
from phase10.bots.learned.blocks import CLASSIC_ROWS
from phase10.bots.learned.features import DRAWING, ending_rows
from phase10.bots.learned.reading import Reading
from phase10.bots.learned.stakes import OUTPUTS, POINTS, POINTS_UNIT, RATED_SEATS
from tests.learned.games import played
from tests.learned.layers import outputs_of, shipped_layers, start_layers
from training.model import layers_of
from training.variety import random_phase

pytestmark = pytest.mark.full


@cache
def judged_positions():
    """Rows of positions between two bots under rules that training has to learn.

    Each comes with the points that the round then cost the seat, and its rival.
    """
    cases, random = [], Random(1)
    for seed in range(24):
        phases = [random_phase(random, 10, 3, held_out=True) for _ in range(4)]
        rules = make_rules(phases=phases, final_turns=seed % 2 == 0, extra_melds=True, max_turns=60)
        asked = [state for state, _ in played(["normal"] * 2, f"judged {seed}", rules)]
        for state in asked:
            if (
                state.turn.step == "draw"
                and state.round <= len(asked[-1].rounds)
                and state.went_out is None
            ):
                reading = Reading(view_of(state, state.turn.seat))
                rows = reading.shared_rows + ending_rows(reading.situation, reading.now, DRAWING)
                results = sorted(
                    asked[-1].rounds[state.round - 1].results, key=lambda r: r.seat != reading.seat
                )
                cases.append((rows, [result.points / POINTS_UNIT for result in results]))
    return cases


def has_learned(layers):
    """Whether the network foretells the points clearly better than the one it started from."""
    rows, results = zip(*judged_positions(), strict=True)

    def error(layers):
        points = np.array([outputs_of(layers, each)[POINTS : POINTS + 2] for each in rows])
        return np.mean((points - results) ** 2)

    return error(layers) < 0.95 * min(error(start_layers()), np.var(results))


def has_begun_to_learn(layers):
    """Whether its outputs for two players have come clearly nearer to the shipped network's.

    A short run gains too little in foretelling points to tell that from luck.
    """
    seated = np.arange(OUTPUTS) % RATED_SEATS < 2
    start, own, shipped = (
        np.array([outputs_of(each, rows)[seated] for rows, _ in judged_positions()])
        for each in (start_layers(), layers, shipped_layers(2))
    )
    return np.mean((own - shipped) ** 2) < 0.9 * np.mean((start - shipped) ** 2)


@pytest.mark.parametrize("check", [has_learned, has_begun_to_learn])
def test_only_a_trained_network_passes_for_one_that_has_learned(check):
    shipped = shipped_layers(2)
    assert check(shipped)
    assert not check(start_layers())
    scrambled = shipped.first.copy()
    np.random.default_rng(1).shuffle(scrambled[CLASSIC_ROWS:])
    assert not check(shipped._replace(first=scrambled))


@pytest.mark.timeout(2400)  # Compiling alone takes several minutes.
def test_it_learns_and_a_stopped_run_goes_on_to_the_very_same_weights(tmp_path, monkeypatch):
    if not os.environ.get("CI"):
        pytest.importorskip("numba")
    from training import batches, stages
    from training.__main__ import main

    def train(name, stop_at=None):
        """The number of batches that it learned from."""
        learned = []

        def learn_from(*given):
            if len(learned) == stop_at:
                raise KeyboardInterrupt
            learned.append(batches.learn_from(*given))
            return learned[-1]

        monkeypatch.setattr(stages, "learn_from", learn_from)
        options = ["--out", str(tmp_path / name), "--checkpoints", str(tmp_path)]
        CliRunner().invoke(
            main, ["--batches", "6", "1", "1", "1", *options], catch_exceptions=False
        )
        return len(learned)

    def weights(name):
        with np.load(tmp_path / name, allow_pickle=False) as arrays:
            return network.Networks(**arrays)

    monkeypatch.setattr(stages, "_CHECKPOINT_EVERY", 3)
    assert [train("whole"), train("broken", stop_at=4), train("broken")] == [9, 4, 6]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["broken", "whole"]
    for whole, broken, shipped in zip(
        weights("whole"), weights("broken"), network.networks(), strict=True
    ):
        assert whole.shape == shipped.shape and (whole == broken).all()
    assert has_begun_to_learn(layers_of(weights("whole"), 2, network.PLAYING))
