"""Deadlines and webhooks from real replicas, on each kind of store."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import datetime

import pytest

from tests.api import OverHttp
from tests.backend.league import opened, status
from tests.backend.receiver import BACKEND_KEY, SECRET
from tests.guard.topologies import cluster, sentinel
from tests.servers import ROOT, clean_environment, eventually, free_port, redis, referee
from tests.tables.clocked import kinds

pytestmark = pytest.mark.full


@pytest.fixture(params=["sqlite", "redis", "sentinel", "cluster"])
def any_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/guard.sqlite3"
    elif request.param == "redis":
        with redis(tmp_path) as server:
            yield server.url
    else:
        with sentinel(tmp_path) if request.param == "sentinel" else cluster(tmp_path, 0) as made:
            yield made[0]


@pytest.fixture
def replica(tmp_path, receiver):
    with ExitStack() as stack:

        def start(url):
            server = stack.enter_context(
                referee(tmp_path, PHASE10_GUARD_URL=url, **receiver.settings)
            )
            OverHttp(server.url).ok("/v1/tables/status", tokens=[])
            return server

        yield start


def told(table):
    return kinds(table.view(0, since=table.created["view"]["seq"]))


def test_two_replicas_keep_each_deadline_once_and_tell_of_each_end(any_url, replica, receiver):
    servers = [replica(any_url), replica(any_url)]
    terms = {"turn_seconds": 1, "auto_timeout": True, "away_after": 2, "when_away": "resign"}
    # With another deal, a stand-in might go out at once, and so change the order of turns.
    terms["seed"] = "deadlines"
    tables = [opened(OverHttp(servers[at % 2].url), reference=str(at), **terms) for at in range(20)]
    for at, table in enumerate(tables):
        over = receiver.wait_for(str(at), lambda message: message["type"] == "table.over")
        assert over["data"] == status(table) and over["data"]["winners"] == [1]
        assert [seat for kind, seat in told(table) if kind == "timed_out"] == [0, 1, 0]
    for server in servers:
        log = server.log.read_text()
        assert not any(secret in log for secret in (BACKEND_KEY, SECRET[6:], '"error"'))


def test_a_replica_killed_before_its_message_is_taken_loses_none(any_url, replica, receiver):
    receiver.status, first = None, replica(any_url)
    table = opened(OverHttp(first.url), reference="final")
    eventually(lambda: receiver.tries)
    # The receiver hangs, and the game goes on.
    table.play_turn()
    first.kill()
    receiver.status, table.client = 200, OverHttp(replica(any_url).url)
    assert receiver.wait_for("final")["data"] == status(table)


@pytest.mark.parametrize("outage", ["stopped", "suspended"])
def test_a_deadline_that_passed_in_an_outage_is_set_anew(url, replica, outage):
    server = replica(url)
    table = opened(OverHttp(server.url), turn_seconds=4, auto_timeout=True)
    server.kill() if outage == "stopped" else os.killpg(server.process.pid, signal.SIGSTOP)
    time.sleep(datetime.fromisoformat(table.last["view"]["deadline"]).timestamp() - time.time() + 1)
    server.start() if outage == "stopped" else os.killpg(server.process.pid, signal.SIGCONT)
    eventually(lambda: ("timed_out", 0) in told(table))
    assert told(table)[:2] == [("clock_reset", 0), ("timed_out", 0)]


@pytest.mark.parametrize("replicas", [1, 2], ids=["as it comes", "one of two killed"])
def test_the_example_league(tmp_path, replicas):
    settings = {
        "PHASE10_BACKEND_KEYS": BACKEND_KEY,
        "PHASE10_WEBHOOK_SECRETS": SECRET,
        "LEAGUE_DAY": "2026-12-31",
        "PHASE10_WEBHOOK_URL": f"http://127.0.0.1:{free_port()}/phase10",
    }
    with ExitStack() as stack:
        store = {"PHASE10_SECRET_KEYS": None, "XDG_STATE_HOME": str(tmp_path)}
        if replicas == 2:
            store = {"PHASE10_GUARD_URL": stack.enter_context(redis(tmp_path)).url}
        servers = [
            stack.enter_context(referee(tmp_path, 2 // replicas, **settings, **store))
            for _ in range(replicas)
        ]
        command = [sys.executable, ROOT / "examples/league.py", *(each.url for each in servers)]
        league = subprocess.Popen(
            command, env=clean_environment(**settings), stdout=subprocess.PIPE, text=True
        )
        stack.callback(league.kill)
        assert league.stdout.readline() == "6 games are open.\n"
        lines = [league.stdout.readline().strip()]
        if replicas == 2:
            servers[0].kill()
        lines += league.communicate(timeout=300)[0].splitlines()
    assert league.returncode == 0 and lines[-1] == "The status agrees."
    assert {"North v West: North won, West resigned", "East v South: East won, South resigned"} < {
        *lines
    }
    assert sum(int(line.split()[1]) for line in lines[6:10]) == 12
