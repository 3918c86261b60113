"""Who is here, who stands in for the host, and the clock after everyone was gone."""

import os
from pathlib import Path

import pytest

from phase10_service.guard import Guard, unavailable
from tests.api import DRAW, InProcess
from tests.rooms.friends import NO_SKIPS, Friends, flagged, playing, table_events


def test_a_member_is_here_for_forty_seconds(api, skip_ahead):
    friends = Friends(api, "Ann", "Bob", "Cy")
    skip_ahead(30)
    version = friends.view("Bob")["version"]
    assert flagged(friends, "here") == ["Ann", "Bob", "Cy"]
    skip_ahead(11)
    friends.view("a stranger")
    assert flagged(friends, "here") == ["Bob"] and friends.view()["version"] == version


def test_any_request_to_the_table_counts_and_replicas_agree(url, api, skip_ahead):
    friends = playing(api, "Ann", "Bob", "Cy", rules=NO_SKIPS)
    skip_ahead(41)
    friends.at_table("moves", "Ann", moves=[DRAW])
    friends.at_table("view", "Cy")
    friends.api = InProcess(PHASE10_GUARD_URL=url)
    assert flagged(friends, "here") == ["Ann", "Cy"]


def test_asking_for_the_record_counts_too(api, skip_ahead):
    friends = playing(api, "Ann", "Bob")
    friends.ok("end", "Ann", game=1)
    skip_ahead(41)
    for who in ("Bob", "a stranger"):
        friends.at_table("record", who)
    assert flagged(friends, "here") == ["Bob"]


def test_whoever_waits_is_here_from_the_start_of_the_wait(api, skip_ahead, monkeypatch):
    friends, seen = playing(api, "Ann", "Bob"), []

    def wait(*_):
        seen.append(flagged(friends, "here"))
        skip_ahead(41)

    monkeypatch.setattr("phase10_service.web.waiting.Waiters.wait", wait)
    skip_ahead(41)
    friends.view("Bob", since=99, wait=25)
    friends.at_table("view", "Ann", since=99, wait=25)
    assert seen == [["Bob"], ["Ann"]] and flagged(friends, "here") == []


def test_being_here_costs_no_commit(url, api, skip_ahead, monkeypatch):
    friends = playing(api, "Ann", "Bob")
    monkeypatch.setattr(Guard, "commit", lambda *_: pytest.fail("A look made a commit."))
    for _ in range(3):
        skip_ahead(41)
        friends.view("Ann")
        friends.at_table("view", "Bob")
        assert flagged(friends, "here") == ["Ann", "Bob"]
    if url.startswith("sqlite"):
        assert os.stat(Path(url.removeprefix("sqlite:///") + "-marks")).st_mode & 0o077 == 0


def test_if_the_store_cannot_tell_everyone_is_here_and_the_game_goes_on(
    api, skip_ahead, monkeypatch
):
    def refuse(*_):
        raise unavailable("The disk is full.")

    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS)
    for store in ("SqliteMarks", "RedisMarks"):
        monkeypatch.setattr(f"phase10_service.guard.marks.{store}.set", refuse)
    skip_ahead(301)
    assert all(member["here"] for member in friends.view("Bob")["members"])
    assert friends.call("update", "Bob", closed=True)[1]["code"] == "not_host"
    assert friends.at_table("timeout", "Bob")["events"][0]["type"] == "timed_out"


def test_the_role_passes_to_the_longest_standing_member_who_is_here_and_comes_back(api, skip_ahead):
    friends = Friends(api, "Ann", "Bob", "Cy")
    skip_ahead(41)
    assert (flagged(friends, "host"), flagged(friends, "deputy")) == (["Ann"], [])
    for who in ("Cy", "Bob"):
        friends.view(who)
        assert flagged(friends, "host") == flagged(friends, "deputy") == [who]
    friends.refused("not_host", "update", "Cy", turn_seconds=5)
    assert friends.ok("update", "Bob", turn_seconds=5)["turn_seconds"] == 5
    assert friends.ok("start", "Bob", game=1)["game"] == 1
    assert friends.ok("update", "Ann", turn_seconds=6)["members"][0]["host"]
    assert flagged(friends, "deputy") == []
    friends.refused("not_host", "end", "Bob", game=1)


def test_a_deputy_removes_neither_an_idle_host_nor_anyone_else(api, skip_ahead):
    friends = Friends(api, "Ann", "Bob", "Cy")
    skip_ahead(3600)
    friends.view("Bob")
    assert flagged(friends, "away") == []
    for member in (1, 3):
        friends.refused("not_host", "leave", "Bob", member=member)


def test_friends_go_on_without_a_clock_when_the_host_s_key_is_lost(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", turn_seconds=0)
    skip_ahead(41)
    again = friends.join("Ann again")["you"]
    friends.ok("end", "Bob", game=1)
    friends.ok("start", "Bob", game=2, players=[{"member": again, "score": 35}, {"member": 2}])
    view = friends.at_table("view", "Ann again")["view"]
    assert view["hand"] and view["players"][0]["score"] == 35


def test_nobody_is_away_once_the_game_is_over(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", "Cy")
    friends.at_table("leave", "Cy")
    assert flagged(friends, "away") == ["Cy"]
    friends.finish()
    skip_ahead(41)
    friends.view("Bob")
    assert flagged(friends, "away") == []
    friends.refused("not_host", "leave", "Bob", member=3)


def test_a_deputy_ends_only_a_game_that_they_were_dealt_into(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", bots=["easy"])
    skip_ahead(41)
    friends.join("Cy")
    friends.refused("not_host", "end", "Cy", game=1)
    friends.join("Cy", seat=2)
    friends.refused("not_host", "end", "Cy", game=1)
    assert "under_way" not in friends.ok("end", "Bob", game=1)


@pytest.mark.parametrize("first", ["room", "view", "wait", "timeout", "move"])
def test_a_deadline_that_passed_while_everyone_was_gone_is_set_anew(api, skip_ahead, first):
    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS)
    skip_ahead(301)
    if first == "room":
        friends.view("Bob")
    elif first == "view":
        friends.at_table("view", "Bob")
    elif first == "wait":
        friends.at_table("view", "Bob", since=0, wait=1)
    elif first == "move":
        friends.at_table("moves", "Ann", moves=[DRAW])
    code = friends.call_table("timeout", "Bob")[1]["code"]
    assert code == ("too_early" if first == "wait" else "stale_token")
    assert friends.call_table("timeout", "Bob")[1]["code"] == "too_early"
    assert table_events(friends) == ["clock_reset"]
    friends.stay("Bob", 301, skip_ahead)
    assert friends.at_table("timeout", "Bob")["events"][0]["type"] == "timed_out"


@pytest.mark.parametrize(("gone", "event"), [(301, "timed_out"), (400, "clock_reset")])
def test_an_app_that_sleeps_until_each_deadline_gets_its_timeout(api, skip_ahead, gone, event):
    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS)
    for seconds in (301, gone):
        skip_ahead(seconds)
        friends.call_table("timeout", "Bob")
    assert table_events(friends) == ["clock_reset", event]


def test_a_deadline_that_passed_while_the_server_was_down_is_set_anew(url, api, skip_ahead):
    friends = playing(api, "Ann", "Bob", turn_seconds=10)
    before = friends.at_table("view", "Bob")["view"]
    skip_ahead(11)
    friends.api = InProcess(PHASE10_GUARD_URL=url)
    after = friends.at_table("view", "Bob", since=before["seq"], wait=25)["view"]
    assert after["turn"] == before["turn"] and after["deadline"] > before["deadline"]
    skip_ahead(11)
    assert friends.at_table("timeout", "Bob")["events"][0]["type"] == "timed_out"


def test_a_slow_game_times_out_although_nobody_stayed_for_it(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", turn_seconds=3600)
    skip_ahead(3601)
    assert friends.at_table("timeout", "Bob")["events"][0]["type"] == "timed_out"
