"""A view that waits for the table's next event."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from phase10_service.tables import changes
from phase10_service.web.waiting import Waiters
from tests.api import DRAW, pointers
from tests.tables.arranged import NO_SKIPS
from tests.tables.clocked import LEAVE, VIEW, Party, kinds


@pytest.fixture
def waiting(guarded, monkeypatch):
    """Starts a view in another thread, and gives its future once it waits."""
    blocked, wait = Event(), Waiters.wait

    def noted(*arguments):
        blocked.set()
        return wait(*arguments)

    def start(table, seat, **request):
        blocked.clear()
        request = {"token": table.token, "since": table.last["view"]["seq"], "wait": 25} | request
        future = pool.submit(guarded.call, VIEW, table.keys.get(seat), **request)
        assert blocked.wait(20)
        return future

    monkeypatch.setattr(Waiters, "wait", noted)
    with ThreadPoolExecutor() as pool:
        yield start


def test_a_move_wakes_each_waiter_with_their_own_view(guarded, waiting):
    table = Party(guarded)
    since, mover = table.last["view"]["seq"], table.mover
    futures = {seat: waiting(table, seat) for seat in (0, 1, None)}
    table.move(DRAW)
    for seat, future in futures.items():
        status, answer = future.result(timeout=20)
        assert (status, answer) == (200, table.view(seat, since=since))
        assert ("private" in answer["events"][0]) == (seat == mover)


def test_a_waiter_sleeps_through_events_that_are_not_after_since(guarded, waiting):
    table = Party(guarded, 3, rules=NO_SKIPS)
    future = waiting(table, 1, since=table.last["view"]["seq"] + 1)
    table.move(DRAW)
    table.send(LEAVE, 2)
    assert kinds(future.result(timeout=20)[1]) == [("left", 2)]


def test_a_waiter_whose_key_dies_sees_no_more(guarded, waiting):
    table = Party(guarded, 3)
    future = waiting(table, 2)
    newest = guarded.tables.newest(table.last["view"]["table_id"])
    guarded.tables.change_once(newest, lambda at: changes.freed(at, 2, bytes(16), removed=True))
    assert future.result(timeout=20)[1]["code"] == "invalid_seat_key"


def test_a_spectator_may_wait_with_any_token(guarded):
    table = Party(guarded)
    first, since = table.token, table.last["view"]["seq"]
    table.move(DRAW)
    assert guarded.ok(VIEW, token=first, since=since, wait=25) == table.view(None, since=since)


def test_when_the_time_is_up_the_answer_is_a_view_with_no_events(guarded):
    table, began = Party(guarded), time.monotonic()
    since = table.last["view"]["seq"]
    assert table.view(0, since=since, wait=1) == table.view(0, since=since)
    assert time.monotonic() - began >= 0.95


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"wait": 5}, "/since"),
        ({"wait": 5, "since": None}, "/since"),
        ({"wait": 0, "since": 0}, "/wait"),
        ({"wait": 26, "since": 0}, "/wait"),
    ],
)
def test_a_wait_is_1_to_25_seconds_and_needs_since(guarded, fields, pointer):
    problem = guarded.refused("invalid_request", VIEW, token=Party(guarded).token, **fields)
    assert pointers(problem) == [pointer]


def test_an_unguarded_table_cannot_be_waited_on(api, guarded):
    for service in (api, guarded):
        service.refused("guard_required", VIEW, token=Party(api).token, since=0, wait=1)
