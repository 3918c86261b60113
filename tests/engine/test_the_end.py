"""The win, the tie-break, and the limits that make every game end."""

import random

from phase10 import SKIP, apply, legal_moves
from tests.engine.table import DOWN, JUNK, OUT, Table, seat, text
from tests.support import eager_move

BOTH_LAY = "take, lay, discard G12, take, lay, discard G12"


def tied(*, bots=(None, None), **options):
    """Seats 1 and 2 finish the only phase on 30 points each. Seat 0 dealt."""
    players = seat(JUNK), seat(DOWN, bot=bots[0]), seat(OUT, score=30, bot=bots[1])
    return Table(*players, dealer=0, sequence=[1], **options).play(BOTH_LAY)


def play_out_round(state):
    rng, number = random.Random(1), state.round
    while state.turn and state.round == number:
        state = apply(state, eager_move(legal_moves(state), rng)).state
    return state


def test_the_game_ends_with_the_round_in_which_someone_completes_their_last_phase():
    table = Table(seat(DOWN, completed=[2], score=500), OUT, sequence=[1, 2])
    assert table.play("take, lay, discard G12").state.status == "playing"
    table.play("take, lay, discard G12")
    assert (table.state.status, table.state.winners, table.state.turn) == ("over", (0,), None)
    assert (table.events[-1].type, table.events[-1].winners) == ("game_ended", (0,))
    assert legal_moves(table.state) == []


def test_of_several_who_finish_the_lowest_total_wins():
    for handicap, winner in ((25, 1), (35, 0)):
        table = Table(DOWN, seat(OUT, score=handicap), sequence=[1]).play(BOTH_LAY)
        assert table.state.winners == (winner,)


def test_the_tied_alone_replay_their_last_phase_dealt_by_the_first_after_the_last_dealer():
    table = tied(deck={"skips": 0})
    assert (table.state.status, table.state.tie_break, table.state.dealer) == ("playing", (1, 2), 1)
    assert [len(hand) for hand in table.each("hand")] == [0, 10, 10]
    assert table.each("phase")[1:] == [1, 1]
    assert table.idle(3) == [2, 1, 2]


def test_each_of_the_tied_replays_the_phase_that_they_just_finished():
    players = seat(DOWN, completed=[7]), seat(OUT, completed=[1], score=30)
    table = Table(*players, sequence=[1, 7]).play(BOTH_LAY)
    assert (table.state.tie_break, table.each("phase")) == ((0, 1), [1, 7])


def test_the_first_out_wins_a_tie_break_and_totals_and_phases_stay():
    table = tied()
    state = play_out_round(table.state)
    assert (state.winners, len(state.rounds)) == ((state.rounds[1].went_out,), 2)
    assert [player.score for player in state.players] == [65, 30, 30]
    assert [player.completed for player in state.players] == [(), (1,), (1,)]


def test_a_tie_break_has_no_final_turns():
    table = tied()
    plain = play_out_round(table.state)
    rules = table.state.rules._replace(final_turns=True)
    assert play_out_round(table.state._replace(rules=rules)) == plain._replace(rules=rules)


def test_a_seat_outside_the_tie_break_is_no_target():
    table = tied(deck={"skips": 8})
    while SKIP not in table.play("draw").state.players[table.seat].hand:
        table.play(f"discard {text([table.events[-1].private.card])}")
    assert table.refuses("discard S 0") == "target_not_allowed"


def test_in_a_tie_break_nobody_declares_and_save_piles_start_empty():
    players = seat(DOWN, phase=1), seat(OUT, phase=1, score=30)
    table = Table(*players, preset="masters", sequence=[1], top="G12 G2")
    table.play("take, lay, save G12, draw, lay")
    assert (table.state.tie_break, table.state.turn.step) == ((0, 1), "draw")
    assert table.each("saved") == [b"", b""]
    drawn = table.play("draw").events[-1].private.card
    table.play(f"save {text([drawn])}")
    assert b"".join(table.each("saved")) == bytes([drawn])


def test_a_tie_among_bots_alone_is_shared():
    assert tied(bots=("easy", "expert")).state.winners == (1, 2)
    assert tied(bots=("easy", None)).state.tie_break == (1, 2)


def test_after_max_turns_a_round_ends_with_nobody_out_and_is_scored_as_usual():
    table = Table(DOWN, JUNK, max_turns=10, deck={"skips": 0}).play("take, lay, discard G12")
    table.idle(8)
    assert table.state.round == 1
    table.idle()
    assert table.state.rounds[0].went_out is None
    assert (table.each("score"), table.each("phase")) == ([30, 65], [2, 1])


def test_a_lost_turn_is_no_turn_played():
    table = Table(JUNK, "", top="S", max_turns=10, deck={"skips": 1})
    table.idle(9)
    assert table.state.round == 1


def test_a_tie_break_that_reaches_max_turns_is_dealt_again():
    table = tied(max_turns=10, deck={"skips": 0})
    table.idle(10)
    assert (table.state.round, table.state.tie_break, table.state.dealer) == (3, (1, 2), 2)
    assert table.each("score") == [65, 30, 30]


def test_final_turns_under_way_are_finished_past_max_turns():
    top = "G12 B3 B4 B5 B6 B7 B8 B9 B10 B11 G2 G3 G4"
    table = Table(OUT, JUNK, "", top=top, max_turns=10, final_turns=True)
    table.idle(9)
    table.play("draw, lay")
    assert table.idle(2) == [1, 2]
    assert table.state.rounds[0].went_out == 0


def test_after_max_rounds_most_phases_win_then_the_lowest_total_and_a_tie_is_shared():
    def winners(first):
        return Table(first, seat(OUT, score=30), max_rounds=1).play(BOTH_LAY).state.winners

    assert winners(seat(DOWN, completed=[7], score=900)) == (0,)
    assert winners(seat(DOWN, score=5)) == (1,)
    assert winners(seat(DOWN)) == (0, 1)


def test_tie_breaks_count_toward_max_rounds():
    table = tied(max_rounds=2, max_turns=10, deck={"skips": 0})
    table.idle(10)
    assert table.state.winners == (1, 2)
