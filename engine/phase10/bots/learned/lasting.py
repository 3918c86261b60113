"""What an ending gains for later rounds, which the network does not see."""

from typing import NamedTuple

from phase10.bots.learned.endings import Ending
from phase10.bots.learned.layouts import Outline
from phase10.bots.learned.packed import size_of
from phase10.bots.learned.situation import NO_CARD, NOBODY, Situation
from phase10.bots.learned.styles import RUN
from phase10.cards import WILD, Card

# The worths here are in chances of laying down, the seat's own less its rival's. Such an edge
# brings this many points with it.
_POINTS_AN_EDGE = 62
# The cost of using up the round's one save while a Wild may still come.
_SAVE = 0.018
# A fit to what the network expects of dealt hands under each printed phase: the edge that is lost
# for a unit of hardness and for a card that the phase leaves over, and gained for a run.
_PER_HARDNESS, _PER_SPARE, _FOR_A_RUN = 0.0023, 0.02, 0.277
# Under custom phases, this is gained for each tenth of breadth beyond that of any printed one.
_PER_BREADTH, _PRINTED_BREADTH = 0.05, 2


class Worths(NamedTuple):
    """The gain from saving a Wild, the cost of spending one, and the worth of a saved number.

    Each Wild that is saved already needs `rounds_a_wild` of the rounds left. A chosen phase is
    worth the share `of_burden` of its burden, since the game may end before the seat has had to
    play every phase. It is worth `chosen_run` more if it has a run.
    """

    saving_wild: float
    spending_wild: float
    saved_number: float
    rounds_a_wild: float
    of_burden: float
    chosen_run: float


# Tuned to the shipped network. It plays better if a saved Wild is kept for a great need.
TUNED = Worths(
    saving_wild=0.15,
    spending_wild=0.29,
    saved_number=0.03,
    rounds_a_wild=1.7,
    of_burden=0.95,
    chosen_run=0.055,
)


def burden(outline: Outline) -> float:
    """How poorly a round goes with this phase and an ordinary hand, up to a constant."""
    leaves = _PER_SPARE * outline.spare - _FOR_A_RUN * (outline.kind == RUN)
    leaves -= _PER_BREADTH * max(0, outline.breadth - _PRINTED_BREADTH)
    return _PER_HARDNESS * outline.hardness + leaves


def _saved_worth(
    worths: Worths, situation: Situation, card: Card, wild: float, others: int
) -> float:
    """A saved card counts while there are rounds to use it in."""
    rounds = situation.stakes.phases_left - 0.6
    if card == WILD:
        return wild * min(1.0, rounds / (1 + worths.rounds_a_wild * others))
    return worths.saved_number if card < WILD and rounds > 1 else 0.0


def lasting_worth(worths: Worths, situation: Situation, ending: Ending) -> float:
    """In phases of lead.

    A phase that is played now need not be played later, with a hand that may suit it less.
    """
    means, plan, worth = situation.means, ending.plan, 0.0
    wilds = means.saved.wilds
    if len(means.phases) > 1:
        outline = means.phases[plan.phase]
        worth += worths.of_burden * burden(outline) + worths.chosen_run * (outline.kind == RUN)
    if plan.drawn != NO_CARD:
        worth -= _saved_worth(worths, situation, plan.drawn, worths.spending_wild, wilds - 1)
    if ending.saves:
        worth += _saved_worth(worths, situation, ending.discard, worths.saving_wild, wilds)
        worth -= _SAVE if size_of(ending.hand) and situation.progress.out == NOBODY else 0.0
    return worth * (situation.stakes.phase + _POINTS_AN_EDGE * situation.stakes.point)
