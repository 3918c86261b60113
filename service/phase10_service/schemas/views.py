"""What a seat is shown: views and events."""

from phase10.actions import SOURCES
from phase10.hits import ENDS
from phase10_service.schemas import common
from phase10_service.schemas.base import Answer, CardList, Many, Part
from phase10_service.schemas.fields import CardName, Choice, Flag, Text, Whole
from phase10_service.schemas.groups import MeldSchema
from phase10_service.schemas.moves import MoveSchema
from phase10_service.schemas.rules import RulesSchema
from phase10_service.schemas.state import GameFields, PlayerFields, RoundResultSchema


class PublicPlayerSchema(PlayerFields, Answer):
    """A player, without their cards."""

    hand_count = Whole("Cards in hand.", required=True)
    saved_count = Whole("Cards in the save pile.", required=True)


class SeatViewSchema(GameFields, Answer):
    """A game as one seat, or a spectator, may see it."""

    rules = Part(RulesSchema, required=True)
    players = common.players(PublicPlayerSchema)
    draw_count = Whole("Cards in the deck.", required=True)
    seat = common.seat("The viewer. Absent for a spectator.")
    hand = CardList("The viewer's hand.")
    saved = CardList("The viewer's save pile.")
    table_id = Text("At a table: its name, which never changes.")
    guarded = Flag("At a table: false if an old token can be played again.")
    service_keyed_seats = common.seats(
        "At a table: the seats whose keys the service made, and so the table's creator has seen."
    )
    last_move_mark = Text(
        "At a table: a mark of the viewer's last move. If it differs from the one that the "
        "answer to that move gave, this token does not descend from that move."
    )
    turn_seconds = Whole("At a table with deadlines: the time for each turn.", 1)
    deadline = Text("When any seat may have a bot finish this turn.", format="date-time")
    seed_hash = Text("At a guarded table: the hex SHA-256 of the seed's text.")
    seed = Text("At a guarded table whose game is over: the seed, to check the deals by.")


class EventPrivateSchema(Answer):
    """The part of an event that only its seat may know. Drop it, and the event is public."""

    card = CardName("The card drawn from the deck or the save pile, or saved.")
    cards = CardList("The cards received.")
    move = Part(MoveSchema)


class HandLeftSchema(Answer):
    """The cards that a player held when the round ended."""

    seat = common.seat("The player.", required=True)
    cards = CardList("Empty for a player who went out.", required=True)


class EventSchema(Answer):
    """Something that happened. Each move is in just one event, as `move` or `private.move`.

    - `dealt`: `round`, `dealer`, and the `card` turned up
    - `received`: `seat`, `count`, `private.cards`
    - `declared`: `seat`, `phase`
    - `drew`: `seat`, `source`, and `card` (from the discard pile) or `private.card`
    - `laid_down`: `seat`, `phase`, `melds`
    - `hit`: `seat`, `card`, `melds`, and `end` on a run
    - `discarded`: `seat`, `card`, and `target` for a Skip that has effect
    - `saved`: `seat`, `private.card`
    - `skipped`: the `seat` whose turn has just been passed over
    - `reshuffled`: the `count` of the new deck
    - `round_ended`: `round`, `results`, `hands`, `went_out`, `tie_break`
    - `game_ended`: `winners`
    """

    seq = Whole("Counts the game's events, from 1.", 1, required=True)
    type = Text("See above. New types may appear: pass over those.", required=True)
    seat = common.seat("Whom it concerns.")
    move = Part(MoveSchema)
    private = Part(EventPrivateSchema)
    card = CardName("A card that everyone saw.")
    source = Choice("The pile drawn from.", SOURCES)
    target = common.seat("The seat that will lose a turn.")
    phase = common.phase("The phase declared or laid down.")
    melds = Many(Part(MeldSchema), "The melds laid or hit, as they now are.")
    end = Choice("The end at which a run grew.", ENDS)
    round = Whole("The round dealt or ended.", 1)
    dealer = common.seat("Who dealt.")
    count = Whole("A number of cards.")
    results = Many(Part(RoundResultSchema), "The round's results.")
    hands = Many(Part(HandLeftSchema), "The hands left.")
    went_out = common.seat("Who went out first.")
    tie_break = Flag("True if the round was a tie-break.")
    winners = common.seats("Several if the win is shared.")


def events_field() -> Many:
    return Many(Part(EventSchema), "What happened, in order.", required=True)
