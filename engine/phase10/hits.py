"""What fits on a meld, and the meld after a hit."""

from phase10.cards import HIGHEST, SINGLE, SKIP, WILD, Card, CardMask, mask_of
from phase10.errors import Reason
from phase10.groups import Meld
from phase10.notation import Notation

ENDS = ("low", "high")
_WILD_BIT = 1 << WILD


def _end_masks(meld: Meld, start: int) -> tuple[CardMask, CardMask]:
    above = start + len(meld.cards)
    return (
        mask_of(start - 1, meld.color, None) | _WILD_BIT if start > 1 else 0,
        mask_of(above, meld.color, None) | _WILD_BIT if above <= HIGHEST else 0,
    )


def fitting_cards(meld: Meld) -> CardMask:
    if meld.start is None:
        return mask_of(meld.number, meld.color, meld.parity) | _WILD_BIT
    low, high = _end_masks(meld, meld.start)
    return low | high


def fitting_ends(meld: Meld, card: Card) -> tuple[str, ...]:
    """The ends of a run at which the card fits. Other melds have no ends."""
    if meld.start is None:
        return ()
    masks = _end_masks(meld, meld.start)
    return tuple(end for end, mask in zip(ENDS, masks, strict=True) if mask >> card & 1)


def extended(meld: Meld, card: Card, end: str | None) -> Meld:
    if end == "low" and meld.start is not None:
        return meld._replace(cards=SINGLE[card] + meld.cards, start=meld.start - 1)
    return meld._replace(cards=meld.cards + SINGLE[card])


def misfit(meld: Meld, card: Card, words: Notation) -> Reason | None:
    """Why the card cannot be hit on the meld, if it cannot."""
    if fitting_cards(meld) >> card & 1:
        return None
    if card == SKIP:
        return Reason("skip_in_group", f"A {words.skip_word} can be in no group.")
    if not fitting_cards(meld):
        return Reason("run_full", f"This run is full: not even a {words.wild_word} fits.")
    return Reason(
        "does_not_fit",
        f"{words.spoken(card)} does not fit: this meld takes {_wanted(meld, words)}, "
        f"or a {words.wild_word}.",
    )


def _wanted(meld: Meld, words: Notation) -> str:
    if meld.start is not None:
        beside = (meld.start - 1, meld.start + len(meld.cards))
        wanted = " or ".join(words.number(number) for number in beside if 1 <= number <= HIGHEST)
    elif meld.number is not None:
        wanted = words.number(meld.number)
    else:
        wanted = f"{meld.parity} card" if meld.parity else "card"
    return f"any {wanted} in {words.colors[meld.color]}" if meld.color else f"any {wanted}"
