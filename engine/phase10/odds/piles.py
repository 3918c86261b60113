"""What the searches do to many piles at once."""

from collections.abc import Iterator
from hashlib import shake_256

import numpy as np

from phase10.odds.classes import JUNK, Indices, Piles

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def distinct(*columns: Piles) -> tuple[Indices, Indices]:
    """One row for each different row of the arrays side by side, and which of them each row is.

    A hash only brings equal rows together. They are then compared in full.
    """
    rows, width = len(columns[0]), sum(part.shape[1] for part in columns)
    padded = np.zeros((rows, -(-width // 8) * 8), np.uint8)
    np.concatenate(columns, axis=1, out=padded[:, :width])
    words = padded.view("<u8").T
    hashes = np.zeros(rows, np.uint64)
    for word in words:
        hashes ^= word
        hashes *= _MIXER
        hashes ^= hashes >> np.uint64(29)
    # With the row's number in the low bits, a plain sort does the work of a slower argsort.
    bits = np.uint64(rows.bit_length())
    keys = np.sort(hashes >> bits << bits | np.arange(rows, dtype=np.uint64))
    order = (keys ^ keys >> bits << bits).astype(np.intp)
    differs = np.zeros(rows, np.bool_)
    differs[:1] = True
    for word in words:
        ordered = word[order]
        differs[1:] |= ordered[1:] != ordered[:-1]
    which = np.empty(rows, np.intp)
    which[order] = np.cumsum(differs) - 1
    return order[differs], which


def changed(piles: Piles, rows: Indices, classes: Indices, by: int) -> Piles:
    """Copies of some rows, each with one card more (`by` 1) or fewer (-1) of its class."""
    copies = piles.take(rows, axis=0)
    copies.reshape(-1).view(np.int8)[np.arange(0, copies.size, piles.shape[1]) + classes] += by
    return copies


def capped(piles: Piles, most: Piles, cards: int) -> Piles:
    """Piles of this many cards, with whatever is beyond `most` of a class counted as junk."""
    kept: Piles = np.minimum(piles, most)
    kept[:, JUNK] = 0
    kept[:, JUNK] = cards - np.einsum("pc->p", kept)
    return kept


def shuffles(pile: Piles, seed: bytes, count: int) -> Iterator[Piles]:
    """The class of the first card in each of `count` shuffles, then of the second, and so on."""
    cards = np.repeat(np.arange(len(pile), dtype=np.uint8), pile)
    decks, lanes = np.repeat(cards[:, None], count, axis=1), np.arange(count)
    for left in range(len(cards), 0, -1):
        noise = np.frombuffer(shake_256(seed + bytes([left])).digest(4 * count), "<u4")
        picks = noise.astype(np.int64) * left >> 32
        yield decks[picks, lanes]
        decks[picks, lanes] = decks[left - 1]
