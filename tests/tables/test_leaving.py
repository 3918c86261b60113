"""Leaving, returning, and being counted as away after time-outs."""

from functools import partial

import pytest

from phase10 import SKIP, Seat, make_rules, new_game
from phase10_service.tables import changes
from phase10_service.tables.seats import key_digest
from phase10_service.wire.tables import time_json
from tests.api import DRAW, pointers
from tests.tables.arranged import DRAWN, NO_SKIPS, TIED, key_of, sealed
from tests.tables.clocked import LEAVE, MOVES, RETURN, TIMEOUT, VIEW, Party, away, kinds


def test_leaving_out_of_turn_changes_only_the_seat(api):
    table = Party(api, 3, rules=NO_SKIPS)
    before = table.view(2)
    left = table.send(LEAVE, 2, level="master")
    assert (kinds(left), away(left)) == ([("left", 2)], {2: "master"})
    assert left["view"]["moves_made"] == before["view"]["moves_made"] + 1
    assert (left["view"]["hand"], left["view"]["turn"]) == (
        before["view"]["hand"],
        before["view"]["turn"],
    )
    assert table.view(0, since=before["view"]["seq"])["events"] == left["events"]
    assert away(table.view(None)) == {2: "master"}


def test_the_bot_plays_until_the_person_returns(api):
    table = Party(api, 2, rules=NO_SKIPS)
    table.send(LEAVE, 1)
    table.play_turn()
    assert ("discarded", 1) in kinds(table.last)
    assert (table.mover, away(table.last)) == (0, {1: "normal"})
    api.refused("not_your_turn", MOVES, table.keys[1], token=table.token, moves=[DRAW])
    made = table.last["view"]["moves_made"]
    back = table.send(RETURN, 1)
    assert (kinds(back), back["view"]["moves_made"]) == ([("returned", 1)], made + 1)
    assert not back["view"]["players"][1].keys() & {"away", "bot"}
    table.play_turn()
    assert table.mover == 1


@pytest.mark.parametrize("step", ["declare", "draw", "play"])
def test_the_bot_finishes_the_turn_under_way(api, step):
    table = Party(api, 2, rules={"preset": "masters", **NO_SKIPS})
    while table.last["view"]["turn"]["step"] != step:
        table.step()
    seat = table.mover
    left = table.send(LEAVE, seat)
    assert kinds(left)[0] == ("left", seat)
    assert {who for _, who in kinds(left)} == {seat}
    assert (len(kinds(left)) > 1, table.mover, left["legal_moves"]) == (True, 1 - seat, [])


def test_asking_for_what_is_already_so_changes_nothing(api):
    table = Party(api, 2)
    first = table.token
    assert (table.send(RETURN, 1)["events"], table.token) == ([], first)
    left = table.send(LEAVE, 1)
    assert api.ok(LEAVE, table.keys[1], token=first) == left
    again = table.send(LEAVE, 1, level="easy")
    assert again == left | {"events": []}


@pytest.mark.parametrize("last", [0, 2])
def test_the_game_rests_when_the_last_person_leaves_and_the_first_back_starts_it(api, last):
    table = Party(api, [{}, {"bot": "easy"}, {}], rules=NO_SKIPS)
    table.send(LEAVE, 2 - last)
    turn, left = table.last["view"]["turn"], table.send(LEAVE, last)
    assert (kinds(left), left["view"]["turn"], left["legal_moves"]) == ([("left", last)], turn, [])
    api.refused("not_your_turn", MOVES, table.keys[last], token=table.token, moves=[DRAW])
    back = table.send(RETURN, 2 - last)
    assert ("discarded", last) in kinds(back)
    assert (table.mover, away(back)) == (2 - last, {last: "normal"})


@pytest.mark.parametrize("path", [LEAVE, RETURN])
def test_only_the_seats_key_will_do(api, path):
    table, foreign = Party(api, 3), Party(api).keys[0]
    api.refused("invalid_seat_key", path, token=table.token)
    api.refused("invalid_seat_key", path, foreign, token=table.token)


def test_a_finished_game_has_nothing_to_leave(api):
    table = Party(api, 2, rules={"max_rounds": 1, "max_turns": 10})
    table.play_out()
    last = table.token
    assert (table.send(LEAVE, 0)["events"], table.token) == ([], last)


def test_a_tie_between_an_absent_person_and_a_bot_is_played_out(api):
    table = Party(api, [{}, {"bot": "normal"}, {"score": 5}], rules=TIED)
    table.send(LEAVE, 0)
    table.play_out()
    last = table.last["view"]["rounds"][-1]
    assert last["tie_break"] and table.last["view"]["winners"] == [last["went_out"]]


def test_leaving_in_a_tie_break_ends_the_game_if_nobody_in_it_is_present(api):
    table = Party(api, [{}, {}, {"score": 5}], rules=TIED)
    while not table.last["view"].get("tie_break"):
        table.step()
    table.send(LEAVE, table.mover)
    assert not table.over
    table.send(LEAVE, table.mover)
    assert table.over and len(table.last["view"]["winners"]) == 1


def test_a_tie_break_that_absent_people_draw_is_shared_and_not_repeated(api):
    table = Party(api, [{}, {}, {"score": 5}], rules=DRAWN)
    table.send(LEAVE, 0)
    table.send(LEAVE, 1)
    table.play_out()
    view = table.last["view"]
    assert (view["round"], view["winners"], view["rules"]["max_rounds"]) == (2, [0, 1], 200)


def test_stand_ins_do_not_keep_the_last_person_from_moving(api):
    rules = make_rules(skip_limit="pending", deck={"skips": 8}, hand_size=8, sequence=[1])
    skips = bytes([SKIP])
    seats = [Seat(), Seat(hand=skips * 7)]
    token = sealed(*new_game(seats, "00" * 32, rules, dealer=0, top_cards=b"\0"))
    left = api.ok(LEAVE, key_of(1), token=token)
    assert left["view"]["turn"]["seat"] == 0
    assert kinds(left).count(("skipped", 0)) == 4


def test_any_token_of_a_guarded_table_serves(guarded):
    table = Party(guarded, 3, rules=NO_SKIPS)
    first = table.token
    while table.last["view"]["moves_made"] < 70:
        table.step()
    made, seat = table.last["view"]["moves_made"], (table.mover + 1) % 3
    for count, (path, kind) in enumerate([(LEAVE, "left"), (RETURN, "returned")] * 2, 1):
        answer = table.send(path, seat, token=first)
        assert (kinds(answer), answer["view"]["moves_made"]) == ([(kind, seat)], made + count)
        assert table.send(path, seat, token=first) == answer | {"events": []}


def test_a_repeated_leave_gets_its_answer_until_the_table_moves_on(guarded):
    table = Party(guarded, 2, rules=NO_SKIPS)
    first, left = table.token, table.send(LEAVE, 0)
    assert guarded.ok(LEAVE, table.keys[0], token=first) == left
    guarded.refused("stale_token", MOVES, table.keys[0], token=first, moves=[DRAW])
    table.step()
    late = guarded.ok(LEAVE, table.keys[0], token=first)
    assert (late["token"], late["events"]) == (table.token, [])


def test_leaving_keeps_another_seats_clock_and_restarts_its_own(guarded):
    table = Party(guarded, 3, turn_seconds=60, rules=NO_SKIPS)
    deadline = table.last["view"]["deadline"]
    guarded.now_ms += 5000
    assert table.send(LEAVE, 2)["view"]["deadline"] == deadline
    assert table.send(RETURN, 2)["view"]["deadline"] == deadline
    assert table.send(LEAVE, 0)["view"]["deadline"] > deadline


def test_a_time_out_is_announced_before_the_bots_moves(guarded):
    table = Party(guarded, 2, turn_seconds=60, rules=NO_SKIPS)
    guarded.now_ms += 59_001
    early = guarded.refused("too_early", TIMEOUT, table.keys[1], token=table.token)
    assert early["values"] == {"seconds": 1}
    for _ in range(3):
        assert kinds(table.time_out(1))[:2] == [("timed_out", 0), ("drew", 0)]
        table.play_turn()
    assert away(table.last) == {}


def test_a_seat_has_left_after_so_many_time_outs_in_a_row(guarded):
    table = Party(guarded, 2, turn_seconds=60, away_after=2, rules=NO_SKIPS)
    assert table.last["view"]["away_after"] == 2
    table.time_out(1)
    for _ in range(3):  # Seat 1, seat 0 in time, and seat 1.
        table.play_turn()
    assert away(table.time_out(1)) == {}
    table.play_turn()
    table.move(DRAW)
    made, second = table.last["view"]["moves_made"], table.time_out(1)
    announced, moves = kinds(second)[:2], kinds(second)[2:]
    assert (announced, moves[-1]) == ([("timed_out", 0), ("left", 0)], ("discarded", 0))
    assert (away(second), second["view"]["moves_made"]) == ({0: "normal"}, made + 1 + len(moves))
    table.send(RETURN, 0)
    table.play_turn()
    assert away(table.time_out(1)) == {}


def test_the_last_person_times_out_like_anyone_and_comes_back_to_a_fresh_clock(guarded):
    table = Party(guarded, 2, turn_seconds=60, away_after=1, rules=NO_SKIPS)
    assert away(table.time_out(1)) == {0: "normal"}
    resting = table.time_out(0)
    assert (kinds(resting), len(away(resting))) == ([("timed_out", 1), ("left", 1)], 2)
    assert "deadline" not in resting["view"]
    guarded.now_ms += 3_000_000
    guarded.refused("no_deadline", TIMEOUT, table.keys[0], token=table.token)
    back = table.send(RETURN, 1)
    assert (kinds(back), table.mover) == ([("returned", 1)], 1)
    assert back["view"]["deadline"] == time_json(guarded.now_ms + 60_000)


def test_away_after_needs_a_deadline(guarded):
    problem = guarded.refused("invalid_setup", "/v1/tables", players=[{}, {}], away_after=2)
    assert pointers(problem) == ["/away_after"]


def test_a_seat_that_is_taken_over_kills_its_old_key(guarded):
    table = Party(guarded, [{}, {}, {"bot": "easy"}], rules=NO_SKIPS)
    tables, first, old = guarded.tables, table.token, table.keys[0]
    table.move(DRAW)
    newest = partial(tables.newest, table.last["view"]["table_id"])
    stale, digests = newest(), [key_digest(key_of(seat).encode()) for seat in range(3)]
    tables.change_once(stale, lambda at: changes.freed(at, 0, digests[2], removed=False))
    assert newest().table.state.turn.seat == 1
    tables.change_once(stale, lambda at: changes.taken_over(at, 0, digests[0], "Late"))
    assert newest().table.places[0].vacant
    tables.change_once(newest(), lambda at: changes.taken_over(at, 0, digests[0], "Next"))
    tables.change_once(newest(), lambda at: changes.taken_over(at, 2, digests[1], "Last"))
    for path, body in ((VIEW, {}), (RETURN, {}), (MOVES, {"moves": [DRAW]})):
        guarded.refused("invalid_seat_key", path, old, token=first, **body)
    seen = guarded.ok(VIEW, key_of(0), token=first)
    assert kinds(seen)[-2:] == [("joined", 0), ("joined", 2)]
    assert [player["name"] for player in seen["view"]["players"]] == ["Next", "Player 2", "Last"]
    assert away(seen) == {0: "normal", 2: "easy"}
    assert seen["view"]["service_keyed_seats"] == [1]
