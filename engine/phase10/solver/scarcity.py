"""Coverage when Wilds are too few to fill every open slot.

Then the deck itself rules targets out: with one copy of each card and no Wilds, four 5s are no
start on two sets of three 5s.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from phase10.cards import NATURALS, SINGLE, CardMask, Cards, Deck
from phase10.errors import TooLargeError
from phase10.groups import Need
from phase10.phases import Phase
from phase10.solver.coverage import fill
from phase10.solver.lattice import NOTHING_USED, Family, Lattice
from phase10.solver.shapes import Shape, shapes

MOST_STEPS = 40_000


@cache
def _wilds_needed(need: Need, copies: int) -> int:
    slots = Counter(shapes(need)[0])
    return sum(max(0, count - slot.bit_count() * copies) for slot, count in slots.items())


def deck_makes(phase: Phase, deck: Deck) -> bool:
    """Twelve slots can always be spread so that no two groups compete for a card."""
    return sum(_wilds_needed(need, deck.copies) for need in phase.groups) <= deck.wilds


def _matched(slots: Sequence[CardMask], supply: Sequence[int]) -> int:
    """The most slots that `supply[card]` copies of each card can fill (augmenting paths)."""
    seated: dict[int, list[CardMask]] = {}
    tried = 0

    def seat(slot: CardMask) -> bool:
        nonlocal tried
        while untried := slot & ~tried:
            card = untried.bit_length() - 1
            tried |= 1 << card
            users = seated.setdefault(card, [])
            if len(users) < supply[card]:
                users.append(slot)
                return True
            for at, user in enumerate(users):
                if seat(user):
                    users[at] = slot
                    return True
        return False

    filled = 0
    for slot in slots:
        tried = 0
        filled += seat(slot)
    return filled


class ScarceSearch:
    """Names the groups one by one, visiting only choices that can still fill enough slots."""

    def __init__(self, phase: Phase, deck: Deck) -> None:
        self._phase, self._deck = phase, deck
        # The choosiest groups come first, so that a clash shows early.
        self._needs = sorted(phase.groups, key=lambda n: (shapes(n)[0][0].bit_count(), -n.size, n))
        self._supply = [deck.copies] * len(NATURALS)
        self._makeable: dict[tuple[Shape, ...], bool] = {}
        self._steps = 0

    def covered(self, naturals: Cards, at_most: int) -> int:
        return next(n for n in range(at_most, -1, -1) if self._target(naturals, n) is not None)

    def helpful(self, naturals: Cards, covered: int, candidates: CardMask) -> CardMask:
        held = [naturals.count(card) for card in NATURALS]
        helpful = 0
        for card in NATURALS:
            if not (candidates & ~helpful) >> card & 1 or held[card] == self._deck.copies:
                continue
            slots = self._target(naturals + SINGLE[card], covered + 1) or []
            for at, slot in enumerate(slots):
                if slot & ~helpful and _matched(slots[:at] + slots[at + 1 :], held) == covered:
                    helpful |= slot
        return helpful

    def _target(self, naturals: Cards, covered: int) -> list[CardMask] | None:
        """The slots of a target that the deck can make and the hand covers that well."""
        lattice = Lattice(naturals)
        # hopeful[g]: the sub-hands from which the groups from g on can still get there.
        hopeful = [lattice.by_size[covered]]
        for need in reversed(self._needs):
            self._spend(len(shapes(need)))
            family = 0
            for shape in {tuple([slot & lattice.held for slot in s]) for s in shapes(need)}:
                earlier = hopeful[0]
                for slot in filter(None, shape):
                    earlier |= lattice.put_back(earlier, slot)
                family |= earlier
            hopeful.insert(0, family)

        def search(chosen: tuple[Shape, ...], family: Family) -> list[CardMask] | None:
            at = len(chosen)
            if at == len(self._needs):
                return [slot for shape in chosen for slot in shape]
            options = shapes(self._needs[at])
            if at and self._needs[at] == self._needs[at - 1]:
                options = options[options.index(chosen[-1]) :]
            self._spend(len(options))
            for shape in options:
                grown = fill(lattice, family, shape) & hopeful[at + 1]
                if grown and self._deck_allows((*chosen, shape)):
                    found = search((*chosen, shape), grown)
                    if found is not None:
                        return found
            return None

        return search((), NOTHING_USED) if hopeful[0] & NOTHING_USED else None

    def _deck_allows(self, chosen: tuple[Shape, ...]) -> bool:
        if chosen not in self._makeable:
            slots = [slot for shape in chosen for slot in shape]
            self._spend(len(slots))
            later = sum(_wilds_needed(n, self._deck.copies) for n in self._needs[len(chosen) :])
            allowed = len(slots) - _matched(slots, self._supply) + later <= self._deck.wilds
            if allowed and self._phase.natural_per_group:
                anchors = [reduce(or_, shape) for shape in chosen]
                allowed = _matched(anchors, self._supply) == len(chosen)
            self._makeable[chosen] = allowed
        return self._makeable[chosen]

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooLargeError(
                f"Phase {self._phase.number} takes too long a search with so small a deck."
            )
