"""Sealing, and the bytes inside."""

import random
import string

import pytest
from hypothesis import given, settings

from phase10 import CLASSIC, Move, apply, make_rules
from phase10.scoring import Result, Round
from phase10_service.tables.table import Place, Table, Terms
from phase10_service.tables.token.formats import read_table, seal_table
from phase10_service.tables.token.log import EVENTS_KEPT, events_after, extended
from phase10_service.tables.token.sealing import Sealer, SealingKey, new_key
from tests.api import DRAW, Sitters
from tests.servers import KEY
from tests.support import random_game, rules_and_players
from tests.tables.arranged import HOUSE
from tests.tables.clocked import VIEW, Clocked

SEALER = Sealer([SealingKey(KEY)])
ALPHABET = string.ascii_letters + string.digits + "-_"


def tables_of(rules, players, seed):
    """Each table of a random game, with the events since its first move."""
    log, history = (), []
    places = tuple(
        Place(bytes([255 - seat]) * 16, seat % 2 == 0, b"\xff" * 6, seat) for seat in range(players)
    )
    for before, move, (state, events) in random_game(rules, players, seed):
        if move.type == "lay_down" and state.moves_made % 2:
            groups = tuple(meld.as_group() for meld in events[0].melds)
            events = apply(before, Move("lay_down", phase=move.phase, groups=groups)).events
        log, history = extended(log, events, before.melds), [*history, *events][-EVENTS_KEPT:]
        yield (
            Table(state._replace(seed="ff" * 32), bytes(16), places, log, Terms(True, 60), 2**41),
            history,
        )


def check_round_trips(rules, players):
    for table, events in tables_of(rules, players, seed=1):
        assert read_table(seal_table(SEALER, table))._replace(rounds_block=b"") == table
        assert events_after(0, table.log, table.state) == events


@settings(max_examples=10)
@given(rules_and_players())
def test_tables_and_their_events_round_trip_under_any_rules(drawn):
    check_round_trips(*drawn)


@pytest.mark.full
@settings(max_examples=150)
@given(rules_and_players())
def test_they_round_trip_under_many_more_rules(drawn):
    check_round_trips(*drawn)


def test_a_game_with_reshuffles_and_a_tie_break_round_trips():
    free = dict.fromkeys(("low", "high", "skip", "wild"), 0)
    check_round_trips(make_rules(sequence=[2], points=free, final_turns=True), 6)
    check_round_trips(make_rules(sequence=[7, 1]), 2)


@pytest.mark.full
def test_a_classic_token_stays_within_2200_characters():
    """Six players need 55 rounds at most, unless rounds run to `max_turns`."""
    rounds = tuple(
        Round(
            tuple(Result(seat, seat == n % 6, 230, 1 + (n + 5 - seat) // 6) for seat in range(6)),
            n % 6,
        )
        for n in range(55)
    )
    longest = 0
    for table, _ in tables_of(CLASSIC, 6, seed=2):
        players = [
            p._replace(name="N" * 16, completed=tuple(range(1, 10))) for p in table.state.players
        ]
        state = table.state._replace(rounds=rounds, players=tuple(players))
        longest = max(longest, len(seal_table(SEALER, table._replace(state=state)).token))
    assert longest <= 2200


def test_any_change_to_a_token_is_refused(api):
    token, rng = Sitters(api).token, random.Random(1)
    for at in [*range(30), *rng.sample(range(30, len(token)), 40), len(token) - 1]:
        other = ALPHABET[ALPHABET.index(token[at]) ^ 1]
        status, answer = api.call(VIEW, token=token[:at] + other + token[at + 1 :])
        assert status == 422
        assert answer["code"] == ("unknown_key" if 1 < at < 7 else "invalid_token") or at in (1, 6)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda token: "",
        lambda token: token[:-1],
        lambda token: token[:-4],
        lambda token: token[:20],
        lambda token: token + "=",
        lambda token: token + "AAAA",
        lambda token: token[:50] + "\n" + token[50:],
        lambda token: token[:50] + "é" + token[50:],
    ],
)
def test_a_cut_or_padded_token_is_refused(api, spoil):
    api.refused("invalid_token", VIEW, token=spoil(Sitters(api).token))


def test_sealed_bytes_that_are_no_table_are_refused(api):
    contents = SEALER.open(Sitters(api).token).contents
    for cut in (0, 50, 100, 200, len(contents) - 30):
        api.refused("invalid_token", VIEW, token=SEALER.seal(contents[:cut]).token)


@pytest.mark.parametrize(
    "entry",
    [b"", b"\xf0", b"\x30", b"\x50\x01\x00\x09", b"\xaa\x07", b"\xf1", b"\xf1\x93\x80\x09\x90"],
)
def test_a_sealed_event_that_cannot_be_read_is_refused(api, entry):
    table = read_table(SEALER.open(Sitters(api).token))
    token = seal_table(SEALER, table._replace(log=(entry,))).token
    api.refused("invalid_token", VIEW, token=token)


@pytest.mark.parametrize("rules", [{}, HOUSE], ids=["format_1", "format_2"])
def test_rotation_moves_tables_to_the_new_key(api, rules):
    newer = new_key()
    both, only_new = (Clocked(PHASE10_SECRET_KEYS=keys) for keys in (f"{newer},{KEY}", newer))
    table = Sitters(api, rules=rules)
    only_new.refused("unknown_key", VIEW, token=table.token)
    idle = both.ok(VIEW, token=table.token)
    assert only_new.ok(VIEW, token=idle["token"]) == idle
    table.client = both
    only_new.ok(VIEW, token=table.move(DRAW)["token"])
    api.refused("unknown_key", VIEW, token=table.token)
