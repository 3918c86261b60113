"""A guarded game's record, and the journal that it comes from."""

from statistics import mean

import pytest
from redis import Redis

from phase10 import choose_move, record_from_json, replay, view_of
from phase10.documents.writing import move_json
from phase10_service.guard import Guard
from phase10_service.guard.sqlite_store import SqliteStore
from phase10_service.tables.token.sealing import new_key
from tests.guard.entries import commit
from tests.servers import KEY
from tests.tables.arranged import DRAWN, HOUSE, SHORT, TIED
from tests.tables.clocked import LEAVE, RECORD, RETURN, VIEW, Clocked, Party


def checked_record(api, table):
    """The table's record, once it has replayed to the same end as an open game."""
    record = api.ok(RECORD, token=table.created["token"])["record"]
    assert not any("bot" in player for player in record["game"]["players"])
    first = api.ok("/v1/games", **record["game"])["state"]
    played = api.ok("/v1/games/moves", state=first, moves=record["moves"])
    state, view = played["state"], table.view(None)["view"]
    for name in ("status", "winners", "rounds", "melds", "discard_pile"):
        assert state[name] == view[name]
    for mine, theirs in zip(state["players"], view["players"], strict=True):
        assert all(mine[name] == theirs[name] for name in ("name", "score", "completed"))
    for event in played["events"]:
        check_spelled_out(event.get("move", {"type": None}), event)
    return record


def check_spelled_out(move, event):
    if move["type"] in ("lay_down", "meld"):
        for group, meld in zip(move["groups"], event["melds"], strict=True):
            assert group == {name: meld[name] for name in meld.keys() - {"id", "seat"}}
    if move["type"] == "hit" and move["card"] == "W":
        assert move.get("end") == event.get("end")
    if move["type"] == "discard":
        assert move.get("target") == event.get("target")


def entry_name(table):
    return f"table:{table.last['view']['table_id']}"


@pytest.mark.parametrize(
    "rules", [{}, HOUSE, {"preset": "masters"}], ids=["classic", "house", "masters"]
)
def test_a_record_replays_through_bots_leaving_and_time_outs(guarded, rules):
    players = [{"bot": "easy"}, {"name": "Ä", "phase": 2, "score": 35}, {"completed": [1]}]
    rules = rules | {"sequence": [1, 2, 3], "max_rounds": 2, "turned_up": "numbered"}
    table = Party(guarded, players, rules=rules, dealer=2, turn_seconds=60, away_after=3)
    made = []
    for count in range(10_000):
        if table.over:
            break
        if count % 7 == 2:
            table.send(RETURN if count % 14 == 9 else LEAVE, 2)
        elif count == 5:
            table.time_out(1)
        else:
            made.append(table.step()["events"][0])
    record = checked_record(guarded, table)
    by_people = [move for at, move in enumerate(record["moves"]) if at not in record["by_bot"]]
    sent = [event.get("move") or event["private"]["move"] for event in made]
    assert all(old.items() <= new.items() for old, new in zip(sent, by_people, strict=True))
    assert record["by_bot"][0] == 0
    assert record["game"]["seed"] == table.last["view"]["seed"]
    assert list(replay(record_from_json(record)))[-1].state.turn is None


def test_a_tie_that_bots_shared_replays_without_them(guarded):
    players = [{"bot": "easy"}, {"bot": "easy"}, {"score": 5}]
    table = Party(guarded, players, rules=DRAWN)
    table.play_out()
    assert table.last["view"]["winners"] == [0, 1]
    assert checked_record(guarded, table)["game"]["rules"]["share_ties"] is True


@pytest.mark.parametrize(("rules", "winners"), [(DRAWN, 2), (TIED, 1)])
def test_a_tie_break_of_absent_people_replays(guarded, rules, winners):
    table = Party(guarded, [{}, {}, {"score": 5}], rules=rules)
    table.send(LEAVE, 0)
    table.send(LEAVE, 1)
    table.play_out()
    assert len(table.last["view"]["winners"]) == winners
    checked_record(guarded, table)


def test_there_is_no_record_before_the_end_or_without_the_guard(api, guarded):
    guarded.refused("game_under_way", RECORD, token=Party(guarded).token)
    table = Party(api, rules=SHORT)
    table.play_out()
    guarded.refused("guard_required", RECORD, token=table.token)


@pytest.mark.parametrize("part", ["start", "page0"])
def test_a_game_with_damaged_moves_goes_on_and_has_no_record(guarded, part):
    table = Party(guarded, rules=SHORT)
    table.step()
    newest, damage = guarded.tables.sealer.open(table.token), {part: b"damaged" * 9}
    assert commit(guarded.tables.guard, entry_name(table), newest.version, newest, 60, damage)
    table.play_out()
    guarded.refused("no_record", RECORD, token=table.token)


@pytest.mark.parametrize("part", ["start", "page0"])
def test_a_game_that_lost_moves_goes_on_and_has_no_record(guarded, monkeypatch, part):
    table = Party(guarded, rules=SHORT)
    table.step()
    read = guarded.tables.guard._read

    def without_the_part(name, parts):
        entry = read(name, parts)
        return entry._replace(parts={k: v for k, v in entry.parts.items() if k != part})

    monkeypatch.setattr(guarded.tables.guard, "_read", without_the_part)
    table.play_out()
    guarded.refused("no_record", RECORD, token=table.token)


def test_the_guard_holds_nothing_readable_and_a_view_moves_it_all_to_a_new_key():
    guard, newer = Guard(SqliteStore, ttl_seconds=3600), new_key()
    old, both, new = (
        Clocked(guard, PHASE10_SECRET_KEYS=keys) for keys in (KEY, f"{newer},{KEY}", newer)
    )
    table = Party(old, [{"name": "Northerner"}, {"bot": "easy"}], rules=SHORT)
    first = both.ok(VIEW, token=table.token)["token"]
    table.play_out()
    record = old.ok(RECORD, token=table.token)
    parts = guard.read_whole(entry_name(table)).parts
    assert parts.keys() == {"start", "page0"}
    # In the clear, a draw from the deck is these four bytes.
    assert b"\x93\x00\xc0\x08" not in b"".join(parts.values())
    new.refused("unknown_key", RECORD, token=first)
    both.ok(VIEW, table.keys[0], token=table.token)
    assert new.ok(RECORD, token=first) == record


@pytest.mark.full
def test_a_finished_four_player_game_takes_little_room(redis_server):
    """`pytest -s` prints the figures that docs/performance.md gives."""
    api, sizes = Clocked(PHASE10_GUARD_URL=redis_server.url), []
    for _ in range(5):
        table = Party(api, 4, turn_seconds=300, away_after=2)
        while not table.over:
            api.now_ms += 7000
            state, seat = api.tables.to_advise(table.token, table.key.encode())
            table.move(move_json(choose_move(view_of(state, seat), "normal"), "phase10"))
        key = f"phase10:1:{entry_name(table)}"
        size = Redis.from_url(redis_server.url).memory_usage(key, samples=0)
        sizes.append(size)
        print(f"{len(checked_record(api, table)['moves'])} moves: {size} bytes")
    assert mean(sizes) <= 20_000
