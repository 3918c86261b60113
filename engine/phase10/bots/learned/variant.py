"""The rules of a round as whole numbers, which compiled code can read."""

from functools import lru_cache
from typing import NamedTuple

from phase10.cards import full_deck
from phase10.rules import CLASSIC, SKIP_LIMITS, Rules

# What ends a skipped player's immunity.
_IMMUNITIES = ("played_turn", "lost_turn", "deal")
PLAYED_TURN, LOST_TURN, DEAL = range(len(_IMMUNITIES))
PRINTED_PRICE = CLASSIC.points.total(full_deck(CLASSIC.deck))
# There is room among the network's inputs for so many departures from the classic game.
DEPARTURES = 21


class Variant(NamedTuple):
    """Most fields are the options of their names. `price` is that of the printed deck's cards.

    `departures` has a bit for each way in which the rounds differ from classic ones.
    `must_discard` hardly is one: whoever could hit their last card can as well discard it.
    """

    hand_size: int
    copies: int
    wilds: int
    skips: int
    low_points: int
    high_points: int
    skip_points: int
    wild_points: int
    price: int
    max_turns: int
    hit_on_lay_down_turn: int
    final_turns: int
    save_limit: int
    wild_swap: int
    extra_melds: int
    declared: int
    skips_next: int
    immune_until: int
    first_skip_only: int
    turns_up_number: int
    must_discard: int
    departures: int


@lru_cache(maxsize=64)
def variant_of(rules: Rules) -> Variant:
    limit = SKIP_LIMITS[rules.skip_limit]
    options = (
        rules.hit_on_lay_down_turn,
        rules.final_turns,
        rules.save_limit,
        rules.wild_swap,
        rules.extra_melds,
        rules.phase_order == "declared",
        rules.skip_target == "next",
        _IMMUNITIES.index(limit.target_again_after),
        limit.first_skip_only,
        rules.turned_up == "numbered",
        rules.must_discard,
        sum(applies << at for at, applies in enumerate(_departures(rules))),
    )
    price = max(1, rules.points.total(full_deck(CLASSIC.deck)))
    return Variant(
        rules.hand_size, *rules.deck, *rules.points, price, rules.max_turns, *map(int, options)
    )


def _departures(rules: Rules) -> list[bool]:
    """The order is that of the network's inputs."""
    deck, points = rules.deck, rules.points
    wilds = deck.wilds * CLASSIC.deck.copies / deck.copies
    return [
        not rules.hit_on_lay_down_turn,
        rules.final_turns,
        rules.save_limit > 0,
        rules.wild_swap,
        rules.extra_melds,
        rules.phase_order == "free",
        rules.natural_per == "group",
        SKIP_LIMITS[rules.skip_limit].target_again_after == "lost_turn",
        rules.skip_limit in ("once_per_round", "one_each"),
        rules.hand_size < 8,
        rules.hand_size < 10,
        rules.hand_size > 10,
        rules.hand_size > 11,
        wilds < 2,
        wilds < 6,
        wilds > 10,
        deck.copies < 2,
        deck.copies > 2,
        points.wild > 7 * points.low,
        points.wild < 3 * points.low,
        points.high <= points.low,
    ]
