"""Requests and answers of sealed tables."""

from phase10_service import limits
from phase10_service.schemas import common
from phase10_service.schemas.base import Answer, Many, Part, Record
from phase10_service.schemas.fields import Flag, Sha256, Text, Whole
from phase10_service.schemas.moves import MoveSchema, legal_moves_field, level_field
from phase10_service.schemas.rules import rules_field
from phase10_service.schemas.views import SeatViewSchema, events_field
from phase10_service.tables.table import Guest


def _token() -> Text:
    return Text("The sealed game. Only the service can read it.", limits.TOKEN_LENGTH, True)


class TableSeatSchema(Record):
    """A player at a new table."""

    build = Guest
    name = common.name()
    bot = common.bot()
    key_hash = Sha256(
        "For a player who makes their own key, of 32 characters or more: the hex SHA-256 of its "
        "UTF-8 bytes. The service makes keys for the other people."
    )


class NewTableRequestSchema(Record):
    """A table to open. At least one player is no bot."""

    players = common.players(TableSeatSchema)
    dealer = common.first_dealer()
    turn_seconds = Whole("The time for each turn. Needs the guard.", 1, limits.TURN_SECONDS)
    rules = rules_field()


class SeatKeySchema(Answer):
    """A key that the service made. It is shown this once."""

    seat = common.seat("Whose it is.", required=True)
    key = Text("To send as `Authorization: Bearer <key>`.", required=True)


class _TableFields(Answer):
    token = _token()
    view = Part(SeatViewSchema, required=True)
    events = events_field()


class NewTableSchema(_TableFields):
    """The new table, as a spectator sees it."""

    seat_keys = Many(Part(SeatKeySchema), "One for each person who gave no hash.", required=True)


class TableUpdateSchema(_TableFields):
    """The table as the caller sees it."""

    legal_moves = legal_moves_field()
    events_truncated = Flag("True if some of the events asked for are no longer in the token.")


class TableMovesRequestSchema(Record):
    """Moves to make at a table."""

    token = _token()
    moves = Many(
        Part(MoveSchema),
        "In order, all or none. A draw from the deck, or a move that ends the turn, comes last.",
        fewest=1,
        limit=limits.TABLE_MOVES,
        required=True,
    )


class TableViewRequestSchema(Record):
    """A table to look at."""

    token = _token()
    since = Whole("Give the events after this `seq`. Default: after the seat's last move.")


class TableHintRequestSchema(Record):
    """A table at which to advise the caller."""

    token = _token()
    level = level_field()


class TableTimeoutRequestSchema(Record):
    """A table whose turn has run out of time."""

    token = _token()
