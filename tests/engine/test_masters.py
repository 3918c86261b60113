"""Masters Edition: declarations and the save pile. Also free order."""

from phase10 import SKIP, legal_moves, parse_cards
from tests.engine.table import DOWN, JUNK, OUT, Table, move, refusal, seat, text


def declared(first=JUNK, second=OUT, **options):
    return Table(first, second, preset="masters", **options).play("declare 1, declare 1")


def test_masters_seats_two_to_four_and_has_two_skips():
    state = Table("", "", "", "", preset="masters").state
    cards = state.draw_pile + state.discard_pile + b"".join(p.hand for p in state.players)
    assert (len(cards), cards.count(SKIP)) == (106, 2)
    assert refusal(Table, *[""] * 5, preset="masters").pointer == "/rules/max_players"


def test_each_declares_in_public_from_the_seat_after_the_dealer_before_anyone_draws():
    table = Table("", "", "", preset="masters", dealer=0).play("declare 7, declare 7")
    assert table.refuses("draw") == "wrong_step"
    table.play("declare 2")
    assert [(e.seat, e.phase, e.private) for e in table.told("declared")] == [
        (1, 7, None),
        (2, 7, None),
        (0, 2, None),
    ]
    assert table.state.turn[:2] == (1, "draw")


def test_only_an_open_phase_may_be_declared():
    table = Table(seat(completed=[4]), "", preset="masters", sequence=[6, 4, 2])
    assert legal_moves(table.state) == [move("declare 6"), move("declare 2")]
    assert {table.refuses(f"declare {n}") for n in (0, 1, 4, 11)} == {"phase_not_open"}


def test_only_the_declared_phase_may_be_laid_and_each_round_is_declared_anew():
    table = Table(OUT, JUNK, preset="masters").play("declare 7, declare 3, take")
    assert table.refuses("lay 1") == "wrong_phase"
    table.play("lay, discard G12")
    assert (table.each("completed"), table.each("phase")) == ([(7,), ()], [None, None])
    assert table.state.turn[:2] == (1, "declare")


def test_an_arranged_phase_counts_as_declared_and_completes_nothing():
    table = Table(seat(phase=5), "", preset="masters")
    assert (table.state.turn[:2], table.each("completed")) == ((1, "declare"), [(), ()])


def test_a_turned_up_skip_costs_no_declaration():
    table = Table("", "", preset="masters", top="S")
    assert table.state.turn[:2] == (0, "declare")
    assert table.play("declare 1, declare 2").state.turn[:2] == (1, "draw")


def test_a_save_replaces_the_discard_once_a_round_and_a_saved_card_replaces_the_draw():
    table = declared().play("take, save R5")
    assert (table.seat, table.refuses("take")) == (1, "empty_pile")
    assert table.refuses("unsave R5") == "empty_pile"
    table.idle()
    assert table.refuses("unsave R6") == "card_not_saved"
    table.play("unsave R5")
    assert (table.refuses("draw"), table.refuses("save R6")) == ("wrong_step", "already_saved")
    assert (len(table.state.players[0].hand), table.each("saved")) == (11, [b"", b""])


def test_saved_cards_score_nothing_last_into_the_next_round_and_stay_out_of_its_shuffle():
    table = declared(top="W G2", deck={"wilds": 1}).play("take, save W, draw, lay")
    state = table.state
    assert (state.round, table.each("score"), text(state.players[0].saved)) == (2, [65, 0], "W")
    assert 48 not in state.draw_pile + state.discard_pile + b"".join(table.each("hand"))


def test_a_pile_grows_by_a_card_a_round_up_to_save_limit_and_any_card_may_be_taken():
    def second_round(save_limit):
        table = declared(top="W G2", save_limit=save_limit, deck={"skips": 0})
        table.play("take, save W, draw, lay, declare 2, declare 2").idle()
        return table, text(table.play("draw").state.players[0].hand[:1])

    table, card = second_round(1)
    assert table.refuses(f"save {card}") == "save_pile_full"
    table, card = second_round(2)
    table.play(f"save {card}").idle()
    assert table.play("unsave W").state.players[0].saved == parse_cards(card)


def test_a_saved_skip_skips_nobody():
    assert declared("S").play("draw, save S").seat == 1


def test_saving_the_last_card_goes_out():
    table = declared(OUT, JUNK).play("take, lay, save G12")
    assert (table.state.rounds[0].went_out, table.each("score")) == (0, [0, 65])


def test_the_classic_game_has_no_save_pile():
    assert Table(JUNK, "").play("draw").refuses("save R5") == "no_save_pile"


def test_under_free_order_any_open_phase_is_named_on_laying_it_down():
    table = Table(seat(OUT, completed=[9]), DOWN, phase_order="free").play("take")
    lay_downs = [move.phase for move in legal_moves(table.state) if move.type == "lay_down"]
    assert (lay_downs, table.each("phase")) == ([1, 7, 10], [None, None])
    refused = [table.refuses(written) for written in ("lay", "lay 9", "lay 4")]
    assert refused == ["phase_not_named", "phase_not_open", "invalid_phase"]
    assert table.play("lay 10, discard G12").each("completed") == [(9, 10), ()]
