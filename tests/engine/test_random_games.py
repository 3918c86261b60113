"""Invariants over whole games of random moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phase10 import PRESETS, legal_moves, make_rules
from tests.engine.invariants import check_legal_moves, check_sheet_agrees, check_step
from tests.support import random_game, rules_and_players


def check_game(rules, players, seed, probe_every):
    """Returns the last state. Trying every conceivable move is slow, so not every state gets it."""
    most_turns = rules.max_rounds * (rules.max_turns + players)
    for before, move, outcome in random_game(rules, players, seed):
        check_step(before, move, outcome)
        if before.moves_made % probe_every == 0:
            check_legal_moves(before)
        if outcome.state.round > before.round:
            check_sheet_agrees(outcome.state)
        assert before.moves_made < most_turns * (rules.hand_size + 3)
    last = outcome.state
    assert last.winners
    assert legal_moves(last) == []
    check_sheet_agrees(last)
    return last


@pytest.mark.parametrize("preset", PRESETS)
def test_a_random_game_of_each_preset_keeps_the_invariants_to_its_end(preset):
    players = 3 + list(PRESETS).index(preset) % 4
    rules = make_rules(preset, max_turns=120, max_rounds=20)
    last = check_game(rules, players, preset, probe_every=23)
    assert any(played.went_out is not None for played in last.rounds)


@settings(max_examples=120)
@given(rules_and_players(), st.integers(0, 2**32))
def test_a_random_game_under_any_rules_keeps_the_invariants_to_its_end(drawn, seed):
    check_game(*drawn, seed, probe_every=7)


@pytest.mark.parametrize("phase_order", ["fixed", "declared", "free"])
def test_the_invariants_hold_through_tie_breaks(phase_order):
    """With every card free, players who finish together are always tied."""
    rules = make_rules(
        phase_order=phase_order,
        phases=[[("set", 2)], [("run", 2)]],
        points=dict.fromkeys(["low", "high", "skip", "wild"], 0),
        hand_size=5,
        save_limit=2,
        max_turns=12,
        max_rounds=6,
        final_turns=True,
    )
    games = [check_game(rules, 4, seed, probe_every=5) for seed in range(10)]
    assert sum(last.rounds[-1].tie_break for last in games) >= 5
