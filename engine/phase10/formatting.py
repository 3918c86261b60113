"""Cards as text, in the notation of some rules."""

from phase10.cards import Card, Cards
from phase10.notation import check_card
from phase10.rules import CLASSIC, Rules


def format_card(card: Card, rules: Rules = CLASSIC) -> str:
    """A card's name in the notation of these rules, as `parse_card` reads it."""
    check_card(card, "/card")
    return rules.words.cards[card]


def format_cards(cards: Cards, rules: Rules = CLASSIC) -> str:
    """The cards' names parted by spaces, as `parse_cards` reads them."""
    return " ".join(format_card(card, rules) for card in cards)
