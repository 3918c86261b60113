"""The inputs for the ten printed phases, which most games play. Each has rows of its own."""

from phase10.bots.learned import blocks
from phase10.bots.learned.blocks import row
from phase10.bots.learned.layouts import Nearness, Outline
from phase10.bots.learned.packed import (
    ALL_RANKS,
    Pack,
    at_least,
    colors_in,
    count_in,
    ranks_in,
    size_of,
    tally_of,
)
from phase10.bots.learned.situation import Contender, Situation, share_of
from phase10.bots.learned.styles import COLOR, RUN, same_color, same_number
from phase10.cards import HIGHEST, Card


def add_rival(rows: list[int], rival: Contender, at: int, lap: int) -> None:
    phase = rival.outline.printed
    rows.append(row(blocks.RIVAL_PHASE, at, phase, int(rival.down)))
    if not rival.down:
        rows.append(row(blocks.RIVAL_PROGRESS, at, phase, size_of(rival.picked_up), lap // 4))


def add_hand(
    rows: list[int],
    situation: Situation,
    outline: Outline,
    hand: Pack,
    near: Nearness,
    missing: int,
) -> None:
    phase = outline.printed
    next_share = share_of(situation, near.next_outs & ~near.outs, 12)
    rows.append(row(blocks.MISSING, phase, missing, hand.wilds))
    rows.append(row(blocks.PHASE_OUTS, phase, missing, share_of(situation, near.outs, 40) // 3))
    rows.append(row(blocks.NEXT_OUTS, phase, missing, next_share))
    if outline.kind == COLOR:
        most = second = 0
        for color in range(4):
            count = count_in(hand, ALL_RANKS << color)
            most, second = max(most, count), max(second, min(most, count))
        rows.append(row(blocks.COLOR_PATTERN, most, second))
    tally, unseen, out_ranks, held = tally_of(hand), situation.live, ranks_in(near.outs), 0
    for rank in range(HIGHEST):
        copies, live = tally >> 4 * rank & 15, unseen >> 4 * rank & 15
        if copies:
            held |= 1 << rank
            rows.append(row(blocks.RANK, phase, rank, copies - 1))
            if outline.smallest_set:
                rows.append(row(blocks.LIVE_COPIES, phase, copies - 1, live))
        elif outline.kind == RUN and out_ranks >> 4 * rank & 1:
            rows.append(row(blocks.LIVE_GAP, phase - 1, missing, live))
    if outline.kind == RUN:
        for part in range(3):
            rows.append(row(blocks.RUN_PATTERN, phase - 1, part, held >> 3 * part & 63))
    if outline.smallest_set:
        pairs, triples = at_least(tally, 2).bit_count(), at_least(tally, 3).bit_count()
        rows.append(row(blocks.SET_PATTERN, phase, pairs, triples, at_least(tally, 4).bit_count()))


def add_coming(rows: list[int], rival: Contender, stage: int, left: Pack) -> None:
    """Describe how many of the cards that fit no meld may fit the one that the rival will lay."""
    if rival.outline.kind == COLOR and rival.picked_up.once:
        rows.append(row(blocks.STUCK_COLOR, stage, count_in(left, colors_in(rival.picked_up.once))))


def add_discard(
    rows: list[int], situation: Situation, taker: Contender, card: Card, fits: bool
) -> None:
    """Describe how well a numbered card goes with what the taker has picked up and passed over."""
    phase, picks, rank = taker.outline.printed, taker.picked_up, card % HIGHEST
    rows.append(row(blocks.GIVES_LATER_HIT, phase, int(fits)))
    if taker.outline.kind == COLOR:
        color = same_color(card)
        share = 12 * count_in(situation.passed, color) // (1 + size_of(situation.passed))
        rows.append(row(blocks.GIVES_COLOR, count_in(picks, color), count_in(picks, ~color), share))
        return
    copies = same_number(card)
    passed, recent = count_in(situation.passed, copies), count_in(situation.recent, copies)
    rows.append(row(blocks.GIVES_RANK, phase, rank))
    rows.append(row(blocks.GIVES_COPY, phase, count_in(picks, copies), passed, recent))
    rows.append(row(blocks.GIVES_LATE, phase, size_of(picks), situation.lap // 3, passed))
    if taker.outline.kind == RUN:
        below = count_in(picks, (1 << 4 * rank) - 1)
        above = count_in(picks, -1 << 4 * rank + 4)
        rows.append(row(blocks.GIVES_NEIGHBOR, phase - 1, below, above))
