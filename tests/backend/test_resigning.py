"""Resigning and ending at a table, and the races that they can meet."""

from random import Random

import pytest

from tests.api import DRAW, Sitters
from tests.backend.league import END, RESIGN, backend, opened, status
from tests.guard.staging import before_call
from tests.rooms.friends import playing
from tests.tables.arranged import HOUSE, NO_SKIPS, TIED
from tests.tables.clocked import LEAVE, MOVES, RECORD, RETURN, TIMEOUT, Clocked, away, kinds


def test_a_resignation_takes_any_token_and_its_repeat_changes_nothing(api):
    table = opened(api, 3, turn_seconds=60)
    first, deadline = table.token, table.move(DRAW)["view"]["deadline"]
    before = table.token
    resigned = table.send(RESIGN, 2)
    assert resigned["events"] == [{"seq": resigned["view"]["seq"], "type": "resigned", "seat": 2}]
    assert resigned["view"]["players"][2]["resigned"] and resigned["view"]["deadline"] == deadline
    assert table.send(RESIGN, 2, token=before) == resigned
    for path in (RESIGN, LEAVE, RETURN):
        assert table.send(path, 2, token=first) == resigned | {"events": []}
    over = table.send(RESIGN, 0, token=first)
    assert (over["view"]["winners"], over["view"]["ended_early"]) == ([1], True)
    assert [player["rank"] for player in status(table)["players"]] == [2, 1, 3]
    assert table.send(RESIGN, 1)["events"] == backend(api).ok(END, token=first)["events"] == []


def test_only_the_resigner_s_own_turn_gives_a_fresh_clock(api):
    table = opened(api, 4, turn_seconds=60)
    deadline = table.last["view"]["deadline"]
    api.now_ms += 5000
    assert table.send(RESIGN, 2)["view"]["deadline"] == deadline
    assert table.send(RESIGN, 0)["view"]["deadline"] > deadline


def test_an_end_in_the_first_round_has_no_winner_and_shows_no_new_move_type(api):
    table = opened(api)
    ended = backend(api).ok(END, token=table.token)
    assert ended["events"] == [{"seq": ended["view"]["seq"], "type": "game_ended", "winners": []}]
    assert backend(api).ok(END, token=table.token) == ended
    assert api.ok(RECORD, token=table.token)["record"]["moves"] == [{"type": "end"}]


def test_an_unguarded_table_can_be_resigned():
    api = Clocked()
    table = Sitters(api)
    assert api.ok(RESIGN, table.keys[0], token=table.token)["view"]["winners"] == [1]


def test_a_game_rests_when_the_one_who_was_present_resigns(api):
    table = opened(api, [{}, {}, {"bot": "easy"}], turn_seconds=60)
    table.send(LEAVE, 1)
    resting = table.send(RESIGN, 0)
    assert kinds(resting) == [("resigned", 0)] and "deadline" not in resting["view"]
    assert "deadline" in table.send(RETURN, 1)["view"]


def test_under_when_away_resign_no_bot_plays_on(api):
    # Under these rules nobody can go out in a first turn.
    rules = NO_SKIPS | {"hit_on_lay_down_turn": False}
    table = opened(api, 3, rules=rules, when_away="resign", turn_seconds=60, away_after=2)
    assert table.last["view"]["when_away"] == "resign"
    assert kinds(table.send(LEAVE, 2)) == [("resigned", 2)]
    table.time_out(1)
    table.play_turn()
    token, last = table.token, table.time_out(1)
    assert kinds(last) == [("timed_out", 0), ("resigned", 0), ("game_ended", None)]
    assert (away(last), last["view"]["winners"]) == ({}, [1])
    assert table.send(TIMEOUT, 1, token=token) == last


def test_a_newcomer_cannot_resign_a_seat_before_it_is_theirs(api):
    friends = playing(api, "Ann", bots=["easy"])
    friends.join("Bob", seat=1)
    assert friends.call_table("resign", "Bob")[1]["code"] == "not_your_turn"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("rival", [RESIGN, END])
def test_against_the_winning_discard_one_request_wins(api, rival, order):
    laid = [{"cards": [f"{color}{number}" for color in "RRBBG"]} for number in (3, 4)]
    setup = {"turn": {"seat": 0, "step": "play"}, "rules": {"sequence": [1]}}
    results, discard = set(), [{"type": "discard", "card": "R9"}]
    for number in range(2):
        table = opened(api, [{"hand": ["R9"], "melds": laid}, {}], **setup)
        token = table.token
        first, second = [
            lambda table=table: api.call(MOVES, table.keys[0], token=table.token, moves=discard),
            lambda token=token: backend(api).call(
                rival, token=token, **{"seat": 0} if rival == RESIGN else {}
            ),
        ][::order]
        with before_call(number, second) as between:
            answer = first()
        (_, moved), (stopped_status, stopped) = [answer, *between][::order]
        found = status(table)
        assert (stopped_status, stopped["token"]) == (200, found["token"])
        results.add((moved.get("code"), "ended_early" in found, tuple(found["winners"])))
    lost = ("stale_token", True, (1,) if rival == RESIGN else ())
    assert results == {lost if order == 1 else (None, False, (0,))}


@pytest.mark.parametrize(
    "seeds", [range(1, 3), pytest.param(range(3, 25), marks=pytest.mark.full)], ids=["few", "many"]
)
def test_whatever_is_sent_the_game_ends_and_its_record_replays_to_the_same_ranks(api, seeds):
    for seed in seeds:
        rng = Random(seed)
        rules = rng.choice([HOUSE, {"preset": "masters"}, {"final_turns": True}, TIED, NO_SKIPS])
        players = [{}, *rng.choices([{}, {}, {"bot": "easy"}], k=rng.randint(1, 3))]
        terms = {"when_away": rng.choice(["bot", "resign"]), "turn_seconds": 9, "away_after": 2}
        table = opened(api, players, rules=rules | {"max_rounds": 3, "max_turns": 10}, **terms)
        while status(table)["status"] == "playing":
            seat, chance = rng.choice(list(table.keys)), rng.random()
            if "deadline" not in table.last["view"]:
                table.send(RETURN, seat)
            elif chance < 0.01:
                backend(api).ok(END, token=table.created["token"])
            elif chance < 0.05:
                backend(api).ok(RESIGN, token=table.token, seat=rng.randrange(len(players)))
            elif chance < 0.15:
                table.send(rng.choice([LEAVE, RETURN, RETURN]), seat)
            elif chance < 0.25:
                table.time_out(seat)
            else:
                table.play_turn()
        record, found = api.ok(RECORD, token=table.token)["record"], status(table)
        game = api.ok("/v1/games", **record["game"])
        state = api.ok("/v1/games/moves", state=game["state"], moves=record["moves"])["state"]
        view = api.ok("/v1/games/view", state=state)["view"]
        assert view["winners"] == found["winners"], seed
        assert [p["rank"] for p in view["players"]] == [p["rank"] for p in found["players"]], seed
