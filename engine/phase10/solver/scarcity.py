"""Coverage when Wilds are too few to fill every open slot.

Then the deck itself rules targets out: with one copy of each card and no Wilds, four 5s are no
start on two sets of three 5s.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from phase10.cards import NATURALS, SINGLE, WILD, CardMask, Cards, Deck
from phase10.errors import TooLargeError
from phase10.groups import Need
from phase10.phases import Phase
from phase10.solver.lattice import NOTHING_USED, Family, Lattice
from phase10.solver.shapes import Shape, shapes

# For each of the first few groups, the index of its shape.
Choices: TypeAlias = tuple[int, ...]

MOST_STEPS = 60_000
# A group that takes no card of the hand could be almost anything. Naming it last keeps the search
# from meeting the same clash again for each of its shapes. It sorts after every index.
_UNNAMED = len(NATURALS)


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


def _clashes_first(need: Need) -> tuple[int, int, Need]:
    """Large groups, and then choosy ones, show a clash soonest."""
    return -need.size, shapes(need)[0][0].bit_count(), need


class ScarceSearch:
    """Names the groups one by one, visiting only choices that can still fill enough slots."""

    def __init__(self, phase: Phase, deck: Deck) -> None:
        self._phase, self._deck = phase, deck
        self._needs = sorted(phase.groups, key=_clashes_first)
        self._slots = {slot for need in self._needs for shape in shapes(need) for slot in shape}
        self._supply = [deck.copies] * len(NATURALS)
        self._makeable: dict[Choices, bool] = {}
        self._steps = 0

    def covered(self, naturals: Cards, at_most: int) -> int:
        return next(n for n in range(at_most, -1, -1) if self._target(naturals, n, 0, set()))

    def helpful(self, naturals: Cards, covered: int, candidates: CardMask) -> CardMask:
        """The candidates that would fill one more slot. Each target found settles one or more."""
        held = [naturals.count(card) for card in NATURALS]
        candidates &= sum(1 << card for card in NATURALS if held[card] < self._deck.copies)
        helpful = 0
        # A dead end stays one as the candidates dwindle.
        dead_ends: set[Choices] = set()
        while candidates and (slots := self._target(naturals, covered + 1, candidates, dead_ends)):
            for at, slot in enumerate(slots):
                if slot & candidates and _matched(slots[:at] + slots[at + 1 :], held) == covered:
                    helpful |= slot
                    candidates &= ~slot
        return helpful

    def _target(
        self, naturals: Cards, covered: int, extra: CardMask, dead_ends: set[Choices]
    ) -> list[CardMask] | None:
        """The slots of a target that the deck can make and the hand covers that well.

        The hand may use one more card, any of `extra`. In the lattice a Wild stands for it.
        """
        lattice = Lattice(naturals + SINGLE[WILD] if extra else naturals)
        in_lattice = {
            slot: slot & lattice.held | bool(slot & extra) << WILD for slot in self._slots
        }
        fillable = {
            need: [tuple(filter(None, map(in_lattice.get, shape))) for shape in shapes(need)]
            for need in set(self._needs)
        }
        # hopeful[g]: the sub-hands from which the groups from g on can still get there.
        hopeful = [lattice.by_size[covered]]
        for need in reversed(self._needs):
            self._spend(len(shapes(need)))
            hopeful.insert(0, lattice.before(hopeful[0], set(fillable[need])))

        def search(chosen: Choices, family: Family) -> Choices | None:
            at = len(chosen)
            if at == len(self._needs):
                return self._name_the_rest(chosen)
            need = self._needs[at]
            first = chosen[-1] if need in self._needs[:at] else 0
            options = [(n, shape) for n, shape in enumerate(fillable[need]) if shape and n >= first]
            self._spend(len(options))
            for option, shape in [*options, (_UNNAMED, ())]:
                longer = (*chosen, option)
                if longer in dead_ends:
                    continue
                grown = 0 if shape else family
                for slot in shape:
                    grown |= lattice.take(family | grown, slot)
                grown &= hopeful[at + 1]
                if grown and self._deck_allows(longer):
                    if found := search(longer, grown):
                        return found
                    dead_ends.add(longer)
            return None

        found = search((), NOTHING_USED) if hopeful[0] & NOTHING_USED else None
        return [slot for shape in self._named(found) for slot in shape] if found else None

    def _name_the_rest(self, chosen: Choices) -> Choices | None:
        """Find room in the deck for the groups that take no card of the hand."""
        if _UNNAMED not in chosen:
            return chosen
        at = chosen.index(_UNNAMED)
        for option in range(len(shapes(self._needs[at]))):
            named = (*chosen[:at], option, *chosen[at + 1 :])
            if self._deck_allows(named) and (found := self._name_the_rest(named)):
                return found
        return None

    def _named(self, chosen: Choices) -> list[Shape]:
        return [shapes(self._needs[at])[n] for at, n in enumerate(chosen) if n != _UNNAMED]

    def _deck_allows(self, chosen: Choices) -> bool:
        if chosen not in self._makeable:
            named = self._named(chosen)
            slots = [slot for shape in named for slot in shape]
            self._spend(len(slots))
            later = sum(
                _wilds_needed(need, self._deck.copies)
                for at, need in enumerate(self._needs)
                if at >= len(chosen) or chosen[at] == _UNNAMED
            )
            allowed = len(slots) - _matched(slots, self._supply) + later <= self._deck.wilds
            if allowed and self._phase.natural_per_group:
                anchors = [reduce(or_, shape) for shape in named]
                allowed = _matched(anchors, self._supply) == len(named)
            self._makeable[chosen] = allowed
        return self._makeable[chosen]

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooLargeError(
                f"Phase {self._phase.number} takes too long a search with so small a deck."
            )
