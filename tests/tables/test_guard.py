"""Guarded tables, against a real Redis and two gunicorn servers."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from threading import Barrier

import pytest
from redis import Redis

from tests.api import DRAW, OverHttp, Sitters
from tests.servers import redis, referee
from tests.tables.arranged import NO_SKIPS
from tests.tables.clocked import LEAVE, MOVES, TIMEOUT, VIEW, Clocked, Party, away, kinds

DAY = 24 * 3600
pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def guard(tmp_path_factory):
    with redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def replicas(tmp_path_factory, guard):
    folder = tmp_path_factory.mktemp("replicas")
    with (
        referee(folder, PHASE10_GUARD_URL=guard.url) as first,
        referee(folder, PHASE10_GUARD_URL=guard.url) as second,
    ):
        yield OverHttp(first.url), OverHttp(second.url)


@pytest.fixture(scope="module")
def dealer(guard):
    return Clocked(PHASE10_GUARD_URL=guard.url)


@pytest.fixture
def deal(dealer, replicas):
    """Deals a table from the seeded source, to be played at the first replica."""

    def dealt(players=2, **request):
        dealer.now_ms = time.time_ns() // 1_000_000
        table = Party(dealer, players, **request)
        table.client = replicas[0]
        return table

    return dealt


@pytest.fixture
def table(deal):
    return deal()


def record_of(table):
    return f"phase10:1:table:{table.last['view']['table_id']}"


def race(replicas, table, moves):
    start = Barrier(len(moves))

    def send(at):
        start.wait()
        return replicas[at % 2].call(MOVES, table.key, token=table.token, moves=[moves[at]])

    with ThreadPoolExecutor(len(moves)) as pool:
        return list(pool.map(send, range(len(moves))))


def test_of_many_different_requests_with_one_token_exactly_one_wins(replicas, deal):
    for _ in range(15):
        table = deal()
        answers = race(replicas, table, table.move(DRAW)["legal_moves"])
        (won,) = [answer for status, answer in answers if status == 200]
        lost = {(answer["code"], answer["token"]) for status, answer in answers if status != 200}
        assert lost == {("stale_token", won["token"])}


def test_the_same_request_racing_itself_gets_one_answer(replicas, table):
    answers = race(replicas, table, [DRAW] * 12)
    assert answers == [(200, answers[0][1])] * 12


def test_a_retry_gets_the_same_answer_however_late(replicas, deal):
    table = deal([{}, {"bot": "expert"}], turn_seconds=60)
    sent = []
    for _ in range(6):
        token, move = table.token, table.view(0)["legal_moves"][-1]
        sent.append((token, move, table.move(move)))
    for token, move, answer in sent:
        assert replicas[1].ok(MOVES, table.keys[0], token=token, moves=[move]) == answer
    assert table.view(0)["token"] == table.token


def test_no_take_backs_and_no_withheld_token(replicas, table):
    old, key, other = table.token, table.key, table.keys[1 - table.mover]
    newest = table.move(DRAW)["token"]
    take = [{"type": "draw", "source": "discard"}]
    for path, who, body in (
        (MOVES, key, {"moves": take}),
        (MOVES, other, {"moves": [DRAW]}),
        ("/v1/tables/hint", key, {}),
        (TIMEOUT, other, {}),
    ):
        assert replicas[1].refused("stale_token", path, who, token=old, **body)["token"] == newest
    caught_up = replicas[1].ok(VIEW, other, token=old)
    assert (caught_up["token"], caught_up["view"]["moves_made"]) == (newest, 1)
    assert "token" not in replicas[1].refused("stale_token", VIEW, token=old)


def test_a_refused_move_changes_nothing(replicas, table):
    replicas[0].refused(
        "wrong_step", MOVES, table.key, token=table.token, moves=[{"type": "lay_down"}]
    )
    assert table.move(DRAW)["view"]["guarded"] is True


def test_each_move_renews_the_expiry_and_a_forgotten_table_is_expired(guard, replicas, table):
    store = Redis.from_url(guard.url)
    assert 30 * DAY <= store.ttl(record_of(table)) < 30.1 * DAY
    store.expire(record_of(table), 100)
    discard = table.move(DRAW)["legal_moves"][-1]
    assert store.ttl(record_of(table)) > 29 * DAY
    store.delete(record_of(table))
    replicas[0].refused("table_expired", MOVES, table.key, token=table.token, moves=[discard])
    replicas[0].refused("table_expired", VIEW, token=table.token)


def test_a_table_outlasts_its_deadline(guard, deal):
    table = deal(turn_seconds=30 * DAY)
    table.move(DRAW)
    assert Redis.from_url(guard.url).ttl(record_of(table)) > 59 * DAY


def test_the_expiry_is_a_setting(guard):
    table = Sitters(Clocked(PHASE10_GUARD_URL=guard.url, PHASE10_GUARD_TTL_SECONDS="500"))
    assert 400 < Redis.from_url(guard.url).ttl(record_of(table)) <= 502


def test_a_replica_without_the_guard_fails_closed(api, replicas, table):
    api.refused("guard_unavailable", MOVES, table.key, token=table.token, moves=[DRAW])
    api.refused("guard_unavailable", VIEW, table.key, token=table.token)
    unguarded = Sitters(api)
    unguarded.client = replicas[0]
    assert unguarded.move(DRAW)["view"]["guarded"] is False


def test_redis_killed_and_brought_back(guard, replicas, table):
    old, discard = table.token, table.move(DRAW)["legal_moves"][-1]
    guard.kill()
    try:
        replicas[0].refused(
            "guard_unavailable", MOVES, table.key, token=table.token, moves=[discard]
        )
        replicas[0].refused("guard_unavailable", "/v1/tables", players=[{}, {}])
        replicas[0].ok("/v1/games", players=[{}, {}])
    finally:
        guard.start()
    store = Redis.from_url(guard.url)
    while store.info("persistence")["loading"]:
        time.sleep(0.02)
    # The second replica still holds a connection to the Redis that died.
    table.client, key = replicas[1], table.key
    table.move(discard)
    replicas[0].refused("stale_token", MOVES, key, token=old, moves=[discard])


def test_a_redis_that_hangs_is_given_up_on(guard, replicas, table):
    guard.process.send_signal(signal.SIGSTOP)
    try:
        replicas[0].refused("guard_unavailable", MOVES, table.key, token=table.token, moves=[DRAW])
    finally:
        guard.process.send_signal(signal.SIGCONT)
    assert table.move(DRAW)["view"]["moves_made"] == 1


def test_a_turn_cannot_be_timed_out_early_and_its_clock_runs_on_after_the_draw(replicas, deal):
    table = deal(turn_seconds=600)
    deadline = table.last["view"]["deadline"]
    replicas[0].refused("too_early", TIMEOUT, table.keys[1 - table.mover], token=table.token)
    assert table.move(DRAW)["view"]["deadline"] == deadline
    assert table.move(table.last["legal_moves"][-1])["view"]["deadline"] > deadline


def test_after_the_deadline_a_bot_finishes_the_turn_and_shows_the_caller_nothing(replicas, deal):
    table = deal(turn_seconds=1)
    late, caller = table.mover, 1 - table.mover
    time.sleep(1.1)
    replicas[0].refused("invalid_seat_key", TIMEOUT, token=table.token)
    answer = replicas[0].ok(TIMEOUT, table.keys[caller], token=table.token)
    assert answer["view"]["seat"] == caller
    assert kinds(answer)[:2] == [("timed_out", late), ("drew", late)]
    assert not any("private" in event for event in answer["events"] if event.get("seat") == late)
    assert answer["view"]["turn"]["step"] == "draw"
    assert answer["view"]["deadline"] > table.last["view"]["deadline"]
    assert replicas[1].ok(TIMEOUT, table.keys[caller], token=table.token) == answer


def test_the_seed_is_revealed_at_the_end_and_gives_the_same_deal(api, deal):
    rules = {"max_rounds": 1, "max_turns": 10}
    table = deal(rules=rules)
    hand, promised = table.view(0)["view"]["hand"], table.last["view"]["seed_hash"]
    while not table.over:
        assert "seed" not in table.last["view"]
        table.step()
    seed = table.view(None)["view"]["seed"]
    assert sha256(seed.encode()).hexdigest() == promised
    again = api.ok("/v1/games", players=[{}, {}], seed=seed, rules=rules)
    assert again["state"]["players"][0]["hand"] == hand


def test_a_move_at_one_replica_wakes_a_waiter_at_the_other(replicas, table):
    request = {"token": table.token, "since": table.last["view"]["seq"], "wait": 25}
    with ThreadPoolExecutor() as pool:
        woken = pool.submit(replicas[1].ok, VIEW, **request)
        time.sleep(0.5)
        assert not woken.done()
        table.move(DRAW)
        assert woken.result(timeout=20)["token"] == table.token


def test_when_everyone_leaves_at_once_amid_a_move_the_game_rests(replicas, deal):
    for _ in range(10):
        table, start = deal(4, rules=NO_SKIPS), Barrier(5)

        def send(at, table=table, start=start):
            start.wait()
            if at == 4:
                return replicas[0].call(MOVES, table.key, token=table.token, moves=[DRAW])[1]
            return replicas[at % 2].call(LEAVE, table.keys[at], token=table.token)[1]

        with ThreadPoolExecutor(5) as pool:
            *leaves, move = pool.map(send, range(5))
        assert [answer.get("code") for answer in leaves] == [None] * 4
        assert move.get("code") in (None, "stale_token")
        seen = table.view(0)
        assert (away(seen).keys(), seen["view"]["status"]) == ({0, 1, 2, 3}, "playing")


def test_many_bots_reply_from_another_process_and_a_retry_gets_their_moves(replicas, deal):
    rules = {"max_players": 10, "deck": {"copies": 3, "skips": 0}}
    table = deal([{}, *[{"bot": "expert"}] * 9], rules=rules)
    discard = table.move(DRAW)["legal_moves"][-1]
    token, answer = table.token, table.move(discard)
    assert {seat for kind, seat in kinds(answer) if kind == "drew"} == set(range(1, 10))
    assert replicas[1].ok(MOVES, table.keys[0], token=token, moves=[discard]) == answer
