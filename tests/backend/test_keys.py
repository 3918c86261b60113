"""What a backend key opens, what it does not, and the settings of a backend."""

from hashlib import sha256

import pytest

from phase10_service.settings import SettingsError, read_settings
from tests.api import DRAW, InProcess, pointers
from tests.backend.league import END, RESIGN, backend, opened, status
from tests.backend.receiver import BACKEND_KEY, SECRET
from tests.servers import KEY
from tests.tables.arranged import SHORT
from tests.tables.clocked import HINT, LEAVE, MOVES, RECORD, TIMEOUT, VIEW, away, kinds

LAID = [{"cards": ["R3", "B3", "G3"]}, {"cards": ["R4", "B4", "W"]}]
POSITION = {
    "players": [{"hand": ["W", "R9", "G1", "G1", "S"], "melds": LAID}, {"bot": "easy"}, {}],
    "turn": {"seat": 0, "step": "play", "just_laid": True},
    "discard_pile": ["Y2", "S"],
    "top_cards": ["B12"],
}


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"reference": "final"}, "/reference"),
        ({"seed": ""}, "/seed"),
        ({"top_cards": ["W"]}, "/top_cards"),
        ({"turn": {"seat": 0, "step": "draw"}}, "/turn"),
        ({"discard_pile": ["W"]}, "/discard_pile"),
        ({"players": [{}, {"hand": ["W"]}]}, "/players/1/hand"),
        ({"players": [{"saved": ["W"]}, {}]}, "/players/0/saved"),
        ({"players": [{"melds": LAID}, {}]}, "/players/0/melds"),
    ],
)
def test_only_a_backend_names_or_arranges_a_table(body, pointer):
    api = InProcess(PHASE10_BACKEND_KEYS=BACKEND_KEY, PHASE10_API_KEYS="for-phones")
    phone = api.with_headers({"X-API-Key": "for-phones"})
    problem = phone.refused("not_backend", "/v1/tables", **{"players": [{}, {}]} | body)
    assert pointers(problem) == [pointer]


def test_a_backend_key_passes_as_an_api_key_and_shuts_nobody_out():
    game = {"players": [{}, {}]}
    InProcess(PHASE10_BACKEND_KEYS=BACKEND_KEY).ok("/v1/games", **game)
    api = InProcess(PHASE10_BACKEND_KEYS=f"old,{BACKEND_KEY}", PHASE10_API_KEYS="for-phones")
    backend(api).ok("/v1/games", **game)
    api.refused("invalid_api_key", "/v1/games", **game)


def test_what_needs_the_key_changes_nothing_without_it(api):
    table = opened(api, 3, turn_seconds=60)
    before, token = status(table), table.token
    for client in (api, api.with_headers({"X-API-Key": BACKEND_KEY + "?"})):
        for key in (None, table.keys[0]):
            client.refused("not_backend", END, key, token=token)
            client.refused("not_backend", RESIGN, key, token=token, seat=1)
            client.refused("not_backend", TIMEOUT, key, token=token, force=True)
        client.refused("invalid_seat_key", RESIGN, token=token)
        client.refused("invalid_seat_key", TIMEOUT, token=token)
    backend(api).refused("unknown_seat", RESIGN, token=token, seat=3)
    backend(api).refused("invalid_request", RESIGN, token=token)
    backend(api).refused("too_early", TIMEOUT, token=token)
    assert status(table) == before


def test_a_backend_key_opens_no_seat_and_no_hand(api):
    table, club = opened(api, 3, seed="daily"), backend(api)
    first = table.token
    table.move(DRAW)
    for path, body in ((MOVES, {"moves": [DRAW]}), (HINT, {}), (LEAVE, {})):
        for key in (None, BACKEND_KEY):
            club.refused("invalid_seat_key", path, key, token=table.token, **body)
    club.refused("game_under_way", RECORD, token=first)
    for answer in (
        table.created,
        club.ok(VIEW, token=first, since=0),
        club.ok(TIMEOUT, token=table.token, force=True),
        club.ok(RESIGN, token=first, seat=1),
    ):
        assert not answer["view"].keys() & {"seat", "hand", "saved", "seed"}
        assert not answer.get("legal_moves")
        assert answer["events"] and not any("private" in event for event in answer["events"])


def test_a_forced_timeout_needs_no_deadline_and_its_repeat_forces_no_other(api):
    table, club = opened(api), backend(api)
    forced = club.ok(TIMEOUT, token=table.token, force=True)
    assert (kinds(forced)[0], kinds(forced)[-1]) == (("timed_out", 0), ("discarded", 0))
    assert club.ok(TIMEOUT, token=table.token, force=True) == forced
    club.refused("no_deadline", TIMEOUT, token=status(table)["token"])
    table.send(LEAVE, 0)
    table.send(LEAVE, 1)
    club.refused("no_deadline", TIMEOUT, token=table.token, force=True)


def test_a_table_without_assistance(api):
    table = opened(api, assist=False)
    assert table.last["view"]["assist"] is False
    for path in (HINT, "/v1/tables/analysis"):
        api.refused("no_assist", path, table.key, token=table.token)
    assert away(table.send(LEAVE, 1, level="master")) == {1: "normal"}


@pytest.mark.parametrize(
    "setup", [{"players": [{}, {}], "seed": "31 December ♠"}, POSITION], ids=["seed", "position"]
)
def test_an_arranged_table_deals_as_an_open_game_and_keeps_its_seed_for_the_backend(api, setup):
    table, club = opened(api, rules=SHORT, **setup), backend(api)
    first = {seat: table.view(seat, since=0) for seat in table.keys}
    table.play_out()
    for answer in (*first.values(), table.last, table.view(None)):
        assert answer["view"]["arranged"] and not answer["view"].keys() & {"seed", "seed_hash"}
    api.refused("not_backend", RECORD, table.keys[0], token=table.token)
    view, record = club.ok(VIEW, token=table.token)["view"], club.ok(RECORD, token=table.token)
    assert view["seed"] == setup.get("seed", view["seed"])
    assert view["seed_hash"] == sha256(view["seed"].encode()).hexdigest()
    dealt = api.ok("/v1/games", **setup | {"seed": view["seed"], "rules": SHORT})
    for seat, answer in first.items():
        assert answer["view"]["hand"] == dealt["state"]["players"][seat]["hand"]
        assert answer["view"]["melds"] == dealt["state"]["melds"]
    start = api.ok("/v1/games", **record["record"]["game"])["state"]
    end = api.ok("/v1/games/moves", state=start, moves=record["record"]["moves"])["state"]
    assert (end["rounds"], end["melds"]) == (view["rounds"], view["melds"])


HOOKS = {"PHASE10_WEBHOOK_URL": "https://club.example/hunter2", "PHASE10_WEBHOOK_SECRETS": SECRET}


@pytest.mark.parametrize(
    "wrong",
    [
        {"PHASE10_WEBHOOK_URL": ""},
        {"PHASE10_WEBHOOK_URL": "club.example/hunter2"},
        {"PHASE10_WEBHOOK_URL": "ftp://club.example/hunter2"},
        {"PHASE10_WEBHOOK_URL": "https://club.example:hunter2"},
        {"PHASE10_WEBHOOK_SECRETS": ""},
        {"PHASE10_WEBHOOK_SECRETS": "whsec_hunter2"},
        {"PHASE10_WEBHOOK_SECRETS": "hunter2" * 6},
        {"PHASE10_WEBHOOK_SECRETS": f"{SECRET},whsec_{'hunter2!' * 4}"},
        {"PHASE10_GUARD_URL": ""},
        {"PHASE10_BACKEND_KEYS": "hunter2é"},
        {"PHASE10_BACKEND_KEYS": "hunter2", "PHASE10_API_KEYS": "other,hunter2"},
    ],
)
def test_a_wrong_setting_stops_the_start_and_is_not_quoted(wrong):
    right = {"PHASE10_SECRET_KEYS": KEY, "PHASE10_GUARD_URL": "redis://127.0.0.1", **HOOKS}
    read_settings(right)
    with pytest.raises(SettingsError, match=next(iter(wrong))) as stopped:
        read_settings(right | wrong)
    assert "hunter2" not in str(stopped.value)
