"""The classes of phase that the network tells apart."""

from phase10.bots.learned.layouts import ONE_COLOR, Outline
from phase10.bots.learned.packed import ALL_RANKS, ODD_RANKS
from phase10.cards import HIGHEST, Card

# An outline's `kind`. `COLOR` is for any phase that minds colors or parity, and `RUN` for any other
# with a run.
RUN, SET, COLOR = range(3)
# Its `style`. `MIXED` has a color or a parity beside sets or runs.
(
    FEW_SETS,
    MANY_SETS,
    ONE_RUN,
    MANY_RUNS,
    RUNS_AND_SETS,
    COLORS,
    PARITIES,
    COLOR_PARITIES,
    COLOR_RUNS,
    COLOR_SETS,
    MIXED,
    STYLES,
) = range(12)


def same_number(card: Card) -> int:
    return 15 << 4 * (card % HIGHEST)


def same_color(card: Card) -> int:
    return ALL_RANKS << card // HIGHEST


def same_parity(card: Card) -> int:
    return ODD_RANKS * 15 << 4 * (card % 2)


def alike_for(outline: Outline, card: Card) -> int:
    """The mask of the cards that serve the phase as this natural card does."""
    if outline.kind != COLOR:
        return same_number(card)
    return same_color(card) if outline.demands & ONE_COLOR else same_parity(card)
