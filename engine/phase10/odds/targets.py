"""How far many hands are from each target: a phase with a meaning chosen for every group.

Where no card fits two different slots of a target, the slots left open are a sum of terms, each
"cards wanted less cards held". Where slots overlap (a red 7 fits "red" and "7"), Hall's theorem
makes it the largest of a few such sums, the target's cuts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, combinations, combinations_with_replacement, product
from math import comb, prod
from operator import or_
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from phase10.odds.classes import WILDS, CardClasses, Flags, Indices, Piles, Slots, classes_in

Number = TypeVar("Number", np.int8, np.int16, np.uint8)

_CELLS_AT_ONCE = 1 << 18


class Term(NamedTuple):
    """Some slots and the classes that fit them. A `pooled` term's surplus counts against others."""

    mask: int
    wanted: int
    pooled: bool = False


def count_targets(classes: CardClasses) -> int:
    return prod(comb(len(group) + n - 1, n) for group, n in Counter(classes.groups).items())


def all_targets(classes: CardClasses) -> list[Slots]:
    choices = [combinations_with_replacement(*item) for item in Counter(classes.groups).items()]
    return sorted({tuple(sorted(chain(*chain(*row)))) for row in product(*choices)})


def cuts_of(target: Slots) -> list[list[Term]]:
    """A cut for each subset of the slots that overlap others, smallest first."""
    wanted = Counter(target)
    apart, shared = list(wanted), []
    while sum(apart) != reduce(or_, apart):
        shared.append(max(apart, key=lambda slot: sum([bool(slot & other) for other in apart])))
        apart.remove(shared[-1])
    cuts = []
    for chosen in chain(*[combinations(shared, n) for n in range(len(shared) + 1)]):
        pool = reduce(or_, chosen, 0)
        # A slot that lies inside the pool costs it nothing, so the cut without it is never larger.
        inside = [slot for slot in wanted if not slot & ~pool]
        if all(slot in chosen or slot in apart for slot in inside):
            cut = [Term(slot & ~pool, wanted[slot]) for slot in apart if slot & ~pool]
            cuts.append([*cut, Term(pool, sum([wanted[s] for s in inside]), True)] if pool else cut)
    return cuts


def _padded(rows: Sequence[Sequence[int]], filler: int) -> Indices:
    """The rows as columns of one length."""
    longest = max(1, *map(len, rows))
    return np.array([[*row, *[filler] * (longest - len(row))] for row in rows], np.intp).T.copy()


def add_up(values: NDArray[Number], picks: Indices) -> NDArray[Number]:
    """For each column of `picks`, the sum of those rows of `values`."""
    total = values.take(picks[0], axis=0)
    for pick in picks[1:]:
        total += values.take(pick, axis=0)
    return total


class Targets:
    """Arrays here have a column for each hand, so that every step runs along whole rows."""

    def __init__(self, classes: CardClasses, cuts: dict[Slots, list[list[Term]]]) -> None:
        self._classes = classes
        self.targets = sorted(cuts, key=lambda target: -len(cuts[target]))
        # The first term is empty, and pads the shorter cuts.
        self.terms = sorted({Term(0, 0), *chain(*chain(*cuts.values()))})
        place = {term: at for at, term in enumerate(self.terms)}
        # layers[n] holds the terms of cut n of the targets that have so many, which come first.
        self.layers = [
            _padded([[place[t] for t in cuts[x][n]] for x in self.targets if n < len(cuts[x])], 0)
            for n in range(len(cuts[self.targets[0]]))
        ]
        masks = sorted({term.mask for term in self.terms})
        self._members = [classes_in(mask) for mask in masks]
        self._mask_of = np.array([masks.index(term.mask) for term in self.terms])
        self._wanted = np.array([[term.wanted] for term in self.terms], np.int8)
        self.floors = np.array([[-64 * term.pooled] for term in self.terms], np.int8)
        self.cells = sum(layer.size for layer in self.layers) + sum(map(len, self._members))
        demands = np.array([classes.demand(target) for target in self.targets])
        self._wanting = [
            (at, np.flatnonzero(column > held))
            for at, column in enumerate(demands.T)
            for held in range(column.max())
        ]

    def cost(self, cards: int) -> int:
        """The work for one hand, in the units of `Budget`."""
        return 40 + self.cells // 10

    def batches(self, count: int) -> Iterator[slice]:
        """Runs of hands whose arrays stay in the processor's cache."""
        step = min(4096, max(512, _CELLS_AT_ONCE // len(self.targets)))
        return (slice(at, at + step) for at in range(0, count, step))

    def fitting(self, piles: Piles) -> Piles:
        """By term, the cards of each pile that fit it."""
        by_class = np.ascontiguousarray(piles.T)
        by_mask = np.empty((len(self._members), len(piles)), np.uint8)
        for row, members in zip(by_mask, self._members, strict=True):
            np.add.reduce(by_class[members], dtype=np.uint8, out=row)
        return by_mask[self._mask_of]

    def lacking(self, hands: Piles) -> NDArray[np.int8]:
        """By term, the cards wanted less those held."""
        return self._wanted - self.fitting(hands).view(np.int8)

    def open_slots(self, hands: Piles) -> NDArray[np.int8]:
        """By target, the slots that no natural card fills."""
        terms = np.maximum(self.lacking(hands), self.floors)
        slots = add_up(terms, self.layers[0])
        for layer in self.layers[1:]:
            head = slots[: layer.shape[1]]
            np.maximum(head, add_up(terms, layer), out=head)
        return slots

    def made(self, hands: Piles) -> Flags:
        """For hands whose Wilds are already capped."""
        made = np.zeros(len(hands), np.bool_)
        for batch in self.batches(len(hands)):
            made[batch] = self.open_slots(hands[batch]).min(axis=0) <= hands[batch, WILDS]
        return made

    def prospects(self, hands: Piles, draws: int) -> tuple[Flags, Flags, Piles]:
        """Which hands are made, which others still can be, and the most of each class of use."""
        missing = np.zeros(len(hands), np.int8)
        useful = np.zeros(hands.shape[::-1], np.uint8)
        useful[WILDS] = self._classes.most_wilds
        for batch in self.batches(len(hands)):
            slots, wilds = self.open_slots(hands[batch]), hands[batch, WILDS].astype(np.int8)
            missing[batch] = slots.min(axis=0) - wilds
            in_reach = np.packbits(slots <= wilds + draws, axis=1)
            for at, targets in self._wanting:
                wanted = np.bitwise_or.reduce(in_reach[targets])
                useful[at, batch] += np.unpackbits(wanted, count=len(wilds))
        return missing <= 0, (missing > 0) & (missing <= draws), np.ascontiguousarray(useful.T)
