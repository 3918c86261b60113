"""What a bot decides from."""

from collections.abc import Sequence

from phase10.actions import Move
from phase10.bots.effort import affordable
from phase10.phases import Phase
from phase10.scoring import open_phases
from phase10.views import View


class Position:
    """The view of the seat to move, and its legal moves by type."""

    __slots__ = ("_moves", "hand", "me", "rules", "seat", "step", "view")

    def __init__(self, view: View, moves: Sequence[Move]) -> None:
        assert view.turn is not None and view.seat == view.turn.seat
        self.view, self.rules, self.hand = view, view.rules, view.hand
        self.seat, self.step = view.turn.seat, view.turn.step
        self.me = view.players[self.seat]
        self._moves: dict[str, list[Move]] = {}
        for move in moves:
            self._moves.setdefault(move.type, []).append(move)

    def moves(self, move_type: str) -> list[Move]:
        return self._moves.get(move_type, [])

    def phases(self) -> list[Phase]:
        """The phases to weigh: the seat's own or, while it has the choice, the open ones."""
        if self.me.phase is not None:
            return [self.rules.phase(self.me.phase)]
        return affordable(map(self.rules.phase, open_phases(self.rules, self.me.completed)))

    def rivals(self) -> list[int]:
        """The other seats that hold cards, in the order in which they sit after this one."""
        players = self.view.players
        seats = [*range(self.seat + 1, len(players)), *range(self.seat)]
        return [seat for seat in seats if players[seat].hand_count]
