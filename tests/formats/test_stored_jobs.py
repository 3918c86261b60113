"""The guard's store with a backend's table, its due work, and a room that has a line-up."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from phase10_service.tables.commits import DEADLINE, MESSAGE
from tests.backend.league import END, STATUS, backend
from tests.backend.receiver import BACKEND_KEY
from tests.formats.hashes import redis_holding
from tests.formats.known import as_known
from tests.rooms.friends import Friends
from tests.tables.clocked import RECORD, Clocked


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.full)])
def stored(request, tmp_path):
    case = json.loads((Path(__file__).parent / f"3/jobs_{request.param}.json").read_text())
    settings = {"PHASE10_SECRET_KEYS": case["secret_key"], "PHASE10_BACKEND_KEYS": BACKEND_KEY}
    if request.param == "sqlite":
        with closing(sqlite3.connect(tmp_path / "guard")) as database, database:
            database.executescript("\n".join(["PRAGMA journal_mode = WAL;", *case["sql"]]))
            database.execute("UPDATE entries SET expires = ?", [int(time.time()) + 3600])
        yield case, Clocked(PHASE10_GUARD_URL=f"sqlite:///{tmp_path}/guard", **settings)
    else:
        with redis_holding(tmp_path, case["redis_hashes_in_hex"]) as (url, store):
            for name, members in case["redis_sorted_sets"].items():
                store.zadd(name, members)
            yield case, Clocked(PHASE10_GUARD_URL=url, **settings)


def test_a_backend_s_table_has_its_status_its_jobs_and_its_record(stored):
    case, api = stored[0]["table"], stored[1]
    token, guard = case["first_token"], api.tables.guard
    assert as_known(api.ok(STATUS, tokens=[token])["tables"][0], case["status"]) == case["status"]
    api.now_ms = 2 * 10**12
    (message,), (deadline,) = (guard.claim(kind, api.now_ms, 1, 9) for kind in (MESSAGE, DEADLINE))
    assert api.tables.named(message.name).table.terms.reference == "final"
    assert api.tables.keep_deadline(deadline, 0) is None
    view = backend(api).ok(END, token=token)["view"]
    record = backend(api).ok(RECORD, token=token)["record"]
    first = api.ok("/v1/games", **record["game"])["state"]
    assert (first["seed"], first["players"][0]["hand"][:2]) == ("a daily deal", ["W", "R1"])
    last = api.ok("/v1/games/moves", state=first, moves=record["moves"])["state"]
    assert (last["discard_pile"], last["players"][3]["resigned"]) == (view["discard_pile"], True)


def test_a_closed_and_paused_room_goes_on(stored):
    case, friends = stored[0]["room"], Friends(stored[1], "Someone else")
    friends.invite = case["answer"]["invite"]
    friends.keys |= case["keys"]
    assert as_known(friends.view("Ann"), case["answer"]) == case["answer"]
    assert friends.call("view", None)[1]["code"] == "room_closed"
    friends.ok("update", "Ann", closed=False, paused=False)
    assert friends.call("join", "Di")[1]["code"] == "removed"
    assert friends.finish()["players"][2]["name"] == "Cy"
