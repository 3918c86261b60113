"""Groups, phases and hits, asked about outside a game."""

import pytest

from phase10 import (
    CLASSIC,
    Group,
    Meld,
    make_rules,
    parse_card,
    parse_cards,
    validate_cards,
    validate_groups,
    validate_hit,
)
from tests.engine.table import move, refusal, text


def check(written, phase=1, **options):
    return validate_groups(move(f"lay {written}").groups, phase, make_rules(**options))


def faults(written, phase=1, **options):
    return [(reason.code, reason.group) for reason in check(written, phase, **options).reasons]


def read(kind, cards, **declared):
    rules = make_rules(phases=[[(kind, 2)]], deck={"wilds": 16})
    return validate_groups([Group(parse_cards(cards), **declared)], 1, rules)


def test_the_ten_phases_are_the_printed_ones():
    assert [phase.text(CLASSIC.words) for phase in CLASSIC.phases] == [
        "set of 3 + set of 3",
        "set of 3 + run of 4",
        "set of 4 + run of 4",
        "run of 7",
        "run of 8",
        "run of 9",
        "set of 4 + set of 4",
        "7 of one color",
        "set of 5 + set of 2",
        "set of 5 + set of 3",
    ]


@pytest.mark.parametrize(
    ("kind", "cards", "meaning", "spoiled"),
    [
        ("set", "R5 B5 W", (5, None, None, None), ["R5 B6 W"]),
        ("run", "R5 W B7", (None, 5, None, None), ["R5 W B8", "R5 B5", "R12 R1 R2 R3", "R12 W R1"]),
        ("color", "G1 G12 W", (None, None, "green", None), ["G1 B1"]),
        ("color_set", "B5 B5 W", (5, None, "blue", None), ["B5 R5", "B5 B6"]),
        ("color_run", "Y5 Y6 W", (None, 5, "yellow", None), ["Y5 R6", "Y5 Y7"]),
        ("even_odd", "R2 B12 W", (None, None, None, "even"), ["R2 R3"]),
        ("color_even_odd", "B1 B11 W", (None, None, "blue", "odd"), ["B1 R3", "B1 B2"]),
    ],
)
def test_each_kind_demands_its_numbers_and_colors_and_takes_no_skip(kind, cards, meaning, spoiled):
    assert read(kind, cards).groups[0][2:6] == meaning
    for wrong in [*spoiled, f"{cards} S", "S S S", cards.split()[0]]:
        assert not read(kind, wrong).valid, wrong


def test_two_groups_may_share_a_number_or_a_color():
    assert check("R10 R10 B10 / B10 G10 G10").valid
    assert check("R1 R5 / R7 R9", phases=[[("color", 2), ("color", 2)]]).valid


def test_no_card_serves_twice():
    assert refusal(check, "R5 R5 B5 / R5 R6 R7 R8", 2).code == "too_many_copies"
    assert not validate_cards(parse_cards("R5 B5 G5 R6 R7 R8"), 2).valid


def test_a_phase_needs_one_natural_card():
    assert faults("W W W / W W W") == [("natural_required", None)]
    assert check("W W W / W W R4").valid


def test_natural_per_group_needs_one_in_each_group():
    assert faults("W W W / W W R4", natural_per="group") == [("natural_required", 0)]
    assert check("W W R9 / W W R4", natural_per="group").valid
    wilds = Meld(parse_cards("W W W"), "set", 4)
    assert validate_hit(wilds, parse_card("R4")).valid
    assert not validate_hit(wilds, parse_card("R4"), make_rules(natural_per="group")).valid


def test_a_group_may_be_longer_but_not_shorter_and_there_is_no_extra_group():
    assert check("R1 B1 G1 Y1 W / R2 B2 G2").valid
    assert faults("R1 B1 G1 Y1 / R2 B2") == [("too_few_cards", 1)]
    assert faults("R1 B1 G1 / R2 B2 G2 / R3 B3 G3") == [("wrong_group_count", None)]
    assert faults("R1 B1 G1") == [("wrong_group_count", None)]
    assert not read("run", "R1 " + "W " * 12).valid


def test_groups_come_in_any_order_and_the_order_given_is_tried_first():
    def kinds(written):
        return [meld.kind for meld in check(written, 2).groups]

    assert kinds("R1 R2 R3 R4 / R9 B9 G9") == ["run", "set"]
    assert kinds("R5 W W W / R9 W W W") == ["set", "run"]


@pytest.mark.parametrize(
    ("written", "start", "laid"),
    [
        ("W R3 R4 R5", 2, "W R3 R4 R5"),
        ("W W R3 W", 1, "W W R3 W"),
        ("R3 R4 R5 W", 3, "R3 R4 R5 W"),
        ("W R5 R4 R3", 3, "R3 R4 R5 W"),
        ("W W R3 R5", 3, "R3 W R5 W"),
        ("W R1 R2 R3", 1, "R1 R2 R3 W"),
        ("R10 R11 R12 W", 9, "W R10 R11 R12"),
        ("R11 R9 W W W", 8, "W R9 W R11 W"),
    ],
)
def test_a_run_is_read_as_written_or_wilds_fill_gaps_then_high_then_low(written, start, laid):
    (meld,) = read("run", written).groups
    assert (meld.start, text(meld.cards)) == (start, laid)


def test_the_player_may_declare_what_a_group_stands_for():
    assert text(read("run", "R3 R4 R5 W", start=2).groups[0].cards) == "W R3 R4 R5"
    groups = [Group(parse_cards("W W W"), number=9), Group(parse_cards("R1 B1 G1"))]
    assert validate_groups(groups, 1).groups[0].number == 9


@pytest.mark.parametrize(
    ("kind", "declared"),
    [
        ("set", {"number": 6}),
        ("set", {"number": 13}),
        ("set", {"color": "red"}),
        ("set", {"start": 5}),
        ("run", {"start": 3}),
        ("run", {"start": 0}),
        ("run", {"number": 5}),
        ("color", {"color": "blue"}),
        ("color", {"parity": "odd"}),
        ("even_odd", {"parity": "even"}),
    ],
)
def test_a_declaration_that_the_cards_or_the_kind_do_not_bear_out_is_refused(kind, declared):
    assert read(kind, "R5 W", **declared).reasons[0].code == "wrong_declaration"


def test_wilds_alone_stand_for_1_red_and_odd():
    kinds = ["color_set", "color_run", "color_even_odd", "set"]
    melds = check("W W / W W / W W / R5 B5", phases=[[(kind, 2) for kind in kinds]]).groups
    assert [meld[2:6] for meld in melds[:3]] == [
        (1, None, "red", None),
        (None, 1, "red", None),
        (None, None, "red", "odd"),
    ]


def test_with_cards_the_referee_finds_the_grouping_and_must_use_them_all():
    def codes(cards):
        return [reason.code for reason in validate_cards(parse_cards(cards), 2).reasons]

    assert codes("R6 B5 R4 G5 R5 Y5 R3") == []
    assert codes("R6 B5 R4 G5 R5 Y5 R3 R12") == ["cards_left_over"]
    assert codes("R6 B5 R4 G5 R5 Y5") == ["cards_missing"]


@pytest.mark.parametrize(
    ("kind", "cards", "fitting"),
    [
        ("run", "R4 W R6 R7", "R3 R8 B3 B8 G3 G8 Y3 Y8 W"),
        ("run", "R3 R4 R5 W", "R2 R7 B2 B7 G2 G7 Y2 Y7 W"),
        ("run", "R1 R2", "R3 B3 G3 Y3 W"),
        ("run", "R11 R12", "R10 B10 G10 Y10 W"),
        ("run", "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 W", ""),
        ("set", "R5 W", "R5 B5 G5 Y5 W"),
        ("color_set", "G5 W", "G5 W"),
        ("color_run", "G5 G6", "G4 G7 W"),
        ("color_even_odd", "G5 W", "G1 G3 G5 G7 G9 G11 W"),
        ("color", "R5 W", text(range(12)) + " W"),
        ("even_odd", "R2 B4", text(range(1, 48, 2)) + " W"),
    ],
)
def test_a_hit_must_fit(kind, cards, fitting):
    meld = Meld(parse_cards(cards), kind)
    assert text(card for card in range(50) if validate_hit(meld, card).valid) == fitting


def test_a_hit_on_a_run_names_the_ends_that_take_it():
    run = Meld(parse_cards("R5 R6"), "run")
    ends = [validate_hit(run, card).ends for card in parse_cards("B4 B7 W")]
    assert ends == [("low",), ("high",), ("low", "high")]


def test_a_hit_on_what_is_no_meld_fails():
    for cards in ("R5", "R5 R6"):
        assert validate_hit(Meld(parse_cards(cards), "set"), 48).reasons[0].code == "invalid_meld"
    assert refusal(validate_hit, Meld(parse_cards("R5 R5"), "set"), 4).code == "too_many_copies"
    assert refusal(validate_hit, Meld(parse_cards("R5 B5"), "pair"), 4).code == "invalid_request"
