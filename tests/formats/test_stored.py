"""What users stored opens whole. A folder holds one format, and its files are never rewritten."""

import json
from pathlib import Path

import pytest

from phase10 import record_from_json, replay
from phase10_service.guard import Guard
from phase10_service.guard.sqlite_store import SqliteStore
from tests.api import DRAW, InProcess
from tests.formats.hashes import redis_holding
from tests.formats.known import as_known
from tests.guard.entries import commit
from tests.tables.clocked import MOVES, RECORD, VIEW, Clocked


def stored(pattern):
    paths = sorted(Path(__file__).parent.glob(f"*/{pattern}.json"))
    assert paths
    cases = [json.loads(path.read_text()) for path in paths]
    return pytest.mark.parametrize("case", cases, ids=[f"{p.parent.name}/{p.stem}" for p in paths])


@stored("state_*")
def test_a_state_plays_on_into_the_same_next_deal(api, case):
    for moves, expected in (([], case["state"]), (case["moves"], case["state_after"])):
        state = api.ok("/v1/games/moves", state=case["state"], moves=moves)["state"]
        assert as_known(state, expected) == expected


@stored("table_*")
def test_a_token_shows_the_same_table_and_has_the_same_deck(case):
    api, key = InProcess(PHASE10_SECRET_KEYS=case["secret_key"]), case["seat_key"]
    answer = api.ok("/v1/tables/view", key, token=case["token"], since=0)
    assert as_known(answer, case["answer"]) == case["answer"]
    if answer["legal_moves"]:
        drawn = api.ok("/v1/tables/moves", key, token=case["token"], moves=[DRAW])
        assert drawn["view"]["hand"] == case["hand_after_draw"]


@stored("played_*")
def test_a_table_takes_the_moves_that_it_took_in_its_own_release(case):
    api, token = InProcess(PHASE10_SECRET_KEYS=case["secret_key"]), case["token"]
    for seat, move in case["moves"]:
        answer = api.ok(MOVES, case["seat_keys"][seat], token=token, moves=[move])
        token = answer["token"]
    assert answer["view"]["moves_made"] >= len(case["moves"])


@stored("journal")
def test_a_journal_still_answers_repeats_and_gives_a_record_that_replays(case):
    guard = Guard(SqliteStore, ttl_seconds=3600)
    api = Clocked(guard, PHASE10_SECRET_KEYS=case["secret_key"])
    parts = {name: bytes.fromhex(text) for name, text in case["parts_in_hex"].items()}
    commit(guard, case["name"], b"", api.tables.sealer.open(case["token"]), 3600, parts)
    for sent in case["requests"]:
        again = api.ok(sent["path"], sent["key"], **sent["body"])
        assert as_known(again["events"], sent["events"]) == sent["events"]
        assert (again["token"] == case["token"]) == (sent["token"] == case["token"])
    assert as_known(api.ok(RECORD, token=case["token"])["record"], case["record"]) == case["record"]
    *_, (state, _) = replay(record_from_json(case["record"]))
    assert (state.turn, [player.score for player in state.players]) == (None, case["scores"])


@pytest.mark.full
@stored("guard")
def test_a_guard_s_entry_still_refuses_a_take_back_and_plays_on(tmp_path, case):
    key, old, newest = case["seat_key"], case["old_token"], case["answer"]["token"]
    with redis_holding(tmp_path, {case["redis_key"]: case["redis_hash_in_hex"]}) as (url, _):
        api = InProcess(PHASE10_SECRET_KEYS=case["secret_key"], PHASE10_GUARD_URL=url)
        assert api.refused("stale_token", MOVES, key, token=old, moves=[DRAW])["token"] == newest
        seen = api.ok(VIEW, key, token=old)
        assert as_known(seen["view"], case["answer"]["view"]) == case["answer"]["view"]
        discard = {"token": newest, "moves": seen["legal_moves"][-1:]}
        assert api.ok(MOVES, key, **discard) == api.ok(MOVES, key, **discard)


@stored("timed_out")
def test_a_table_from_before_journals_plays_on_and_ends_with_no_record(case):
    guard = Guard(SqliteStore, ttl_seconds=3600)
    api, key = Clocked(guard, PHASE10_SECRET_KEYS=case["secret_key"]), case["seat_key"]
    receipts = {name: bytes.fromhex(text) for name, text in case["receipts_in_hex"].items()}
    name, newest = f"table:{case['answer']['view']['table_id']}", case["answer"]["token"]
    commit(guard, name, b"", api.tables.sealer.open(newest), 3600, receipts)
    answer = api.ok(VIEW, key, token=case["old_token"])
    assert as_known(answer["view"], case["answer"]["view"]) == case["answer"]["view"]
    while answer["legal_moves"]:
        answer = api.ok(MOVES, key, token=answer["token"], moves=answer["legal_moves"][:1])
    api.refused("no_record", RECORD, token=case["old_token"])
