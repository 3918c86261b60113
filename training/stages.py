"""The four stages of training: what each plays, and how fast it learns."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from training import compiled
from training.games import play_game
from training.model import Layers, Optimizer, new_comparisons, new_examples, new_optimizer
from training.scoreboard import LOG_WIDTH
from training.selfplay import Habits

_BATCHES = 25
_GUIDED_BATCHES = 15
# The optimizer starts without a memory, and its first steps would spoil a trained network.
_WARM_UP_BATCHES = 10
# The games are logged from this share of a stage on.
_LOGGED_FROM = 0.5


class Stage(NamedTuple):
    """A batch has so many `examples`, and the weights change after each `step` of them.

    `schedule` gives a batch's habits and learning rate, from its number and that of all batches.
    `comparing` names the rounds that compare options, if the stage learns from those.
    A stage that `estimates` learns dense layers of its own, and leaves the play as it is.
    """

    name: str
    players: dict[int, float]
    comparing: str | None
    examples: int
    step: int
    schedule: Callable[[int, int], tuple[Habits, float]]
    estimates: bool = False


def _from_nothing(batch: int, batches: int) -> tuple[Habits, float]:
    to_come = 1 - batch / batches
    guidance = 0.3 * max(0.0, 1 - batch / _GUIDED_BATCHES)
    habits = Habits(0.004 + 0.016 * to_come, 0.4 * to_come, 0.2, guidance, 0.5)
    return habits, 1e-5 + 1e-3 * to_come**1.5


def _refining(
    first_rate: float, last_rate: float, batch: int, batches: int
) -> tuple[Habits, float]:
    rate = last_rate + (first_rate - last_rate) * (1 - batch / batches) ** 1.5
    return Habits(0.004, 0.0, 0.5, 0.0, 0.5), rate * min(1, batch / _WARM_UP_BATCHES)


def _estimating(batch: int, batches: int) -> tuple[Habits, float]:
    """Every seat plays its best, and only the round's result counts, so that nothing is biased."""
    return Habits(0.0, 0.0, 0.0, 0.0, 1.0), 5e-6 + 1e-3 * (1 - batch / batches) ** 1.5


_MOSTLY_FOUR = {3: 0.08, 4: 0.86, 5: 0.03, 6: 0.03}
# Each stage has a run for each core. All but the third train both networks, in the file's order.
FIRST = (
    Stage("first-two", {2: 1.0}, None, 20_000, 256, _from_nothing),
    Stage("first-more", {3: 0.2, 4: 0.6, 5: 0.1, 6: 0.1}, None, 20_000, 256, _from_nothing),
)
SECOND = (
    Stage("two", {2: 1.0}, "comparing", 15_000, 512, partial(_refining, 6e-4, 5e-6)),
    Stage("more", _MOSTLY_FOUR, "sparring", 10_000, 512, partial(_refining, 4e-4, 8e-5)),
)
# The network for more players goes on with two seeds. Their average has less noise than either.
THIRD = tuple(
    Stage(name, _MOSTLY_FOUR, "sparring", 10_000, 512, partial(_refining, 1e-4, 5e-6))
    for name in ("more-a", "more-b")
)
FOURTH = (
    Stage("chances-two", {2: 1.0}, None, 20_000, 256, _estimating, True),
    Stage("chances-more", {3: 0.2, 4: 0.5, 5: 0.15, 6: 0.15}, None, 20_000, 256, _estimating, True),
)


def _run_epoch(
    stage: Stage,
    player: Layers,
    layers: Layers,
    optimizer: Optimizer,
    seed: int,
    epoch: int,
    epochs: int,
) -> tuple[np.ndarray, float]:
    """Returns the log of the games, and the last mean squared error.

    Each batch is learned from twice: when fresh, and again after the next one.
    """
    random = np.random.default_rng([seed, epoch])
    compiled.seed_random(random.integers(2**31))
    log, before = [], []
    for batch in range(epoch * _BATCHES, (epoch + 1) * _BATCHES):
        habits, rate = stage.schedule(batch, epochs * _BATCHES)
        examples = new_examples(2 * stage.examples)
        comparisons = new_comparisons(2 * stage.examples if stage.comparing else 0)
        if stage.comparing:
            play_round = partial(
                compiled.COMPARING[stage.comparing], player, habits, examples, comparisons
            )
        else:
            play_round = partial(compiled.play_round, player, habits, examples)
        while examples.stored[0] < stage.examples:
            log += play_game(random, stage.players, play_round)
        error = compiled.learn(
            layers, optimizer, examples, comparisons, rate, stage.step, stage.estimates
        )
        if before:
            compiled.learn(layers, optimizer, *before, rate, stage.step, stage.estimates)
        before = [examples, comparisons]
    return np.array(log, np.int32), error


def _aligned(layers: Layers) -> Layers:
    return Layers(*map(compiled.aligned_copy, layers))


def train(
    stage: Stage, layers: Layers, seed: int, epochs: int, checkpoint: Path
) -> tuple[Layers, np.ndarray]:
    """The trained layers, and the log of the later games. It goes on from a checkpoint, if any."""
    layers = _aligned(layers)
    player = _aligned(layers) if stage.estimates else layers
    optimizer = Optimizer(*map(_aligned, new_optimizer(layers, 1.0 if stage.comparing else 1e-3)))
    arrays = [array for part in (layers, *optimizer) for array in part]
    log, done, rounds = np.zeros((0, LOG_WIDTH), np.int32), 0, 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            log, done, rounds = saved["log"], int(saved["done"]), int(saved["rounds"])
            for at, array in enumerate(arrays):
                array[:] = saved[f"arr_{at}"]
    for epoch in range(done, epochs):
        played, error = _run_epoch(stage, player, layers, optimizer, seed, epoch, epochs)
        rounds += len(played)
        if epoch + 1 > _LOGGED_FROM * epochs:
            log = np.concatenate([log, played])
        unfinished = checkpoint.with_suffix(".partial.npz")
        np.savez(unfinished, *arrays, log=log, done=epoch + 1, rounds=rounds)
        unfinished.replace(checkpoint)
        progress = f"epoch {epoch + 1} of {epochs}, {rounds:,} rounds, error {error:.4f}"
        click.echo(f"{stage.name}: {progress}, {time.process_time() / 60:.1f} CPU minutes")
    return layers, log
