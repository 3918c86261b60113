"""The network in floating point: sparse rows, two hidden layers with ReLU, and the outputs.

The loops are written out because numba turns them into vector instructions, and because a
library's matrix product costs more to call than these small ones take.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from phase10.bots.learned.blocks import CLASSIC_ROWS, PLAYING_ROWS, ROWS
from phase10.bots.learned.network import SCALE, Networks
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN, OUTPUTS, POINTS, RATED_SEATS

Floats: TypeAlias = NDArray[np.float32]

WIDE, NARROW = 128, 32
MOST_ROWS = 192
MOST_OPTIONS = 4
_MOMENTUM, _MEMORY = 0.9, 0.995
# Weight decay of the sparse rows. It wears away the noise that rare rows pick up.
_DECAY = 0.05


class Layers(NamedTuple):
    """`second` and `third` have a row for each of their units, which ends with its bias."""

    first: Floats
    second: Floats
    third: Floats


class Units(NamedTuple):
    """The activations of each layer, with a row for each option of a comparison."""

    wide: Floats
    narrow: Floats
    outputs: Floats


class Optimizer(NamedTuple):
    """Adam for the dense layers. The sparse one has RMSProp, with one mean square for each row."""

    gradients: Layers
    means: Layers
    squares: Layers


class Rates(NamedTuple):
    """How fast each part learns. `new_rows` are those for play that classic rounds lack."""

    new_rows: float = 0.0
    classic_rows: float = 0.0
    dense: float = 0.0
    rows_for_chances: float = 0.0


class Examples(NamedTuple):
    """Each example has `lengths` of `rows`, and targets for so many `players`.

    `stored` holds one number: how many places are filled.
    """

    stored: NDArray[np.int64]
    rows: NDArray[np.int16]
    lengths: NDArray[np.int64]
    players: NDArray[np.int64]
    targets: Floats


class Comparisons(NamedTuple):
    """Each has `counts` options of one turn, whose `targets` are their leads less some constant.

    `rows` has those of each option, and then those that all share. `worths` turn outputs into a
    lead. With `only_first`, the targets say nothing of the other options.
    """

    stored: NDArray[np.int64]
    counts: NDArray[np.int64]
    rows: NDArray[np.int16]
    lengths: NDArray[np.int64]
    worths: Floats
    weights: Floats
    only_first: NDArray[np.bool_]
    targets: Floats


Store = TypeVar("Store", Examples, Comparisons)


def layers_of(stored: Networks, players: int, head: int) -> Layers:
    which = int(players > 2)
    layers = stored.first[which], stored.second[which, head].T, stored.third[which, head].T
    return Layers(*[(layer / SCALE).astype(np.float32, order="C") for layer in layers])


def new_optimizer(layers: Layers) -> Optimizer:
    gradients, means = (Layers(*map(np.zeros_like, layers)) for _ in range(2))
    squares = Layers(np.ones((ROWS, 1), np.float32), *map(np.ones_like, layers[1:]))
    return Optimizer(gradients, means, squares)


def new_examples(room: int) -> Examples:
    lengths, players = np.zeros((2, room), np.int64)
    rows, targets = np.zeros((room, MOST_ROWS), np.int16), np.zeros((room, OUTPUTS), np.float32)
    return Examples(np.zeros(1, np.int64), rows, lengths, players, targets)


def new_comparisons(room: int) -> Comparisons:
    return Comparisons(
        stored=np.zeros(1, np.int64),
        counts=np.zeros(room, np.int64),
        rows=np.zeros((room, MOST_OPTIONS + 1, MOST_ROWS), np.int16),
        lengths=np.zeros((room, MOST_OPTIONS + 1), np.int64),
        worths=np.zeros((room, OUTPUTS), np.float32),
        weights=np.zeros((room, MOST_OPTIONS), np.float32),
        only_first=np.zeros(room, np.bool_),
        targets=np.zeros((room, MOST_OPTIONS), np.float32),
    )


def joined(stores: Sequence[Store]) -> Store:
    """One store with the filled places of all these."""
    filled = [[array[: store.stored[0]] for array in store[1:]] for store in stores]
    arrays = [np.concatenate(parts) for parts in zip(*filled, strict=True)]
    return type(stores[0])(np.array([len(arrays[0])]), *arrays)


def extend_examples(examples: Examples, start: int, rows: list[int]) -> None:
    """Give these rows to each example from `start` on."""
    places = np.arange(start, examples.stored[0])
    for row in rows:
        places = places[examples.lengths[places] < MOST_ROWS]
        examples.rows[places, examples.lengths[places]] = row
        examples.lengths[places] += 1


def store_rows(rows: list[int], place: NDArray[np.int16]) -> int:
    count = min(len(rows), MOST_ROWS)
    for at in range(count):
        place[at] = rows[at]
    return count


def add_rows(first: Floats, rows: list[int], start: int, sums: Floats) -> None:
    """Those from `start` on. Four at a time, which saves most of the writing to `sums`."""
    odd = start + (len(rows) - start) % 4
    for at in range(start, odd):
        a = rows[at]
        for unit in range(WIDE):
            sums[unit] += first[a, unit]
    for at in range(odd, len(rows), 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(WIDE):
            sums[unit] += first[a, unit] + first[b, unit] + first[c, unit] + first[d, unit]


def _dense(weights: Floats, inputs: Floats, width: int, sums: Floats) -> None:
    for source in range(width):
        inputs[source] = inputs[source] if inputs[source] > 0 else np.float32(0)
    for unit in range(0, len(sums), 2):
        one, other = weights[unit, width], weights[unit + 1, width]
        for source in range(width):
            one += weights[unit, source] * inputs[source]
            other += weights[unit + 1, source] * inputs[source]
        sums[unit], sums[unit + 1] = one, other


def forward(layers: Layers, wide: Floats, narrow: Floats, outputs: Floats) -> None:
    """From the first layer's sums in `wide`, leave each layer's activations in its array."""
    _dense(layers.second, wide, WIDE, narrow)
    _dense(layers.third, narrow, NARROW, outputs)
    for unit in range(POINTS):
        outputs[unit] = np.float32(1) / (np.float32(1) + np.exp(-outputs[unit]))


def _backward(weights: Floats, gradient: Floats, inputs: Floats, errors: Floats) -> None:
    """Add to a dense layer's gradient, and replace its inputs by their errors."""
    width = len(inputs)
    back = np.zeros(width, np.float32)
    for unit, error in enumerate(errors):
        if error:
            gradient[unit, width] += error
            for source in range(width):
                gradient[unit, source] += error * inputs[source]
                back[source] += error * weights[unit, source]
    for source in range(width):
        inputs[source] = back[source] if inputs[source] > 0 else np.float32(0)


def _adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    for unit in range(len(weights)):
        for source in range(weights.shape[1]):
            at = unit, source
            mean[at] += (1 - _MOMENTUM) * (gradient[at] - mean[at])
            square[at] += (1 - _MEMORY) * (gradient[at] * gradient[at] - square[at])
            weights[at] -= rate * mean[at] / np.sqrt(square[at] + 1e-8)
            gradient[at] = 0


def _step(layers: Layers, optimizer: Optimizer, used: NDArray[np.bool_], rates: Rates) -> None:
    gradients, means, squares = optimizer
    _adam(layers.second, gradients.second, means.second, squares.second, rates.dense)
    _adam(layers.third, gradients.third, means.third, squares.third, rates.dense)
    first, gradient = layers.first, gradients.first
    for row in range(ROWS):
        if not used[row]:
            continue
        used[row] = False
        rate = rates.classic_rows if row < CLASSIC_ROWS else rates.new_rows
        rate = rate if row < PLAYING_ROWS else rates.rows_for_chances
        square, kept = np.float32(0), np.float32(1 - _DECAY * rate)
        for unit in range(WIDE):
            square += gradient[row, unit] * gradient[row, unit]
        squares.first[row, 0] += (1 - _MEMORY) * (square / WIDE - squares.first[row, 0])
        step = np.float32(rate / np.sqrt(squares.first[row, 0] + 1e-8))
        for unit in range(WIDE):
            first[row, unit] = kept * first[row, unit] - step * gradient[row, unit]
            gradient[row, unit] = 0


def _add_gradients(
    gradient: Floats, rows: NDArray[np.int16], errors: Floats, used: NDArray[np.bool_]
) -> None:
    for row in rows:
        used[row] = True
        for unit in range(WIDE):
            gradient[row, unit] += errors[unit]


def _propagate(layers: Layers, gradients: Layers, units: Units, at: int) -> None:
    """From errors in place of a position's outputs, to errors in place of its first sums."""
    _backward(layers.third, gradients.third, units.narrow[at], units.outputs[at])
    _backward(layers.second, gradients.second, units.wide[at], units.narrow[at])


def _learn_example(
    layers: Layers,
    gradients: Layers,
    examples: Examples,
    at: int,
    units: Units,
    used: NDArray[np.bool_],
) -> float:
    """Returns the squared error of the seat's own chances."""
    rows, wide, outputs = examples.rows[at, : examples.lengths[at]], units.wide[0], units.outputs[0]
    wide[:] = 0
    add_rows(layers.first, rows, 0, wide)
    forward(layers, wide, units.narrow[0], outputs)
    # Cross-entropy for the chances and squared error for the points have this same gradient.
    for unit in range(OUTPUTS):
        seated = unit % RATED_SEATS < examples.players[at]
        outputs[unit] = outputs[unit] - examples.targets[at, unit] if seated else 0
    _propagate(layers, gradients, units, 0)
    _add_gradients(gradients.first, rows, wide, used)
    return outputs[LAYS_DOWN] ** 2 + outputs[GOES_OUT] ** 2


def _lead_errors(layers: Layers, comparisons: Comparisons, at: int, units: Units) -> Floats:
    """Each option's error in lead, less the mean of these, times its weight."""
    count, rows, lengths = comparisons.counts[at], comparisons.rows[at], comparisons.lengths[at]
    base, errors = np.zeros(WIDE, np.float32), np.zeros(count, np.float32)
    add_rows(layers.first, rows[-1, : lengths[-1]], 0, base)
    for option in range(count):
        wide, outputs = units.wide[option], units.outputs[option]
        for unit in range(WIDE):
            wide[unit] = base[unit]
        add_rows(layers.first, rows[option, : lengths[option]], 0, wide)
        forward(layers, wide, units.narrow[option], outputs)
        for unit in range(OUTPUTS):
            errors[option] += comparisons.worths[at, unit] * outputs[unit]
    weights, total, mean = comparisons.weights[at], 0.0, 0.0
    for option in range(count):
        errors[option] -= comparisons.targets[at, option]
        total, mean = total + weights[option], mean + weights[option] * errors[option]
    for option in range(count):
        errors[option] = weights[option] * (errors[option] - mean / total)
    return errors


def _learn_comparison(
    layers: Layers,
    gradients: Layers,
    comparisons: Comparisons,
    at: int,
    units: Units,
    used: NDArray[np.bool_],
) -> None:
    errors, shared = _lead_errors(layers, comparisons, at, units), np.zeros(WIDE, np.float32)
    rows, lengths = comparisons.rows[at], comparisons.lengths[at]
    for option in range(1 if comparisons.only_first[at] else len(errors)):
        wide, outputs = units.wide[option], units.outputs[option]
        for unit in range(OUTPUTS):
            slope = outputs[unit] * (1 - outputs[unit]) if unit < POINTS else 1.0
            outputs[unit] = errors[option] * comparisons.worths[at, unit] * slope
        _propagate(layers, gradients, units, option)
        _add_gradients(gradients.first, rows[option, : lengths[option]], wide, used)
        for unit in range(WIDE):
            shared[unit] += wide[unit]
    _add_gradients(gradients.first, rows[-1, : lengths[-1]], shared, used)


def new_units() -> Units:
    return Units(
        np.zeros((MOST_OPTIONS, WIDE), np.float32),
        np.zeros((MOST_OPTIONS, NARROW), np.float32),
        np.zeros((MOST_OPTIONS, OUTPUTS), np.float32),
    )


def learn(
    layers: Layers,
    optimizer: Optimizer,
    examples: Examples,
    comparisons: Comparisons,
    rates: Rates,
    step: int,
    order: NDArray[np.int64],
) -> float:
    """One pass over both, in this order. Returns the examples' mean squared error."""
    units, used, gradients = new_units(), np.zeros(ROWS, np.bool_), optimizer.gradients
    count, total = examples.stored[0], 0.0
    for done, at in enumerate(order):
        if at < count:
            total += _learn_example(layers, gradients, examples, at, units, used)
        else:
            _learn_comparison(layers, gradients, comparisons, at - count, units, used)
        if done % step == step - 1:
            _step(layers, optimizer, used, rates)
    _step(layers, optimizer, used, rates)
    return total / max(1, count)
