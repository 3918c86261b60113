from collections.abc import Sequence

import phase10
from phase10 import CLASSIC, Card, Cards, Group, Meld, Rules, SheetPlayer, SheetRound
from phase10.questions import Solution
from phase10_service.operations import Call, Json, Routes
from phase10_service.present.cards import group_json, outs_json, present, reason_json
from phase10_service.schemas import questions as schemas
from phase10_service.schemas.sheets import ScoresheetRequestSchema, ScoresheetSchema

routes = Routes("cards", "Questions about cards, outside any game.")

CARD_REFUSALS = ("invalid_rules", "too_many_copies")
PHASE_REFUSALS = (*CARD_REFUSALS, "unknown_phase")


@routes.add(
    "/v1/phases/validate",
    "Check that cards make a phase",
    schemas.ValidatePhaseRequestSchema,
    schemas.PhaseValidationSchema,
    PHASE_REFUSALS,
)
def validate_phase(
    _: Call,
    phase: int,
    groups: Sequence[Group] = (),
    cards: Cards | None = None,
    rules: Rules = CLASSIC,
) -> Json:
    """Cards that are not the phase are an answer, with reasons, and no error."""
    if cards is None:
        check = phase10.validate_groups(groups, phase, rules)
    else:
        check = phase10.validate_cards(cards, phase, rules)
    if not check.valid:
        return {"valid": False, "reasons": list(map(reason_json, check.reasons))}
    melds = [group_json(meld, rules.notation) for meld in check.groups]
    return {"valid": True, "groups": melds, "reasons": []}


def _has_own_phases(fields: Json) -> bool:
    rules: Rules = fields.get("rules", CLASSIC)
    return "phase" not in fields and not rules.has_printed_phases


@routes.add(
    "/v1/phases/solve",
    "Find how near a hand is to each phase",
    schemas.SolveRequestSchema,
    schemas.SolutionsSchema,
    PHASE_REFUSALS,
    _has_own_phases,
)
def solve_hand(_: Call, hand: Cards, phase: int | None = None, rules: Rules = CLASSIC) -> Json:
    """The search is exhaustive: it finds the best layout, or the fewest cards missing."""
    numbers = rules.sequence if phase is None else [phase]
    return {"phases": [_solution_json(phase10.solve(hand, n, rules), rules) for n in numbers]}


def _solution_json(solution: Solution, rules: Rules) -> Json:
    layout = solution.layout
    return present(
        phase=solution.phase,
        complete=solution.complete,
        missing=solution.missing,
        groups=layout and [group_json(meld, rules.notation) for meld in layout.groups],
        leftover=layout and rules.words.names(layout.leftover),
        outs=outs_json(solution.outs, rules),
    )


@routes.add(
    "/v1/hits/validate",
    "Check that a card fits a meld",
    schemas.ValidateHitRequestSchema,
    schemas.HitValidationSchema,
    CARD_REFUSALS,
)
def validate_hit(_: Call, meld: Meld, card: Card, rules: Rules = CLASSIC) -> Json:
    """A Wild in a meld keeps the meaning that it was laid with."""
    check = phase10.validate_hit(meld, card, rules)
    reasons = list(map(reason_json, check.reasons))
    return present(valid=check.valid, ends=check.ends or None, reasons=reasons)


@routes.add(
    "/v1/hands/score",
    "Count the points left in hands",
    schemas.ScoreRequestSchema,
    schemas.ScoresSchema,
    CARD_REFUSALS,
)
def score_hands(_: Call, hands: Sequence[Cards], rules: Rules = CLASSIC) -> Json:
    """Each hand stands alone, so they need not come from one deal."""
    scores = []
    for at, hand in enumerate(hands):
        try:
            points, lines = phase10.score_hand(hand, rules)
        except phase10.InvalidInputError as error:
            error.pointer = f"/hands/{at}"
            raise
        breakdown = [{"kind": kind, "count": count, "points": cost} for kind, count, cost in lines]
        scores.append({"points": points, "breakdown": breakdown})
    return {"hands": scores}


@routes.add(
    "/v1/scoresheets",
    "Keep score for a game with real cards",
    ScoresheetRequestSchema,
    ScoresheetSchema,
    (
        "invalid_rules",
        "unknown_phase",
        "unknown_seat",
        "invalid_setup",
        "duplicate_seat",
        "phase_required",
    ),
)
def keep_score(
    _: Call,
    players: Sequence[SheetPlayer],
    rounds: Sequence[SheetRound],
    dealer: int | None = None,
    rules: Rules = CLASSIC,
) -> Json:
    """Send all the rounds so far. A likely slip gives a warning, not a refusal."""
    sheet = phase10.score_sheet(players, rounds, rules, dealer=dealer)
    return present(
        status=sheet.status,
        winners=sheet.winners,
        tie_break=sheet.tie_break or None,
        dealer=sheet.dealer,
        players=[present(**line._asdict()) for line in sheet.players],
        warnings=[slip._asdict() for slip in sheet.warnings],
    )
