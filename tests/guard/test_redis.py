"""The Redis store when its Redis hangs, fills up, is demoted, or loses a replica."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import product
from statistics import median
from unittest.mock import ANY

import pytest

from phase10_service.errors import ProblemError
from phase10_service.guard import watchers
from tests.guard.entries import (
    HOUR,
    commit,
    entry_with_jobs,
    eventually,
    guard_at,
    new_entry,
    refusal,
    value,
)
from tests.guard.topologies import Node, Relay, cluster, sentinel

pytestmark = pytest.mark.full


@pytest.fixture
def node(tmp_path):
    with Node(tmp_path) as node:
        yield node


@contextmanager
def paused(*nodes):
    for node in nodes:
        node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for node in nodes:
            node.process.send_signal(signal.SIGCONT)


def seconds_to_fail(guard, name):
    began = time.monotonic()
    assert refusal(guard.read, name) == "guard_unavailable"
    return time.monotonic() - began


def test_once_redis_hangs_nothing_waits_for_it_and_it_is_taken_back_as_it_wakes(node, caplog):
    guard = guard_at(node.url)
    name, first = new_entry(guard)
    with paused(node), ThreadPoolExecutor(200) as pool:
        assert max(pool.map(seconds_to_fail, [guard] * 200, [name] * 200)) < 3
        logged = len(caplog.records)
        # A command that is sent takes half a second to fail.
        assert median(seconds_to_fail(guard, name) for _ in range(30)) < 0.25
        assert len(caplog.records) == logged
    assert eventually(lambda: guard.read(name), 2).token == first.token


def test_more_callers_than_connections_wait_their_turn(node):
    guard = guard_at(node.url)
    name, first = new_entry(guard)
    with ThreadPoolExecutor(200) as pool:
        assert {entry.token for entry in pool.map(guard.read, [name] * 1000)} == {first.token}
    assert node.client.info()["connected_clients"] <= 65


@pytest.mark.parametrize("first_call", ["read", "commit"])
def test_a_demoted_primary_is_left_for_the_one_that_its_address_leads_to(tmp_path, first_call):
    with Node(tmp_path) as old, Relay(old.port) as address:
        guard = guard_at(address.url)
        name, first = new_entry(guard)
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(guard.read, [name] * 100))
        with Node(tmp_path, "--replicaof", "127.0.0.1", old.port) as new, Relay(new.port) as link:
            eventually(lambda: old.has_replicas(1))
            new.client.replicaof("NO", "ONE")
            # The old primary never catches up, so what it answers is out of date.
            link.losing = True
            old.client.replicaof("127.0.0.1", link.port)
            address.target, second = new.port, value()
            assert commit(guard_at(new.url), name, first.version, second, HOUR)
            if first_call == "read":
                assert guard.read(name).token == second.token
            assert commit(guard, name, second.version, value(), HOUR)


EVICTING = [f"{keys}-{how}" for keys in ("allkeys", "volatile") for how in ("lru", "lfu", "random")]


def filled(node, guard, policy):
    """The entries that fit."""
    node.client.config_set("maxmemory", 4 << 20, "maxmemory-policy", policy)
    entries = []
    with pytest.raises(ProblemError) as raised:
        for _ in range(10_000):
            entries.append(new_entry(guard, parts={"filler": bytes(20_000)}))
    assert raised.value.code == "guard_full"
    return entries


@pytest.mark.parametrize("policy", ["noeviction", "volatile-ttl", *EVICTING])
def test_new_entries_are_refused_before_the_memory_is_full(node, policy):
    guard = guard_at(node.url)
    entries = filled(node, guard, policy)
    assert len(entries) > 40
    for name, first in entries:
        assert commit(guard, name, first.version, value(), HOUR, {"0": bytes(1000)})
    assert node.client.info()["used_memory"] < 0.95 * (4 << 20)
    assert node.client.info()["evicted_keys"] == 0


@pytest.mark.parametrize("policy", ["volatile-lru", "allkeys-random"])
def test_games_that_outgrow_the_memory_wait_instead_of_evicting_each_other(node, policy):
    guard = guard_at(node.url)
    entries = filled(node, guard, policy)
    with pytest.raises(ProblemError) as raised:
        for page, (name, first) in product(range(99), entries):
            assert commit(guard, name, first.version, first, HOUR, {f"{page}": bytes(2000)})
    assert raised.value.code == "guard_unavailable"
    assert all(guard.read(name) for name, _ in entries)
    assert node.client.info()["evicted_keys"] == 0
    node.client.config_set("maxmemory", 8 << 20)
    assert commit(guard, name, first.version, value())


def test_running_games_go_on_past_maxmemory(node):
    guard = guard_at(node.url)
    name, first = new_entry(guard)
    node.client.config_set("maxmemory", 1)
    node.client.script_flush()
    second = value()
    assert commit(guard, name, first.version, second, HOUR, {"0": b"receipt"})
    assert guard.read(name, ["0"]) == (second.version, second.token, ANY, {"0": b"receipt"})
    assert refusal(new_entry, guard) == "guard_full"
    node.client.config_set("maxmemory", 0)
    new_entry(guard)


def test_a_user_without_info_or_channels_can_play_and_wait(node, monkeypatch):
    monkeypatch.setattr(watchers, "_COMPARE_SECONDS", 0.05)
    node.client.execute_command("ACL SETUSER few on >word ~* resetchannels +@all -@dangerous")
    url = node.url.replace("//", "//few:word@")
    guard = guard_at(url)
    name, first = new_entry(guard)
    with guard.watch(name) as changed:
        guard.read(name)
        assert commit(guard_at(url), name, first.version, value(), HOUR)
        assert changed.wait(10)
    node.client.config_set("maxmemory", 1)
    assert refusal(new_entry, guard) == "guard_full"


@pytest.mark.parametrize("options", ["decode_responses=true", "protocol=2", "max_connections=3"])
def test_options_in_the_url(node, options):
    guard = guard_at(f"{node.url}?{options}")
    name, first = new_entry(guard, parts={"0": b"\xff"})
    with guard.watch(name) as changed:
        assert guard.read_whole(name) == (first.version, first.token, ANY, {"0": b"\xff"})
        assert commit(guard_at(node.url), name, first.version, value(), HOUR)
        assert changed.wait(10)


def test_one_subscriber_serves_all_watchers_and_catches_up_after_a_reconnect(node, monkeypatch):
    monkeypatch.setattr(watchers, "_COMPARE_SECONDS", 60)
    guard = guard_at(node.url)
    name, _ = new_entry(guard)
    with guard.watch(name) as changed, guard.watch(name), guard.watch("table:another"):
        guard.read(name)
        assert len(eventually(lambda: node.client.client_list("pubsub"))) == 1
        assert not changed.wait(0.3)
        # As a release that publishes nothing would write it.
        node.client.hset(f"phase10:1:{name}", "version", value().version)
        assert not changed.wait(0.3)
        node.client.client_kill_filter(_type="pubsub")
        assert changed.wait(10)


def test_a_read_and_a_commit_are_one_round_trip_each(node):
    guard = guard_at(node.url)
    name, first = new_entry(guard)
    guard.read(name)
    before = node.client.info()["total_reads_processed"]
    guard.read(name, ["0"])
    commit(guard, name, first.version, value(), HOUR, {"0": b"receipt"})
    assert node.client.info()["total_reads_processed"] - before == 2 + 1


def test_a_commit_that_the_replica_lacks_is_shown_to_nobody(tmp_path, node):
    with (
        Relay(node.port) as link,
        Node(tmp_path, "--replicaof", "127.0.0.1", link.port) as replica,
    ):
        eventually(lambda: node.has_replicas(1))
        guard = guard_at(node.url)
        name, first = new_entry(guard)
        assert replica.client.hget(f"phase10:1:{name}", "token") == first.token.encode()
        assert guard.read_whole(name).parts == {}
        link.losing = True
        assert refusal(commit, guard, name, first.version, value(), HOUR) == "guard_unavailable"
        assert refusal(guard_at(node.url).read, name) == "guard_unavailable"
        node.kill()
        replica.client.replicaof("NO", "ONE")
        assert guard_at(replica.url).read(name).token == first.token


def test_a_replica_that_keeps_up_is_never_in_doubt_as_the_seconds_turn(tmp_path, node):
    with Node(tmp_path, "--replicaof", "127.0.0.1", node.port):
        eventually(lambda: node.has_replicas(1))
        guard = guard_at(f"{node.url}?socket_timeout=10")
        (name, last), ends = new_entry(guard), time.monotonic() + 6
        while time.monotonic() < ends:
            assert commit(guard, name, last.version, last := value(), HOUR)


def test_a_replica_that_stays_silent_is_not_waited_for(tmp_path, node):
    with Node(tmp_path, "--replicaof", "127.0.0.1", node.port) as replica:
        eventually(lambda: node.has_replicas(1))
        guard = guard_at(node.url)
        (name, first), second = new_entry(guard), value()
        with paused(replica):
            assert refusal(commit, guard, name, first.version, second, HOUR) == "guard_unavailable"
            assert eventually(lambda: guard.read(name), 15).token == second.token
            assert commit(guard, name, second.version, value(), HOUR)


@pytest.mark.parametrize("topology", [sentinel, cluster])
def test_a_primary_that_hangs_fails_at_once_and_is_replaced(tmp_path, topology):
    with topology(tmp_path) as (url, nodes):
        guard = guard_at(url)
        (name, first), second = new_entry(guard), value()
        key = f"phase10:1:{name}".encode()
        primaries = [node for node in nodes if node.is_primary()]
        holder = next(node for node in primaries if len(primaries) == 1 or node.client.keys(key))
        with guard.watch(name) as changed, paused(holder):
            seconds_to_fail(guard, name)
            assert median(seconds_to_fail(guard, name) for _ in range(5)) < 0.25
            assert eventually(lambda: guard.read(name)).token == first.token
            changed.clear()
            assert eventually(lambda: commit(guard_at(url), name, first.version, second, HOUR))
            assert changed.wait(10)


def test_while_one_shard_hangs_the_others_go_on(tmp_path):
    with cluster(tmp_path) as (url, nodes):
        guard = guard_at(url)
        entries = dict(new_entry(guard) for _ in range(30))
        hung = next(node for node in nodes if node.is_primary() and node.client.keys())
        held = [name for name in entries if hung.client.keys(f"*{name}")]
        # So that the node is not replaced during this test.
        for node in nodes:
            node.client.config_set("cluster-node-timeout", 120_000)
        with paused(hung):
            for name in held:
                assert refusal(guard.read, name) == "guard_unavailable"
            for name in entries.keys() - held:
                assert commit(guard, name, entries[name].version, value(), HOUR)


@pytest.mark.parametrize(
    ("options", "refused"), [("", True), ("?socket_timeout=20", False)], ids=["default", "longer"]
)
def test_a_cluster_s_first_requests_wait_as_long_as_the_url_says(tmp_path, options, refused):
    with cluster(tmp_path, replicas=0) as (url, nodes):
        guard = guard_at(url + options)

        def is_refused(name):
            try:
                return guard.read(name) is not None
            except ProblemError:
                return True

        for node in nodes:
            node.client.client_pause(3000)
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(is_refused, "abcd")) == [refused] * 4


@pytest.mark.parametrize("old_addresses", ["refuse", "hang"])
def test_a_cluster_is_found_again_when_every_node_has_a_new_address(tmp_path, old_addresses):
    with (
        cluster(tmp_path, replicas=0) as (old_url, old),
        cluster(tmp_path, replicas=0) as (new_url, new),
        Relay(old[0].port) as address,
    ):
        guard = guard_at(f"{old_url.rpartition('@')[0]}@127.0.0.1:{address.port}")
        for _ in range(20):
            new_entry(guard)
        mover = guard_at(new_url)
        entries = [entry_with_jobs(mover, deadline=1) for _ in range(20)]
        with guard.watch(entries[0][0]) as changed:
            assert guard.read(entries[0][0]) is None
            address.target = new[0].port
            for node in old:
                node.process.send_signal(
                    signal.SIGSTOP if old_addresses == "hang" else signal.SIGKILL
                )
            for name, first in entries:
                assert eventually(partial(guard.read, name)).token == first.token
            assert changed.wait(10)
        assert len(guard.claim("deadline", 1, 1000, 99)) == 20
