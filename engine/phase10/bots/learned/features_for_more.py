"""The inputs that only the network for three players or more has.

There the seat feeds one rival and is fed by another, and more melds are still to come.
"""

from phase10.bots.learned import blocks
from phase10.bots.learned.blocks import row
from phase10.bots.learned.endings import Ending
from phase10.bots.learned.hitting import Board, fitting
from phase10.bots.learned.layouts import CUSTOM, Outline
from phase10.bots.learned.packed import (
    Pack,
    bit_of,
    count_in,
    minus,
    plus,
    ranks_in,
    single,
    size_of,
)
from phase10.bots.learned.situation import NO_CARD, RUN_LENGTHS, Situation, next_place
from phase10.bots.learned.styles import COLOR, RUN, alike_for
from phase10.cards import HIGHEST, SKIP, WILD

# A player's plan is the kind of their phase's first group, or else this.
_GOING_OUT = COLOR + 1


def standing(situation: Situation) -> int:
    """0 for the one leader in phases, 1 for a shared lead, and more for each phase behind."""
    return max(0, situation.stakes.phases_left + 1 - situation.stakes.rivals_left)


def add_shown(
    rows: list[int], situation: Situation, hand: Pack, kind: int, has_drawn: bool
) -> None:
    """Describe how many of the hand's cards the rivals know, which may draw their Skips."""
    shown = situation.players[0].picked_up
    if has_drawn and situation.on_offer != NO_CARD:
        shown = plus(shown, single(situation.on_offer))
    kept = size_of(shown) - size_of(minus(shown, hand))
    rows.append(row(blocks.SHOWN, kept, kind, standing(situation)))


def add_supply(
    rows: list[int],
    situation: Situation,
    hand: Pack,
    board: Board,
    outline: Outline,
    out_ranks: int,
    missing: int,
) -> None:
    """Describe how likely the previous player is to throw the numbers that the hand needs."""
    giver = situation.players[-1]
    if outline.kind == COLOR:
        return
    plan, fits = _GOING_OUT if giver.down else giver.outline.kind, fitting(board)
    for rank in range(HIGHEST):
        cards = 15 << 4 * rank
        if missing and out_ranks & cards:
            use = 2 if fits & cards else int(not giver.down and giver.picked_up.once & cards != 0)
            passed = count_in(situation.passed, cards)
            rows.append(row(blocks.OUT_RANK, plan, missing // 3, rank))
            rows.append(row(blocks.OUT_SUPPLY, int(outline.kind == RUN), use, plan, passed))
        if outline.smallest_set and situation.wanted_for_sets & cards and hand.once & cards:
            copies, live = count_in(hand, cards), situation.live >> 4 * rank & 15
            rows.append(row(blocks.SHARED_SET, outline.smallest_set // 4, copies - 1, live))


def add_stuck(
    rows: list[int], situation: Situation, stage: int, down: bool, rank: int, copies: int
) -> None:
    """Describe the melds still to come that could take a number which fits none so far."""
    cards = 15 << 4 * rank
    sets = 5 if situation.wanted_for_sets & cards else min(4, situation.sets_to_come)
    live = max(0, (situation.live >> 4 * rank & 15) - 1)
    rows.append(row(blocks.STUCK_SETS, max(0, stage - 1), sets, live, copies - 1))
    for length in range(RUN_LENGTHS):
        if situation.runs_to_come >> length & 1:
            rows.append(row(blocks.STUCK_RUNS, int(down), length, rank))


def add_discard(rows: list[int], situation: Situation, ending: Ending, stage: int) -> None:
    """Describe what the seat's own discard does to the rival whom it skips or feeds."""
    if ending.target:
        _add_skip(rows, situation, ending)
    card, at = ending.discard, next_place(situation, 1)
    if card in (NO_CARD, WILD, SKIP):
        return
    taker = situation.players[at]
    if taker.down:
        if taker.cards == 1 and fitting(ending.board) & bit_of(card):
            rows.append(row(blocks.LETS_OUT, at - 1, int(ending.down)))
        return
    kind, phase, picks = taker.outline.kind, taker.outline.printed, taker.picked_up
    alike = alike_for(taker.outline, card)
    picked, passed = count_in(picks, alike), count_in(situation.passed, alike)
    if kind != COLOR and phase != CUSTOM:
        live, numbers = (
            situation.live >> 4 * (card % HIGHEST) & 15,
            ranks_in(picks.once).bit_count(),
        )
        rows.append(row(blocks.GIVES_LIVE, phase, live, picked))
        rows.append(row(blocks.GIVES_SHOWN, phase, numbers, picked, passed))
    rows.append(row(blocks.GIVES_STAGE, stage, kind, picked, passed))
    # A view does not say who threw or passed over a card, but its depth in the pile hints at it.
    for depth, thrown in enumerate(situation.latest):
        if thrown < WILD and alike & bit_of(thrown):
            rows.append(row(blocks.GIVES_DEPTH, kind, depth))


def _add_skip(rows: list[int], situation: Situation, ending: Ending) -> None:
    target, danger = situation.players[ending.target], (situation.pressure + 1) // 2
    picks = size_of(target.picked_up)
    rows.append(row(blocks.SKIP_PROGRESS, ending.target - 1, picks, danger, int(target.down)))
    if not target.down and target.outline.printed != CUSTOM:
        rows.append(row(blocks.SKIP_PHASE, target.outline.printed, int(ending.down)))
