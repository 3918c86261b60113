"""Games with bots in them: the one place that runs bots and counts work."""

from collections.abc import Sequence
from typing import NamedTuple

from phase10.actions import Move
from phase10.bots import Advice, advise, cards_seen, explain
from phase10.bots.effort import deal_effort, move_effort, thinking_effort
from phase10.cards import SINGLE, without
from phase10.draft import Outcome
from phase10.errors import IllegalMoveError, InvalidInputError, TooLargeError
from phase10.events import Event
from phase10.legal import legal_moves
from phase10.moves import apply, turn_of
from phase10.odds import Chance, hand_odds
from phase10.solver import makes_phase
from phase10.state import BOT_LEVELS, State
from phase10.views import View, view_of

__all__ = ["Hint", "finish_turn", "hint", "play_moves"]

# In the units of `bots.effort`: one to three seconds.
BUDGET = 2_000_000
HINT_DRAWS = 3
_STAND_IN = "normal"
# Under some rules a few Skips could circle and keep every person from moving for a whole game.
# So once bots have gone round the table this often by themselves, they stop skipping people.
_LAPS_ALONE = 2
_BOTS_ALONE = "A tie among bots alone is shared, so no game can be in this tie-break."


class Hint(NamedTuple):
    """`odds` is the chance of holding the phase within `draws` more draws from the deck."""

    move: Move
    code: str
    reason: str
    odds: Chance | None = None
    draws: int | None = None


def play_moves(state: State, moves: Sequence[Move] = (), seat: int | None = None) -> Outcome:
    """Apply the moves in order, with bots playing before and after each until a person is to move.

    With `seat`, each move must be that seat's. The first move is never too much work.
    """
    game = Playout(state, counting=len(moves) > 1)
    game.let_bots_move()
    for index, move in enumerate(moves):
        if index and game.work > BUDGET:
            detail = f"These moves are too much work for one request. Send {index} at most."
            raise TooLargeError(detail, "/moves")
        try:
            game.make(move, seat)
        except IllegalMoveError as error:
            error.move_index = index
            raise
        game.let_bots_move()
    return Outcome(game.state, tuple(game.events))


def finish_turn(state: State) -> Outcome:
    """A `normal` bot finishes the turn, or the declaration, under way. Then bots reply as usual."""
    game = Playout(state)
    while True:
        view = view_of(game.state, turn_of(game.state).seat)
        game.make(advise(view, legal_moves(game.state), _STAND_IN).move)
        if game.state.turn is None or game.state.turn.step != "play":
            break
    game.let_bots_move()
    return Outcome(game.state, tuple(game.events))


def hint(state: State, level: str = "expert", *, seat: int | None = None) -> Hint:
    """What a bot of this level would do for the seat to move, and why."""
    if level not in BOT_LEVELS:
        detail = f"A level is one of: {', '.join(BOT_LEVELS)}."
        raise InvalidInputError("invalid_request", detail, "/level")
    view = view_of(state, turn_of(state, seat).seat)
    advice = advise(view, legal_moves(state), level)
    odds = _odds_after(view, advice)
    return Hint(advice.move, advice.code, explain(view, advice), odds, odds and HINT_DRAWS)


def _odds_after(view: View, advice: Advice) -> Chance | None:
    """For the hand that the move leaves, unless that has made its phase or the round is ending."""
    move, phase, hand, seen = advice.move, advice.phase, view.hand, cards_seen(view)
    if move.type == "draw" and move.source != "deck":
        card = view.discard_pile[:1] if move.card is None else SINGLE[move.card]
        hand, seen = hand + card, without(seen, card)
    elif move.card is not None:
        hand, seen = without(hand, SINGLE[move.card]), seen + SINGLE[move.card]
    if phase is None or makes_phase(hand, phase) or view.went_out is not None:
        return None
    try:
        return hand_odds(hand, phase.number, view.rules, seen=seen, draws=HINT_DRAWS).within[-1]
    except TooLargeError:
        return None


class Playout:
    """A state that moves on, with the events and, if `counting`, the work so far."""

    __slots__ = ("_counting", "events", "state", "work")

    def __init__(self, state: State, counting: bool = False) -> None:
        if state.tie_break and all(state.players[seat].bot for seat in state.tie_break):
            # Only an edited state is like this. No person would move before the game's end.
            raise InvalidInputError("invalid_state", _BOTS_ALONE, "/state/tie_break")
        self.state, self._counting = state, counting
        self.events: list[Event] = []
        self.work = 0

    def make(self, move: Move, seat: int | None = None) -> None:
        before = self.state
        self.state, events = apply(before, move, seat)
        self.events += events
        if self._counting:
            phase = move.phase or before.players[turn_of(before).seat].phase
            self.work += move_effort(before.rules, move.type, phase)
            if self.state.round != before.round:
                self.work += deal_effort(before.rules, len(before.players))

    def let_bots_move(self) -> None:
        turns = 0
        while (turn := self.state.turn) and (level := self.state.players[turn.seat].bot):
            view, moves = view_of(self.state, turn.seat), legal_moves(self.state)
            turns += turn.step == "draw"
            if turns > _LAPS_ALONE * len(view.players):
                moves = _sparing_people(view, moves)
            if self._counting:
                self.work += thinking_effort(view, level)
            self.make(advise(view, moves, level).move)


def _sparing_people(view: View, moves: list[Move]) -> list[Move]:
    kept = [move for move in moves if move.target is None or view.players[move.target].bot]
    return kept if any(move.type == "discard" for move in kept) else moves
