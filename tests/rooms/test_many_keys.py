"""One person with any number of keys learns nothing of a hand that they were not dealt."""

from random import Random

import pytest

from phase10 import Move, new_game
from phase10.bots import LEVELS
from phase10.bots.advice import Advice
from phase10.game.events import Private
from phase10.notation import PHASE10
from phase10.play import turns
from phase10_service import playing
from phase10_service.guard import Guard
from phase10_service.guard.sqlite_store import SqliteStore
from tests import seeding
from tests.api import DRAW
from tests.rooms.friends import Friends
from tests.sizes import quick_only
from tests.tables.clocked import Clocked

# With no Skip or Wild to turn up, every deal starts alike.
RULES = {"deck": {"skips": 0, "wilds": 0}, "max_turns": 30}
BOT_SEAT, UNDRAWN = 2, 20


class Blind:
    """It discards what it drew, so that its moves tell nothing of its hand."""

    def choose(self, view, moves):
        drawing = view.turn.step == "draw"
        move = Move("draw", source="deck") if drawing else Move("discard", card=view.hand[-1])
        return Advice(move, None)

    def effort(self, view):
        return 1


def dealer_who_varies(victim, rng):
    """The victim's hand but for one card, their first draw and the bot's hand depend on `rng`."""

    def deal(*arguments, **named):
        state, events = new_game(*arguments, **named)
        deck, players = bytearray(state.draw_pile), list(state.players)
        kept = players[victim].hand[:1]
        pool = [*players[victim].hand[1:], *players[BOT_SEAT].hand, deck[victim], *deck[-UNDRAWN:]]
        rng.shuffle(pool)
        players[victim] = players[victim]._replace(hand=kept + bytes(pool[:9]))
        players[BOT_SEAT] = players[BOT_SEAT]._replace(hand=bytes(pool[9:19]))
        deck[victim], deck[-UNDRAWN:] = pool[19], pool[20:]
        events = [
            event._replace(private=Private(cards=players[event.seat].hand))
            if event.private
            else event
            for event in events
        ]
        state = state._replace(players=tuple(players), draw_pile=bytes(deck))
        return playing.Outcome(state, tuple(events))

    return deal


def requests_of(friends, cheat, victim, rng):
    """Yield whose key, and to which route with what. First everyone plays a turn."""
    overheard = []
    for who in ("Ann", "Bob"):
        mine = friends.at_table("view", who)
        discard = {"type": "discard", "card": mine["view"]["hand"][0]}
        for move in (DRAW, discard):
            overheard.append({"token": mine["token"], "moves": [move]})
            mine = friends.at_table("moves", who, **overheard[-1])
    keys, victim_id = [cheat, "second", "third"], friends.id_of(victim)
    if cheat == "Bob":
        friends.at_table("leave", victim)
    yield cheat, "rooms/leave", {"member": victim_id}
    yield "second", "rooms/join", {"seat": int(cheat == "Ann")}
    while True:
        who, token = rng.choice(keys), {"token": friends.view()["token"]}
        move = rng.choice([DRAW, {"type": "discard", "card": rng.choice(PHASE10.cards[:48])}])
        yield (
            who,
            *rng.choice(
                [
                    *[("rooms/join", {"seat": seat}) for seat in (0, 1, 1, 2, 2)],
                    *[
                        ("rooms/leave", {"member": member})
                        for member in (victim_id, victim_id, 3, 4)
                    ],
                    ("rooms/join", {}),
                    ("rooms/view", {}),
                    *[("tables/view", token | {"since": 0})] * 3,
                    ("tables/view", {"token": overheard[0]["token"]}),
                    *[("tables/moves", request) for request in overheard],
                    ("tables/moves", token | {"moves": [move]}),
                    *[
                        (f"tables/{route}", token)
                        for route in ("leave", "return", "return", "timeout", "hint", "analysis")
                    ],
                    ("tables/record", token),
                ]
            ),
        )


def without_tokens(node):
    if not isinstance(node, dict):
        return node
    return {k: len(v) if k == "token" else without_tokens(v) for k, v in node.items()}


def round_seen(monkeypatch, cheat, seed, hidden):
    """The victim's hand, and all that the cheat is told until the round ends."""
    victim = "Bob" if cheat == "Ann" else "Ann"
    monkeypatch.setattr(playing, "new_game", dealer_who_varies(int(cheat == "Ann"), Random(hidden)))
    api, rng, seen = Clocked(Guard(SqliteStore, ttl_seconds=10**7)), Random(seed), []
    seeding.restart(str(seed))
    api.now_ms = 4 * 10**12
    friends = Friends(api, "Ann", "Bob", bots=["easy"], rules=RULES, turn_seconds=60, away_after=9)
    friends.start()
    hand = friends.at_table("view", victim)["view"]["hand"]
    for _, (who, route, body) in zip(range(70), requests_of(friends, cheat, victim, rng)):  # noqa: B905
        api.now_ms += 20_000
        body = body | {"invite": friends.invite} if route.startswith("rooms") else body
        status, answer = api.call(f"/v1/{route}", friends.keys[who], **body)
        if friends.at_table("view", None)["view"]["rounds"]:
            break
        answer.pop("request_id", None)
        seen.append((who, route, status, without_tokens(answer)))
    return hand, seen


@pytest.mark.parametrize("cheat", quick_only(["Ann", "Bob"], "Ann"), ids=["host", "guest"])
@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 10), marks=pytest.mark.full)], ids=["few", "many"]
)
def test_many_keys_show_no_card_of_a_seat_that_was_dealt_to_another(monkeypatch, cheat, seeds):
    monkeypatch.setattr(turns, "LEVELS", dict.fromkeys(LEVELS, Blind()))
    seats_viewed = set()
    for seed in seeds:
        (hand, seen), (other_hand, other_seen) = (
            round_seen(monkeypatch, cheat, seed, hidden) for hidden in (1, 2)
        )
        assert hand != other_hand and seen == other_seen
        seats_viewed |= {answer["view"].get("seat") for *_, answer in seen if "view" in answer}
    assert seats_viewed >= {0, 1}
