"""The targets nearest to one hand, for phases that have too many to list."""

from functools import cache
from zlib import crc32

import numpy as np

from phase10.odds.classes import WILDS, CardClasses, Piles, Slots
from phase10.solver.coverage import fill
from phase10.solver.lattice import NOTHING_USED, Family, Lattice

# A target that the hand covers worse than its best by more than this gets no credit for any card.
_SLACK = 3


def nearest_targets(classes: CardClasses, hand: Piles, count: int) -> list[Slots]:
    """Up to `count` targets, nearest first, by a beam search that knows where each step can end."""
    lattice = Lattice(
        np.repeat(np.arange(classes.naturals, dtype=np.uint8), hand[:WILDS]).tobytes()
    )
    # Shapes that take the same cards of this hand are searched as one.
    groups: list[dict[Slots, list[Slots]]] = [{} for _ in classes.groups]
    reached = NOTHING_USED
    for alike, shapes in zip(groups, classes.groups, strict=True):
        for shape in shapes:
            held = tuple([slot & lattice.held for slot in shape if slot & lattice.held])
            alike.setdefault(held, []).append(shape)
        before = reached
        for held in alike:
            reached |= fill(lattice, before, held)
    most = lattice.largest(reached)
    # hopes[g][n]: the sub-hands from which the groups after g can end n cards short of the most.
    hopes = [lattice.by_size[most::-1][:_SLACK]]
    for alike in groups[:0:-1]:
        hopes.insert(0, [lattice.before(family, alike) for family in hopes[0]])

    @cache
    def steps(at: int, family: Family) -> list[tuple[int, Family, list[Slots]]]:
        found = []
        for held, shapes in groups[at].items():
            grown = fill(lattice, family, held)
            short = next((n for n, hope in enumerate(hopes[at]) if grown & hope), _SLACK)
            found.append((short, grown, shapes))
        return found

    beam: dict[Slots, Family] = {(): NOTHING_USED}
    for at in range(len(groups)):
        wider: dict[Slots, Family] = {}
        for wanted in range(_SLACK + 1):
            options = [
                (slots + shape, grown)
                for slots, family in beam.items()
                for short, grown, shapes in steps(at, family)
                if short == wanted
                for shape in shapes
            ]
            # Equally near options are taken in a scrambled order, to keep the beam varied.
            for index in sorted(range(len(options)), key=lambda i: crc32(i.to_bytes(4))):
                if len(wider) == count:
                    break
                wider.setdefault(tuple(sorted(options[index][0])), options[index][1])
            if len(wider) == count:
                break
        beam = wider
    return list(beam)
