"""Cards as text, in the notation of some rules."""

from phase10.cards import ALL_CARDS, Card, Cards
from phase10.errors import InvalidInputError
from phase10.rules import CLASSIC, Rules


def format_card(card: Card, rules: Rules = CLASSIC) -> str:
    """A card's name in the notation of these rules, as `parse_card` reads it."""
    if not isinstance(card, int) or card not in ALL_CARDS:
        raise InvalidInputError("invalid_request", "This is no card: see parse_card.", "/card")
    return rules.words.cards[card]


def format_cards(cards: Cards, rules: Rules = CLASSIC) -> str:
    """The cards' names parted by spaces, as `parse_cards` reads them."""
    return " ".join(format_card(card, rules) for card in cards)
