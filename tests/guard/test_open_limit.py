"""One address cannot fill the guard."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from ipaddress import ip_network

import pytest
import requests
from limits import parse_many

from phase10_service.errors import ProblemError
from phase10_service.guard import Guard, sqlite_file
from phase10_service.guard.urls import store_at
from phase10_service.settings import SettingsError, read_settings
from phase10_service.web.clients import public_client
from tests.api import DRAW, InProcess, Sitters
from tests.guard.entries import HOUR, new_entry, refusal
from tests.guard.topologies import cluster, sentinel
from tests.rooms.friends import SHORT, Friends, new_key
from tests.servers import KEY, nginx, referee

ANN, BOB, PROXY = "203.0.113.1", "203.0.113.2", "198.51.100.7"
TABLE = {"players": [{}, {}]}


def caller(url, limit, address=ANN, **settings):
    api = InProcess(PHASE10_GUARD_URL=url, PHASE10_OPEN_LIMIT=limit, **settings)
    api.flask.environ_base["REMOTE_ADDR"] = address
    return api


@pytest.fixture
def file_url(tmp_path):
    return f"sqlite:///{tmp_path}/guard.sqlite3"


def opens(guard, client=ANN):
    try:
        with guard.opening_for(client):
            return bool(new_entry(guard))
    except ProblemError as error:
        assert error.code == "rate_limited"
        return False


@pytest.mark.parametrize(
    ("peer", "header", "client"),
    [
        (ANN, "", ANN),
        (ANN, BOB, ANN),
        ("127.0.0.1", "", None),
        ("", ANN, ANN),
        ("10.1.2.3", "192.168.0.9, ::1, fd00::1, fe80::1%eth0, 100.64.0.1, 172.31.0.1", None),
        ("10.1.2.3", f"{BOB}, {ANN},{PROXY} , 172.16.0.1", ANN),
        (PROXY, f"{BOB}, {ANN}", ANN),
        (f"::ffff:{PROXY}", f"::ffff:{ANN}", ANN),
        ("::ffff:127.0.0.1", f"64:ff9b::{ANN}", ANN),
        ("::1", f"{BOB}, {ANN}:4711", ANN),
        ("::1", f"{ANN}, unknown, , [], 1.2.3, \xff", ANN),
        ("2001:db8:1:2:3:4:5:6", ANN, "2001:db8:1:2::/64"),
        ("::1", "[2001:DB8:1:2::9]:443", "2001:db8:1:2::/64"),
    ],
)
def test_whose_request_it_is(peer, header, client):
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": header}
    assert public_client(environ, [ip_network("198.51.100.0/24")]) == client


@pytest.mark.full
def test_tables_rooms_and_their_games_share_one_allowance_and_play_goes_on(file_url):
    api = caller(file_url, "3/minute")
    table, friends = Sitters(api), Friends(api, "Ann", "Bob", rules=SHORT)
    for _ in range(3):
        api.ok("/v1/rooms/start", friends.keys["Ann"], invite=friends.invite, game=1)
    api.refused("rate_limited", "/v1/tables", **TABLE)
    api.refused("rate_limited", "/v1/rooms", new_key())
    assert 1 <= int(api.flask.post("/v1/tables", json=TABLE).headers["Retry-After"]) <= 60
    table.move(DRAW)
    friends.finish()
    api.refused(
        "rate_limited", "/v1/rooms/start", friends.keys["Ann"], invite=friends.invite, game=2
    )
    assert friends.view()["game"] == 1
    api.flask.environ_base["REMOTE_ADDR"] = BOB
    assert friends.start()["game"] == 2


def test_what_is_refused_or_not_stored_counts_for_nothing(file_url, monkeypatch):
    api = caller(file_url, "2/minute")
    api.ok("/v1/tables", **TABLE)
    for _ in range(3):
        api.refused("invalid_setup", "/v1/tables", **TABLE, away_after=1)
        api.ok("/v1/games", **TABLE)
    spaces = iter([True, False, True, False])
    with monkeypatch.context() as patch:
        # The count is made, and then the table does not fit.
        patch.setattr(sqlite_file.SqliteFile, "has_space_for_new_entries", lambda _: next(spaces))
        for _ in range(2):
            api.refused("guard_full", "/v1/tables", **TABLE)
    api.ok("/v1/tables", **TABLE)
    api.refused("rate_limited", "/v1/tables", **TABLE)


def test_an_unguarded_table_is_not_counted(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    api = caller("", "1/day", PHASE10_SECRET_KEYS="")
    api.ok("/v1/tables", **TABLE)
    api.refused("rate_limited", "/v1/tables", **TABLE)
    api.ok("/v1/tables", **TABLE, guarded=False)


@pytest.mark.parametrize(("limit", "address"), [("Off", ANN), ("1/day", "192.168.1.5")])
def test_who_is_not_limited(file_url, limit, address):
    api = caller(file_url, limit, address)
    for _ in range(31):
        api.ok("/v1/rooms", new_key())


def test_a_backend_is_neither_counted_nor_limited(file_url):
    api = caller(file_url, "1/day", PHASE10_BACKEND_KEYS=(key := new_key()))
    statuses = [
        api.flask.post("/v1/tables", json=TABLE, headers={"X-API-Key": given}).status_code
        for given in (key, key, "", "wrong", key)
    ]
    assert statuses == [200, 200, 200, 429, 200]


def test_retry_after_is_for_the_longest_limit_reached_and_no_address_is_stored(file_url, tmp_path):
    api = caller(file_url, "1/minute; 1 per day; 5/year; 1/day")
    api.ok("/v1/tables", **TABLE)
    seconds = int(api.flask.post("/v1/tables", json=TABLE).headers["Retry-After"])
    assert 86_000 < seconds <= 86_400
    assert not any(ANN.encode() in file.read_bytes() for file in tmp_path.glob("guard*"))


def check_racing_workers(url):
    workers = [Guard(store_at(url), HOUR, parse_many("20/minute;7/day")) for _ in range(4)]
    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(opens, workers * 4)) == 7
    assert opens(workers[0], BOB)
    assert len(workers[0].survey(99, 4)) >= 8
    assert all(name.startswith("table:") for name, _ in workers[0].survey(99, 4))


def test_racing_workers_share_the_count(url):
    check_racing_workers(url)


@pytest.mark.full
@pytest.mark.parametrize("topology", [sentinel, cluster])
def test_racing_workers_share_the_count_on_several_servers(tmp_path, topology):
    with topology(tmp_path) as (url, _):
        # These workers share one process, so each takes several times as long to connect.
        check_racing_workers(f"{url}{'&' if '?' in url else '?'}socket_timeout=10")


@pytest.mark.full
def test_the_allowance_comes_back_when_retry_after_says_and_refusals_use_none_up(url):
    guard = Guard(store_at(url), HOUR, parse_many("3/day;2/3 seconds"))
    assert [opens(guard, "again") for _ in range(9)] == [True] * 2 + [False] * 7
    with pytest.raises(ProblemError) as raised, guard.opening_for("again"):
        new_entry(guard)
    time.sleep(raised.value.retry_seconds)
    assert opens(guard, "again")
    with guard.opening_for("again"):
        assert refusal(new_entry, guard) == "rate_limited"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("PHASE10_OPEN_LIMIT", text) for text in ("30", "0", "0/day", "3/week", "1/9 years")),
        *(("PHASE10_TRUSTED_PROXIES", text) for text in ("proxy", "*", "1.2.3.4/8", "::/129")),
    ],
)
def test_a_wrong_setting_stops_the_start(name, text):
    with pytest.raises(SettingsError, match=name):
        read_settings({"PHASE10_SECRET_KEYS": KEY, name: text})


@pytest.mark.full
def test_replicas_behind_nginx_share_the_default_limit(tmp_path, file_url):
    with ExitStack() as stack:
        settings = {"PHASE10_GUARD_URL": file_url, "PHASE10_TRUSTED_PROXIES": f"{PROXY}, ::2/127"}
        ports = [stack.enter_context(referee(tmp_path, **settings)).port for _ in range(2)]
        # nginx takes this header for its peer's address, since every real one here is loopback.
        peers = "set_real_ip_from 127.0.0.1; real_ip_header X-Peer; server_tokens off;"
        proxy = stack.enter_context(nginx(tmp_path, ports, {"server_tokens off;": peers}))

        def status(peer, forwarded):
            headers = {"X-Peer": peer, "X-Forwarded-For": forwarded}
            url = f"{proxy.url}/v1/tables"
            return requests.post(url, json=TABLE, headers=headers, timeout=30).status_code

        with ThreadPoolExecutor(8) as pool:
            made_up = [f"192.0.2.{number}" for number in range(40)]
            assert Counter(pool.map(status, [ANN] * 40, made_up)) == {200: 30, 429: 10}
        assert (status(PROXY, ANN), status(PROXY, BOB)) == (429, 200)
