"""The status of tables: a result that no phone can forge."""

import pytest

from phase10_service import limits
from phase10_service.guard import Guard, unavailable
from phase10_service.tables.token.sealing import new_key
from tests.api import InProcess, Sitters
from tests.backend.league import STATUS, backend, opened, status
from tests.guard.entries import commit
from tests.tables.arranged import NO_SKIPS, SHORT
from tests.tables.clocked import LEAVE, MOVES, RECORD, RETURN, VIEW


def test_a_first_token_gives_the_newest_state_and_who_really_played(api):
    players = [{"bot": "easy"}, {"name": "North"}, {"name": "South"}]
    table = opened(api, players, rules=SHORT | NO_SKIPS, reference="ü" * 128, turn_seconds=60)
    table.play_turn()
    table.time_out(1)
    view = table.send(LEAVE, 2)["view"]
    found = status(table)
    shared = ("table_id", "reference", "moves_made", "round", "turn", "deadline", "expires_at")
    assert found == {name: view[name] for name in shared} | {
        "token": table.token,
        "status": "playing",
        "winners": [],
        "players": found["players"],
    }
    assert found["players"][1] == {"name": "North", "completed": [], "score": 0, "bot_moves": 0}
    assert found["players"][2].items() >= {"away": True, "bot": "normal"}.items()
    table.play_turn()
    table.send(RETURN, 2)
    table.play_out()
    found, record = status(table), api.ok(RECORD, token=table.token)["record"]
    game = api.ok("/v1/games", **record["game"])
    events = api.ok("/v1/games/moves", state=game["state"], moves=record["moves"])["events"]
    movers = [e["seat"] for e in events if "move" in e or "move" in e.get("private", ())]
    by_bot = [movers[at] for at in record["by_bot"]]
    assert [each["bot_moves"] for each in found["players"]] == list(map(by_bot.count, range(3)))
    assert by_bot.count(2) >= 4 and found["status"] == "over"
    assert [at for at, each in enumerate(found["players"]) if each["rank"] == 1] == found["winners"]


def test_a_token_that_fails_gives_its_code_in_its_place(api, tmp_path):
    table = opened(api)
    tokens = {
        "invalid_token": table.token[:-1],
        "guard_required": Sitters(InProcess()).token,
        "unknown_key": Sitters(InProcess(PHASE10_SECRET_KEYS=new_key())).token,
        "table_expired": Sitters(InProcess(PHASE10_GUARD_URL=f"sqlite:///{tmp_path}/other")).token,
    }
    *failed, last = api.ok(STATUS, tokens=[*tokens.values(), table.token])["tables"]
    assert (failed, last) == ([{"code": code} for code in tokens], status(table))


def test_the_number_of_tokens(api):
    tokens = [opened(api).token] * limits.STATUSES
    assert len(api.ok(STATUS, tokens=tokens)["tables"]) == limits.STATUSES
    assert api.ok(STATUS, tokens=[]) == {"tables": []}
    api.refused("too_large", STATUS, tokens=[*tokens, tokens[0]])


def test_without_the_guard_no_table_is_said_to_have_failed(api, monkeypatch):
    def fail(*_):
        raise unavailable("The guard is down.")

    token = opened(api).token
    monkeypatch.setattr(Guard, "read", fail)
    api.refused("guard_unavailable", STATUS, tokens=[token])


@pytest.mark.parametrize("path", [VIEW, MOVES])
def test_a_store_that_went_back_in_time_is_logged_and_counted(api, capfd, path):
    table = opened(api)
    backup, table_id = api.tables.sealer.open(table.token), table.last["view"]["table_id"]
    table.play_turn()
    backend(api).ok(VIEW, token=backup.token)
    assert b"phase10_guard_rollbacks_total 0" in api.flask.get("/metrics").data
    newest = api.tables.sealer.open(table.token)
    assert commit(api.tables.guard, f"table:{table_id}", newest.version, backup, 60)
    body = {"moves": [{"type": "lay_down"}]} if path == MOVES else {}
    api.call(path, table.key, token=table.token, **body)
    assert b"phase10_guard_rollbacks_total 1" in api.flask.get("/metrics").data
    assert f'"the guard has lost moves","table_id":"{table_id}"' in capfd.readouterr().err
