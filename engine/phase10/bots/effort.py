"""What it costs to think about a phase, in microseconds of the machine that set the figures.

These are counts made from the rules alone, so a bot plays alike on every machine.
"""

from collections.abc import Iterable
from functools import lru_cache

from phase10.phases import Phase
from phase10.solver.shapes import shapes
from phase10.solver.tally import Tally, coverage_of

QUICK = 6
_CHOICE_ALLOWANCE = 2_000


@lru_cache(maxsize=256)
def solver_effort(phase: Phase) -> int:
    """The cost of one `shortfall`."""
    if isinstance(coverage_of(phase.groups), Tally):
        return QUICK
    return 40 + 3 * sum([len(shapes(need)) * need.size for need in phase.groups])


def affordable(phases: Iterable[Phase]) -> list[Phase]:
    """As many of the phases, from the first, as a bot may compare for one move."""
    chosen, spent = [], 0
    for phase in phases:
        chosen.append(phase)
        spent += solver_effort(phase)
        if spent > _CHOICE_ALLOWANCE:
            break
    return chosen
