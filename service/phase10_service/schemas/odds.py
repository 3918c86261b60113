"""Requests and answers about odds."""

from phase10.odds import MOST_DRAWS
from phase10.solver.shapes import MOST_CARDS
from phase10_service.schemas import common
from phase10_service.schemas.base import Answer, CardList, Many, Part, Record
from phase10_service.schemas.fields import CardName, Choice, Probability, Text, Whole
from phase10_service.schemas.questions import Distance
from phase10_service.schemas.rules import rules_field


def _count(description: str, required: bool = False) -> Text:
    return Text(
        f"{description} In digits, as it may pass 2^53.", None, required, pattern="^[0-9]+$"
    )


class _Chance(Answer):
    probability = Probability("The chance.")
    method = Choice("Counted in full, or estimated.", ("exact", "sampled"), required=True)
    low = Probability("The lower end of a 95% interval. If exact, the probability.")
    high = Probability("The upper end of a 95% interval. If exact, the probability.")
    policy = Text("The way of discarding that a sampled figure assumes. Best play does no worse.")


class DealOddsRequestSchema(Record):
    """Which dealt odds to count."""

    phase = common.phase("Default: every phase of the sequence.")
    rules = rules_field()


class PhaseChanceSchema(_Chance):
    """How often a dealt hand already makes a phase."""

    phase = common.phase("The phase's number.", required=True)
    ways = _count("If exact: the hands that do.")


class WildChanceSchema(_Chance):
    """How often a dealt hand holds a Wild."""

    ways = _count("The hands that do.", required=True)


class DealOddsSchema(Answer):
    """The odds of the deal."""

    hands = _count("The hands that can be dealt.", required=True)
    phases = Many(Part(PhaseChanceSchema), "In the order of the sequence.", required=True)
    at_least_one_wild = Part(WildChanceSchema, required=True)


class HandOddsRequestSchema(Record):
    """A hand whose chances to compute."""

    phase = common.phase("The phase's number.", required=True)
    hand = CardList(
        "`hand_size` cards, or one more: then a discard comes first.",
        limit=MOST_CARDS,
        required=True,
    )
    seen = CardList("Cards outside the hand that cannot be drawn.")
    draws = Whole("How many draws to look ahead. Default 3.", 1, MOST_DRAWS)
    rules = rules_field()


class DrawChanceSchema(_Chance):
    """The chance of holding the phase within some draws from the deck."""

    draws = Whole("How many draws.", required=True)


class DiscardChanceSchema(_Chance):
    """The chance, within all the draws asked for, that throwing this card leaves."""

    card = CardName(required=True)


class HandOddsSchema(Distance):
    """A hand's chances."""

    unseen = Whole("The cards outside `hand` and `seen`, all equally likely.", required=True)
    within = Many(Part(DrawChanceSchema), "From 1 draw up. It never falls.", required=True)
    discards = Many(Part(DiscardChanceSchema), "If a discard comes first: each card, best first.")
