"""How many slots of a phase a hand's natural cards can fill, for any mix of groups."""

from collections.abc import Iterable

from phase10.cards import CardMask, Cards, naturals_in
from phase10.groups import Need
from phase10.solver.lattice import NOTHING_USED, Family, Lattice
from phase10.solver.shapes import Shape, shapes


def fill(lattice: Lattice, family: Family, shape: Shape) -> Family:
    """The family after each slot of the shape is filled or left open."""
    for slot in shape:
        family |= lattice.take(family, slot)
    return family


def _fill_groups(lattice: Lattice, needs: Iterable[Need]) -> Family:
    family, held = NOTHING_USED, lattice.held
    for need in needs:
        before = family
        for shape in {tuple([s & held for s in shape if s & held]) for shape in shapes(need)}:
            family |= fill(lattice, before, shape)
    return family


class Coverage:
    """Searches the sub-hands, since naming five groups one by one has up to 48^5 cases."""

    def __init__(self, needs: tuple[Need, ...]) -> None:
        self._needs = needs

    def covered(self, hand: Cards) -> int:
        lattice = Lattice(naturals_in(hand))
        return lattice.largest(_fill_groups(lattice, self._needs))

    def helpful(self, hand: Cards) -> CardMask:
        """The cards that fit a slot which some best filling leaves open."""
        lattice = Lattice(naturals_in(hand))
        best = lattice.by_size[lattice.largest(_fill_groups(lattice, self._needs))]
        helpful = 0
        for need in set(self._needs):
            others = list(self._needs)
            others.remove(need)
            family = _fill_groups(lattice, others)
            for shape in shapes(need):
                if not fill(lattice, family, shape) & best:
                    continue
                for at, slot in enumerate(shape):
                    if slot & ~helpful and shape.index(slot) == at:
                        rest = shape[:at] + shape[at + 1 :]
                        helpful |= slot if fill(lattice, family, rest) & best else 0
        return helpful
