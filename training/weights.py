"""The weights that training starts from, and the file that it writes."""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import ArrayLike

from phase10.bots.learned.blocks import ROWS
from phase10.bots.learned.network import SCALE, Networks
from training.model import WIDE, Layers

START_FILE = Path(__file__).with_name("start.npz")


def start_networks() -> Networks:
    """The networks for the classic game, with all other rows at 0."""
    with np.load(START_FILE, allow_pickle=False) as arrays:
        first = np.zeros((2, ROWS, WIDE), np.int16)
        for rows, name in zip(first, ("first_for_two", "first_for_more"), strict=True):
            rows[: len(arrays[name])] = arrays[name]
        return Networks(first, arrays["second"], arrays["third"], np.zeros(0))


def rounded(layers: Layers) -> Layers:
    return Layers(*[np.rint(layer * SCALE) / SCALE for layer in layers])


def _whole(weights: ArrayLike) -> np.ndarray:
    whole = np.rint(np.array(weights) * SCALE)
    if not abs(whole).max() <= np.iinfo(np.int16).max:
        raise click.ClickException("The training diverged: a weight does not fit in 16 bits.")
    return whole.astype(np.int16, order="C")


def write_weights(heads: Sequence[Sequence[Layers]], curves: np.ndarray, path: Path) -> None:
    """`heads` has both of the network for two players, then both of that for more.

    The second head's first layer is the first head's, with the rows for chances trained.
    """
    stored = Networks(
        first=_whole([estimating.first for _, estimating in heads]),
        second=_whole([[head.second.T for head in pair] for pair in heads]),
        third=_whole([[head.third.T for head in pair] for pair in heads]),
        curves=curves,
    )
    with path.open("wb") as file:
        np.savez_compressed(file, **stored._asdict())
