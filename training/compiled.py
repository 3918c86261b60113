"""Self-play and learning as machine code. The engine's own functions are compiled unchanged."""

from inspect import isfunction, unwrap

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload, overload_method

from phase10.bots.learned import (
    blocks,
    endings,
    features,
    features_for_more,
    features_of_custom,
    features_of_printed,
    features_of_rules,
    hitting,
    lasting,
    layouts,
    outcomes,
    packed,
    situation,
    stakes,
    styles,
)
from training import comparing, comparisons, model, options, rounds, selfplay, simulator

_MODULES = (
    packed,
    layouts,
    styles,
    hitting,
    stakes,
    situation,
    endings,
    outcomes,
    lasting,
    blocks,
    features,
    features_for_more,
    features_of_custom,
    features_of_printed,
    features_of_rules,
    simulator,
    model,
    options,
    selfplay,
    comparisons,
    comparing,
    rounds,
)
_OPTIONS = {"fastmath": {"reassoc", "contract", "nsz", "arcp"}, "error_model": "numpy"}


@intrinsic
def _count_bits(context, number):
    return types.int64(types.int64), lambda context, builder, _, values: builder.ctpop(values[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(number):
    return lambda number: _count_bits(number)


def _register(function):
    """Compiled code calls it without its cache, if it has one."""
    plain = unwrap(function)
    overload(function, jit_options=_OPTIONS, strict=False)(lambda *_args: plain)


for _module in _MODULES:
    for _function in vars(_module).values():
        if isfunction(unwrap(_function)) and _function.__module__ == _module.__name__:
            _register(_function)

play_round = njit(nogil=True, **_OPTIONS)(rounds.play_round)
learn = njit(nogil=True, **_OPTIONS)(model.learn)


@njit
def aligned_copy(array: np.ndarray) -> np.ndarray:
    """numba lays its arrays out to suit vector instructions, and NumPy does not."""
    return array.copy()


@njit
def seed_random(seed: int) -> None:
    """Compiled code has a generator of its own in each thread."""
    np.random.seed(seed)
