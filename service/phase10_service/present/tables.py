"""A table as JSON, for one seat or a spectator."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from phase10 import view_of
from phase10_service.present.events import event_json
from phase10_service.present.games import view_json
from phase10_service.tables.host import Sitting


def table_json(sitting: Sitting) -> dict[str, Any]:
    table, seat, state = sitting.table, sitting.seat, sitting.table.state
    view = view_json(view_of(state, seat))
    view["table_id"] = table.id
    view["guarded"] = table.guarded
    view["service_keyed_seats"] = [at for at, place in enumerate(table.places) if place.issued]
    if seat is not None and table.places[seat].last_seq:
        view["last_move_mark"] = table.places[seat].mark.hex()
    if table.guarded:
        view["seed_hash"] = sha256(state.seed.encode()).hexdigest()
        if state.turn is None:
            view["seed"] = state.seed
    if table.turn_seconds:
        view["turn_seconds"] = table.turn_seconds
    if table.deadline_ms:
        deadline = datetime.fromtimestamp(table.deadline_ms / 1000, UTC)
        view["deadline"] = deadline.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    events = [event_json(event.seen_by(seat), state.rules) for event in sitting.events]
    return {"token": sitting.token, "view": view, "events": events}
