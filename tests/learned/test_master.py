import hashlib
import subprocess
import sys

import pytest

from phase10 import SKIP, WILD, Seat, Turn, apply, hint, legal_moves, make_rules, view_of
from phase10.bots import LEVELS, explain
from phase10.bots.learned.options import MOST_LAPS
from phase10.cards import without
from phase10.game.sampling import sample_state
from phase10.play.match import play_match
from phase10.solver import shortfall
from tests.engine.table import JUNK, OUT, Table, seat, text
from tests.learned.games import played, recorded

MASTER, EXPERT = LEVELS["master"], LEVELS["expert"]
ONE_ROUND = make_rules(max_rounds=1)
# Run 7 with two Wilds, and two cards that a good draw would let it hit.
HOLDS_A_RUN = "R3 B4 G5 Y6 R7 B8 W W G12 Y12"


def choice(bot, state, moves=None):
    return bot.choose(view_of(state, state.turn.seat), moves or legal_moves(state))


@pytest.mark.parametrize("players", range(2, 7))
def test_masters_finish_a_game_and_explain_each_move(players):
    seats = [Seat(phase=1 + (3 * players + 7 * at) % 10) for at in range(players)]
    rules = make_rules(max_rounds=1)
    for state, advice in played(["master"] * players, f"all {players}", rules, seats):
        assert "None" not in explain(view_of(state, state.turn.seat), advice)
    assert all(each.went_out is not None for each in apply(state, advice.move).state.rounds)


def test_it_waits_to_lay_down_while_nobody_presses():
    table = Table(seat(HOLDS_A_RUN, phase=4), seat(JUNK, phase=7), top="G1 Y1").play("draw")
    advice = hint(table.state, "master")
    assert advice.code == "wait_to_lay_down" and advice.move.type == "discard"
    assert text([advice.move.card]) in advice.reason


def test_it_lays_down_when_a_rival_is_about_to_go_out():
    rival = "R1 R1 B1 B1 G1 R2 R2 B2 G9 G10"
    table = Table(rival, seat(HOLDS_A_RUN, phase=4), top="Y11 B2 R11")
    table.play("draw, lay R1 R1 B1 B1 G1 / R2 R2 B2 B2, discard G10, draw")
    assert hint(table.state, "master").move.type == "lay_down"


def test_it_stops_waiting_in_a_round_that_drags_on():
    table = Table(seat(HOLDS_A_RUN, phase=4), seat(JUNK, phase=7), top="G1 Y1").play("draw")
    late = table.state._replace(turns_played=2 * MOST_LAPS)
    assert choice(MASTER, late).move.type == "lay_down"


def test_it_lays_down_on_the_last_turn_that_a_round_allows():
    table = Table(seat(HOLDS_A_RUN, phase=4), seat(JUNK, phase=7), top="G1 Y1", max_turns=10)
    last = table.play("draw").state._replace(turns_played=8)
    assert choice(MASTER, last).move.type == "lay_down"


def one_hit_from_feeding(**options):
    """Seat 2 is down and holds a 1, with which seat 0 would go out before seat 1 is down."""
    taker = "R1 R1 B1 B1 G1 R2 R2 B2 G9 G10"
    table = Table(taker, JUNK, "R3 B3 G3 B4 B4 G4 Y1 Y6 Y7 Y8", top="Y11 B2 B11 B5", **options)
    table.play("draw, lay R1 R1 B1 B1 G1 / R2 R2 B2 B2, discard G10, draw, discard B11")
    return table.play("draw, lay R3 B3 G3 / B4 B4 G4").state


def test_it_lets_one_rival_end_the_round_before_another_is_down():
    advice = hint(one_hit_from_feeding(), "master")
    assert (advice.code, text([advice.move.card])) == ("feed_to_end_round", "Y1")
    assert "Player 1" in advice.reason


@pytest.mark.parametrize("options", [{"sequence": [1]}, {"advance": "always"}], ids=str)
def test_it_feeds_nobody_who_wins_by_it_or_where_phases_do_not_count(options):
    assert choice(MASTER, one_hit_from_feeding(**options)).move.type == "hit"


@pytest.mark.parametrize("needs", [[("run", 10)], [("run", 5)] * 2, [("set", 6), ("color", 4)]])
def test_while_nobody_is_down_it_never_sets_its_phase_back(needs):
    rules, discards = make_rules(phases=[needs] * 3, max_rounds=2), 0
    for state, advice in played(["master"] * 2, "pace", rules):
        hand, phase = state.players[state.turn.seat].hand, rules.phases[0]
        if advice.move.type == "discard" and not state.melds:
            discards += 1
            assert shortfall(without(hand, bytes([advice.move.card])), phase) == shortfall(
                hand, phase
            )
    assert discards > 5


def test_it_takes_a_wild_and_keeps_it():
    table = Table(JUNK, seat(phase=1), top="W")
    assert choice(MASTER, table.state).move.source == "discard"
    assert choice(MASTER, table.play("take").state).move.card != WILD


def test_it_skips_only_whom_the_caller_allows():
    state = Table("Y3 Y4 R5 R6 R7 R8 S S S S", "", "", top="G12 B12").play("draw").state
    for allowed in (1, 2):
        moves = [m for m in legal_moves(state) if m.card != SKIP or m.target == allowed]
        assert choice(MASTER, state, moves).move in moves


def test_hidden_cards_change_no_move():
    for state, advice in played(["master"] * 3, "hidden", ONE_ROUND):
        assert choice(MASTER, sample_state(view_of(state, state.turn.seat), 1)) == advice


def test_it_declares_a_hard_phase_when_the_hand_suits_one():
    table = Table("R3 B3 G3 Y3 R6 B6 G6 Y6 R1 B12", seat(), preset="masters")
    assert choice(MASTER, table.state).move.phase in (7, 10)


def test_it_saves_a_wild_that_it_can_go_out_without():
    table = Table("R1 R1 B1 B1 G1 R2 R2 B2 B2 W", JUNK, save_limit=1, top="G12 G2").play("draw")
    while not table.state.rounds:
        table.state = apply(table.state, choice(MASTER, table.state).move).state
    assert table.state.players[0].saved == bytes([WILD])


@pytest.mark.parametrize(
    ("rival", "source"),
    [
        (seat("Y1 Y5 Y7 Y10", "R2 B2 G2 / R4 B4 G4"), "deck"),
        (seat("Y1", "R2 B2 G2 Y2 Y2 / R4 B4 G4 Y4"), "saved"),
    ],
)
def test_it_spends_a_saved_wild_only_when_the_round_is_about_to_end(rival, source):
    own = seat("R1 B1 G1 R5 B5 G7 Y8 R10 B11 G12", saved=bytes([WILD]))
    table = Table(own, rival, save_limit=3, turn=Turn(0, "draw"), discards="Y12")
    assert choice(MASTER, table.state).move.source == source


def test_on_a_last_turn_it_lays_down_and_keeps_the_fewest_points():
    table = Table(
        OUT,
        seat(HOLDS_A_RUN.replace("G12 Y12", "G12 S"), phase=4),
        final_turns=True,
        top="G11 B11 Y12",
    )
    while not table.state.rounds:
        table.state = apply(table.state, choice(MASTER, table.state).move).state
    result = table.state.rounds[0].results[1]
    assert result.laid_down and result.points <= 10


def test_where_hits_must_wait_it_lays_longer_groups():
    hand = "R1 R1 B1 B1 R2 R2 B2 B2 G9 G12"
    table = Table(hand, JUNK, hit_on_lay_down_turn=False, top="Y7 Y5").play("draw")
    late = table.state._replace(turns_played=2 * MOST_LAPS)
    assert [len(group.cards) for group in choice(MASTER, late).move.groups] == [4, 4]


@pytest.mark.parametrize("rest", ["R9 B9 G9 R1", "R6 B7 G8 Y9"])
def test_it_keeps_a_card_to_discard_out_of_a_further_meld(rest):
    hand, drawn = f"R1 B1 G1 R2 B2 G2 Y2 {rest}".rsplit(maxsplit=1)
    table = Table(hand, JUNK, extra_melds=True, must_discard=True, top=f"G12 {drawn}")
    table.play("draw, lay R1 B1 G1 / R2 B2 G2 Y2" + ", hit R1 0" * (drawn == "R1"))
    assert table.state.turn.seat == 0 and choice(MASTER, table.state).move in legal_moves(
        table.state
    )


@pytest.mark.parametrize(
    ("preset", "digest"), [("classic", "afa4bd013a1812a0"), ("masters", "74373c6295e6cb05")]
)
def test_it_plays_the_same_game_on_every_machine(preset, digest):
    """A digest changes with the weights and the worths, and with nothing about the machine."""
    moves = recorded(["master"] * 2, "everywhere", make_rules(preset, max_rounds=4)).moves
    plain = [(move.type, move.source, move.card, move.meld, move.target) for move in moves]
    assert hashlib.sha256(repr(plain).encode()).hexdigest()[:16] == digest


@pytest.mark.full
def test_the_weights_load_on_first_use_and_without_numba():
    code = (
        "import sys, phase10; from phase10.bots.learned.network import networks;"
        "assert not networks.cache_info().currsize;"
        "phase10.hint(phase10.new_game([phase10.Seat()] * 2, 'a').state, 'master');"
        "assert networks.cache_info().currsize and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.full
@pytest.mark.parametrize("preset", ["classic", "masters"])
def test_it_beats_easy_by_far(preset):
    assert play_match(["master", "easy"], 30, make_rules(preset), seed="test")[0].rate > 0.7
