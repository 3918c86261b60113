"""The guard's whole store as a release left it. Each game in it is played to its end."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.api import InProcess, eager
from tests.formats.hashes import redis_holding
from tests.formats.known import as_known
from tests.rooms.friends import Friends
from tests.tables.clocked import MOVES, RECORD, VIEW

FOLDER = Path(__file__).parent / "2"


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text())


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.full)])
def stored(request, tmp_path):
    """What the release answered, and today's service on its store."""
    case = read(f"games_{request.param}")

    def opened(url):
        return case, InProcess(PHASE10_SECRET_KEYS=case["secret_key"], PHASE10_GUARD_URL=url)

    if request.param == "sqlite":
        copy = shutil.copy(FOLDER / "games.sqlite3", tmp_path)
        with closing(sqlite3.connect(copy)) as database, database:
            database.execute("UPDATE entries SET expires = ?", [time.time() + 3600.5])
        yield opened(f"sqlite:///{copy}")
    else:
        with redis_holding(tmp_path, case["redis_hashes_in_hex"]) as (url, _):
            yield opened(url)


def replayed(api, record):
    first = api.ok("/v1/games", **record["game"])["state"]
    return api.ok("/v1/games/moves", state=first, moves=record["moves"])["state"]


def test_a_room_with_an_absent_player_and_a_seat_taken_over(stored):
    case, api = stored[0]["mid_game"], stored[1]
    friends = Friends(api, "Someone else")
    friends.invite = case["room"]["invite"]
    friends.keys |= case["keys"]
    assert as_known(friends.view("Ann"), case["room"]) == case["room"]
    for who, answer in case["tables"].items():
        # The turn's deadline is long past, and so may have been set anew.
        answer["view"].pop("deadline")
        seen = api.ok(VIEW, case["keys"][who], token=answer["token"], since=0)
        assert as_known(seen["view"], answer["view"]) == answer["view"]
        assert as_known(seen["events"], answer["events"]) == answer["events"]
    assert not friends.is_seated("Cy")
    assert "away" not in friends.at_table("return", "Bob")["view"]["players"][1]
    over = friends.finish()
    assert replayed(api, friends.at_table("record", None)["record"])["rounds"] == over["rounds"]
    assert friends.ok("start", "Ann", game=2)["game"] == 2


def test_a_finished_game_has_its_result_and_its_record(stored):
    case, api = stored[0]["finished"], stored[1]
    seen = api.ok(VIEW, case["seat_key"], token=case["first_token"], since=0)
    assert as_known(seen, case["answer"]) == case["answer"]
    record = api.ok(RECORD, token=case["first_token"])["record"]
    assert as_known(record, case["record"]) == case["record"]
    for either in (record, case["record"]):
        assert replayed(api, either)["rounds"] == seen["view"]["rounds"]
    for sent in case["requests"]:
        again = api.ok(MOVES, sent["key"], **sent["body"])
        for part in ("view", "events"):
            assert as_known(again[part], sent["answer"][part]) == sent["answer"][part]


def test_an_unguarded_table_goes_on_unguarded():
    case, rng = read("unguarded"), Random(1)
    api, keys = InProcess(PHASE10_SECRET_KEYS=case["secret_key"]), case["seat_keys"]
    answer = api.ok(VIEW, keys[0], token=case["answer"]["token"], since=0)
    assert as_known(answer, case["answer"]) == case["answer"]
    while turn := answer["view"].get("turn"):
        key, token = keys[turn["seat"]], answer["token"]
        moves = answer["legal_moves"] or api.ok(VIEW, key, token=token)["legal_moves"]
        answer = api.ok(MOVES, key, token=token, moves=[eager(moves, rng)])
    assert answer["view"]["winners"] and answer["view"]["guarded"] is False
