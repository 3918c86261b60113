"""Slow, plain odds, card by card. They share no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from tests.engine.brute_force import CARDS, is_group

WILD = CARDS.index("W")


def less(cards, removed):
    cards = list(cards)
    for card in removed:
        cards.remove(card)
    return tuple(cards)


@cache
def _is_group(cards, kind):
    return is_group([CARDS[card] for card in cards], kind)


def makes(hand, groups, natural_per, has_natural=False):
    """Whether a sorted hand holds these groups."""
    if not groups:
        return has_natural
    (kind, size), *others = groups
    return any(
        makes(less(hand, cards), others, natural_per, has_natural or cards[0] != WILD)
        for cards in set(combinations(hand, size))
        if _is_group(cards, kind) and (natural_per == "phase" or cards[0] != WILD)
    )


def best_play(groups, natural_per, hand_size):
    """A function from a sorted hand, the sorted unseen cards and some draws to the best chance."""
    made = cache(lambda hand: makes(hand, groups, natural_per))

    @cache
    def chance(hand, unseen, draws):
        if made(hand) or not draws or not unseen:
            return float(made(hand))
        if len(hand) > hand_size:
            return max(chance(less(hand, [card]), unseen, draws) for card in set(hand))
        return sum(
            copies * chance(tuple(sorted((*hand, card))), less(unseen, [card]), draws - 1)
            for card, copies in Counter(unseen).items()
        ) / len(unseen)

    return chance


def dealt_ways(groups, natural_per, hand_size, deck, trait):
    """The hands that make a phase that sees only `trait(color, number)` of a natural card."""
    traits = [trait(*card) if index < WILD else card for index, card in enumerate(CARDS)]
    supply = Counter(traits.index(traits[card]) for card in deck)
    return sum(
        prod(comb(supply[card], held) for card, held in Counter(hand).items())
        for hand in combinations_with_replacement(sorted(supply), hand_size)
        if makes(hand, groups, natural_per)
    )
