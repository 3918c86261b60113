"""Requests and answers of the questions about cards."""

from typing import Any, ClassVar

from marshmallow import ValidationError

from phase10.cards import Points
from phase10.hits import ENDS
from phase10.solver.shapes import MOST_CARDS
from phase10_service import limits
from phase10_service.schemas import common
from phase10_service.schemas.base import Answer, CardList, Many, Part, Record
from phase10_service.schemas.fields import CardName, Choice, Flag, Whole
from phase10_service.schemas.groups import MeldSchema, ReasonSchema, groups_field
from phase10_service.schemas.rules import rules_field


class ValidatePhaseRequestSchema(Record):
    """A phase, with either `groups` or `cards`."""

    phase = common.phase("The phase's number.", required=True)
    groups = groups_field("The groups, in any order.")
    cards = CardList("Loose cards. The referee groups them, and must use all.", limit=MOST_CARDS)
    rules = rules_field()

    conditions: ClassVar[dict[str, Any]] = {
        "if": {"required": ["groups"], "properties": {"groups": {"type": "array"}}},
        "then": {"properties": {"cards": {"type": "null"}}},
        "else": {"required": ["cards"], "properties": {"cards": {"type": "array"}}},
    }

    @staticmethod
    def build(**fields: Any) -> dict[str, Any]:
        if ("groups" in fields) == ("cards" in fields):
            raise ValidationError({"groups": ["Give either groups or cards, and not both."]})
        return fields


class _Verdict(Answer):
    valid = Flag("True just when there are no reasons.", required=True)
    reasons = Many(Part(ReasonSchema), "Why not.", required=True)


class PhaseValidationSchema(_Verdict):
    """Whether the cards are the phase."""

    groups = Many(Part(MeldSchema), "If valid: what the groups stand for, in the order given.")


class SolveRequestSchema(Record):
    """A hand to solve."""

    hand = CardList("The cards held.", limit=MOST_CARDS, required=True)
    phase = common.phase("Default: every phase of the sequence.")
    rules = rules_field()


class OutSchema(Answer):
    """A card that lowers `missing`."""

    card = CardName(required=True)
    count = Whole("Its copies not yet seen.", 1, required=True)


class Distance(Answer):
    missing = Whole("The fewest further cards that make the phase.", required=True)
    outs = Many(Part(OutSchema), "The cards that lower `missing`.", required=True)


class SolutionSchema(Distance):
    """How the hand stands to one phase."""

    phase = common.phase("The phase's number.", required=True)
    complete = Flag("Whether the hand makes the phase.", required=True)
    groups = Many(
        Part(MeldSchema), "If complete: the layout that leaves the fewest cards, then points."
    )
    leftover = CardList("If complete: the cards that the layout leaves.")


class SolutionsSchema(Answer):
    """How the hand stands to each phase asked about."""

    phases = Many(Part(SolutionSchema), "In the order of the sequence.", required=True)


class ValidateHitRequestSchema(Record):
    """A card to try on a meld."""

    meld = Part(MeldSchema, required=True)
    card = CardName(required=True)
    rules = rules_field()


class HitValidationSchema(_Verdict):
    """Whether the card fits."""

    ends = Many(Choice("", ENDS), "If it fits a run: at which ends.")


class ScoreRequestSchema(Record):
    """Hands to score, each on its own."""

    hands = Many(CardList(), "A hand may be empty.", limit=limits.SCORED_HANDS, required=True)
    rules = rules_field()


class ScoreLineSchema(Answer):
    """The cards of one price in a hand."""

    kind = Choice("The field of `rules.points` that prices them.", Points._fields, required=True)
    count = Whole("How many there are.", 1, required=True)
    points = Whole("What they cost together.", required=True)


class HandScoreSchema(Answer):
    """What one hand costs."""

    points = Whole("The total.", required=True)
    breakdown = Many(Part(ScoreLineSchema), "Lines that add up to the total.", required=True)


class ScoresSchema(Answer):
    """What the hands cost."""

    hands = Many(Part(HandScoreSchema), "In the order given.", required=True)
