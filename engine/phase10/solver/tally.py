"""A shortcut to the answers of `Coverage`, for phases that only count cards by class.

Where any two slots take the same cards or share none (all the classic phases), a target is a count
of slots per class. One integer holds a byte for each target, so one addition scores a card against
all of them.
"""

from collections import Counter
from functools import lru_cache, reduce
from itertools import chain, product
from math import prod
from operator import or_

from phase10.cards import CardMask, Cards
from phase10.groups import Need
from phase10.solver.coverage import Coverage
from phase10.solver.shapes import shapes

_MOST_TARGETS = 256


class Tally:
    def __init__(self, needs: tuple[Need, ...], classes: list[CardMask]) -> None:
        targets = {tuple(sorted(chain(*row))) for row in product(*map(shapes, needs))}
        self._width = len(targets)
        self._classes = classes
        # Wilds and Skips fall in one more class, which fills no slot.
        self._class_of = bytes(
            next((at for at, slot in enumerate(classes) if slot >> card & 1), len(classes))
            for card in range(64)
        ).ljust(256, b"\0")
        self._deepest = sum(need.size for need in needs)
        self._gains = [[0] * (self._deepest + 1) for _ in range(len(classes) + 1)]
        for byte, target in enumerate(targets):
            for slot, count in Counter(target).items():
                for copy in range(count):
                    self._gains[classes.index(slot)][copy] |= 1 << 8 * byte

    def _scores(self, hand: Cards) -> tuple[int, list[int]]:
        gains, deepest = self._gains, self._deepest
        scores, counts = 0, [0] * len(gains)
        for at in hand.translate(self._class_of):
            copy = counts[at]
            if copy < deepest:
                scores += gains[at][copy]
                counts[at] = copy + 1
        return scores, counts

    def covered(self, hand: Cards) -> int:
        return max(self._scores(hand)[0].to_bytes(self._width))

    def helpful(self, hand: Cards) -> CardMask:
        scores, counts = self._scores(hand)
        by_target = scores.to_bytes(self._width)
        best = max(by_target)
        leaders = int.from_bytes(by_target.translate(bytes(best) + b"\1" + bytes(255 - best)))
        return sum(
            [slot for at, slot in enumerate(self._classes) if self._gains[at][counts[at]] & leaders]
        )


@lru_cache(maxsize=128)
def coverage_of(needs: tuple[Need, ...]) -> Tally | Coverage:
    classes = sorted({slot for need in needs for shape in shapes(need) for slot in shape})
    disjoint = sum(classes) == reduce(or_, classes)
    if disjoint and prod(len(shapes(need)) for need in needs) <= _MOST_TARGETS:
        return Tally(needs, classes)
    return Coverage(needs)
