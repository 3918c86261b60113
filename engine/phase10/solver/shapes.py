"""Each thing that a group can stand for, as a row of slots. A slot is the mask of its cards."""

from functools import cache
from typing import TypeAlias

from phase10.cards import COLORS, HIGHEST, NUMBERS, PARITIES, CardMask, mask_of
from phase10.groups import KINDS, Need

Shape: TypeAlias = tuple[CardMask, ...]

MOST_CARDS = 13


@cache
def longest_shapes(need: Need) -> tuple[Shape, ...]:
    """Each shape with all the slots that an overlong group could fill."""
    kind = KINDS[need.kind]
    colors: tuple[str | None, ...] = COLORS if kind.one_color else (None,)
    if kind.fixes == "start":
        return tuple(
            tuple(mask_of(number, color, None) for number in range(start, HIGHEST + 1))
            for color in colors
            for start in range(1, HIGHEST - need.size + 2)
        )
    numbers: tuple[int | None, ...] = tuple(NUMBERS) if kind.fixes == "number" else (None,)
    parities: tuple[str | None, ...] = PARITIES if kind.fixes == "parity" else (None,)
    return tuple(
        (mask_of(number, color, parity),) * MOST_CARDS
        for color in colors
        for number in numbers
        for parity in parities
    )


@cache
def shapes(need: Need) -> tuple[Shape, ...]:
    return tuple(shape[: need.size] for shape in longest_shapes(need))
