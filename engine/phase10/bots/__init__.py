"""Bots and hints. They know one seat's view and its legal moves, never a state."""

from collections.abc import Sequence

from phase10.actions import Move
from phase10.bots import easy
from phase10.bots.advice import HINT_CODES, Advice, explain
from phase10.bots.position import Position
from phase10.views import View

__all__ = ["HINT_CODES", "Advice", "advise", "explain"]


def advise(view: View, moves: Sequence[Move], level: str) -> Advice:
    """The move that a bot of this level picks from `moves`, the legal moves of the view's seat."""
    return easy.advise(Position(view, moves))
