"""A start that cannot open stored games says so, and says how to go on with them."""

import shlex
import subprocess
import sys

import pytest

from phase10_service.settings import read_settings
from phase10_service.stranded import warn_of_stranded_games
from phase10_service.tables.token.sealing import new_key
from tests.api import DRAW, InProcess, OverHttp, Sitters
from tests.rooms.friends import Friends
from tests.servers import KEY, clean_environment, referee


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "my state"))


def warning(caplog, **environment):
    settings = read_settings(environment)
    caplog.clear()
    warn_of_stranded_games(settings)
    return caplog.text


@pytest.mark.parametrize("keys", ["", new_key()], ids=["the folder's key", "another key"])
def test_games_under_a_key_that_is_not_listed_are_named(url, caplog, keys):
    settings = {"PHASE10_SECRET_KEYS": keys, "PHASE10_GUARD_URL": url}
    api = InProcess(**settings)
    table, _ = Sitters(api), Friends(api, "Ann")
    assert warning(caplog, **settings) == ""
    text = warning(caplog, PHASE10_SECRET_KEYS=KEY, PHASE10_GUARD_URL=url)
    assert f"1 table(s) (such as {table.last['view']['table_id']}) and 1 room(s)" in text
    assert "PHASE10_SECRET_KEYS" in text and ("secret.key" in text) == (not keys)


def test_games_left_behind_in_the_state_folder_are_named(url, caplog):
    Sitters(InProcess(PHASE10_SECRET_KEYS=""), guarded=True)
    text = warning(caplog, PHASE10_GUARD_URL=url)
    assert "1 table(s)" in text and "PHASE10_GUARD_URL=sqlite:///" in text


def test_a_first_start_has_nothing_to_warn_of(url, caplog):
    assert warning(caplog, PHASE10_SECRET_KEYS=KEY, PHASE10_GUARD_URL=url) == ""


@pytest.mark.full
def test_the_printed_settings_go_on_with_the_games_of_a_plain_start(tmp_path):
    with referee(tmp_path, PHASE10_SECRET_KEYS=None) as plain:
        table = Sitters(OverHttp(plain.url), guarded=True)
    with referee(tmp_path) as keyed:
        OverHttp(keyed.url).refused("unknown_key", "/v1/tables/view", token=table.token)
    log = keyed.log.read_text()
    assert table.last["view"]["table_id"] in log and "phase10 settings" in log
    command = [sys.executable, "-m", "phase10_service", "settings"]
    printed = subprocess.check_output(command, env=clean_environment(PHASE10_SECRET_KEYS=KEY))
    settings = dict(word.split("=", 1) for word in shlex.split(printed.decode()) if "=" in word)
    assert not any(key in log for key in settings["PHASE10_SECRET_KEYS"].split(","))
    with referee(tmp_path, **settings) as mended:
        table.client = OverHttp(mended.url)
        assert table.move(DRAW)["view"]["moves_made"] == 1
    assert "cannot be opened" not in mended.log.read_text()
