"""Skips, under each `skip_limit`."""

import pytest

from phase10 import SKIP, legal_moves
from tests.engine.table import JUNK, OUT, Table, move

PLAIN_TOP = "G12 B3 B4 B5 B6 B7 B8 B9 B10 B11"


def three(first="S S S", second="S", **options):
    return Table(first, second, JUNK, top=PLAIN_TOP, **options)


def targets(table):
    return [move.target for move in legal_moves(table.state) if move.card == SKIP]


def test_the_chosen_player_loses_their_next_turn_and_is_told_so_then():
    table = three().play("draw, discard S 2")
    assert table.told("skipped") == []
    assert table.idle(4) == [1, 0, 1, 2]
    assert [event.seat for event in table.told("skipped")] == [2]


def test_a_skip_is_never_taken_from_the_discard_pile():
    table = three().play("draw, discard S 2")
    assert table.refuses("take") == "cannot_take_skip"
    assert legal_moves(table.state) == [move("draw")]


def test_a_skip_names_another_player_and_no_other_card_names_anyone():
    table = three("S Y12").play("draw")
    assert table.refuses("discard S") == "target_required"
    for written in ("discard S 0", "discard S 3", "discard S -1", "discard Y12 1"):
        assert table.refuses(written) == "target_not_allowed"


def test_one_allowed_target_need_not_be_named():
    table = Table("S", JUNK).play("draw")
    assert targets(table) == [1]
    assert (table.play("discard S").seat, table.told("discarded")[0].target) == (0, 1)


def test_a_skip_with_no_allowed_target_has_no_effect():
    table = Table("S S", JUNK, top=PLAIN_TOP).play("draw, discard S, draw")
    assert targets(table) == [None]
    assert table.refuses("discard S 1") == "target_not_allowed"
    assert table.play("discard S").seat == 1


@pytest.mark.parametrize("discard", ["discard S", "discard S 1"])
def test_a_skip_that_is_the_last_card_has_no_effect(discard):
    table = Table(OUT, JUNK, "", top="G12 S", final_turns=True).play("draw, lay")
    assert targets(table) == [None]
    assert (table.play(discard).seat, table.events[-1].target) == (1, None)


def test_no_skip_carries_into_the_next_round():
    table = Table("S", OUT, JUNK, skip_limit="once_per_round", deck={"skips": 1}, top="G12 B12 G2")
    table.play("draw, discard S 2, draw, lay")
    assert (table.state.round, table.told("skipped")) == (2, [])
    assert table.each("skip_pending") == table.each("skip_immune") == [False] * 3


def test_a_turned_up_skip_skips_the_first_player_and_counts_under_the_limit():
    table = Table(JUNK, "S", "", top="S B3")
    assert (table.seat, table.told("skipped")[0].seat) == (1, 0)
    assert targets(table.play("draw")) == [2]
    assert targets(Table(JUNK, "S", "", top="S B3", skip_limit="pending").play("draw")) == [0, 2]


@pytest.mark.parametrize(
    ("limit", "while_waiting", "after_the_lost_turn", "after_a_played_turn"),
    [
        ("consecutive", [0], [0], [0, 2]),
        ("pending", [0], [0, 2], [0, 2]),
        ("once_per_round", [0], [0], [0]),
        ("one_each", [0], [0, 2], [0, 2]),
    ],
)
def test_the_limit_says_when_a_player_is_a_target_again(
    limit, while_waiting, after_the_lost_turn, after_a_played_turn
):
    table = three("S", skip_limit=limit).play("draw, discard S 2, draw")
    assert targets(table) == while_waiting
    table.play("discard B4, draw, discard B5, draw")
    assert targets(table) == after_the_lost_turn
    table.play("discard B6, draw, discard B7, draw, discard B8, draw")
    assert targets(table) == after_a_played_turn


@pytest.mark.parametrize(("limit", "next_seat"), [("pending", 0), ("one_each", 1)])
def test_under_one_each_only_a_players_first_skip_has_effect(limit, next_seat):
    table = Table("S S", JUNK, top=PLAIN_TOP, skip_limit=limit).play("draw, discard S")
    assert table.seat == 0
    assert table.play("draw, discard S 1").seat == next_seat


def test_when_everyone_is_skipped_each_loses_one_turn():
    table = three("S", "S S", skip_limit="pending").play("draw, discard S 2, draw, discard S 0")
    assert table.idle(3) == [1, 2, 0]
