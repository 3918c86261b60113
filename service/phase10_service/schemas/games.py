"""Requests and answers of open games."""

from phase10 import Seat
from phase10.rules import RANGES
from phase10_service import limits
from phase10_service.schemas import common
from phase10_service.schemas.base import Answer, CardList, Many, Part, Record
from phase10_service.schemas.fields import Text, Whole
from phase10_service.schemas.moves import MoveSchema, legal_moves_field, level_field
from phase10_service.schemas.rules import rules_field
from phase10_service.schemas.state import GameStateSchema
from phase10_service.schemas.views import SeatViewSchema, events_field


class GameSeatSchema(Record):
    """A player of a new game. `hand`, `phase`, `completed` and `score` arrange their start."""

    build = Seat
    name = common.name()
    bot = common.bot()
    hand = CardList("The first hand. A short one is filled up.", most=RANGES["hand_size"][1])
    phase = common.phase(
        "Under fixed order, earlier phases count as completed. Under declared order, this is "
        "the player's first declaration."
    )
    completed = common.phases("Phases that count as completed.")
    score = Whole("The points to start with.", 0, limits.POINTS)


class NewGameRequestSchema(Record):
    """A game to deal. At least one player is no bot."""

    players = common.players(GameSeatSchema)
    seed = Text("The same seed gives the same cards. Default: 256 random bits.", limits.SEED_LENGTH)
    dealer = common.first_dealer()
    top_cards = CardList("For the first round: the card turned up, then the deck from its top.")
    rules = rules_field()


class GameMovesRequestSchema(Record):
    """Moves to make in a game."""

    state = Part(GameStateSchema, required=True)
    moves = Many(Part(MoveSchema), "In order, all or none.", limit=limits.MOVES, required=True)
    seat = common.seat("If given, every move must be this seat's.")


class GameSchema(Answer):
    """The game, once a person is to move or it is over."""

    state = Part(GameStateSchema, required=True)
    events = events_field()
    legal_moves = legal_moves_field()


class GameViewRequestSchema(Record):
    """A game to look at."""

    state = Part(GameStateSchema, required=True)
    seat = common.seat("The viewer. Default: a spectator.")


class GameViewSchema(Answer):
    """What the viewer may see and do."""

    view = Part(SeatViewSchema, required=True)
    legal_moves = legal_moves_field()


class GameHintRequestSchema(Record):
    """A game in which to advise the seat to move."""

    state = Part(GameStateSchema, required=True)
    level = level_field()
