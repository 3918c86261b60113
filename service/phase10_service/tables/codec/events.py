"""The last events as bytes. A move only appends to them: they are read when a view asks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from phase10 import SKIP, Event, Move, State
from phase10.events import Private
from phase10_service.tables.codec.melds import decode_meld, encode_meld
from phase10_service.tables.codec.words import (
    ENDS,
    EVENTS,
    SEPARATOR,
    SOURCES,
    seat_code,
    seat_from,
)

EVENTS_KEPT = 64
_CARD = 0x3F


class EventLog(NamedTuple):
    """Each event's length, and the events end to end. The last is the game's latest."""

    lengths: bytes = b""
    data: bytes = b""

    def extended(self, events: Sequence[Event]) -> "EventLog":
        added = [_encode(event) for event in events[-EVENTS_KEPT:]]
        lengths = self.lengths + bytes(map(len, added))
        dropped = sum(lengths[:-EVENTS_KEPT])
        return EventLog(lengths[-EVENTS_KEPT:], self.data[dropped:] + b"".join(added))

    def after(self, since: int, state: State) -> list[Event]:
        events, at = [], 0
        for seq, length in enumerate(self.lengths, state.seq - len(self.lengths) + 1):
            if seq > since:
                events.append(_decode(self.data[at : at + length], seq, state))
            at += length
        return events


def _encode(event: Any) -> bytes:
    """A byte for type and seat, then the type's own fields (optional only in other types)."""
    move, head = event.move, EVENTS.index(event.type) << 4 | seat_code(event.seat)
    match event.type:
        case "drew":
            card = event.private.card if event.private else event.card
            return bytes([head, SOURCES.index(event.source) << 6 | card])
        case "discarded":
            targets = [seat_code(move.target) << 4 | seat_code(event.target)]
            return bytes([head, event.card, *(targets if event.card == SKIP else [])])
        case "hit":
            ends = ENDS.index(move.end) << 4 | ENDS.index(event.end)
            return bytes([head, event.card, ends]) + encode_meld(event.melds[0])
        case "laid_down":
            named = (move.groups is not None) << 1 | (move.phase is not None)
            return bytes([head, event.phase, named]) + SEPARATOR.join(map(encode_meld, event.melds))
        case "dealt":
            return bytes([head, event.card, event.round, event.dealer])
        case "received":
            return bytes([head, *event.private.cards])
        case "declared":
            return bytes([head, event.phase])
        case "saved":
            return bytes([head, event.private.card])
        case "reshuffled":
            return bytes([head, event.card_count])
        case "round_ended":
            return bytes([head, event.round]) + SEPARATOR.join(event.hands)
    return bytes([head])


def _decode(data: bytes, seq: int, state: State) -> Event:
    kind, body = EVENTS[data[0] >> 4], data[1:]
    return Event(seq, kind, seat_from(data[0] & 15), **_fields(kind, body, state))


def _fields(kind: str, body: bytes, state: State) -> dict[str, Any]:
    match kind:
        case "drew":
            return _draw_fields(SOURCES[body[0] >> 6], body[0] & _CARD)
        case "discarded":
            named, target = map(seat_from, divmod(body[1], 16)) if body[1:] else (None, None)
            move = Move("discard", body[0], target=named)
            return {"move": move, "card": body[0], "target": target}
        case "hit":
            meld = decode_meld(body[2:])
            move = Move("hit", body[0], meld=meld.id, end=ENDS[body[1] >> 4])
            return {"move": move, "card": body[0], "melds": (meld,), "end": ENDS[body[1] & 15]}
        case "laid_down":
            melds = tuple(map(decode_meld, body[2:].split(SEPARATOR)))
            groups = tuple(meld.as_group() for meld in melds) if body[1] & 2 else None
            move = Move("lay_down", phase=body[0] if body[1] & 1 else None, groups=groups)
            return {"move": move, "phase": body[0], "melds": melds}
        case "dealt":
            return {"card": body[0], "round": body[1], "dealer": body[2]}
        case "received":
            return {"private": Private(cards=body), "card_count": len(body)}
        case "declared":
            return {"move": Move("declare", phase=body[0]), "phase": body[0]}
        case "saved":
            return {"private": Private(body[0], move=Move("save", body[0]))}
        case "reshuffled":
            return {"card_count": body[0]}
        case "round_ended":
            hands = tuple(body[1:].split(SEPARATOR))
            return {"round": body[0], "outcome": state.rounds[body[0] - 1], "hands": hands}
        case "game_ended":
            return {"winners": state.winners}
    return {}


def _draw_fields(source: str, card: int) -> dict[str, Any]:
    if source == "saved":
        return {"source": source, "private": Private(card, move=Move("draw", card, source))}
    seen = {"card": card} if source == "discard" else {"private": Private(card)}
    return {"source": source, "move": Move("draw", source=source), **seen}
