"""The four stages of training: what each plays, and how fast it learns."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from training import compiled
from training.batches import Part, Recipe, learn_from, start_batch
from training.model import Layers, Optimizer, Rates, new_optimizer
from training.scoreboard import LOG_WIDTH
from training.selfplay import AT_THEIR_BEST, Habits

_CORES = 2
_CHECKPOINT_EVERY = 25
# The optimizer starts without a memory, and its first steps would spoil a trained network.
_WARM_UP_BATCHES = 3
# The trained parts wait for this share of a stage, until the new rows no longer mislead them.
_SETTLING = 0.1
_LAST_SHARE = 0.01


class Stage(NamedTuple):
    """`rates` are the highest. A stage that `estimates` leaves the play as it is."""

    name: str
    recipe: Recipe
    rates: Rates

    @property
    def estimates(self) -> bool:
        return not self.recipe.compares


_TWO, _MORE = {2: 1.0}, {3: 0.35, 4: 0.45, 5: 0.1, 6: 0.1}
# The classic play for more than two was learned against `expert`, and self-play would weaken it.
STAGES = (
    Stage(
        "play-two",
        Recipe(_TWO, 0.2, Habits(0.004, 0.9, 0.5), True, 12_000, 512),
        Rates(new_rows=8e-4, classic_rows=3e-4, dense=2e-4),
    ),
    Stage(
        "play-more",
        Recipe(_MORE, 0.0, Habits(0.004, 0.5, 0.5), True, 12_000, 512),
        Rates(new_rows=7e-4),
    ),
    Stage(
        "chances-two",
        Recipe(_TWO, 0.15, AT_THEIR_BEST, False, 40_000, 256),
        Rates(dense=5e-4, rows_for_chances=2e-3),
    ),
    Stage(
        "chances-more",
        Recipe(_MORE, 0.3, AT_THEIR_BEST, False, 40_000, 256),
        Rates(dense=5e-4, rows_for_chances=2e-3),
    ),
)


def _rates(stage: Stage, batch: int, batches: int) -> Rates:
    done = batch / batches
    share = (_LAST_SHARE + (1 - done) ** 1.5) * min(1, (batch + 1) / _WARM_UP_BATCHES)
    trained = share if stage.estimates else share * min(1, done / _SETTLING) ** 2
    new_rows, classic_rows, dense, for_chances = stage.rates
    return Rates(new_rows * share, classic_rows * trained, dense * trained, for_chances * share)


def _aligned(layers: Layers) -> Layers:
    return Layers(*map(compiled.aligned_copy, layers))


def _played(stage: Stage, player: Layers, seeds: list[str]) -> Iterator[list[Part]]:
    """A batch for each seed. While the caller learns from one, the next is already being played."""
    with ThreadPoolExecutor(_CORES) as pool:
        batches = (start_batch(pool, stage.recipe, _aligned(player), seed) for seed in seeds)
        current = next(batches, None)
        while current:
            coming = next(batches, None)
            yield [part.result() for part in current]
            current = coming


def train(
    stage: Stage, start: Layers, seed: int, batches: int, checkpoint: Path
) -> tuple[Layers, np.ndarray]:
    """The trained layers, and the log of the games. It goes on from a checkpoint, if any."""
    layers = _aligned(start)
    player = start if stage.estimates else layers
    optimizer = Optimizer(*map(_aligned, new_optimizer(layers)))
    arrays = [array for part in (layers, optimizer.squares, optimizer.means[1:]) for array in part]
    logs, done, rounds = [np.zeros((0, LOG_WIDTH), np.float32)], 0, 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            logs, done, rounds = [saved["log"]], int(saved["done"]), int(saved["rounds"])
            for at, array in enumerate(arrays):
                array[:] = saved[f"arr_{at}"]
    while done < batches:
        numbers, errors = range(done, min(batches, done + _CHECKPOINT_EVERY)), []
        seeds = [f"{seed} {stage.name} {batch}" for batch in numbers]
        for batch, own_seed, parts in zip(
            numbers, seeds, _played(stage, player, seeds), strict=True
        ):
            rates = _rates(stage, batch, batches)
            errors.append(learn_from(parts, stage.recipe, layers, optimizer, rates, own_seed))
            rounds += sum(len(part.log) for part in parts)
            logs += [part.log for part in parts if stage.estimates]
        done, unfinished = numbers.stop, checkpoint.with_suffix(".partial.npz")
        np.savez(unfinished, *arrays, log=np.concatenate(logs), done=done, rounds=rounds)
        unfinished.replace(checkpoint)
        progress = f"batch {done} of {batches}, {rounds:,} rounds, error {np.mean(errors):.4f}"
        click.echo(f"{stage.name}: {progress}, {time.process_time() / 60:.1f} CPU minutes")
    return layers, np.concatenate(logs)
