"""Cards as small integers, piles as bytes, and kinds of cards as bit masks.

0-47 are the natural cards, red 1-12 first, then blue, green and yellow. Stored tokens and the
published shuffle depend on this numbering.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = bytes
CardMask: TypeAlias = int

COLORS = ("red", "blue", "green", "yellow")
PARITIES = ("odd", "even")
HIGHEST = 12
NUMBERS = range(1, HIGHEST + 1)
NATURALS = range(len(COLORS) * HIGHEST)
WILD: Card = 48
SKIP: Card = 49
ALL_CARDS = range(SKIP + 1)
SINGLE: tuple[Cards, ...] = tuple(bytes([card]) for card in ALL_CARDS)

_SPECIALS = bytes([WILD, SKIP])
_FIRST_HIGH_NUMBER = 10


def natural(color: str, number: int) -> Card:
    return COLORS.index(color) * HIGHEST + number - 1


def number_of(card: Card) -> int:
    return card % HIGHEST + 1


def color_of(card: Card) -> str:
    return COLORS[card // HIGHEST]


def parity_of(card: Card) -> str:
    return PARITIES[card % 2]


def naturals_in(cards: Cards) -> Cards:
    return cards.translate(None, _SPECIALS)


def without(cards: Cards, removed: Cards) -> Cards:
    """`cards` less one copy of each removed card that it holds."""
    for card in removed:
        cards = cards.replace(SINGLE[card], b"", 1)
    return cards


@cache
def mask_of(number: int | None, color: str | None, parity: str | None) -> CardMask:
    """The natural cards that meet every demand given."""
    return sum(
        1 << card
        for card in NATURALS
        if number in (None, number_of(card))
        and color in (None, color_of(card))
        and parity in (None, parity_of(card))
    )


class Deck(NamedTuple):
    copies: int = 2
    wilds: int = 8
    skips: int = 4

    @property
    def size(self) -> int:
        return len(NATURALS) * self.copies + self.wilds + self.skips

    def copies_of(self, card: Card) -> int:
        return self.wilds if card == WILD else self.skips if card == SKIP else self.copies


@lru_cache(maxsize=64)
def full_deck(deck: Deck) -> Cards:
    """Every card of the deck, in ascending order."""
    return b"".join(SINGLE[card] * deck.copies_of(card) for card in ALL_CARDS)


class Points(NamedTuple):
    low: int = 5
    high: int = 10
    skip: int = 15
    wild: int = 25

    def of(self, card: Card) -> int:
        return _point_table(self)[card]

    def total(self, cards: Cards) -> int:
        return sum(cards.translate(_point_table(self)))


def point_class(card: Card) -> str:
    """The field of `Points` that prices this card."""
    if card >= WILD:
        return "wild" if card == WILD else "skip"
    return "high" if number_of(card) >= _FIRST_HIGH_NUMBER else "low"


@lru_cache(maxsize=64)
def _point_table(points: Points) -> bytes:
    return bytes(getattr(points, point_class(card)) for card in ALL_CARDS).ljust(256, b"\0")
