from phase10 import CLASSIC, Cards, Rules
from phase10.odds import deal_odds, hand_odds
from phase10_service.operations import Call, Json, Routes, always
from phase10_service.present.cards import outs_json, present
from phase10_service.present.odds import chance_json
from phase10_service.routes.cards import PHASE_REFUSALS
from phase10_service.schemas import odds as schemas

routes = Routes("odds", "Chances. The same request always gets the same answer.")


@routes.add(
    "/v1/odds/deal",
    "Count how often a phase is dealt",
    schemas.DealOddsRequestSchema,
    schemas.DealOddsSchema,
    ("invalid_rules", "unknown_phase"),
    always,
)
def get_deal_odds(_: Call, phase: int | None = None, rules: Rules = CLASSIC) -> Json:
    """Exact for hands of up to ten where a phase asks only about numbers or only about colors."""
    odds = deal_odds(phase, rules)
    return {
        "hands": str(odds.hands),
        "phases": [
            chance_json(chance, phase=number, ways=None if ways is None else str(ways))
            for number, chance, ways in odds.phases
        ],
        "at_least_one_wild": chance_json(odds.at_least_one_wild, ways=str(odds.wild_ways)),
    }


@routes.add(
    "/v1/odds/hand",
    "Compute a hand's chances, and rank its discards",
    schemas.HandOddsRequestSchema,
    schemas.HandOddsSchema,
    (*PHASE_REFUSALS, "wrong_hand_size"),
    always,
)
def get_hand_odds(
    _: Call, phase: int, hand: Cards, seen: Cards = b"", draws: int = 3, rules: Rules = CLASSIC
) -> Json:
    """Exact figures assume the best discard after each draw. Deeper ones are sampled."""
    odds = hand_odds(hand, phase, rules, seen=seen, draws=draws)
    names = rules.words.cards
    return present(
        missing=odds.missing,
        outs=outs_json(odds.outs, rules),
        unseen=odds.unseen,
        within=[chance_json(chance, draws=count) for count, chance in enumerate(odds.within, 1)],
        discards=odds.discards
        and [chance_json(chance, card=names[card]) for card, chance in odds.discards],
    )
