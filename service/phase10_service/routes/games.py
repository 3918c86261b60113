from collections.abc import Sequence
from secrets import token_hex

from phase10 import CLASSIC, Cards, Move, Outcome, Rules, Seat, State, legal_moves, view_of
from phase10.play import hint
from phase10_service import limits, playing
from phase10_service.codes import MOVE_CODES
from phase10_service.operations import Call, Json, Routes, always
from phase10_service.present.cards import moves_json
from phase10_service.present.events import event_json
from phase10_service.present.games import state_json, view_json
from phase10_service.present.odds import hint_json
from phase10_service.schemas import games as schemas
from phase10_service.schemas.moves import HintSchema

routes = Routes("games", "Games with an open state, for callers that may see every card.")

_STATE_REFUSALS = ("invalid_rules", "invalid_state")


def _game_json(outcome: Outcome) -> Json:
    state, events = outcome
    return {
        "state": state_json(state),
        "events": [event_json(event, state.rules) for event in events],
        "legal_moves": moves_json(legal_moves(state), state.rules),
    }


@routes.add(
    "/v1/games",
    "Deal a new game",
    schemas.NewGameRequestSchema,
    schemas.GameSchema,
    ("invalid_rules", "invalid_setup", "too_many_copies", "unknown_phase", "unknown_seat"),
)
def create_game(
    _: Call,
    players: Sequence[Seat],
    seed: str | None = None,
    dealer: int | None = None,
    top_cards: Cards = b"",
    rules: Rules = CLASSIC,
) -> Json:
    """Bots play until a person is to move. A seed or arranged cards make the game repeatable."""
    seed = token_hex(32) if seed is None else seed
    return _game_json(playing.start(players, seed, rules, dealer, top_cards))


@routes.add(
    "/v1/games/moves",
    "Make moves in a game",
    schemas.GameMovesRequestSchema,
    schemas.GameSchema,
    (*_STATE_REFUSALS, "unknown_seat", *MOVE_CODES),
    lambda fields: len(fields["moves"]) > limits.TABLE_MOVES,
)
def make_game_moves(_: Call, state: State, moves: Sequence[Move], seat: int | None = None) -> Json:
    """Bots reply and new rounds are dealt in the same answer.

    Without `seat`, each move is made by the person who is to move, so a first state and a list of
    moves replay a game.
    """
    return _game_json(playing.advance(state, moves, seat))


@routes.add(
    "/v1/games/view",
    "Show a game as one seat sees it",
    schemas.GameViewRequestSchema,
    schemas.GameViewSchema,
    (*_STATE_REFUSALS, "unknown_seat"),
)
def view_game(_: Call, state: State, seat: int | None = None) -> Json:
    """The answer is safe to pass on to that player."""
    view = view_json(view_of(state, seat))
    return {"view": view, "legal_moves": moves_json(playing.moves_of(state, seat), state.rules)}


@routes.add(
    "/v1/games/hint",
    "Advise the seat to move",
    schemas.GameHintRequestSchema,
    HintSchema,
    (*_STATE_REFUSALS, "game_over"),
    always,
)
def get_game_hint(_: Call, state: State, level: str = "expert") -> Json:
    """The move that a bot of this level would make, and why."""
    return hint_json(hint(state, level), state.rules)
