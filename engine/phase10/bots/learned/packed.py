"""Cards packed into integers, so that a few operations treat all twelve numbers at once.

A rank is a number less one. Each rank has four bits. In a card mask they are its four colors, in
a tally they count its cards, and in a rank mask only the lowest of them is used.
"""

from collections.abc import Sequence
from typing import NamedTuple

from phase10.cards import HIGHEST, SKIP, WILD, Card

ALL_RANKS = 0x111111111111
ODD_RANKS = 0x010101010101
ALL_NATURALS = ALL_RANKS * 15


class Pack(NamedTuple):
    """Some cards: masks of the natural cards held at least once, twice, three and four times."""

    once: int
    twice: int
    thrice: int
    fourth: int
    wilds: int
    skips: int


def no_cards() -> Pack:
    return Pack(0, 0, 0, 0, 0, 0)


def bit_of(card: Card) -> int:
    return 1 << (card % HIGHEST * 4 + card // HIGHEST)


def lowest_card(mask: int) -> Card:
    place = ((mask & -mask) - 1).bit_count()
    return place % 4 * HIGHEST + place // 4


def pack(cards: Sequence[Card]) -> Pack:
    once = twice = thrice = fourth = wilds = skips = 0
    for card in cards:
        if card == WILD:
            wilds += 1
        elif card == SKIP:
            skips += 1
        else:
            bit = bit_of(card)
            if once & bit:
                fourth |= thrice & bit
                thrice |= twice & bit
                twice |= bit
            once |= bit
    return Pack(once, twice, thrice, fourth, wilds, skips)


def unpack(cards: Pack) -> list[Card]:
    listed = [WILD] * cards.wilds + [SKIP] * cards.skips
    for mask in (cards.once, cards.twice, cards.thrice, cards.fourth):
        while mask:
            listed.append(lowest_card(mask))
            mask &= mask - 1
    return listed


def single(card: Card) -> Pack:
    return Pack(bit_of(card) if card < WILD else 0, 0, 0, 0, int(card == WILD), int(card == SKIP))


def plus(a: Pack, b: Pack) -> Pack:
    return Pack(
        a.once | b.once,
        a.twice | b.twice | a.once & b.once,
        a.thrice | b.thrice | a.twice & b.once | a.once & b.twice,
        a.fourth | b.fourth | a.thrice & b.once | a.twice & b.twice | a.once & b.thrice,
        a.wilds + b.wilds,
        a.skips + b.skips,
    )


def minus(a: Pack, b: Pack) -> Pack:
    """`a` less those cards of `b` that it holds."""
    return Pack(
        a.once & ~b.once | a.twice & ~b.twice | a.thrice & ~b.thrice | a.fourth & ~b.fourth,
        a.twice & ~b.once | a.thrice & ~b.twice | a.fourth & ~b.thrice,
        a.thrice & ~b.once | a.fourth & ~b.twice,
        a.fourth & ~b.once,
        max(0, a.wilds - b.wilds),
        max(0, a.skips - b.skips),
    )


def take(hand: Pack, mask: int, wilds: int) -> Pack:
    """The hand less one copy of each card in the mask, and so many Wilds, even if it has fewer."""
    once, twice, thrice, fourth, held, skips = hand
    kept = ~mask
    once, twice = once & kept | twice, twice & kept | thrice
    return Pack(once, twice, thrice & kept | fourth, fourth & kept, held - wilds, skips)


def outside(hand: Pack, mask: int, wilds: int) -> Pack:
    """The hand with no copy of a card in the mask, and with so many Wilds."""
    once, twice, thrice, fourth, _, skips = hand
    return Pack(once & ~mask, twice & ~mask, thrice & ~mask, fourth & ~mask, wilds, skips)


def colors_in(mask: int) -> int:
    """The mask of all cards of the colors among these."""
    colors = 0
    for color in range(4):
        if mask & ALL_RANKS << color:
            colors |= ALL_RANKS << color
    return colors


def count_in(cards: Pack, mask: int) -> int:
    count = (cards.once & mask).bit_count() + (cards.twice & mask).bit_count()
    if cards.thrice:
        count += (cards.thrice & mask).bit_count() + (cards.fourth & mask).bit_count()
    return count


def naturals_left(hand: Pack) -> int:
    return count_in(hand, ALL_NATURALS)


def size_of(cards: Pack) -> int:
    return count_in(cards, ALL_NATURALS) + cards.wilds + cards.skips


def _tally(mask: int) -> int:
    mask -= mask >> 1 & 0x555555555555
    return (mask & 0x333333333333) + (mask >> 2 & 0x333333333333)


def tally_of(hand: Pack) -> int:
    """For fewer than 16 cards of a rank."""
    tally = _tally(hand.once)
    if hand.twice:
        tally += _tally(hand.twice)
    if hand.thrice:
        tally += _tally(hand.thrice) + _tally(hand.fourth)
    return tally


def ranks_in(mask: int) -> int:
    """The rank mask of a card mask or a tally."""
    return (mask | mask >> 1 | mask >> 2 | mask >> 3) & ALL_RANKS


def at_least(tally: int, copies: int) -> int:
    """The ranks with this many cards, 1 to 15, or more."""
    low = tally & 0x777777777777
    if copies <= 8:
        return (low + (8 - copies) * ALL_RANKS | tally) >> 3 & ALL_RANKS
    return (low + (16 - copies) * ALL_RANKS & tally) >> 3 & ALL_RANKS


def span(low: int, length: int) -> int:
    """The rank mask of `length` ranks from `low` up."""
    return (ALL_RANKS & (1 << 4 * length) - 1) << 4 * low


def one_of_each_rank(cards: int, spared: int) -> int:
    """One card for each rank in the mask `cards`. Cards in the mask `spared` go last."""
    cards &= ~(spared & ranks_in(cards & ~spared) * 15)
    return cards & ~(cards - ranks_in(cards))
