"""Who may do and see what at an unguarded table."""

from hashlib import sha256

import pytest

from phase10 import make_rules
from tests.api import DRAW, Sitters, pointers
from tests.tables.arranged import arranged_table, key_of
from tests.tables.clocked import HINT, MOVES, VIEW, Clocked

OWN_KEY = "a key of my own making, with ünïcödé"
TAKE = {"type": "draw", "source": "discard"}


def hashed(key):
    return sha256(key.encode()).hexdigest()


def test_the_creator_sees_what_a_spectator_sees(api):
    table = Sitters(api, [{"bot": "easy"}, {}, {}])
    assert list(table.keys) == table.created["view"]["service_keyed_seats"] == [1, 2]
    assert table.created["view"] == table.view(None)["view"]
    assert table.created["events"] == table.view(None)["events"]
    assert not any("private" in event for event in table.created["events"])
    assert table.created["view"]["guarded"] is False
    assert not table.created["view"].keys() & {"hand", "seed", "seed_hash"}


def test_a_player_may_make_their_own_key(api):
    table = Sitters(api, [{"key_hash": hashed(OWN_KEY).upper()}, {}])
    assert list(table.keys) == table.created["view"]["service_keyed_seats"] == [1]
    assert api.ok(VIEW, OWN_KEY, token=table.token)["view"]["seat"] == 0
    api.refused("invalid_seat_key", VIEW, hashed(OWN_KEY), token=table.token)


def test_a_short_key_opens_nothing(api):
    table = Sitters(api, [{"key_hash": hashed("short")}, {}])
    assert "32" in api.refused("invalid_seat_key", VIEW, "short", token=table.token)["detail"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"players": [{"key_hash": "ab" * 32}, {"key_hash": "AB" * 32}]}, "duplicate_key_hash"),
        ({"players": [{"key_hash": "ab" * 32, "bot": "easy"}, {}]}, "invalid_setup"),
        ({"players": [{"bot": "easy"}] * 2}, "invalid_setup"),
        ({"players": [{"key_hash": "xy" * 32}, {}]}, "invalid_request"),
        ({"players": [{}, {}], "seed": "mine"}, "not_backend"),
        ({"players": [{"hand": ["W"]}, {}]}, "not_backend"),
        ({"players": [{}, {}], "turn_seconds": 30}, "guard_required"),
        ({"players": [{}, {}], "guarded": True}, "guard_required"),
        ({"players": [{}, {}], "turn_seconds": 30, "away_after": 11}, "invalid_request"),
        ({"players": [{"phase": 11}, {}]}, "unknown_phase"),
        ({"players": [{"phase": 2, "completed": [2]}, {}]}, "invalid_setup"),
    ],
)
def test_a_table_that_cannot_be(api, body, code):
    api.refused(code, "/v1/tables", **{"guarded": False} | body)


@pytest.mark.parametrize("preset", ["classic", "masters", "even_phases"])
def test_players_carry_their_standing_over_as_in_an_open_game(api, preset):
    players = [{"phase": 4, "score": 1_000_000}, {"completed": [2, 8], "score": 15}]
    request = {"players": players, "rules": {"preset": preset}}
    opened, table = api.ok("/v1/games", **request)["state"], Sitters(api, **request)
    for mine, theirs in zip(opened["players"], table.view(0)["view"]["players"], strict=True):
        assert all(mine.get(name) == theirs.get(name) for name in ("phase", "completed", "score"))


def test_with_nothing_set_up_only_a_table_that_asks_is_guarded(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    api = Clocked(PHASE10_SECRET_KEYS="")
    assert Sitters(api, guarded=False).move(DRAW)["view"]["guarded"] is False
    assert not list(tmp_path.rglob("*sqlite*"))
    for asked in ({"guarded": True}, {"turn_seconds": 60}):
        assert Sitters(api, **asked).move(DRAW)["view"]["guarded"] is True
    assert list(tmp_path.rglob("*sqlite*"))


def test_nobody_moves_or_asks_for_another_seat(api):
    table, foreign = Sitters(api), Sitters(api).keys[0]
    other = table.keys[1 - table.mover]
    for path, body in ((MOVES, {"moves": [DRAW]}), (HINT, {})):
        api.refused("not_your_turn", path, other, token=table.token, **body)
        api.refused("invalid_seat_key", path, foreign, token=table.token, **body)
        api.refused("invalid_seat_key", path, token=table.token, **body)
    api.refused("invalid_seat_key", VIEW, foreign, token=table.token)
    assert (
        api.ok(HINT, table.key, token=table.token)["move"] in table.view(table.mover)["legal_moves"]
    )
    api.refused("no_deadline", "/v1/tables/timeout", other, token=table.token)


@pytest.mark.parametrize(
    "first",
    [
        DRAW,
        {"type": "discard", "card": "R1"},
        {"type": "save", "card": "R1"},
        {"type": "declare", "phase": 1},
    ],
)
def test_a_move_that_shows_cards_comes_last_whether_legal_or_not(api, first):
    table = Sitters(api)
    problem = api.refused("move_not_last", MOVES, table.key, token=table.token, moves=[first, DRAW])
    assert pointers(problem) == ["/moves/0"]


def test_going_out_without_a_discard_comes_last_too(api):
    token = arranged_table("R1 B1 G1 Y1 R1 R2 B2 G2 Y2 R2", top_cards="B2")
    moves = [TAKE, {"type": "lay_down"}]
    assert api.ok(MOVES, key_of(0), token=token, moves=moves)["view"]["round"] == 2
    problem = api.refused("move_not_last", MOVES, key_of(0), token=token, moves=[*moves, DRAW])
    assert pointers(problem) == ["/moves/1"]


def test_a_whole_turn_from_the_discard_pile_fits_one_request(api):
    token = arranged_table("R1 B1 G1 R2 B2 R7 R8 R9 R10 R11", top_cards="G2")
    moves = [TAKE, {"type": "lay_down"}, {"type": "discard", "card": "R11"}]
    answer = api.ok(MOVES, key_of(0), token=token, moves=moves)
    assert [event["type"] for event in answer["events"]] == ["drew", "laid_down", "discarded"]


def test_a_swap_and_a_meld_share_a_request_unless_the_hand_is_emptied(api):
    rules = make_rules(wild_swap=True, extra_melds=True, phases=[[("set", 3)]], hand_size=6)
    token = arranged_table("R1 B1 W G1 R9 B9", top_cards="G9", rules=rules)
    down = [TAKE, {"type": "lay_down", "groups": [{"cards": ["R1", "B1", "W"]}]}]
    swap = {"type": "swap", "card": "G1", "meld": 0}
    meld = {"type": "meld", "groups": [{"cards": ["R9", "B9", "W"]}]}
    moves = [*down, swap, meld, {"type": "discard", "card": "G9"}]
    answer = api.ok(MOVES, key_of(0), token=token, moves=moves)
    assert [event["type"] for event in answer["events"][2:4]] == ["swapped", "melded"]
    assert api.ok(VIEW, key_of(0), token=answer["token"], since=3)["events"] == answer["events"]
    meld["groups"][0]["cards"].append("G9")
    problem = api.refused("move_not_last", MOVES, key_of(0), token=token, moves=moves)
    assert pointers(problem) == ["/moves/3"]


def test_view_gives_the_events_since_the_seats_last_move(api):
    table = Sitters(api, [{}, {"bot": "easy"}])
    table.move(DRAW)
    own, *replies = table.move(table.last["legal_moves"][-1])["events"]
    assert table.view(0)["events"] == replies
    assert table.view(0, since=own["seq"] - 1)["events"] == [own, *replies]
    assert table.view(0, since=10**6)["events"] == []
    assert "events_truncated" not in table.view(0, since=0)


def test_a_token_keeps_the_last_64_events(api):
    table = Sitters(api)
    while table.last["view"]["seq"] < 70:
        table.step()
    seq = table.last["view"]["seq"]
    assert "events_truncated" not in table.view(0, since=seq - 64)
    older = table.view(0, since=seq - 65)
    assert (older["events_truncated"], len(older["events"])) == (True, 64)


def test_the_mark_tells_a_token_that_does_not_descend_from_my_move(api):
    token = arranged_table("R1", top_cards="R9")
    drew, took = (api.ok(MOVES, key_of(0), token=token, moves=[move]) for move in (DRAW, TAKE))
    assert drew["view"]["last_move_mark"] != took["view"]["last_move_mark"]
    assert "last_move_mark" not in api.ok(VIEW, key_of(0), token=token)["view"]
    mine = api.ok(MOVES, key_of(0), token=drew["token"], moves=[{"type": "discard", "card": "R1"}])
    theirs = api.ok(MOVES, key_of(1), token=mine["token"], moves=[DRAW])
    later = api.ok(VIEW, key_of(0), token=theirs["token"])
    assert later["view"]["last_move_mark"] == mine["view"]["last_move_mark"]
