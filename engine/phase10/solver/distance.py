"""How many cards a hand lacks for a phase, and which cards bring it nearer."""

from typing import NamedTuple

from phase10.cards import SKIP, WILD, CardMask, Cards, Deck, mask_of, naturals_in
from phase10.phases import Phase
from phase10.solver.scarcity import ScarceSearch
from phase10.solver.tally import coverage_of

_ANY_NATURAL = mask_of(None, None, None)


class Distance(NamedTuple):
    missing: int
    outs: CardMask


def _gaps(hand: Cards, phase: Phase, covered: int) -> tuple[int, int]:
    """The slots left open, and the natural cards still owed.

    One natural card fits any group, so the cards can always be spread to give each group one
    without covering less. The two demands are therefore independent.
    """
    wilds = hand.count(WILD)
    naturals = len(hand) - wilds - hand.count(SKIP)
    return phase.size - covered - wilds, phase.naturals_needed - naturals


def _outs(open_slots: int, owed: int, helpful: CardMask) -> CardMask:
    if owed > open_slots:
        return _ANY_NATURAL
    return helpful | 1 << WILD if open_slots > owed else helpful


def shortfall(hand: Cards, phase: Phase) -> int:
    """`missing` if the deck never ran out of a card: quick, and 0 just when the phase is made."""
    return max(0, *_gaps(hand, phase, coverage_of(phase.groups).covered(hand)))


def makes_phase(hand: Cards, phase: Phase) -> bool:
    return shortfall(hand, phase) == 0


def wanted_cards(hand: Cards, phase: Phase) -> Distance:
    """The `shortfall`, with the cards that lower it."""
    coverage = coverage_of(phase.groups)
    gaps = _gaps(hand, phase, coverage.covered(hand))
    if max(gaps) <= 0:
        return Distance(0, 0)
    return Distance(max(gaps), _outs(*gaps, coverage.helpful(hand)))


def distance(hand: Cards, phase: Phase, deck: Deck) -> Distance:
    """The fewest further cards of this deck that make the phase, and the cards that lower that."""
    hoped = wanted_cards(hand, phase)
    if hoped.missing <= deck.wilds - hand.count(WILD):
        return hoped
    naturals, search = naturals_in(hand), ScarceSearch(phase, deck)
    at_most = coverage_of(phase.groups).covered(hand)
    covered = search.covered(naturals, at_most)
    candidates = hoped.outs if covered == at_most else _ANY_NATURAL
    gaps = _gaps(hand, phase, covered)
    return Distance(max(gaps), _outs(*gaps, search.helpful(naturals, covered, candidates)))
