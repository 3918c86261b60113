"""The ways in which a seat that has drawn may end its turn."""

from typing import NamedTuple

from phase10.bots.learned.hitting import (
    EXTRA_GROUPS,
    Board,
    extra_meld,
    fitting,
    joined,
    shed,
    stuck_cards,
    swap_all,
    ways_to_hit,
    with_meld,
    with_phase,
)
from phase10.bots.learned.layouts import (
    NOT_LAID,
    SIZE,
    Layout,
    layouts,
    missing_from,
    nearness,
    nothing_laid,
    place_at,
)
from phase10.bots.learned.packed import (
    Pack,
    bit_of,
    lowest_card,
    minus,
    naturals_left,
    outside,
    plus,
    single,
    size_of,
    unpack,
)
from phase10.bots.learned.situation import NO_CARD, NOBODY, Situation, next_place
from phase10.cards import HIGHEST, SKIP, WILD, Card

_MOST_LAYOUTS = 6
# A layout may use this many more Wilds than the phase needs.
_EXTRA_WILDS = 2
# In choosing which phases to rate, this much hardness makes up for a missing card.
_HARDNESS_A_CARD = 70
# With fewer laps left than this, points may count for more than the phase.
_LAPS_TO_RECOVER = 3


class Plan(NamedTuple):
    """How a turn gets to its ending, besides hits and swaps.

    `drawn` is the card taken from the save pile, if any. `phase` is the one played for, among the
    seat's means. `places` is its layout, if the turn lays down. `extra` is the group of a further
    meld, or 0.
    """

    drawn: Card
    phase: int
    places: int
    extra: int


class Ending(NamedTuple):
    """The hand and the board that a turn leaves.

    With `saves`, the `discard` goes to the save pile. `target` is the place, among the situation's
    players, of the one skipped, or 0.
    """

    hand: Pack
    board: Board
    down: bool
    discard: Card
    saves: bool
    target: int
    plan: Plan


def as_it_stands(hand: Pack, board: Board, down: bool, phase: int) -> Ending:
    return Ending(hand, board, down, NO_CARD, False, 0, Plan(NO_CARD, phase, NOT_LAID, 0))


def likely_phases(situation: Situation, hand: Pack) -> list[int]:
    """The places of the seat's phases that the hand suits best, best first."""
    phases = situation.means.phases
    if len(phases) == 1:
        return [0]
    keys = [
        (_HARDNESS_A_CARD * missing_from(hand, outline) - outline.hardness) * 64 + at
        for at, outline in enumerate(phases)
    ]
    keys.sort()
    return [key & 63 for key in keys[:2]]


def discards(situation: Situation, kept: Ending, any_card: bool) -> list[Ending]:
    """Each discard or save from `kept`. Without `any_card`, only those that may be best."""
    hand, board, down, _, _, _, plan = kept
    means, cards, mask = situation.means, [SKIP] * min(1, hand.skips), hand.once
    while mask:
        card = lowest_card(mask)
        cards.append(card)
        mask &= mask - 1
        if not (any_card or situation.colors_matter):
            mask &= ~(15 << 4 * (card % HIGHEST))
    found = [kept][:0]
    if means.may_save and hand.wilds and plan.drawn != WILD:
        found.append(Ending(minus(hand, single(WILD)), board, down, WILD, True, 0, plan))
    if hand.wilds and (any_card or not cards):
        cards.append(WILD)
    # A round has one save. Until the round nears its end, that is better kept for a Wild.
    saves = means.may_save and (any_card or down or situation.pressure > 0)
    for card in cards:
        left, aimed = minus(hand, single(card)), False
        if saves and card < WILD:
            found.append(Ending(left, board, down, card, True, 0, plan))
        if card == SKIP and size_of(left) and means.may_skip:
            for target in range(1, len(situation.players)):
                is_barred = aimed and situation.variant.skips_next != 0
                if not (situation.players[target].skip_immune or is_barred):
                    found.append(Ending(left, board, down, card, False, target, plan))
                    aimed = True
        if not aimed:
            found.append(Ending(left, board, down, card, False, 0, plan))
    return found


def _keeping_pace(situation: Situation, found: list[Ending]) -> list[Ending]:
    """Less the discards that needlessly set the phase back while the round's end is far off.

    They hardly ever pay, and under an unfamiliar phase the network may misjudge them.
    """
    if situation.pressure or situation.laps_left < _LAPS_TO_RECOVER:
        return found
    outline = situation.means.phases[found[0].plan.phase]
    missing = [missing_from(ending.hand, outline) for ending in found]
    least = min(missing)
    return [ending for at, ending in enumerate(found) if missing[at] == least or ending.saves]


def _feeding(situation: Situation, hand: Pack, board: Board, plan: Plan) -> list[Ending]:
    """An ending that keeps back one hit, and throws it for the next player to go out with.

    That can only pay while another rival is not down, and the seat is far from going out itself.
    """
    # numba needs an item to tell a list's type.
    none = [as_it_stands(hand, board, True, 0)][:0]
    taker, variant = situation.players[next_place(situation, 1)], situation.variant
    if not taker.down or taker.cards > 1 or taker.skip_pending or not situation.stakes.phase:
        return none
    if situation.all_rivals_down or variant.wild_swap or variant.extra_melds or variant.final_turns:
        return none
    stuck = shed(hand, board)[0]
    hits = minus(hand, stuck).once if size_of(stuck) - stuck.wilds > 1 else 0
    while hits:
        card = lowest_card(hits)
        left, grown = shed(minus(hand, single(card)), board)
        if left == stuck and fitting(grown) & bit_of(card):
            left = outside(left, 0, 0 if grown.takes else left.wilds)
            return [Ending(left, grown, True, card, False, 0, plan)]
        hits &= hits - 1
    return none


def _add_endings(
    found: list[Ending], situation: Situation, hand: Pack, board: Board, plan: Plan
) -> None:
    """For a hand that is down, and has made its hits."""
    kept = Ending(hand, board, True, NO_CARD, False, 0, plan)
    if size_of(hand):
        found.extend(discards(situation, kept, False))
    else:
        found.append(kept)


def _add_hitting(
    found: list[Ending], situation: Situation, hand: Pack, board: Board, plan: Plan
) -> None:
    hand, board = swap_all(hand, board)
    starts = [(hand, board, plan)]
    if board.grows:
        stuck = stuck_cards(hand, board)
        for group in EXTRA_GROUPS:
            if situation.variant.must_discard and group & SIZE == size_of(hand):
                continue
            for meld in extra_meld(stuck, group):
                grown = with_meld(board, group, place_at(meld.places, 0), meld.outs)
                melding = Plan(plan.drawn, plan.phase, plan.places, group)
                starts.append((minus(hand, minus(stuck, meld.left)), grown, melding))
    for start, melds, way in starts:
        for left, grown in ways_to_hit(start, melds):
            _add_endings(found, situation, left, grown, way)
    found.extend(_feeding(situation, hand, board, plan))


def _best_layouts(
    situation: Situation, hand: Pack, board: Board, phase: int
) -> list[tuple[Layout, Board]]:
    """A few layouts that differ in what they leave, of those that leave the fewest cards."""
    outline = situation.means.phases[phase]
    lack = nearness(hand, outline).lack
    laid = [(nothing_laid(hand), board)][:0]
    if lack > hand.wilds:
        return laid
    results, counts, best = [], [], laid[:0]
    for layout in layouts(hand, outline, min(hand.wilds, lack + _EXTRA_WILDS), board.takes):
        laid.append((layout, with_phase(board, outline, layout)))
        results.append(shed(layout.left, laid[-1][1]))
        counts.append(naturals_left(results[-1][0]))
    for extra in range(2):
        for at in range(len(laid)):
            wanted = len(best) < _MOST_LAYOUTS and counts[at] == min(counts) + extra
            if wanted and results[at] not in results[:at]:
                best.append(laid[at])
    return best


def _add_laying_down(
    found: list[Ending], situation: Situation, hand: Pack, board: Board, drawn: Card, phase: int
) -> None:
    hits = situation.variant.hit_on_lay_down_turn
    # Where hits must wait, the seat can still make its own groups longer than they need to be.
    within_reach = board if hits else Board(0, 0, 0, 0, min(0, board.swaps), 0)
    for layout, laid in _best_layouts(situation, hand, within_reach, phase):
        plan = Plan(drawn, phase, layout.places, 0)
        if hits:
            _add_hitting(found, situation, layout.left, laid, plan)
        else:
            for left, grown in ways_to_hit(layout.left, laid):
                _add_endings(found, situation, left, joined(board, grown), plan)


def endings(
    situation: Situation, hand: Pack, board: Board, down: bool, drawn: Card
) -> list[Ending]:
    """The endings worth rating. If one of them goes out, it is the only one."""
    found = [as_it_stands(hand, board, down, 0)][:0]
    if down:
        _add_hitting(found, situation, hand, board, Plan(drawn, 0, NOT_LAID, 0))
    else:
        for phase in likely_phases(situation, hand):
            kept = Ending(hand, board, False, NO_CARD, False, 0, Plan(drawn, phase, NOT_LAID, 0))
            found.extend(_keeping_pace(situation, discards(situation, kept, False)))
        for phase in range(len(situation.means.phases)):
            _add_laying_down(found, situation, hand, board, drawn, phase)
    out = [ending for ending in found if not size_of(ending.hand)]
    for ending in out:
        if ending.saves and ending.discard == WILD:
            return [ending]
    for ending in out:
        if not ending.saves:
            return [ending]
    return found


def after_drawing_saved(situation: Situation, now: Ending) -> list[Ending]:
    """The endings with each saved card that is of use at once."""
    found, saved = [now][:0], situation.means.saved
    if not size_of(saved):
        return found
    useful = fitting(now.board) if now.down else 0
    if not now.down:
        useful = nearness(now.hand, situation.means.phases[now.plan.phase]).outs
    for card in unpack(Pack(saved.once & useful, 0, 0, 0, min(1, saved.wilds), 0)):
        for ending in endings(situation, plus(now.hand, single(card)), now.board, now.down, card):
            # A Wild can be had at any later turn, so it waits until it is needed.
            is_early = card == WILD and not ending.down and situation.progress.out == NOBODY
            is_kept = ending.discard != card or not size_of(ending.hand)
            if is_kept and (not is_early or situation.pressure):
                found.append(ending)
    return found
