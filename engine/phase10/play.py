"""Games with bots in them: the one place that runs bots and counts work."""

from collections.abc import Sequence
from typing import NamedTuple

from phase10.actions import Move
from phase10.bots import Advice, advise, explain
from phase10.draft import Outcome
from phase10.errors import IllegalMoveError, InvalidInputError
from phase10.events import Event
from phase10.legal import legal_moves
from phase10.moves import apply, turn_of
from phase10.state import BOT_LEVELS, State
from phase10.views import view_of


class Hint(NamedTuple):
    move: Move
    code: str
    reason: str
    odds: None = None
    draws: int | None = None


def play(state: State, moves: Sequence[Move] = (), seat: int | None = None) -> Outcome:
    events: list[Event] = []
    state = _let_bots_move(state, events)
    for index, move in enumerate(moves):
        try:
            state, caused = apply(state, move, seat)
        except IllegalMoveError as error:
            error.move_index = index
            raise
        events += caused
        state = _let_bots_move(state, events)
    return Outcome(state, tuple(events))


def finish_turn(state: State) -> Outcome:
    turn_of(state)
    events: list[Event] = []
    while True:
        move = _advice(state, "normal").move
        state, caused = apply(state, move)
        events += caused
        if state.turn is None or state.turn.step != "play":
            break
    state = _let_bots_move(state, events)
    return Outcome(state, tuple(events))


def hint(state: State, level: str = "expert", seat: int | None = None) -> Hint:
    if level not in BOT_LEVELS:
        detail = f"A level is one of: {', '.join(BOT_LEVELS)}."
        raise InvalidInputError("invalid_request", detail, "/level")
    view = view_of(state, turn_of(state, seat).seat)
    advice = advise(view, legal_moves(state), level)
    return Hint(advice.move, advice.code, explain(view, advice))


def _advice(state: State, level: str) -> Advice:
    return advise(view_of(state, turn_of(state).seat), legal_moves(state), level)


def _let_bots_move(state: State, events: list[Event]) -> State:
    while state.turn and (level := state.players[state.turn.seat].bot):
        state, caused = apply(state, _advice(state, level).move)
        events += caused
    return state
