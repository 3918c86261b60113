"""Chances and hints as JSON."""

from typing import Any

from phase10 import Rules
from phase10.odds import Chance
from phase10.play import Hint
from phase10_service.present.cards import move_json, present


def chance_json(chance: Chance, **about: Any) -> dict[str, Any]:
    return present(**about, **chance._asdict())


def hint_json(hint: Hint, rules: Rules) -> dict[str, Any]:
    return present(
        move=move_json(hint.move, rules.notation),
        code=hint.code,
        reason=hint.reason,
        odds=hint.odds and chance_json(hint.odds, draws=hint.draws),
    )
