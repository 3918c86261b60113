"""The inputs for any phase that is not printed. They describe it by what is true of it."""

from math import sqrt

from phase10.bots.learned import blocks
from phase10.bots.learned.blocks import row
from phase10.bots.learned.endings import Ending
from phase10.bots.learned.hitting import fitting
from phase10.bots.learned.layouts import (
    COMMON,
    ONE_COLOR,
    ONE_PARITY,
    RARE,
    SCARCE,
    Nearness,
    Outline,
)
from phase10.bots.learned.packed import (
    ALL_RANKS,
    ODD_RANKS,
    Pack,
    at_least,
    colors_in,
    count_in,
    naturals_left,
    size_of,
    span,
    tally_of,
)
from phase10.bots.learned.situation import Contender, Situation, share_of
from phase10.bots.learned.styles import COLOR_RUNS, alike_for, same_color, same_number, same_parity
from phase10.cards import HIGHEST, Card

_ODD_CARDS = ODD_RANKS * 15


def _hardness(outline: Outline) -> int:
    return max(0, (outline.hardness + 200) // 26)


def _run_length(outline: Outline) -> int:
    return max(0, outline.longest_run - 3) // 2


def _level(situation: Situation, cards: int, steps: int) -> int:
    """Like `share_of`, with finer steps among few cards, where one more counts for most."""
    return int(steps * sqrt(count_in(situation.unseen, cards) / situation.unseen_count))


def add_rival(rows: list[int], rival: Contender, at: int, lap: int) -> None:
    outline = rival.outline
    rows.append(row(blocks.RIVAL_STYLE, at, outline.style, int(rival.down)))
    if rival.down:
        return
    hardness, picks = _hardness(outline), size_of(rival.picked_up)
    rows.append(row(blocks.RIVAL_HARDNESS, at, hardness))
    rows.append(row(blocks.RIVAL_PACE, at, hardness, min(lap, 2 + lap // 2)))
    rows.append(row(blocks.RIVAL_EXIT, at, outline.breadth, outline.spare))
    if not at:
        rows.append(row(blocks.RIVAL_SHOWN, hardness // 2, picks, lap // 3))
        rows.append(row(blocks.RIVAL_STYLE_PICKS, outline.style, picks))


def add_race(rows: list[int], situation: Situation, ending: Ending, stage: int) -> None:
    """Describe how soon the next rival may be down, and what the melds then do for them."""
    rival, takes = situation.players[1].outline, share_of(situation, fitting(ending.board), 11)
    rows.append(row(blocks.HARDNESS_STAGE, _hardness(rival), stage))
    rows.append(row(blocks.OPENS, takes, rival.spare, int(ending.down)))


def add_hand(
    rows: list[int],
    situation: Situation,
    outline: Outline,
    hand: Pack,
    near: Nearness,
    missing: int,
    tempo: int,
) -> None:
    style, tally = outline.style, tally_of(hand)
    outs = _level(situation, near.outs, 40)
    next_outs = _level(situation, near.next_outs & ~near.outs, 24)
    rows.append(row(blocks.OWN_STYLE, style, missing, hand.wilds))
    rows.append(row(blocks.OWN_MISSING, missing, tempo))
    rows.append(row(blocks.OWN_OUTS, tempo, missing, outs))
    rows.append(row(blocks.OWN_NEXT_OUTS, missing, next_outs))
    rows.append(row(blocks.OWN_BOTH_OUTS, missing, outs // 4, next_outs // 3))
    rows.append(row(blocks.STYLE_OUTS, style, missing, outs // 4))
    rows.append(row(blocks.STYLE_NEXT_OUTS, style, missing, next_outs // 3))
    rows.append(row(blocks.OWN_PAIRS, style, at_least(tally, 2).bit_count(), missing))
    rows.append(row(blocks.OWN_GROUPS, outline.group_count - 1, missing, hand.wilds))
    rows.append(row(blocks.OWN_SPARE, outline.spare, missing, (situation.pressure + 1) // 2))
    rows.append(row(blocks.OWN_BREADTH, outline.breadth, outline.spare, missing))
    rows.append(row(blocks.OWN_HARDNESS, _hardness(outline), missing))
    # The Wilds stand for the cards that are hardest to come by.
    common = min(missing, near.lacks >> COMMON & 15)
    scarce = min(missing - common, near.lacks >> SCARCE & 15)
    rare = min(missing - common - scarce, near.lacks >> RARE)
    rows.append(row(blocks.OWN_SCARCITY, rare, scarce, common, tempo))
    if near.scarce_outs != near.outs:
        rows.append(
            row(blocks.OWN_SCARCE_OUTS, rare + scarce, _level(situation, near.scarce_outs, 32))
        )
    for rank in range(HIGHEST):
        copies = tally >> 4 * rank & 15
        if copies and outline.largest_set:
            live = situation.live >> 4 * rank & 15
            rows.append(row(blocks.OWN_COPIES, outline.largest_set - 2, copies - 1, live))
        if copies and outline.longest_run:
            rows.append(row(blocks.OWN_RUN_RANK, _run_length(outline), rank, copies - 1))


def add_left(
    rows: list[int], situation: Situation, outline: Outline, stage: int, count: int, fits: int
) -> None:
    """For a hand that would keep so many numbered cards, with melds that take the mask `fits`."""
    rows.append(row(blocks.STYLE_LEFT, outline.style, stage, count))
    rows.append(row(blocks.SPARE_LEFT, outline.spare, stage, count))
    rows.append(row(blocks.WIDE_FITS, stage, count, share_of(situation, fits, 10)))


def add_coming(
    rows: list[int], situation: Situation, rival: Contender, stage: int, down: bool, left: Pack
) -> None:
    """Describe how the cards that fit no meld may fit those that the rival will lay."""
    outline, count, picks = rival.outline, naturals_left(left), rival.picked_up.once
    rows.append(row(blocks.COMING_STYLE, outline.style, stage, count))
    rows.append(row(blocks.COMING_BREADTH, outline.breadth, stage, count))
    if outline.demands & ONE_COLOR:
        most = 0
        for color in range(4):
            most = max(most, count_in(left, ALL_RANKS << color))
        rows.append(row(blocks.STUCK_SPREAD, 0, int(down), count, most))
        if picks:
            rows.append(row(blocks.STUCK_ALIKE, 0, stage, count_in(left, colors_in(picks))))
    elif outline.demands & ONE_PARITY:
        odd = count_in(left, _ODD_CARDS)
        rows.append(row(blocks.STUCK_SPREAD, 1, int(down), count, max(odd, count - odd)))
        if picks:
            alike = odd * (picks & _ODD_CARDS != 0) + (count - odd) * (picks & ~_ODD_CARDS != 0)
            rows.append(row(blocks.STUCK_ALIKE, 1, stage, alike))
    tally = tally_of(left)
    for rank in range(HIGHEST):
        copies = tally >> 4 * rank & 15
        if copies and outline.longest_run:
            rows.append(row(blocks.STUCK_FOR_RUN, int(down), _run_length(outline), rank))
        if copies and outline.largest_set:
            live = situation.live >> 4 * rank & 15
            rows.append(row(blocks.STUCK_FOR_SET, int(down), live, copies - 1))


def add_discard(
    rows: list[int], situation: Situation, taker: Contender, card: Card, fits: bool
) -> None:
    """Describe how well a numbered card goes with what the taker has picked up and passed over."""
    outline, picks, rank = taker.outline, taker.picked_up, card % HIGHEST
    color, parity, number = same_color(card), same_parity(card), same_number(card)
    picked, passed = count_in(picks, number), count_in(situation.passed, number)
    recent = count_in(situation.recent, number)
    rows.append(row(blocks.GIVES_ANY, _hardness(outline) // 2, size_of(picks), situation.lap // 3))
    rows.append(row(blocks.GIVES_LATER, outline.spare, int(fits)))
    rows.append(row(blocks.GIVES_NUMBER, outline.style, picked, passed, recent))
    if outline.largest_set:
        live = situation.live >> 4 * rank & 15
        rows.append(row(blocks.GIVES_FOR_SET, outline.largest_set - 2, live, picked))
    if outline.longest_run:
        in_color, lowest = int(outline.style == COLOR_RUNS), max(0, rank - 2)
        near = span(lowest, min(HIGHEST, rank + 3) - lowest) * 15 & ~number
        near &= color if in_color else -1
        length, refused = _run_length(outline), count_in(situation.passed, near)
        rows.append(row(blocks.GIVES_FOR_RUN, length, rank))
        rows.append(row(blocks.GIVES_NEAR, in_color, length, count_in(picks, near), refused))
    if outline.demands & (ONE_COLOR | ONE_PARITY):
        rows.append(
            row(blocks.GIVES_STYLE, outline.style, count_in(picks, color), count_in(picks, parity))
        )
        by_parity = int(not outline.demands & ONE_COLOR)
        alike = alike_for(outline, card)
        share = (8 if by_parity else 12) * count_in(situation.passed, alike)
        share //= 1 + size_of(situation.passed)
        with_it, against = count_in(picks, alike), count_in(picks, ~alike)
        rows.append(row(blocks.GIVES_COLOR_OR_PARITY, by_parity, with_it, against, share))
