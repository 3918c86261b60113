"""How near a hand is to any phase, and the ways to lay it down.

The cards that fit a group are a mask, and each thing that the group can stand for is that mask
moved up by some bits: its *place*. The search fills one group after another, and keeps the best few
layouts at each step. It never gives a layout that is not one. With three groups or more that
compete for cards it may miss the best. Tests hold it to the solver.
"""

from functools import lru_cache
from typing import NamedTuple

from phase10.bots.learned.packed import (
    ALL_RANKS,
    ODD_RANKS,
    Pack,
    at_least,
    count_in,
    one_of_each_rank,
    outside,
    ranks_in,
    span,
    take,
    tally_of,
)
from phase10.cards import HIGHEST

# A group is its size, plus the bits of what it demands of its cards.
SIZE, ONE_NUMBER, IN_A_ROW, ONE_PARITY, ONE_COLOR = 15, 16, 32, 64, 128
NOT_LAID, CUSTOM = 0, -1
# How hard a card for a group is to come by. Each is the shift of a four-bit count.
COMMON, SCARCE, RARE = 0, 4, 8
# The layouts that are kept before the last group, and after it.
_BEAM, _MOST_LAYOUTS = 9, 24
# A group's place is tried if it lacks at most so many more cards than the best place.
_SLACK = 2


class Outline(NamedTuple):
    """A phase, as the search and the network need it. `outlines.outline_of` makes one.

    `groups` has a byte for each of the groups, in the order of the search. Those after the
    `leading` ones are plain sets. `spare` is the cards of a hand that the phase leaves over.

    `printed` is its place among the printed phases, or `CUSTOM`. `demands` has the bits of all its
    groups. `kind` and `style` sort phases by their kinds of group, coarsely and finely. `breadth`
    is the tenths of all numbered cards that its melds take at once. `hardness` is 0 for an average
    printed phase, and about 70 more for one that takes twice as many turns.
    """

    groups: int
    group_count: int
    leading: int
    size: int
    spare: int
    each_natural: int
    printed: int
    demands: int
    kind: int
    style: int
    longest_run: int
    smallest_set: int
    largest_set: int
    breadth: int
    hardness: int


class Layout(NamedTuple):
    """Some groups, filled with natural cards and `lack` Wilds, even if the hand has too few.

    `lacks` counts the same by scarcity. `places` has six bits for each group: its place plus 1.
    `outs` masks the cards that the Wilds stand for, `scarce_outs` those of them that are not
    `COMMON`, and `fits` all that fit some group. `left` is the rest of the hand.
    """

    lack: int
    lacks: int
    places: int
    outs: int
    scarce_outs: int
    fits: int
    left: Pack


class Nearness(NamedTuple):
    """`lack` counts the natural cards that the nearest layouts lack, and `outs` masks them.

    `lacks` is that of the one whose cards are easiest to come by. `next_outs` masks the cards for
    the layouts that lack one more.
    """

    lack: int
    lacks: int
    outs: int
    scarce_outs: int
    next_outs: int


def nothing_laid(hand: Pack) -> Layout:
    return Layout(0, 0, NOT_LAID, 0, 0, 0, hand)


def group_at(outline: Outline, at: int) -> int:
    return outline.groups >> 8 * at & 255


def place_at(places: int, at: int) -> int:
    return (places >> 6 * at & 63) - 1


def is_broad(group: int) -> bool:
    """Whether cards of many numbers fit each of its slots."""
    return not group & (ONE_NUMBER | IN_A_ROW)


def scarcity(group: int) -> int:
    if is_broad(group):
        return SCARCE if group & ONE_COLOR and group & ONE_PARITY else COMMON
    return RARE if group & ONE_COLOR else SCARCE


def fitting_at(group: int, place: int) -> int:
    if group & ONE_NUMBER:
        ranks = 1
    elif group & IN_A_ROW:
        ranks = span(0, group & SIZE)
    else:
        ranks = ODD_RANKS if group & ONE_PARITY else ALL_RANKS
    return ranks * (1 if group & ONE_COLOR else 15) << place


def places_of(group: int) -> range:
    if group & ONE_NUMBER:
        shifts = HIGHEST
    elif group & IN_A_ROW:
        shifts = HIGHEST + 1 - (group & SIZE)
    else:
        shifts = 2 if group & ONE_PARITY else 1
    return range(0, 4 * shifts, 1 if group & ONE_COLOR else 4)


def fill(hand: Pack, group: int, place: int, spared: int) -> tuple[Pack, int]:
    """The hand less the group's cards, and the mask of those that it lacks.

    Cards in the mask `spared` go last.
    """
    mask, size = fitting_at(group, place), group & SIZE
    if group & IN_A_ROW:
        taken = one_of_each_rank(hand.once & mask, spared)
        return take(hand, taken, size - taken.bit_count()), mask & ~(ranks_in(taken) * 15)
    lack = size - count_in(hand, mask)
    if lack >= 0:
        return outside(hand, mask, hand.wilds - lack), mask if lack else 0
    for _ in range(size):
        cards = hand.once & mask
        cards = cards & ~spared if cards & ~spared else cards
        hand = take(hand, cards & -cards, 0)
    return hand, 0


def _grown(layout: Layout, group: int, at: int, place: int, spared: int, mask: int) -> Layout:
    """With the group, which the cards in the `mask` fit at this place."""
    lack, lacks, places, outs, scarce_outs, fits, hand = layout
    left, wanted = fill(hand, group, place, spared)
    if wanted:
        more, shift = hand.wilds - left.wilds, scarcity(group)
        lack, lacks, outs = lack + more, lacks + (more << shift), outs | wanted
        scarce_outs |= wanted if shift else 0
    return Layout(lack, lacks, places | place + 1 << 6 * at, outs, scarce_outs, fits | mask, left)


def add_group(
    found: list[Layout],
    group: int,
    at: int,
    places: range,
    spared: int,
    limits: tuple[int, int, int],
) -> list[Layout]:
    """The layouts with one more group, which has a natural card. Those that lack least come first.

    `limits` are the most that one may lack, the most beyond the best one, and the most to keep.
    """
    most_lack, slack, room = limits
    # An integer for each, as those sort fast: the lack, the layout's index, and the place.
    ways = []
    base, size, is_run = fitting_at(group, 0), group & SIZE, group & IN_A_ROW
    for index, layout in enumerate(found):
        hand, worst = layout.left, layout.lack + size
        for place in places:
            cards = hand.once & base << place
            if cards:
                have = ranks_in(cards).bit_count() if is_run else count_in(hand, cards)
                lack = worst - (have if have < size else size)
                if lack <= most_lack:
                    ways.append(lack << 12 | index << 6 | place)
                    most_lack = most_lack if most_lack < lack + slack else lack + slack
    ways.sort()
    grown = found[:0]
    for way in ways:
        if way >> 12 > most_lack or len(grown) == room:
            break
        place, is_new = way & 63, True
        layout = _grown(found[way >> 6 & 63], group, at, place, spared, base << place)
        # Equal groups reach one layout in several orders.
        if at:
            for other in grown:
                if other.fits == layout.fits and other.left == layout.left:
                    is_new = False
        if is_new:
            grown.append(layout)
    return grown


def _search(
    hand: Pack, outline: Outline, count: int, most_lack: int, slacks: tuple[int, int], spared: int
) -> list[Layout]:
    """Layouts of the first `count` groups. A broad last group has the first call on its cards.

    `slacks` are how much more than the best one they may lack: before the last group, and after it.
    """
    last = group_at(outline, count - 1)
    is_reserved = count > 1 and is_broad(last)
    start = [nothing_laid(hand)]
    found, most_held = start[:0], 0
    for reserved in places_of(last) if is_reserved else range(0, 0, 1):
        most_held = max(most_held, min(last & SIZE, count_in(hand, fitting_at(last, reserved))))
    for reserved in places_of(last) if is_reserved else range(0, 1, 1):
        layouts, owed = start, 0
        if is_reserved:
            spared = fitting_at(last, reserved)
            held = min(last & SIZE, count_in(hand, spared))
            owed = (last & SIZE) - held
            if held < most_held - _SLACK:
                continue
        for at in range(count):
            group, is_last = group_at(outline, at), at == count - 1
            places = places_of(group)
            if is_reserved and is_last:
                places, owed = range(reserved, reserved + 1, 1), 0
            limits = (most_lack - owed, slacks[int(is_last)], _MOST_LAYOUTS if is_last else _BEAM)
            grown = add_group(layouts, group, at, places, spared, limits)
            if not grown and layouts:
                grown = _with_wilds_alone(layouts[0], group, at, places.start, most_lack - owed)
                grown = grown[:0] if outline.each_natural and most_lack < outline.size else grown
            layouts = grown
        found.extend(layouts)
    return found


def _with_wilds_alone(
    layout: Layout, group: int, at: int, place: int, most_lack: int
) -> list[Layout]:
    grown = [_grown(layout, group, at, place, 0, fitting_at(group, place))]
    return grown if grown[0].lack <= most_lack else grown[:0]


def layouts(hand: Pack, outline: Outline, most_lack: int, spared: int) -> list[Layout]:
    """Those that lack at most so many natural cards, and have one at least."""
    most_lack = min(most_lack, outline.size - 1)
    return _search(hand, outline, outline.group_count, most_lack, (most_lack, most_lack), spared)


def _add_sets(tally: int, outline: Outline) -> tuple[int, int]:
    """The cards that the sets after the leading groups lack, and their mask."""
    lack = outs = 0
    for at in range(outline.leading, outline.group_count):
        copies = size = group_at(outline, at) & SIZE
        while copies and not at_least(tally, copies):
            copies -= 1
        lack += size - copies
        ranks = at_least(tally, copies) if copies else 0
        outs |= ranks * 15 if copies < size else 0
        if at < outline.group_count - 1:
            exact = ranks & ~at_least(tally, copies + 1)
            ranks = exact if exact else ranks
            tally -= (ranks & -ranks) * copies
    return lack, outs


# A move asks this of most hands twice: to choose the endings, and to describe them.
@lru_cache(maxsize=256)
def nearness(hand: Pack, outline: Outline) -> Nearness:
    least, easiest, outs, scarce_outs, next_outs = outline.size, outline.size << RARE, 0, 0, 0
    has_sets = outline.leading < outline.group_count
    slacks = (_SLACK, _SLACK if has_sets else 1)
    for layout in _search(hand, outline, outline.leading, outline.size, slacks, 0):
        lack, lacks, _, wanted, scarce, _, left = layout
        if has_sets and lack <= least + 1:
            more, for_sets = _add_sets(tally_of(left), outline)
            lack, lacks = lack + more, lacks + (more << SCARCE)
            wanted, scarce = wanted | for_sets, scarce | for_sets
        if lack < least:
            next_outs = outs if lack == least - 1 else 0
            least, easiest, outs, scarce_outs = lack, lacks, wanted, scarce
        elif lack == least:
            easiest, outs, scarce_outs = min(easiest, lacks), outs | wanted, scarce_outs | scarce
        elif lack == least + 1:
            next_outs |= wanted
    return Nearness(least, easiest, outs, scarce_outs, next_outs)


def missing_from(hand: Pack, outline: Outline) -> int:
    """The cards that the hand misses once its Wilds are used."""
    return max(0, nearness(hand, outline).lack - hand.wilds)
