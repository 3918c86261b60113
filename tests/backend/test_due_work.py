"""Deadlines and messages, one job at a time, on a clock that the tests set."""

from base64 import b64encode

import pytest
from standardwebhooks import Webhook

from phase10_service.tables.commits import DEADLINE, MESSAGE
from phase10_service.webhooks import receiver as sender
from phase10_service.webhooks.messages import sending
from phase10_service.wire.tables import time_json
from tests.api import DRAW, pointers, validator_of
from tests.backend.league import END, RESIGN, backend, opened, status
from tests.backend.receiver import SECRET
from tests.guard.staging import before_call
from tests.servers import eventually, free_port
from tests.tables.clocked import LEAVE, RETURN, TIMEOUT, kinds

HOUR_MS = 3600_000


def do_due(api, kind, do, able_since_ms=0):
    """How many jobs were due."""
    guard = api.tables.guard
    jobs = guard.claim(kind, api.now_ms, 1000, 100)
    for job in jobs:
        if (again_ms := do(job, able_since_ms)) is not None:
            guard.settle(job, again_ms)
    return len(jobs)


def keep_deadlines(api, able_since_ms=0):
    return do_due(api, DEADLINE, api.tables.keep_deadline, able_since_ms)


def send(api, url, secrets=(SECRET,)):
    return do_due(api, MESSAGE, sending(api.tables, sender.Receiver(url, secrets)).do)


def events_after(table, answer):
    return kinds(table.view(0, since=answer["view"]["seq"]))


def test_auto_timeout_needs_a_deadline(api):
    problem = api.refused("invalid_setup", "/v1/tables", players=[{}, {}], auto_timeout=True)
    assert pointers(problem) == ["/auto_timeout"]


def test_the_service_times_turns_out_until_the_game_rests(api):
    table = opened(api, turn_seconds=60, auto_timeout=True, away_after=1)
    opened(api, turn_seconds=60)
    api.now_ms += 59_999
    drawn = table.move(DRAW)
    assert keep_deadlines(api) == 0
    api.now_ms += 1
    assert (keep_deadlines(api), keep_deadlines(api)) == (1, 0)
    assert events_after(table, drawn)[:2] == [("timed_out", 0), ("left", 0)]
    api.now_ms += 60_000
    assert keep_deadlines(api) == 1 and "deadline" not in status(table)
    assert api.tables.guard.backlog(DEADLINE).jobs == 0
    table.send(RETURN, 0)
    assert api.tables.guard.backlog(DEADLINE).jobs == 1
    backend(api).ok(END, token=table.token)
    assert api.tables.guard.backlog(DEADLINE).jobs == 0


def test_a_deadline_that_passed_while_nobody_could_act_is_set_anew(api):
    table = opened(api, turn_seconds=60, auto_timeout=True)
    api.now_ms += 61_000
    assert keep_deadlines(api, able_since_ms=api.now_ms - 500) == 1
    assert events_after(table, table.created) == [("clock_reset", 0)]
    assert status(table)["deadline"] == time_json(api.now_ms + 60_000)
    assert table.move(DRAW)["view"]["deadline"] == time_json(api.now_ms + 60_000)


def test_a_phone_that_calls_the_timeout_first_after_a_restart_gains_nothing(api):
    api.now_ms -= 61_000
    table = opened(api, turn_seconds=60, auto_timeout=True)
    api.now_ms += 61_000
    api.refused("stale_token", TIMEOUT, table.keys[1], token=table.token)
    assert keep_deadlines(api) == 0
    assert events_after(table, table.created) == [("clock_reset", 0)]


@pytest.mark.parametrize("rival", ["another replica", "a draw"])
def test_a_deadline_that_meets_another_commit_is_kept_once(api, rival):
    table = opened(api, turn_seconds=60, auto_timeout=True)
    api.now_ms += 60_000

    def between():
        api.now_ms += 1001
        return table.move(DRAW) if rival == "a draw" else keep_deadlines(api)

    with before_call(2, between) as results:
        keep_deadlines(api)
    keep_deadlines(api)
    assert results and events_after(table, table.created).count(("timed_out", 0)) == 1
    assert status(table)["turn"]["seat"] == 1


def test_a_message_comes_when_a_person_s_turn_begins_and_at_the_end(api, receiver):
    table = opened(api, [{}, {"bot": "easy"}, {}, {}], reference="final")
    opened(api)
    for step, is_told in (
        (lambda: None, True),
        (lambda: table.move(DRAW), False),
        (table.play_turn, True),
        (lambda: table.send(RESIGN, 3), False),
        (lambda: table.send(LEAVE, 0), False),
        (lambda: table.send(LEAVE, 2), False),
        (lambda: table.send(RETURN, 2), True),
        (table.play_turn, True),
        (lambda: backend(api).ok(END, token=table.token), True),
    ):
        step()
        assert send(api, receiver.url) == is_told
        if is_told:
            message, found = receiver.tries[-1].message, status(table)
            kind = "table.over" if table.over else "table.turn"
            assert message == {"type": kind, "timestamp": time_json(api.now_ms), "data": found}
            validator_of("#/components/schemas/WebhookMessage").validate(message)
        api.now_ms += 1
    assert len({each.headers["webhook-id"] for each in receiver.tries}) == 5


def test_each_secret_verifies_and_a_login_in_the_url_is_sent(api, receiver):
    opened(api, reference="final")
    newer = "whsec_" + b64encode(bytes(range(32))).decode()
    send(api, receiver.url.replace("//", "//club:p%40ss@"), [newer, SECRET])
    (sent,) = receiver.tries
    assert Webhook(newer).verify(sent.body, sent.headers) == sent.message
    assert sent.headers["authorization"] == "Basic " + b64encode(b"club:p@ss").decode()


@pytest.mark.parametrize("answer", [500, 307, 410, None])
def test_a_message_that_is_not_taken_is_soon_tried_again_with_its_id(
    api, receiver, monkeypatch, answer
):
    monkeypatch.setattr(sender, "ANSWER_SECONDS", 7 if answer else 0.2)
    opened(api, reference="final")
    receiver.status = answer
    assert (send(api, receiver.url), send(api, receiver.url)) == (1, 0)
    monkeypatch.undo()
    receiver.status = 200
    api.now_ms += 2000
    assert (send(api, receiver.url), api.tables.guard.backlog(MESSAGE).jobs) == (1, 0)
    ids = [(each.path, each.headers["webhook-id"], each.body) for each in receiver.tries]
    assert ids == [ids[0]] * 2


@pytest.mark.parametrize(("length", "connections"), [(2, 1), (10**9, 2)])
def test_a_short_answer_keeps_its_connection_and_an_endless_one_is_dropped(
    receiver, length, connections
):
    receiver.length, posting = length, sender.Receiver(receiver.url, [SECRET])
    assert [posting.post("msg_1", b"{}") for _ in range(2)] == [None, None]
    eventually(lambda: len(receiver.peers) >= connections)
    assert len(receiver.peers) == connections


def test_a_receiver_that_was_down_for_a_day_gets_only_the_newest_state(api, receiver, capfd):
    table, down = opened(api, reference="final"), f"http://127.0.0.1:{free_port()}/hunter2"
    for hour in range(24):
        if hour % 6 == 0:
            table.play_turn()
        assert send(api, down) == 1
        api.now_ms += HOUR_MS
    metrics = api.flask.get("/metrics").text
    assert "phase10_webhooks_owed 1.0" in metrics
    assert "phase10_webhooks_oldest_age_seconds 86400.0" in metrics
    send(api, receiver.url)
    assert [message["data"] for message in receiver.taken("final")] == [status(table)]
    assert "phase10_webhooks_owed 0.0" in api.flask.get("/metrics").text
    assert "hunter2" not in capfd.readouterr().err


def test_retries_go_on_for_three_days(api, capfd):
    opened(api, reference="final")
    down, hours = f"http://127.0.0.1:{free_port()}", 0
    while send(api, down):
        api.now_ms, hours = api.now_ms + 6 * HOUR_MS, hours + 6
    assert hours == 78 and capfd.readouterr().err.count("webhook given up") == 1
