"""Slow, plain answers to the solver's questions, written from the rules and sharing no code.

A natural card is a (color, number) pair here; a Wild is "W" and a Skip "S".
"""

from collections import Counter
from functools import cache
from itertools import combinations, product

NATURALS = [(color, number) for color in range(4) for number in range(1, 13)]
CARDS = [*NATURALS, "W", "S"]


def plain(cards):
    return [CARDS[card] for card in cards]


@cache
def meanings(kind, size):
    """Each thing that a group of this length can stand for: the naturals that each place takes."""
    if kind.endswith("set"):
        rows = [[{number}] * size for number in range(1, 13)]
    elif kind.endswith("run"):
        rows = [[{n} for n in range(start, start + size)] for start in range(1, 14 - size)]
    elif kind.endswith("even_odd"):
        rows = [[set(range(first, 13, 2))] * size for first in (1, 2)]
    else:
        rows = [[set(range(1, 13))] * size]
    palettes = [[color] for color in range(4)] if kind.startswith("color") else [range(4)]
    return [
        tuple(frozenset(product(colors, numbers)) for numbers in row)
        for colors in palettes
        for row in rows
    ]


def is_group(cards, kind):
    naturals = [card for card in cards if card != "W"]
    if "S" in cards or (kind.startswith("color") and len({c for c, _ in naturals}) > 1):
        return False
    numbers = [number for _, number in naturals]
    if kind.endswith("run"):
        span = max(numbers) - min(numbers) + 1 if numbers else 0
        return len(set(numbers)) == len(numbers) and span <= len(cards) <= 12
    if kind.endswith("even_odd"):
        return len({number % 2 for number in numbers}) <= 1
    return kind == "color" or len(set(numbers)) <= 1


def leftovers(hand, groups, per_group):
    """What each way of laying the phase leaves in the hand."""
    hands = {tuple(sorted(hand, key=str))}
    for kind, size in groups:
        hands = {
            tuple((Counter(cards) - Counter(group)).elements())
            for cards in hands
            for length in range(size, len(cards) + 1)
            for group in set(combinations(cards, length))
            if is_group(group, kind) and not (per_group and set(group) == {"W"})
        }
    return [left for left in hands if set(Counter(hand) - Counter(left)) != {"W"}]


def _targets(groups, per_group):
    """Every row of places that makes the phase. Wilds fit all places but those kept natural."""
    for chosen in product(*(meanings(*group) for group in groups)):
        places = [place for row in chosen for place in row]
        spans, at = [], 0
        for row in chosen:
            spans.append([at + row.index(place) for place in set(row)])
            at += len(row)
        yield places, list(product(*spans) if per_group else ((i,) for s in spans for i in s))


def _seat(card, places, seated, tried):
    for at, place in enumerate(places):
        if card in place and at not in tried:
            tried.add(at)
            if at not in seated or _seat(seated[at], places, seated, tried):
                seated[at] = card
                return True
    return False


def _filled(cards, places, seated):
    return sum(len(seated) < len(places) and _seat(card, places, seated, set()) for card in cards)


def unseen(hand, copies, wilds):
    return Counter({**dict.fromkeys(NATURALS, copies), "W": wilds}) - Counter(hand)


def missing_and_outs(hand, groups, per_group, copies, wilds):
    """The fewest cards to add from the rest of the deck (None if none do), and the outs."""
    rest = unseen(hand, copies, wilds)
    fewest, outs = None, set()
    for bare, kept_natural in _targets(groups, per_group):
        open_to_wilds = [place | {"W"} for place in bare]
        if fewest is not None and len(bare) - _filled(hand, open_to_wilds, {}) > fewest:
            continue
        for kept in kept_natural:
            places = [bare[at] if at in kept else p for at, p in enumerate(open_to_wilds)]
            seated = {}
            lacking = len(places) - _filled(hand, places, seated)
            if fewest is not None and lacking > fewest:
                continue
            # Seating more cards never unseats one, so the hand stays as well used as it can be.
            if _filled(rest.elements(), places, dict(seated)) < lacking:
                continue
            if lacking != fewest:
                fewest, outs = lacking, set()
            outs |= {card for card in rest.keys() - outs if _filled([card], places, dict(seated))}
    return fewest, {card: rest[card] for card in outs}
