"""A whole game at one moment, hidden cards and all. Nothing here can be changed in place."""

from typing import NamedTuple

from phase10.cards import Cards
from phase10.groups import Meld
from phase10.rules import Rules
from phase10.scoring import Round, Standing

FORMAT = 1
BOT_LEVELS = ("easy", "normal", "expert")
STEPS = ("declare", "draw", "play")


class Player(NamedTuple):
    hand: Cards
    name: str
    bot: str | None = None
    phase: int | None = None
    completed: tuple[int, ...] = ()
    score: int = 0
    saved: Cards = b""
    # The fields from here on start anew with each deal.
    picked_up: Cards = b""
    laid_down: bool = False
    skip_pending: bool = False
    skip_immune: bool = False
    skip_played: bool = False
    save_used: bool = False

    @property
    def standing(self) -> Standing:
        return Standing(self.completed, self.score, self.bot is not None)


class Turn(NamedTuple):
    seat: int
    step: str
    just_laid: bool = False


class State(NamedTuple):
    """Piles are listed top card first. `turn` is None once the game is over."""

    rules: Rules
    seed: str
    players: tuple[Player, ...]
    dealer: int
    turn: Turn | None = None
    melds: tuple[Meld, ...] = ()
    draw_pile: Cards = b""
    discard_pile: Cards = b""
    round: int = 0
    rounds: tuple[Round, ...] = ()
    winners: tuple[int, ...] = ()
    tie_break: tuple[int, ...] = ()
    went_out: int | None = None
    turns_played: int = 0
    reshuffles: int = 0
    moves_made: int = 0
    seq: int = 0

    @property
    def status(self) -> str:
        return "over" if self.turn is None else "playing"
