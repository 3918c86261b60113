"""Rules, groups, melds and moves as JSON."""

from functools import lru_cache
from typing import Any

import orjson

from phase10 import Group, Meld, Move, Rules
from phase10.errors import Reason
from phase10.notation import NOTATIONS
from phase10.questions import Out


def ready(value: Any) -> orjson.Fragment:
    # Decoding drops the spare room in orjson's buffer, which a cache would keep.
    return orjson.Fragment(orjson.dumps(value).decode())


def present(**fields: Any) -> dict[str, Any]:
    """The fields that have a value: answers never hold a null."""
    return {name: value for name, value in fields.items() if value is not None}


@lru_cache(maxsize=128)
def rules_json(rules: Rules) -> orjson.Fragment:
    phases = [
        {
            "number": phase.number,
            "text": phase.text(rules.words),
            "groups": [need._asdict() for need in phase.groups],
        }
        for phase in rules.phases
    ]
    parts = {"phases": phases, "deck": rules.deck._asdict(), "points": rules.points._asdict()}
    return ready(rules._asdict() | parts)


def group_json(group: Group | Meld, notation: str) -> dict[str, Any]:
    answer = {name: value for name, value in zip(Meld._fields, group) if value is not None}  # noqa: B905
    return answer | {"cards": NOTATIONS[notation].names(group.cards)}


@lru_cache(maxsize=1024)
def table_meld_json(meld: Meld, notation: str) -> orjson.Fragment:
    return ready(group_json(meld, notation))


@lru_cache(maxsize=2048)
def move_json(move: Move, notation: str) -> orjson.Fragment:
    answer = present(**move._asdict())
    if move.card is not None:
        answer["card"] = NOTATIONS[notation].cards[move.card]
    if move.groups is not None:
        answer["groups"] = [group_json(group, notation) for group in move.groups]
    return ready(answer)


def moves_json(moves: list[Move], rules: Rules) -> list[orjson.Fragment]:
    notation = rules.notation
    return [move_json(move, notation) for move in moves]


def reason_json(reason: Reason) -> dict[str, Any]:
    return present(**reason._asdict())


def outs_json(outs: tuple[Out, ...], rules: Rules) -> list[dict[str, Any]]:
    return [{"card": rules.words.cards[card], "count": copies} for card, copies in outs]
