"""Events as JSON."""

from typing import Any

from phase10 import Event, Rules
from phase10.events import Private
from phase10_service.present.cards import move_json, table_meld_json
from phase10_service.present.games import round_json


def _fields(source: Event | Private, rules: Rules) -> dict[str, Any]:
    answer = {
        name: value for name, value in zip(source._fields, source, strict=True) if value is not None
    }
    if source.card is not None:
        answer["card"] = rules.words.cards[source.card]
    if source.move is not None:
        answer["move"] = move_json(source.move, rules.notation)
    return answer


def event_json(event: Event, rules: Rules) -> dict[str, Any]:
    answer = _fields(event, rules)
    if event.private is not None:
        answer["private"] = _fields(event.private, rules)
        if event.private.cards is not None:
            answer["private"]["cards"] = rules.words.names(event.private.cards)
    if event.melds is not None:
        answer["melds"] = [table_meld_json(meld, rules.notation) for meld in event.melds]
    if event.card_count is not None:
        answer["count"] = answer.pop("card_count")
    if event.outcome is not None and event.hands is not None:
        answer |= round_json(answer.pop("outcome"))
        answer["hands"] = [
            {"seat": result.seat, "cards": rules.words.names(hand)}
            for result, hand in zip(event.outcome.results, event.hands, strict=True)
        ]
    return answer
