"""A repeated request to a guarded table gets the same answer, and no bot is asked again."""

from random import Random

import pytest

from phase10.bots import LEVELS
from phase10_service.guard import Guard
from phase10_service.guard.sqlite_store import SqliteStore
from phase10_service.tables import journal
from phase10_service.tables.token.sealing import new_key
from tests.api import DRAW, eager
from tests.servers import KEY
from tests.tables.arranged import HOUSE, NO_SKIPS
from tests.tables.clocked import LEAVE, MOVES, TIMEOUT, Clocked, Party, away

TAKE = {"type": "draw", "source": "discard"}


@pytest.mark.parametrize("rules", [HOUSE, {"preset": "masters"}], ids=["house", "masters"])
def test_every_request_of_a_game_can_be_repeated_without_the_bots(guarded, monkeypatch, rules):
    players = [{}, {"bot": "expert"}, {}, {"bot": "easy"}]
    table = Party(guarded, players, rules=rules | {"max_rounds": 2}, turn_seconds=60, away_after=1)
    sent, rng = [], Random(1)
    while not table.over:
        seat, token = table.mover, table.token
        guarded.now_ms += 61_234
        if len(sent) == 9:
            path, body = TIMEOUT, {}
        else:
            path, body = MOVES, {"moves": [eager(table.view(seat)["legal_moves"], rng)]}
        sent.append((path, seat, token, body, table.send(path, seat, **body)))
    for level in LEVELS:
        monkeypatch.setitem(LEVELS, level, None)
    for path, seat, token, body, answer in sent:
        again = guarded.ok(path, table.keys[seat], token=token, **body)
        # The moves since have prolonged the table, and no answer may name too early a day.
        assert again["view"].pop("expires_at") >= answer["view"].pop("expires_at")
        assert again == answer


def test_another_request_is_no_repeat_even_if_its_digest_starts_alike(guarded, monkeypatch):
    monkeypatch.setattr(journal, "_CHECK_BYTES", 0)
    table = Party(guarded, rules=NO_SKIPS)
    first, _ = table.token, table.move(TAKE)
    guarded.refused("stale_token", MOVES, table.key, token=first, moves=[DRAW])


def test_a_repeat_gets_the_same_token_amid_a_rotation():
    guard, newer = Guard(SqliteStore, ttl_seconds=3600), new_key()
    replicas = [
        Clocked(guard, PHASE10_SECRET_KEYS=keys) for keys in (f"{KEY},{newer}", f"{newer},{KEY}")
    ]
    table = Party(replicas[0])
    for which in (0, 1, 1, 0):
        token, key, move = table.token, table.key, table.view(table.mover)["legal_moves"][0]
        table.client = replicas[which]
        assert table.move(move) == replicas[1 - which].ok(MOVES, key, token=token, moves=[move])


def overtaken(guarded, monkeypatch, other_request):
    """The other request commits just before the next one would."""
    guard = guarded.tables.guard

    def commit(*arguments):
        monkeypatch.undo()
        other_request()
        return guard.commit(*arguments)

    monkeypatch.setattr(guard, "commit", commit)


def test_a_move_that_a_leave_overtakes_is_stale(guarded, monkeypatch):
    table = Party(guarded, 3, rules=NO_SKIPS)
    overtaken(guarded, monkeypatch, lambda: table.send(LEAVE, 2))
    problem = guarded.refused("stale_token", MOVES, table.key, token=table.token, moves=[DRAW])
    assert (problem["token"], table.view(0)["view"]["moves_made"]) == (table.token, 1)


def test_a_leave_that_a_move_overtakes_comes_after_it(guarded, monkeypatch):
    table = Party(guarded, 3, rules=NO_SKIPS)
    overtaken(guarded, monkeypatch, lambda: table.move(DRAW))
    left = table.send(LEAVE, 2)
    assert (away(left), left["view"]["moves_made"]) == ({2: "normal"}, 2)


def test_two_who_leave_at_once_both_leave_and_the_game_rests(guarded, monkeypatch):
    table = Party(guarded, 2, turn_seconds=60, rules=NO_SKIPS)
    overtaken(guarded, monkeypatch, lambda: table.send(LEAVE, 0))
    left = guarded.ok(LEAVE, table.keys[1], token=table.token)
    assert (len(away(left)), left["view"]["status"]) == (2, "playing")
    assert "deadline" not in left["view"]


@pytest.mark.parametrize(("path", "body"), [(MOVES, {"moves": [DRAW]}), (LEAVE, {})])
def test_a_request_that_its_own_repeat_overtakes_gets_that_answer(guarded, monkeypatch, path, body):
    table = Party(guarded, 2, rules=NO_SKIPS)
    overtaken(guarded, monkeypatch, lambda: table.send(path, 0, **body))
    assert guarded.ok(path, table.keys[0], token=table.token, **body) == table.last
