"""Every guarded table and room says when it expires, and its players' requests prolong it."""

from datetime import datetime

import pytest

from phase10_service.guard import Guard
from phase10_service.settings import read_settings
from tests.rooms.friends import playing
from tests.servers import KEY
from tests.tables.arranged import NO_SKIPS, SHORT
from tests.tables.clocked import HINT, RECORD, RETURN, VIEW, Party

DAY = 24 * 3600


def seconds_left(api, shown):
    return datetime.fromisoformat(shown["expires_at"]).timestamp() - api.now_ms / 1000


@pytest.fixture
def writes(monkeypatch):
    names, commit = [], Guard.commit
    monkeypatch.setattr(
        Guard, "commit", lambda guard, write: names.append(write.name) or commit(guard, write)
    )
    return names


@pytest.mark.parametrize(
    ("url", "days"), [("sqlite:///games", 365), ("redis://127.0.0.1", 30)], ids=["sqlite", "redis"]
)
def test_the_default_lifetime(url, days):
    settings = read_settings({"PHASE10_SECRET_KEYS": KEY, "PHASE10_GUARD_URL": url})
    assert settings.guard_ttl_seconds == days * DAY


@pytest.mark.parametrize(
    ("path", "is_over"),
    [(VIEW, False), (HINT, False), (RETURN, False), (VIEW, True), (RECORD, True), (HINT, True)],
)
def test_a_seat_s_request_prolongs_the_table_and_a_spectator_s_does_not(guarded, path, is_over):
    table, life = Party(guarded, rules=SHORT | NO_SKIPS), guarded.tables.guard.ttl_seconds
    if is_over:
        table.play_out()
    assert seconds_left(guarded, table.last["view"]) == pytest.approx(life, rel=0.002)
    guarded.now_ms += life * 500
    assert seconds_left(guarded, table.view(None)["view"]) == pytest.approx(life / 2, rel=0.004)
    guarded.call(path, table.keys[0], token=table.token)
    assert seconds_left(guarded, table.view(None)["view"]) == pytest.approx(life, rel=0.002)


def test_looking_costs_one_write_in_a_tenth_of_the_lifetime(guarded, writes):
    table, life = Party(guarded), guarded.tables.guard.ttl_seconds
    writes.clear()
    for _ in range(50):
        guarded.now_ms += life * 10
        assert seconds_left(guarded, table.view(0)["view"]) >= 0.9 * life
    assert len(writes) in (4, 5)


@pytest.mark.parametrize("route", ["rooms", "tables"])
def test_a_member_s_look_at_either_prolongs_both_the_room_and_its_table(guarded, route):
    friends, life = playing(guarded, "Ann", "Bob"), guarded.tables.guard.ttl_seconds
    token = friends.view()["token"]
    guarded.now_ms += life * 500
    assert seconds_left(guarded, friends.view()) < 0.6 * life
    friends.view("Bob") if route == "rooms" else friends.at_table("view", "Bob", token=token)
    for shown in (friends.view(), friends.at_table("view", None)["view"]):
        assert seconds_left(guarded, shown) == pytest.approx(life, rel=0.002)


def test_an_unguarded_table_never_expires(api):
    assert "expires_at" not in Party(api).view(0)["view"]
