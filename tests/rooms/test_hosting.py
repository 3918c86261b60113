"""Closing a room, pausing its game, ending it, and looking back at the last one."""

import pytest

from tests.api import DRAW
from tests.rooms.friends import NO_SKIPS, Friends, playing, table_events

ROUTES = {
    "view": {},
    "join": {},
    "update": {"closed": False},
    "start": {"game": 1},
    "end": {"game": 1},
    "leave": {},
}


def test_a_closed_room_refuses_everyone_who_is_no_member(api):
    friends = Friends(api, "Ann", "Bob", "Cy")
    before = friends.ok("update", "Ann", closed=True)
    answers = [friends.call(route, "Di", **body) for route, body in ROUTES.items()]
    answers += [friends.call("view", None), friends.call("view", None, since=99, wait=25)]
    assert {(status, answer["code"]) for status, answer in answers} == {(403, "room_closed")}
    assert before["closed"] and friends.view("Ann") == before
    assert friends.join("Bob", name="Robert")["you"] == 2
    assert "you" not in friends.ok("leave", "Cy")
    assert friends.call("join", "Cy")[1]["code"] == "room_closed"
    assert "closed" not in friends.ok("update", "Ann", closed=False)
    assert friends.join("Cy")["you"] == 4


def test_a_spectator_who_waits_is_refused_when_the_room_closes(api, monkeypatch):
    friends = Friends(api, "Ann")
    monkeypatch.setattr(
        "phase10_service.web.waiting.Waiters.wait",
        lambda *_: bool(friends.ok("update", "Ann", closed=True)),
    )
    assert friends.call("view", None, since=1, wait=25)[1]["code"] == "room_closed"


def test_a_paused_game_has_no_deadline_and_then_a_fresh_one(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS, turn_seconds=3600)
    first = friends.at_table("view", "Bob")["view"]["deadline"]
    assert friends.ok("update", "Ann", paused=True) == friends.ok("update", "Ann", paused=True)
    skip_ahead(3601)
    assert friends.call_table("timeout", "Bob")[1]["code"] == "no_deadline"
    friends.at_table("moves", "Ann", moves=[DRAW])
    for view in (friends.move()["view"], friends.at_table("leave", "Bob")["view"]):
        assert view["paused"] and "deadline" not in view
    assert "paused" not in friends.ok("update", "Ann", paused=False)
    view = friends.at_table("view", "Ann")["view"]
    assert view["deadline"] > first and "paused" not in view
    assert table_events(friends) == ["paused", "left", "resumed"]
    friends.finish()
    assert friends.at_table("record", None)["record"]["moves"][0] == DRAW


def test_a_game_that_is_dealt_in_a_paused_room_is_paused(api):
    friends = Friends(api, "Ann", "Bob")
    friends.ok("update", "Ann", paused=True)
    friends.start()
    assert "deadline" not in friends.at_table("view", "Ann")["view"]


def test_a_room_without_a_clock(api):
    friends = playing(api, "Ann", "Bob", turn_seconds=0)
    assert friends.view()["turn_seconds"] == 0
    friends.ok("update", "Ann", paused=True)
    friends.ok("update", "Ann", paused=False)
    assert not friends.at_table("view", "Ann")["view"].keys() & {"deadline", "turn_seconds"}
    assert friends.call_table("timeout", "Bob")[1]["code"] == "no_deadline"
    assert friends.finish()["status"] == "over"


def test_the_host_ends_a_game_once_and_a_late_repeat_spares_the_next(api):
    friends = Friends(api, "Ann", "Bob")
    friends.refused("invalid_setup", "end", "Ann", game=1)
    assert friends.start()["under_way"]
    friends.refused("not_host", "end", "Bob", game=1)
    friends.refused("invalid_seat_key", "end", "a stranger", game=1)
    ended = friends.ok("end", "Ann", game=1)
    assert "under_way" not in ended and friends.ok("end", "Ann", game=1) == ended
    answer = friends.at_table("view", "Bob", since=0)
    assert (answer["view"]["winners"], answer["view"]["ended_early"]) == ([], True)
    assert "move" not in answer["events"][-1]
    assert friends.at_table("record", None)["record"]["moves"] == [{"type": "end"}]
    assert friends.start() == friends.ok("end", "Ann", game=1)


def test_the_host_ends_a_game_that_they_sit_out_or_that_rests(api):
    friends = Friends(api, "Ann", "Bob")
    friends.ok("start", "Ann", game=1, players=[{"member": 2}, {"bot": "easy"}])
    friends.at_table("leave", "Bob")
    assert "under_way" not in friends.ok("end", "Ann", game=1)


@pytest.mark.parametrize("who", ["Bob", None])
def test_the_last_game_can_be_reopened_after_a_rematch(api, who):
    friends = playing(api, "Ann", "Bob")
    over = friends.finish()
    assert "previous_token" not in friends.view()
    friends.start()
    token = friends.view(who)["previous_token"]
    view = friends.at_table("view", who, token=token)["view"]
    assert (view["table_id"], view["winners"]) == (over["table_id"], over["winners"])
    record = friends.at_table("record", who, token=token)["record"]
    assert len(record["moves"]) == over["moves_made"]
