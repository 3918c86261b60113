"""A caller of the library who passes the wrong kind of value gets a coded error."""

import pytest

from phase10 import (
    CLASSIC,
    Group,
    InvalidInputError,
    Meld,
    Seat,
    hand_odds,
    make_rules,
    new_game,
    score_hand,
    solve,
    validate_cards,
    validate_groups,
    validate_hit,
)

TAKING_CARDS = [
    lambda cards: solve(cards, 1),
    lambda cards: validate_cards(cards, 1),
    lambda cards: validate_groups([Group(cards)], 1),
    lambda cards: validate_hit(Meld(cards, "set"), 0),
    lambda cards: score_hand(cards),
    lambda cards: hand_odds(cards, 1),
    lambda cards: hand_odds(bytes(range(10)), 1, seen=cards),
    lambda cards: new_game([Seat(hand=cards), Seat()], "seed"),
    lambda cards: new_game([Seat(), Seat()], "seed", top_cards=cards),
]


@pytest.mark.parametrize("ask", TAKING_CARDS)
@pytest.mark.parametrize("cards", ["R1 R2 R3 R4 R5 R6", [1, 2], b"\xff" * 10])
def test_cards_must_come_from_parse_cards(ask, cards):
    with pytest.raises(InvalidInputError, match="parse_cards"):
        ask(cards)


def test_a_missing_seed_is_not_taken_for_the_text_none():
    with pytest.raises(InvalidInputError, match="seed"):
        new_game([Seat(), Seat()], None)


def test_the_phases_of_some_rules_can_be_given_to_others():
    assert make_rules(phases=CLASSIC.phases) == CLASSIC
