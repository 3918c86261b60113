"""Train the master bot from nothing, and write its weights."""

from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

import click
import numpy as np
from numpy.typing import ArrayLike

from phase10.bots.learned.blocks import ROWS_FOR_TWO
from phase10.bots.learned.network import SCALE, WEIGHTS_FILE, Networks
from training.model import Layers, random_layers
from training.scoreboard import fit_curves
from training.stages import FIRST, FOURTH, SECOND, THIRD, Stage, train


def _rounded(layers: Layers) -> Layers:
    return Layers(*[np.rint(layer * SCALE) / SCALE for layer in layers])


def _mean(runs: Sequence[Layers]) -> Layers:
    return Layers(*[np.mean(layer, axis=0) for layer in zip(*runs, strict=True)])


def _whole(weights: ArrayLike) -> np.ndarray:
    whole = np.rint(np.array(weights) * SCALE)
    if not abs(whole).max() <= np.iinfo(np.int16).max:
        raise click.ClickException("The training diverged: a weight does not fit in 16 bits.")
    return whole.astype(np.int16, order="C")


def write_weights(
    playing: Sequence[Layers], estimating: Sequence[Layers], curves: np.ndarray, path: Path
) -> None:
    for_two, for_more = playing
    networks = list(zip(playing, estimating, strict=True))
    stored = Networks(
        first_for_two=_whole(for_two.first[:ROWS_FOR_TWO]),
        first_for_more=_whole(for_more.first),
        second=_whole([[head.second.T for head in heads] for heads in networks]),
        third=_whole([[head.third.T for head in heads] for heads in networks]),
        curves=curves,
    )
    with path.open("wb") as file:
        np.savez_compressed(file, **stored._asdict())


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option(
    "--epochs",
    default=(30, 28, 28, 6),
    type=(click.IntRange(1),) * 4,
    help="Of each of the four stages.",
)
@click.option("--out", default=str(WEIGHTS_FILE), type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--checkpoints",
    default="build/training",
    type=click.Path(file_okay=False, path_type=Path),
    help="A run that was stopped goes on from its checkpoints in this folder.",
)
def main(seed: int, epochs: tuple[int, ...], out: Path, checkpoints: Path) -> None:
    checkpoints.mkdir(parents=True, exist_ok=True)
    run = "-".join(map(str, (f"seed{seed}", *epochs)))
    stages = (*FIRST, *SECOND, *THIRD, *FOURTH)
    files = {stage.name: checkpoints / f"{run}-{stage.name}.npz" for stage in stages}
    with ProcessPoolExecutor(len(FIRST)) as pool:

        def side_by_side(stages: tuple[Stage, ...], starts: Sequence[Layers], epochs: int) -> zip:
            runs = [
                pool.submit(train, stage, _rounded(layers), seed + at, epochs, files[stage.name])
                for at, (stage, layers) in enumerate(zip(stages, starts, strict=True))
            ]
            # This prints a failure at once, though the other run goes on to the end of its stage.
            for each in runs:
                each.add_done_callback(Future.result)
            return zip(*[each.result() for each in runs], strict=True)

        starts, _ = side_by_side(FIRST, [random_layers(seed)] * 2, epochs[0])
        (for_two, for_more), _ = side_by_side(SECOND, starts, epochs[1])
        sparred, _ = side_by_side(THIRD, [for_more, for_more], epochs[2])
        playing = [for_two, _mean(sparred)]
        estimating, logs = side_by_side(FOURTH, playing, epochs[3])
    write_weights(playing, estimating, fit_curves(np.concatenate(logs)), out)
    for file in files.values():
        file.unlink()
    click.echo(f"Wrote {out}.")


if __name__ == "__main__":
    main()
