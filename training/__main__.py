"""Teach the classic networks of start.npz all other rules, and write the master bot's weights."""

from pathlib import Path

import click
import numpy as np

from phase10.bots.learned.network import ESTIMATING, PLAYING, WEIGHTS_FILE
from training.model import layers_of
from training.scoreboard import fit_curves
from training.stages import STAGES, train
from training.weights import rounded, start_networks, write_weights


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option(
    "--batches",
    default=(1100, 150, 200, 60),
    type=(click.IntRange(1),) * len(STAGES),
    help="Of each of the four stages.",
)
@click.option("--out", default=str(WEIGHTS_FILE), type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--checkpoints",
    default="build/training",
    type=click.Path(file_okay=False, path_type=Path),
    help="A run that was stopped goes on from its checkpoints in this folder.",
)
def main(seed: int, batches: tuple[int, ...], out: Path, checkpoints: Path) -> None:
    checkpoints.mkdir(parents=True, exist_ok=True)
    start, files, logs = start_networks(), [], []
    heads = [[layers_of(start, players, PLAYING)] * 2 for players in (2, 3)]
    for at, stage in enumerate(STAGES):
        files.append(
            checkpoints
            / "-".join(map(str, (f"seed{seed}", *batches[: at + 1], f"{stage.name}.npz")))
        )
        pair, head = (
            heads[min(stage.recipe.players) > 2],
            ESTIMATING if stage.estimates else PLAYING,
        )
        layers, log = train(stage, pair[PLAYING], seed, batches[at], files[-1])
        pair[head] = rounded(layers)
        logs.append(log)
    write_weights(heads, fit_curves(np.concatenate(logs)), out)
    for file in files:
        file.unlink()
    click.echo(f"Wrote {out}.")


if __name__ == "__main__":
    main()
