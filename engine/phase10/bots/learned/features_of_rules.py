"""The inputs for the options in which a round differs from a classic one."""

from phase10.bots.learned import blocks
from phase10.bots.learned.blocks import row
from phase10.bots.learned.endings import Ending
from phase10.bots.learned.hitting import Board, fitting
from phase10.bots.learned.packed import Pack, at_least, bit_of, naturals_left, ranks_in, tally_of
from phase10.bots.learned.situation import NOBODY, Situation
from phase10.bots.learned.variant import Variant
from phase10.cards import WILD


def _add_rules(
    rows: list[int], variant: Variant, block: blocks.Block, b: int, c: int, d: int
) -> None:
    departures = variant.departures
    while departures:
        rows.append(row(block, ((departures & -departures) - 1).bit_count(), b, c, d))
        departures &= departures - 1


def rows_for_chances(variant: Variant) -> list[int]:
    rows: list[int] = []
    _add_rules(rows, variant, blocks.RULE_CHANCES, 0, 0, 0)
    return rows


def add_shared(rows: list[int], situation: Situation) -> None:
    _add_rules(rows, situation.variant, blocks.RULE_CLOCK, situation.lap // 2, 0, 0)
    for at in range(1, len(situation.players)):
        rival = situation.players[at]
        if rival.saved:
            rows.append(row(blocks.RIVAL_SAVED, at - 1, rival.saved - 1, int(rival.down)))


def add_out(rows: list[int], situation: Situation) -> None:
    """For a round in which someone is out."""
    _add_rules(rows, situation.variant, blocks.RULE_OUT, 0, 0, 0)
    if situation.progress.out != NOBODY:
        rows.append(row(blocks.LAST_TURNS, situation.progress.out, situation.progress.mover))


def add_ending(rows: list[int], situation: Situation, ending: Ending, stage: int) -> None:
    hand, means = ending.hand, situation.means
    danger, down = (situation.pressure + 1) // 2, int(ending.down)
    _add_rules(rows, situation.variant, blocks.RULE_STAGE, stage, danger, 0)
    _add_rules(rows, situation.variant, blocks.RULE_HELD, hand.wilds, hand.skips, down)
    if situation.stakes.finish:
        rows.append(row(blocks.FINISH, situation.stakes.finish, stage, danger))
    if len(means.phases) > 1 and not situation.variant.declared:
        rows.append(row(blocks.OPEN_PHASES, len(means.phases) - 2, stage))
    if hand.skips and situation.variant.first_skip_only and (ending.target or not means.may_skip):
        rows.append(row(blocks.SPENT_SKIPS, hand.skips - 1, down))
    if situation.variant.save_limit:
        # These are the Wilds saved before the turn. `lasting_worth` counts what the turn changes.
        rows.append(row(blocks.SAVED, means.saved.wilds, stage, int(means.may_save)))
    if ending.saves:
        card = ending.discard
        use = 2 if card >= WILD else int(fitting(ending.board) & bit_of(card) != 0)
        rows.append(row(blocks.SAVES, stage, use, danger))


def add_going_out(
    rows: list[int], situation: Situation, stage: int, left: Pack, board: Board
) -> None:
    count = naturals_left(left)
    _add_rules(rows, situation.variant, blocks.RULE_LEFT, stage, count, 0)
    if board.grows:
        ranks, pairs = ranks_in(left.once), at_least(tally_of(left), 2).bit_count()
        near = (ranks & (ranks >> 4 | ranks >> 8)).bit_count()
        rows.append(row(blocks.MELDABLE, stage, count, pairs, near))
    if board.swaps > 0:
        rows.append(row(blocks.SWAPPABLE, stage, board.swaps.bit_count() // 4))
