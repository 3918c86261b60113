"""Any phase, described by what is true of it."""

from functools import lru_cache, reduce
from itertools import accumulate
from math import sqrt
from operator import or_

from phase10.bots.learned import styles
from phase10.bots.learned.layouts import (
    CUSTOM,
    IN_A_ROW,
    ONE_COLOR,
    ONE_NUMBER,
    ONE_PARITY,
    SIZE,
    Outline,
    fitting_at,
    is_broad,
    nearness,
    places_of,
)
from phase10.bots.learned.packed import Pack, count_in, minus, pack
from phase10.cards import NATURALS, Deck, full_deck
from phase10.game.shuffle import shuffled
from phase10.groups import KINDS, Need
from phase10.phases import Phase
from phase10.rules import CLASSIC, Rules

_DEMANDS = {"number": ONE_NUMBER, "start": IN_A_ROW, "parity": ONE_PARITY, None: 0}
_PRINTED = {tuple(sorted(phase.groups)): at for at, phase in enumerate(CLASSIC.phases)}
# Hardness is measured on so many fixed deals, or on fewer where the search is slow.
_DEALS, _FEWEST_DEALS, _SEARCH_ALLOWANCE = 48, 8, 4000
# The places that one search of each phase under free order may try in all.
_MOVE_ALLOWANCE = 2000
# What `_usual_turns` gives for an average printed phase.
_PRINTED_TURNS = 9.0


def group_of(need: Need) -> int:
    kind = KINDS[need.kind]
    return need.size | _DEMANDS[kind.fixes] | ONE_COLOR * kind.one_color


def in_search_order(needs: tuple[Need, ...]) -> list[Need]:
    """A group comes before those that have more choice of cards."""

    def rank(need: Need) -> tuple[int, ...]:
        group = group_of(need)
        if is_broad(group):
            return 1, -len(places_of(group)), need.size
        return 0, -(group & ONE_COLOR), -(group & IN_A_ROW), -need.size

    return sorted(needs, key=rank)


def outline_of(phase: Phase, rules: Rules) -> Outline:
    deck = Deck(rules.deck.copies, rules.deck.wilds)
    outline = _outline(phase.groups, deck, rules.hand_size)
    return outline._replace(each_natural=1) if phase.natural_per_group else outline


@lru_cache(maxsize=1024)
def search_cost(needs: tuple[Need, ...]) -> int:
    """About how many places one search tries."""
    *others, last = [group_of(need) for need in in_search_order(needs)]
    tried = sum(len(places_of(group)) * (6 if at else 1) for at, group in enumerate(others))
    if is_broad(last):
        return (tried + 6) * min(4, len(places_of(last)))
    return tried + len(places_of(last)) * (1 if last & ~SIZE == ONE_NUMBER or not others else 6)


def searched_phases(phases: list[Phase]) -> list[Phase]:
    """Of the phases open to a seat, the first ones, as far as one move has time for them."""
    spent = accumulate([search_cost(phase.groups) for phase in phases])
    return [p for p, cost in zip(phases, spent, strict=True) if cost <= _MOVE_ALLOWANCE] or phases[
        :1
    ]


@lru_cache(maxsize=2048)
def _outline(needs: tuple[Need, ...], deck: Deck, hand_size: int) -> Outline:
    groups = [group_of(need) for need in in_search_order(needs)]
    leading = len(groups)
    while leading > 1 and groups[leading - 1] & ~SIZE == ONE_NUMBER:
        leading -= 1
    size, demands = sum(need.size for need in needs), reduce(or_, groups) & ~SIZE
    runs, sets = ([g & SIZE for g in groups if g & demand] for demand in (IN_A_ROW, ONE_NUMBER))
    is_plain = not demands & (ONE_COLOR | ONE_PARITY)
    outline = Outline(
        groups=sum(group << 8 * at for at, group in enumerate(groups)),
        group_count=len(groups),
        leading=leading,
        size=size,
        spare=max(0, hand_size - size),
        each_natural=0,
        printed=_PRINTED.get(tuple(sorted(needs)), CUSTOM),
        demands=demands,
        kind=(styles.RUN if runs else styles.SET) if is_plain else styles.COLOR,
        style=_style(needs),
        longest_run=max(runs, default=0),
        smallest_set=min(sets, default=0),
        largest_set=max(sets, default=0),
        breadth=_breadth(groups),
        hardness=0,
    )
    deals = min(_DEALS, max(_FEWEST_DEALS, _SEARCH_ALLOWANCE // search_cost(needs)))
    ratio = _usual_turns(outline, deck, _deals(deck, hand_size)[:deals]) / _PRINTED_TURNS
    # Near 100 times the logarithm, but the same on every machine.
    return outline._replace(hardness=round(800 * (sqrt(sqrt(sqrt(ratio))) - 1)))


def _style(needs: tuple[Need, ...]) -> int:
    kinds = {need.kind for need in needs}
    if kinds == {"set"}:
        return styles.FEW_SETS if len(needs) <= 2 else styles.MANY_SETS
    if kinds == {"run"}:
        return styles.ONE_RUN if len(needs) == 1 else styles.MANY_RUNS
    for allowed, style in (
        ({"set", "run"}, styles.RUNS_AND_SETS),
        ({"color"}, styles.COLORS),
        ({"even_odd"}, styles.PARITIES),
        ({"color", "even_odd", "color_even_odd"}, styles.COLOR_PARITIES),
    ):
        if kinds <= allowed:
            return style
    if "color_run" in kinds:
        return styles.COLOR_RUNS
    return styles.COLOR_SETS if "color_set" in kinds else styles.MIXED


def _breadth(groups: list[int]) -> int:
    """A run takes a number at each end."""
    refused = whole = 1
    for group in groups:
        taken = fitting_at(group & ~SIZE | 2 if group & IN_A_ROW else group, 0).bit_count()
        refused, whole = refused * (len(NATURALS) - taken), whole * len(NATURALS)
    return 10 * (whole - refused) // whole


@lru_cache(maxsize=64)
def _deals(deck: Deck, hand_size: int) -> tuple[Pack, ...]:
    """Each shuffle is dealt out in full, so that the hands have their fair share of Wilds."""
    cards = b"".join(shuffled(full_deck(deck), "outline", n) for n in range(_DEALS // 4))
    return tuple(pack(cards[n * hand_size : (n + 1) * hand_size]) for n in range(_DEALS))


def _usual_turns(outline: Outline, deck: Deck, hands: tuple[Pack, ...]) -> float:
    """A rough count of the draws that a dealt hand needs. Each card found leaves fewer outs."""
    whole, turns = pack(full_deck(deck)), 1.0 * len(hands)
    for hand in hands:
        lack, _, outs, _, _ = nearness(hand, outline)
        unseen, missing = minus(whole, hand), lack - hand.wilds
        helpful = count_in(unseen, outs)
        for left in range(1, missing + 1):
            share = 1.0 if outline.style in (styles.COLORS, styles.PARITIES) else left / lack
            turns += deck.size / (1 + unseen.wilds + helpful * (0.25 + 0.75 * share))
    return turns / len(hands)
