"""The quick search on packed cards, held to the solver."""

from collections import Counter
from random import Random

import pytest

from phase10 import CLASSIC, make_rules, parse_cards
from phase10.bots.learned.layouts import COMMON, RARE, SCARCE, layouts, missing_from, nearness
from phase10.bots.learned.outlines import outline_of
from phase10.bots.learned.packed import at_least, bit_of, minus, pack, plus, tally_of, unpack
from phase10.cards import NATURALS, Deck, full_deck
from phase10.solver import makes_phase, shortfall
from training.variety import random_phase


def test_packs_count_up_to_four_copies():
    random, cards = Random(1), [card for card in full_deck(Deck(4)) if card % 12 in (0, 1)]
    for _ in range(100):
        both = random.sample(cards, 15)
        a, b, other = both[:8], both[8:], random.sample(cards, 12)
        assert sorted(unpack(plus(pack(a), pack(b)))) == sorted(both)
        assert Counter(unpack(minus(pack(both), pack(other)))) == Counter(both) - Counter(other)
        ones = sum(card < 48 and card % 12 == 0 for card in both)
        assert all(at_least(tally_of(pack(both)), n) & 1 == (ones >= n) for n in range(1, 16))


@pytest.mark.parametrize("phase", CLASSIC.phases, ids=lambda phase: str(phase.number))
def test_for_a_printed_phase_it_finds_the_very_cards_that_the_solver_does(phase):
    random, outline = Random(phase.number), outline_of(phase, CLASSIC)
    assert outline.printed == phase.number - 1
    for _ in range(40):
        hand = bytes(random.sample(full_deck(CLASSIC.deck), 10))
        missing, wanted = shortfall(hand, phase), nearness(pack(hand), outline).outs
        assert missing_from(pack(hand), outline) == missing
        for card in NATURALS if missing else ():
            helps = shortfall(hand + bytes([card]), phase) < missing
            assert bool(wanted & bit_of(card)) == helps


@pytest.mark.parametrize(
    ("needs", "hand", "lacks", "scarce_outs"),
    [
        ([("set", 3), ("even_odd", 4)], "R1 B1 R4 G6 Y8 S", (0, 1, 1), "R1 B1 G1 Y1"),
        ([("set", 3), ("color", 5)], "B1 G1 Y1 R4 R6 R8", (0, 0, 2), ""),
        ([("color_run", 3), ("set", 2)], "R1 R2 B7 G7 S", (1, 0, 0), "R3"),
    ],
)
def test_it_tells_the_cards_that_are_hard_to_come_by(needs, hand, lacks, scarce_outs):
    rules = make_rules(phases=[needs])
    near = nearness(pack(parse_cards(hand)), outline_of(rules.phases[0], rules))
    assert tuple(near.lacks >> shift & 15 for shift in (RARE, SCARCE, COMMON)) == lacks
    assert near.scarce_outs == pack(parse_cards(scarce_outs)).once


@pytest.mark.parametrize(
    ("needs", "breadth"),
    [([("set", 4)], 0), ([("run", 9)], 1), ([("color", 5)], 2), ([("even_odd", 4)] * 2, 7)],
)
def test_a_phase_is_as_broad_as_the_share_of_cards_that_its_melds_take(needs, breadth):
    rules = make_rules(phases=[needs])
    assert outline_of(rules.phases[0], rules).breadth == breadth


@pytest.mark.parametrize("phases", [15, pytest.param(300, marks=pytest.mark.full)])
def test_for_any_phase_it_seldom_misses_a_layout_and_never_makes_one_up(phases):
    random, right = Random(phases), []
    for at in range(phases):
        needs = random_phase(random, 10, 3, held_out=at % 2 == 0)
        rules = make_rules(phases=[needs], natural_per="group" if at % 5 == 0 else "phase")
        phase, outline = rules.phases[0], outline_of(rules.phases[0], rules)
        for _ in range(20):
            hand = bytes(random.sample(full_deck(Deck(wilds=16)), 11))
            cards, made = pack(hand), makes_phase(hand, phase)
            found = bool(layouts(cards, outline, cards.wilds, 0))
            assert made or not found
            right.append(made == found and missing_from(cards, outline) == shortfall(hand, phase))
    assert sum(right) > 0.98 * len(right)
