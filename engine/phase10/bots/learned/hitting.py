"""The melds as places for cards, and the ways to hit a hand on them."""

from typing import NamedTuple

from phase10.bots.learned.layouts import (
    IN_A_ROW,
    ONE_COLOR,
    ONE_NUMBER,
    SIZE,
    Layout,
    Outline,
    add_group,
    fitting_at,
    group_at,
    nothing_laid,
    place_at,
    places_of,
)
from phase10.bots.learned.packed import Pack, naturals_left, one_of_each_rank, outside, take
from phase10.bots.learned.variant import Variant
from phase10.cards import HIGHEST
from phase10.game.moves.meld import EXTRA_NEEDS

_MOST_WAYS = 16
# Further melds are a set or a run of these sizes.
EXTRA_GROUPS = (ONE_NUMBER | EXTRA_NEEDS[0].size, IN_A_ROW | EXTRA_NEEDS[1].size)
# With all its bits set, it stays as it is when a mask is added.
NO_SWAPS = -1


class Board(NamedTuple):
    """`takes` masks the cards that fit a meld which is not a run.

    `runs` has four bits for each of the `ends`: a run's lowest rank, then its highest plus one.
    `colors` has four for each run. `swaps` masks cards for which a Wild can be won, or is
    `NO_SWAPS`. `grows` if further melds may be laid.
    """

    takes: int
    runs: int
    colors: int
    ends: int
    swaps: int
    grows: int


def empty_board(variant: Variant) -> Board:
    return Board(0, 0, 0, 0, 0 if variant.wild_swap else NO_SWAPS, variant.extra_melds)


def with_meld(board: Board, group: int, place: int, wilds_for: int) -> Board:
    """`wilds_for` masks the cards that the meld's Wilds stand for."""
    takes, runs, colors, ends, swaps, grows = board
    if not group & IN_A_ROW:
        return Board(takes | fitting_at(group, place), runs, colors, ends, swaps | wilds_for, grows)
    low = place // 4
    runs |= (low | low + (group & SIZE) << 4) << 4 * ends
    colors |= (1 << place % 4 if group & ONE_COLOR else 15) << 2 * ends
    return Board(takes, runs, colors, ends + 2, swaps | wilds_for, grows)


def with_phase(board: Board, outline: Outline, layout: Layout) -> Board:
    for at in range(outline.group_count):
        board = with_meld(board, group_at(outline, at), place_at(layout.places, at), layout.outs)
    return board


def joined(board: Board, later: Board) -> Board:
    runs, colors = later.runs << 4 * board.ends, later.colors << 2 * board.ends
    return Board(
        board.takes | later.takes,
        board.runs | runs,
        board.colors | colors,
        board.ends + later.ends,
        board.swaps | later.swaps,
        board.grows,
    )


def next_rank(board: Board, end: int) -> int:
    """The rank that fits at this end. It is -1 or 12 where the run can grow no further."""
    return (board.runs >> 4 * end & 15) - 1 + end % 2


def _direction(end: int) -> int:
    return end % 2 * 2 - 1


def colors_at(board: Board, end: int) -> int:
    return board.colors >> end // 2 * 4 & 15


def _slot(board: Board, end: int) -> int:
    """The mask of the natural cards that fit at this end."""
    rank = (board.runs >> 4 * end & 15) - 1 + end % 2
    return (board.colors >> end // 2 * 4 & 15) << 4 * rank if 0 <= rank < HIGHEST else 0


def fitting(board: Board) -> int:
    """The mask of the natural cards that can be hit, or swapped for a Wild that can."""
    cards = board.takes
    for end in range(board.ends):
        cards |= _slot(board, end)
    return cards | board.swaps if cards and board.swaps > 0 else cards


def extend(hand: Pack, board: Board, end: int) -> tuple[Pack, Board]:
    """Hit one card at the end of a run: a natural card if the hand has it, or else a Wild."""
    takes, runs, colors, ends, swaps, grows = board
    slot = _slot(board, end)
    card = one_of_each_rank(hand.once & slot, takes)
    runs += _direction(end) * (1 << 4 * end)
    swaps |= 0 if card else slot
    return take(hand, card, 0 if card else 1), Board(takes, runs, colors, ends, swaps, grows)


def swap_all(hand: Pack, board: Board) -> tuple[Pack, Board]:
    """A Wild can go wherever the card could, so each swap is made if a Wild can be hit at all.

    The board does not count Wilds, and so forgets any second one that stands for the same card.
    """
    while board.swaps > 0 and hand.once & board.swaps & fitting(board):
        takes, runs, colors, ends, swaps, grows = board
        cards = hand.once & swaps
        cards = cards & ~takes if cards & ~takes else cards
        card = cards & -cards
        swaps &= ~(15 << (card - 1).bit_count() // 4 * 4 | (takes if card & takes else 0))
        hand, board = take(hand, card, -1), Board(takes, runs, colors, ends, swaps, grows)
    return hand, board


def _extend_runs(hand: Pack, board: Board) -> tuple[Pack, Board]:
    for end in range(board.ends):
        while hand.once & _slot(board, end):
            hand, board = extend(hand, board, end)
    return hand, board


def _gap(hand: Pack, board: Board, end: int) -> int:
    """The Wilds that take this end to a card that fits nowhere else, or 0 if there is none."""
    rank, colors, step, gap = next_rank(board, end), colors_at(board, end), _direction(end), 0
    while 0 <= rank < HIGHEST:
        cards = hand.once & colors << 4 * rank
        if cards & ~board.takes:
            return gap
        gap += cards == 0
        rank += step
    return 0


def _bridge(hand: Pack, board: Board, end: int, wilds: int) -> tuple[Pack, Board]:
    """Spend so many Wilds at one end, with the natural cards that they make way for."""
    for _ in range(wilds):
        if _slot(board, end):
            hand, board = extend(hand, board, end)
            hand, board = _extend_runs(hand, board)
    return hand, board


def stuck_cards(hand: Pack, board: Board) -> Pack:
    """The hand less the natural cards that can be hit with no Wild."""
    return outside(_extend_runs(hand, board)[0], board.takes, hand.wilds)


def extra_meld(stuck: Pack, group: int) -> list[Layout]:
    """The further meld of this kind that takes fewest Wilds, if one has two natural cards."""
    start, most_wilds = [nothing_laid(stuck)], min(stuck.wilds, (group & SIZE) - 2)
    return add_group(start, group, 0, places_of(group), 0, (most_wilds, 0, 1))


def shed(hand: Pack, board: Board) -> tuple[Pack, Board]:
    """Be rid of all natural cards that can go, by the narrowest gaps first. Spare Wilds stay."""
    hand, board = swap_all(hand, board)
    hand, board = _extend_runs(hand, board)
    while hand.wilds > 0:
        nearest, narrowest = -1, hand.wilds + 1
        for end in range(board.ends):
            gap = _gap(hand, board, end)
            if 0 < gap < narrowest:
                nearest, narrowest = end, gap
        if nearest < 0:
            break
        hand, board = _bridge(hand, board, nearest, narrowest)
    hand = outside(hand, board.takes, hand.wilds)
    if board.grows and hand.wilds >= 0 and naturals_left(hand) > 1:
        for group in EXTRA_GROUPS:
            for meld in extra_meld(hand, group):
                board = with_meld(board, group, place_at(meld.places, 0), meld.outs)
                hand, board = _extend_runs(meld.left, board)
                hand = outside(hand, board.takes, hand.wilds)
    return hand, board


def _spend_wilds(hand: Pack, board: Board, first_end: int) -> tuple[Pack, Board]:
    """Put all Wilds on runs, as far as these have room."""
    for step in range(board.ends):
        end = (first_end + step) % board.ends
        while hand.wilds > 0 and _slot(board, end):
            hand, board = _bridge(hand, board, end, 1)
    return hand, board


def ways_to_hit(hand: Pack, board: Board) -> list[tuple[Pack, Board]]:
    """The hands and boards left once all that fits is hit, for each use of the Wilds."""
    bridged = [_extend_runs(hand, board)]
    at = 0
    while at < len(bridged) < _MOST_WAYS:
        hand, board = bridged[at]
        at += 1
        for end in range(board.ends if hand.wilds else 0):
            gap = _gap(hand, board, end)
            if 0 < gap <= hand.wilds:
                way = _bridge(hand, board, end, gap)
                if way not in bridged:
                    bridged.append(way)
    ways = []
    for hand, board in bridged:
        ways.append((outside(hand, board.takes, hand.wilds), board))
        if board.takes:
            for wilds in range(hand.wilds):
                ways.append((outside(hand, board.takes, wilds), board))
        elif hand.wilds:
            for end in range(board.ends):
                way = _spend_wilds(hand, board, end)
                if way not in ways:
                    ways.append(way)
    return ways
