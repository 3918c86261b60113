"""How far the chances are off under each set of rules, in many games of the training's simulator.

The referee plays too slowly to tell a small gap from luck under so many rules. This needs numba.
"""

import argparse
from functools import partial
from random import Random

import numpy as np

from benchmarks.chances import off_by
from benchmarks.rule_sets import HOUSE_RULES, rules_named
from phase10.bots.learned.blocks import DOWN_CARDS, OUT, row
from phase10.bots.learned.network import ESTIMATING, PLAYING, evaluate, networks
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN
from phase10.bots.learned.winning import Curve, win_chances
from phase10.rules import FEWEST_PLAYERS
from training import compiled
from training.batches import play_into
from training.model import layers_of, new_comparisons, new_examples
from training.scoreboard import read_log
from training.selfplay import AT_THEIR_BEST

# Positions of one round tell much the same, so only one in so many is rated.
SPACING = 7


def has_any(rows, block):
    return any(block[0] <= each <= row(block, *block[1:]) for each in rows)


def forecasts(name, players, games, seed):
    """By kind of chance, rows of the forecast and what happened."""
    random, examples, log = Random(f"{seed} {name}"), new_examples(500 * players * games), []
    compiled.seed_random(random.getrandbits(31))
    player = layers_of(networks(), players, PLAYING)
    play = partial(play_into, examples, new_comparisons(0), player, AT_THEIR_BEST, random)
    for _ in range(games):
        log += play(rules_named(name, random), players)
    lays_down, goes_out = [], []
    for at in range(0, examples.stored[0], SPACING):
        rows, happened = examples.rows[at, : examples.lengths[at]].tolist(), examples.targets[at]
        # Once a seat is out, or down, nothing is left to estimate.
        if not has_any(rows, OUT):
            (said,) = evaluate(players, ESTIMATING, rows[:1], [rows[1:]])
            goes_out.append((said[GOES_OUT], happened[GOES_OUT]))
            if not has_any(rows, DOWN_CARDS):
                lays_down.append((said[LAYS_DOWN], happened[LAYS_DOWN]))
    *before, won = read_log(np.array(log), players)
    wins = win_chances(Curve(*networks().curves[players - FEWEST_PLAYERS]), *before)
    return {
        "lays_down": np.array(lays_down),
        "goes_out": np.array(goes_out),
        "wins": np.column_stack([wins.ravel(), won.ravel()]),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="unseen")
    options = parser.parse_args()
    general = ("classic", "masters", "custom", "mixes")
    for players, names in ((2, (*general, *HOUSE_RULES)), (4, general)):
        for name in names:
            measured = forecasts(name, players, options.games, options.seed)
            cells = [f"{kind} {off_by(rows):.1f}" for kind, rows in measured.items()]
            print(f"{name:<24}{players} players  " + "   ".join(cells), flush=True)


if __name__ == "__main__":
    main()
