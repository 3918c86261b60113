"""How cards are written and read: as Phase 10 cards, or as ordinary playing cards."""

from collections.abc import Iterable
from typing import NamedTuple

from phase10.cards import (
    ALL_CARDS,
    COLORS,
    NATURALS,
    NUMBERS,
    SKIP,
    WILD,
    Card,
    Cards,
    color_of,
    number_of,
)
from phase10.errors import InvalidInputError

_SUITS = dict(zip(COLORS, ("hearts", "spades", "clubs", "diamonds"), strict=True))
_RANKS = ("A", *map(str, range(2, 11)), "J", "Q")
_SPACES = " \t\r\n"


class Notation(NamedTuple):
    """The words that answers and their texts use."""

    cards: tuple[str, ...]
    numbers: tuple[str, ...]
    colors: dict[str, str]
    color_word: str
    wild_word: str
    skip_word: str

    def names(self, cards: Cards) -> list[str]:
        names = self.cards
        return [names[card] for card in cards]

    def number(self, number: int) -> str:
        return self.numbers[number - 1]

    def spoken(self, card: Card) -> str:
        """A card's name inside a sentence."""
        if card >= WILD:
            return self.wild_word if card == WILD else self.skip_word
        return self.cards[card]


PHASE10 = Notation(
    cards=(*(f"{color_of(c)[0].upper()}{number_of(c)}" for c in NATURALS), "W", "S"),
    numbers=tuple(map(str, NUMBERS)),
    colors={color: color for color in COLORS},
    color_word="color",
    wild_word="Wild",
    skip_word="Skip",
)
STANDARD = Notation(
    cards=(
        *(_RANKS[number_of(c) - 1] + _SUITS[color_of(c)][0].upper() for c in NATURALS),
        "K",
        "JOKER",
    ),
    numbers=("Ace", *_RANKS[1:10], "Jack", "Queen"),
    colors=_SUITS,
    color_word="suit",
    wild_word="King",
    skip_word="Joker",
)
NOTATIONS = {"phase10": PHASE10, "standard": STANDARD}


def _spellings() -> dict[str, Card]:
    known = {name: card for words in NOTATIONS.values() for card, name in enumerate(words.cards)}
    known |= {"WILD": WILD, "SKIP": SKIP}
    for card in NATURALS:
        number, color = number_of(card), color_of(card).upper()
        known[f"{number}{color[0]}"] = known[f"{color} {number}"] = card
    for suit in "HSCD":
        known[f"T{suit}"] = known[f"10{suit}"]
        known[f"K{suit}"] = WILD
    return known


def _any_case(*words: str) -> str:
    return "|".join("".join(f"[{c.upper()}{c}]" for c in word) for word in words)


SPELLINGS = _spellings()
# JSON Schema patterns have no flag for letter case.
CARD_PATTERN = (
    r"^[ \t\r\n]*(?:"
    rf"(?:[RrBbGgYy]|(?:{_any_case(*COLORS)}) )(?:[1-9]|1[0-2])"
    r"|(?:[1-9]|1[0-2])[RrBbGgYy]"
    r"|(?:[2-9AaTtJjQqKk]|10)[HhSsCcDd]"
    rf"|[WwSsKk]|{_any_case('wild', 'skip', 'joker')}"
    r")[ \t\r\n]*$"
)


def parse_card(text: str) -> Card:
    """Read one card in either notation: `R7`, `7r`, `red 7`, `7H`, `wild`, `JOKER`."""
    # Outside ASCII, upper() turns other letters into ours (the long s becomes S).
    card = SPELLINGS.get(text.strip(_SPACES).upper()) if text.isascii() else None
    if card is None:
        raise InvalidInputError(
            "invalid_request",
            "This is no card. Write R1 to R12 (or B, G, Y), W or S; or AH, 10S, QC, K or JOKER.",
        )
    return card


def check_card(card: object, pointer: str) -> None:
    if not isinstance(card, int) or card not in ALL_CARDS:
        raise InvalidInputError("invalid_request", "This is no card: see parse_card.", pointer)


def check_cards(cards: object, pointer: str) -> None:
    """For the library's callers, who may pass text or a list."""
    if not isinstance(cards, bytes) or max(cards, default=SKIP) > SKIP:
        raise InvalidInputError("invalid_request", "These are no cards: see parse_cards.", pointer)


def parse_cards(texts: str | Iterable[str]) -> Cards:
    """Read a list of cards, or one text of cards parted by spaces or commas."""
    if isinstance(texts, str):
        words = iter(texts.replace(",", " ").split())
        texts = [f"{word} {next(words, '')}" if word.lower() in COLORS else word for word in words]
    return bytes(map(parse_card, texts))
