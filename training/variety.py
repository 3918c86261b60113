"""Rules drawn at random: lists of phases, house rules, and mixes of both."""

from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from phase10.bots.learned.outlines import outline_of
from phase10.errors import InvalidInputError
from phase10.groups import Need
from phase10.rules import CLASSIC, CLASSIC_PHASES, Rules, make_rules

# By kind: how often it is drawn, and its sizes.
_KINDS = {
    "set": (36, range(2, 7)),
    "run": (26, range(3, 11)),
    "color": (12, range(3, 10)),
    "even_odd": (10, range(3, 11)),
    "color_run": (8, range(3, 7)),
    "color_even_odd": (5, range(3, 8)),
    "color_set": (3, range(2, 4)),
}
_GROUP_COUNTS = {1: 26, 2: 50, 3: 18, 4: 4, 5: 2}
# Phases that take over twice as long as the hardest printed one make for rounds without end.
_MOST_HARDNESS = 110
# Training draws its phases from so many, since describing one takes as long as playing a round.
_POOL = 2500

# Each is a house rule, with the values that are drawn for it.
HOUSE_RULES: dict[str, list[Any]] = {
    "hit_on_lay_down_turn": [False],
    "final_turns": [True],
    "wild_swap": [True],
    "extra_melds": [True],
    "must_discard": [True],
    "natural_per": ["group"],
    "phase_order": ["free", "declared"],
    "save_limit": [1, 3, 10],
    "skip_limit": ["pending", "once_per_round", "one_each"],
    "skip_target": ["next"],
    "turned_up": ["numbered"],
    "hand_size": [11, 12, 11, 12, 9, 8, 7],
    "deck": [
        *[{"wilds": wilds} for wilds in (4, 4, 0, 2, 6, 12, 16)],
        *[{"skips": skips} for skips in (0, 8)],
        {"copies": 1, "wilds": 4, "skips": 2},
        {"copies": 3, "wilds": 12, "skips": 6},
        {"copies": 4, "wilds": 16, "skips": 8},
    ],
    "points": [
        {"wild": 50},
        {"wild": 50, "skip": 25},
        {"low": 5, "high": 5},
        {"low": 10, "high": 10},
    ],
}
# The more a rule changes a round, the more often it is drawn. Any other has 1.
_WEIGHTS = {
    "hit_on_lay_down_turn": 2,
    "extra_melds": 2,
    "final_turns": 1.5,
    "deck": 2,
    "hand_size": 2,
    "save_limit": 1.5,
    "must_discard": 0,
    "skip_target": 0.3,
    "turned_up": 0.2,
    "natural_per": 0.4,
    "points": 0.5,
}
_PRESETS = {"classic": 64, "masters": 24, "ten_rounds": 7, "five_phases": 3, "even_phases": 2}
_CUSTOM, _CUT_SHORT = 0.55, 0.03
# People's own lists keep some of the printed phases.
_KEPT_PRINTED = 0.2


def is_held_out(needs: list[Need]) -> bool:
    """Training never plays a fifth of all custom phases, so that they can measure it."""
    return crc32(repr(sorted(map(tuple, needs))).encode()) % 5 == 0


def random_phase(random: Random, hand_size: int, most_runs: int, held_out: bool) -> list[Need]:
    while True:
        (count,) = random.choices(list(_GROUP_COUNTS), list(_GROUP_COUNTS.values()))
        size = min(hand_size, 10) - random.choice((0, 0, 1, 1, 2, 2, 3, 3, 4, 5))
        for _ in range(30):
            kinds = random.choices(list(_KINDS), [share for share, _ in _KINDS.values()], k=count)
            needs = [Need(kind, random.choice(_KINDS[kind][1])) for kind in kinds]
            if random.random() < 0.3:
                needs = needs[:1] * count
            fits = sum(need.size for need in needs) == size
            fits = fits and sum("run" in need.kind for need in needs) <= most_runs
            is_printed = any(sorted(needs) == sorted(phase) for phase in CLASSIC_PHASES)
            if fits and not is_printed and is_held_out(needs) == held_out and _is_playable(needs):
                return needs


def _is_playable(needs: list[Need]) -> bool:
    try:
        rules = make_rules(phases=[needs])
    except InvalidInputError:
        return False
    return outline_of(rules.phases[0], rules).hardness <= _MOST_HARDNESS


@cache
def _pooled(number: int, hand_size: int, most_runs: int) -> list[Need]:
    return random_phase(Random(number), hand_size, most_runs, held_out=False)


def _random_list(random: Random, hand_size: int, players: int) -> list[list[Need]]:
    # The simulator has room for only so many runs on the table.
    phases = [_pooled(random.randrange(_POOL), hand_size, 6 // players) for _ in CLASSIC.phases]
    for at, printed in enumerate(CLASSIC.phases):
        if random.random() < _KEPT_PRINTED and printed.size <= hand_size:
            phases[at] = list(printed.groups)
    return phases


def random_house_rules(random: Random, count: int) -> dict[str, Any]:
    names = random.choices(
        list(HOUSE_RULES), [_WEIGHTS.get(name, 1) for name in HOUSE_RULES], k=count
    )
    return {name: random.choice(HOUSE_RULES[name]) for name in names}


def random_rules(random: Random, players: int, classic: float) -> Rules:
    """`classic` is the share of games that keep the printed phases and have no house rule."""
    while True:
        (preset,) = random.choices(list(_PRESETS), list(_PRESETS.values()))
        options: dict[str, Any] = {}
        if random.random() >= classic:
            is_custom = random.random() < _CUSTOM
            is_plain = is_custom or preset == "masters"
            options = random_house_rules(
                random, random.choice((0, 0, 0, 1, 2) if is_plain else (1, 1, 2, 3))
            )
            size = options.get("hand_size", 10)
            if is_custom or size < 9:
                options["phases"] = _random_list(random, size, players)
        if random.random() < _CUT_SHORT:
            options["max_turns"] = random.randint(10, 15 * players)
        try:
            rules = make_rules(preset, max_players=players, **options)
            rules.check_seats(players)
        except InvalidInputError:
            continue
        return rules
