"""What a request changes at a table besides the game: the log, the marks and the deadline."""

from collections.abc import Sequence

import orjson

from phase10 import Event, Move, Outcome, State
from phase10_service.tables.table import MARK_BYTES, Place, Table


def request_text(seat: int, moves: Sequence[Move]) -> bytes:
    """The same bytes for the same moves, however their cards were spelled."""
    return orjson.dumps((seat, moves), default=list)


def marked(table: Table, seat: int, request: bytes, events: Sequence[Event]) -> tuple[Place, ...]:
    """The places, with the seat's mark moved on. It is made of things that the seat can see."""
    state, place = table.state, table.places[seat]
    seen = b"%d %b %b" % (state.seq, state.discard_pile, state.players[seat].hand)
    mark = table.keyed_hash(place.mark + request + seen, MARK_BYTES)
    last_seq = max(
        event.seq
        for event in events
        if event.seat == seat and (event.move or (event.private and event.private.move))
    )
    place = Place(place.key_digest, place.issued, mark, last_seq)
    return (*table.places[:seat], place, *table.places[seat + 1 :])


def deadline_after(now_ms: int, turn_seconds: int, state: State) -> int:
    return now_ms + turn_seconds * 1000 if turn_seconds and state.turn else 0


def advanced(table: Table, outcome: Outcome, places: tuple[Place, ...], now_ms: int) -> Table:
    state, events = outcome
    # A person is at the play step only within the turn that they began: the clock runs on.
    same_turn = state.turn is not None and state.turn.step == "play"
    return Table(
        state,
        table.secret,
        places,
        table.log.extended(events, table.state.melds),
        table.guarded,
        table.turn_seconds,
        table.deadline_ms if same_turn else deadline_after(now_ms, table.turn_seconds, state),
        table.rounds_block if state.rounds is table.state.rounds else b"",
    )
