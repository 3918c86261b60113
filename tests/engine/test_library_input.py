"""A caller of the library who passes the wrong kind of value gets a coded error."""

import pytest

from phase10 import (
    CLASSIC,
    Group,
    InvalidInputError,
    Meld,
    Move,
    Seat,
    SheetPlayer,
    SheetResult,
    SheetRound,
    apply,
    hand_odds,
    make_rules,
    new_game,
    parse_cards,
    score_hand,
    score_sheet,
    solve,
    validate_cards,
    validate_groups,
    validate_hit,
)
from tests.engine.table import DOWN, JUNK, Table, refusal

DRAWN = Table(DOWN, JUNK).play("draw").state
TAKING_CARDS = [
    lambda cards: solve(cards, 1),
    lambda cards: validate_cards(cards, 1),
    lambda cards: validate_groups([Group(cards)], 1),
    lambda cards: validate_hit(Meld(cards, "set"), 0),
    lambda cards: score_hand(cards),
    lambda cards: score_sheet([SheetPlayer()] * 2, [SheetRound([SheetResult(0, True, 0, cards)])]),
    lambda cards: apply(DRAWN, Move("lay_down", groups=(Group(cards),))),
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


@pytest.mark.parametrize("card", ["B5", 60, 300, None])
def test_a_hit_takes_a_card_from_parse_card(card):
    with pytest.raises(InvalidInputError, match="parse_card"):
        validate_hit(Meld(parse_cards("R5 B5"), "set"), card)


def test_text_is_no_phase():
    assert refusal(solve, b"", "1").code == "unknown_phase"


def test_a_check_is_true_just_when_it_is_valid():
    fives = parse_cards("R5 R5 B5 B5 G5 G5 Y5 Y6")
    assert [bool(validate_cards(cards, 1)) for cards in (fives[:6], fives)] == [True, False]
    assert [bool(validate_hit(Meld(fives[:3], "set"), card)) for card in fives[6:]] == [True, False]


def test_a_missing_seed_is_not_taken_for_the_text_none():
    with pytest.raises(InvalidInputError, match="seed"):
        new_game([Seat(), Seat()], None)


def test_the_phases_of_some_rules_can_be_given_to_others():
    assert make_rules(phases=CLASSIC.phases) == CLASSIC
