from collections.abc import Sequence

from phase10 import CLASSIC, Move, Rules
from phase10.play import hint
from phase10_service import playing
from phase10_service.codes import MOVE_CODES
from phase10_service.operations import Call, Json, Routes, always
from phase10_service.present.cards import moves_json
from phase10_service.present.odds import hint_json
from phase10_service.present.tables import table_json
from phase10_service.schemas import tables as schemas
from phase10_service.schemas.moves import HintSchema
from phase10_service.tables.host import Sitting
from phase10_service.tables.table import Guest

routes = Routes("tables", "Games with a sealed state, for players' own devices.")

_TOKEN_REFUSALS = (
    "invalid_token",
    "unknown_key",
    "invalid_seat_key",
    "table_expired",
    "stale_token",
    "guard_unavailable",
)


def _sitting_json(sitting: Sitting) -> Json:
    state, answer = sitting.table.state, table_json(sitting)
    answer["legal_moves"] = moves_json(playing.moves_of(state, sitting.seat), state.rules)
    if sitting.truncated:
        answer["events_truncated"] = True
    return answer


@routes.add(
    "/v1/tables",
    "Open a table",
    schemas.NewTableRequestSchema,
    schemas.NewTableSchema,
    (
        "invalid_rules",
        "invalid_setup",
        "unknown_seat",
        "duplicate_key_hash",
        "guard_required",
        "guard_unavailable",
    ),
)
def create_table(
    call: Call,
    players: Sequence[Guest],
    dealer: int | None = None,
    turn_seconds: int = 0,
    rules: Rules = CLASSIC,
) -> Json:
    """Give each person their key, and everyone the token. A table takes no seed."""
    sitting, keys = call.host.create(players, rules, dealer, turn_seconds)
    return table_json(sitting) | {"seat_keys": [{"seat": at, "key": keys[at]} for at in keys]}


@routes.add(
    "/v1/tables/moves",
    "Make moves at a table",
    schemas.TableMovesRequestSchema,
    schemas.TableUpdateSchema,
    (*_TOKEN_REFUSALS, "move_not_last", *MOVE_CODES),
    seat_key="required",
)
def make_table_moves(call: Call, token: str, moves: Sequence[Move]) -> Json:
    """The answer has the new token. If it is lost, the same request gets the same answer."""
    return _sitting_json(call.host.move(token, call.seat_key, moves))


@routes.add(
    "/v1/tables/view",
    "Look at a table",
    schemas.TableViewRequestSchema,
    schemas.TableUpdateSchema,
    _TOKEN_REFUSALS,
    seat_key="optional",
)
def view_table(call: Call, token: str, since: int | None = None) -> Json:
    """Without a key, the view is a spectator's.

    At a guarded table, a seated caller may send any of its tokens, and gets the newest.
    """
    return _sitting_json(call.host.look(token, call.seat_key, since))


@routes.add(
    "/v1/tables/hint",
    "Advise the caller, who is to move",
    schemas.TableHintRequestSchema,
    HintSchema,
    (*_TOKEN_REFUSALS, "game_over", "not_your_turn"),
    always,
    seat_key="required",
)
def get_table_hint(call: Call, token: str, level: str = "expert") -> Json:
    """The move that a bot of this level would make, and why."""
    state, seat = call.host.current(token, call.seat_key)
    return hint_json(hint(state, level, seat=seat), state.rules)


@routes.add(
    "/v1/tables/timeout",
    "Have a bot finish a turn that is past its deadline",
    schemas.TableTimeoutRequestSchema,
    schemas.TableUpdateSchema,
    (*_TOKEN_REFUSALS, "game_over", "too_early", "no_deadline"),
    seat_key="required",
)
def time_out_turn(call: Call, token: str) -> Json:
    """Any seat may call it, at a guarded table that has `turn_seconds`."""
    return _sitting_json(call.host.time_out(token, call.seat_key))
