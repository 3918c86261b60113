"""Two games that differ only in what a seat cannot see look the same to that seat."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phase10 import PRESETS, Seat, apply, check_state, legal_moves, make_rules, new_game
from phase10.cards import without
from phase10.game.events import Private
from phase10.notation import PHASE10
from tests.api import DRAW, Speaking
from tests.sizes import quick_only
from tests.support import eager_move
from tests.tables.arranged import HOUSE, key_of, sealed
from tests.tables.clocked import LEAVE, RETURN, VIEW, Party

PLAYERS = 3
RULES = {preset: make_rules(preset) for preset in PRESETS} | {"house": make_rules(**HOUSE)}


def position(preset, moves, rng):
    state, events = new_game([Seat()] * PLAYERS, rng.randbytes(32).hex(), RULES[preset])
    for _ in range(moves):
        if state.turn:
            state, more = apply(state, eager_move(legal_moves(state), rng))
            events += more
    return state, events


def twin_of(state, events, viewer, rng):
    """The same game with another seed, and every card that the viewer cannot see dealt anew."""
    others = [seat for seat in range(PLAYERS) if seat != viewer]
    unknown = {
        s: without(state.players[s].hand + state.players[s].saved, state.players[s].picked_up)
        for s in others
    }
    pool = list(state.draw_pile + b"".join(unknown.values()))
    rng.shuffle(pool)
    players = list(state.players)
    for seat in others:
        player = players[seat]
        cards = list(player.picked_up) + [pool.pop() for _ in unknown[seat]]
        rng.shuffle(cards)
        held = len(player.hand)
        players[seat] = player._replace(hand=bytes(cards[:held]), saved=bytes(cards[held:]))
    twin = state._replace(
        players=tuple(players), draw_pile=bytes(pool), seed=rng.randbytes(32).hex()
    )
    check_state(twin)
    return twin, [event if event.seat == viewer else other_secret(event, rng) for event in events]


def other_secret(event, rng):
    if event.private is None:
        return event
    cards, move = event.private.cards, event.private.move
    card = rng.randrange(50)
    if cards is not None:
        return event._replace(private=Private(cards=bytes(rng.randrange(50) for _ in cards)))
    return event._replace(private=Private(card, move=move and move._replace(card=card)))


def probes(rng):
    """Requests of every kind, most of which are refused."""

    def card():
        return rng.choice(PHASE10.cards)

    singles = [{"type": "draw", "source": "discard"}, {"type": "lay_down"}]
    for _ in range(3):
        singles += [
            {"type": "draw", "source": "saved", "card": card()},
            {"type": "discard", "card": card()},
            {"type": "discard", "card": "S", "target": rng.randrange(PLAYERS)},
            {"type": "hit", "card": card(), "meld": rng.randrange(4)},
            {"type": "swap", "card": card(), "meld": rng.randrange(4)},
            {"type": "meld", "groups": [{"cards": [card(), "W", "W"]}]},
            {"type": "save", "card": card()},
            {"type": "declare", "phase": rng.randint(1, 10)},
        ]
    return [[move] for move in singles] + [[rng.choice([DRAW, *singles]), move] for move in singles]


def seen(api, path, viewer, token, **body):
    """With a language, so that the sentences of events and the labels of moves are compared too."""
    key = None if viewer is None else key_of(viewer)
    status, answer = Speaking(api, "de").call(path, key, token=token, **body)
    assert all("text" in told for told in answer.get("events", []) + answer.get("legal_moves", []))
    if path != VIEW and any(event["type"] == "round_ended" for event in answer.get("events", ())):
        return status  # The end of a round shows everyone's cards, and deals new ones.
    return status, answer | {"token": len(answer.get("token", ""))}


POSITIONS = st.integers(0, 400), st.integers(0, 2**32), st.sampled_from(["mover", 0, 1, None])


@pytest.mark.parametrize("preset", ["masters", "house"])
@settings(max_examples=4)
@given(*POSITIONS)
def test_hidden_cards_change_nothing_that_a_seat_gets(api, preset, moves, seed, viewer):
    check_twins(api, preset, moves, seed, viewer)


@pytest.mark.full
@pytest.mark.parametrize("preset", RULES)
@settings(max_examples=15)
@given(*POSITIONS)
def test_hidden_cards_change_nothing_under_any_preset(api, preset, moves, seed, viewer):
    check_twins(api, preset, moves, seed, viewer)


def check_twins(api, preset, moves, seed, viewer):
    rng = random.Random(seed)
    state, events = position(preset, moves, rng)
    viewer = (state.turn.seat if state.turn else 0) if viewer == "mover" else viewer
    tokens = sealed(state, events), sealed(*twin_of(state, events, viewer, rng))
    assert tokens[0] != tokens[1]
    requests = [("/v1/tables/view", {"since": 0}), ("/v1/tables/view", {}), ("/v1/tables/hint", {})]
    requests += [("/v1/tables/moves", {"moves": batch}) for batch in probes(rng)]
    requests += [(RETURN, {}), ("/v1/tables/record", {}), (VIEW, {"since": 0, "wait": 1})]
    # A stand-in that moves turns up cards for its seat, as the person would have.
    if state.turn is None or state.turn.seat != viewer:
        requests.append((LEAVE, {}))
    for path, body in requests:
        first, second = (seen(api, path, viewer, token, **body) for token in tokens)
        assert first == second


@pytest.mark.parametrize("preset", quick_only(RULES, "masters"))
def test_another_seats_hidden_draw_or_save_shows_nothing(api, preset):
    rng = random.Random(preset)
    for moves in range(3, 60, 4):
        state, events = position(preset, moves, rng)
        mover, viewer = state.turn.seat, (state.turn.seat + 1) % PLAYERS
        views = []
        for game in (state, events), twin_of(state, events, viewer, rng):
            hidden = [
                m for m in legal_moves(game[0]) if m.type == "save" or m.source in ("deck", "saved")
            ]
            if hidden:
                move = {k: v for k, v in hidden[-1]._asdict().items() if v is not None}
                move |= {"card": PHASE10.cards[move["card"]]} if "card" in move else {}
                moved = api.ok("/v1/tables/moves", key_of(mover), token=sealed(*game), moves=[move])
                if moved["view"]["round"] == state.round:
                    views.append(seen(api, "/v1/tables/view", viewer, moved["token"], since=0))
        assert views[:1] == views[1:]


def test_a_stand_in_shows_the_others_none_of_its_seats_cards(guarded):
    table = Party(guarded, 3, rules={"preset": "masters", "max_rounds": 2}, turn_seconds=60)
    answers = [table.send(LEAVE, 1)]
    while not table.over:
        since = table.last["view"]["seq"]
        answers += [table.time_out(1), *(table.view(at, since=since, wait=1) for at in (0, None))]
    for answer in answers:
        own = {answer["view"].get("seat")}
        assert {event["seat"] for event in answer["events"] if "private" in event} <= own
    assert any("private" in event for answer in answers for event in answer["events"])
