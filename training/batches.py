"""A batch of self-play: played in parts on two cores, and then learned from."""

from concurrent.futures import Executor, Future
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from phase10.bots.learned.features_of_rules import rows_for_chances
from phase10.bots.learned.variant import variant_of
from phase10.rules import Rules
from training import compiled
from training.games import play_game
from training.model import (
    Comparisons,
    Examples,
    Layers,
    Optimizer,
    Rates,
    extend_examples,
    joined,
    new_comparisons,
    new_examples,
)
from training.selfplay import Habits
from training.variety import random_rules

# Each part has its own seed, so the weights do not depend on which thread plays it.
_PARTS = 4
_PASSES = 2


class Recipe(NamedTuple):
    """A batch has so many `examples`, and the weights change after each `step` of them.

    `players` has the share of each number of players, and `classic` that of games with the printed
    phases and no house rule.
    """

    players: dict[int, float]
    classic: float
    habits: Habits
    compares: bool
    examples: int
    step: int


class Part(NamedTuple):
    examples: Examples
    comparisons: Comparisons
    log: np.ndarray


def play_into(
    examples: Examples,
    comparisons: Comparisons,
    player: Layers,
    habits: Habits,
    random: Random,
    rules: Rules,
    seats: int,
) -> list[list[float]]:
    """Store a game's examples, and return its log. With no room to compare, they teach chances."""
    start = examples.stored[0]
    play_round = partial(compiled.play_round, player, habits, examples, comparisons)
    log = play_game(random, rules, seats, play_round)
    if not len(comparisons.counts):
        extend_examples(examples, start, rows_for_chances(variant_of(rules)))
    return log


def _play_part(recipe: Recipe, player: Layers, seed: str) -> Part:
    random, log, wanted = Random(seed), [], recipe.examples // _PARTS
    compiled.seed_random(random.getrandbits(31))
    examples, comparisons = new_examples(2 * wanted), new_comparisons(2 * wanted * recipe.compares)
    while examples.stored[0] < wanted:
        (seats,) = random.choices(list(recipe.players), list(recipe.players.values()))
        rules = random_rules(random, seats, recipe.classic)
        log += play_into(examples, comparisons, player, recipe.habits, random, rules, seats)
    return Part(examples, comparisons, np.array(log, np.float32))


def start_batch(pool: Executor, recipe: Recipe, player: Layers, seed: str) -> list[Future[Part]]:
    return [pool.submit(_play_part, recipe, player, f"{seed} {part}") for part in range(_PARTS)]


def learn_from(
    parts: list[Part], recipe: Recipe, layers: Layers, optimizer: Optimizer, rates: Rates, seed: str
) -> float:
    """Returns the mean squared error of the first pass."""
    examples = joined([part.examples for part in parts])
    comparisons = joined([part.comparisons for part in parts])
    count = examples.stored[0] + comparisons.stored[0]
    learn = partial(compiled.learn, layers, optimizer, examples, comparisons, rates, recipe.step)
    orders = np.random.default_rng(Random(seed).getrandbits(31))
    errors = [learn(orders.permutation(count)) for _ in range(_PASSES)]
    return errors[0]
