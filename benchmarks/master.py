"""How fast the master bot, an analysis and a review are or, with --match, how often master wins."""

import argparse
import statistics
import time
from random import Random

from benchmarks.rule_sets import HOUSE_RULES, NAMES, rules_named
from phase10 import (
    Record,
    Seat,
    analyze,
    apply,
    choose_move,
    new_game,
    play_match,
    review,
    view_of,
)
from phase10.bots import LEVELS
from phase10.bots.learned.layouts import nearness
from phase10.odds import wilson_interval


def timed(call, *arguments):
    """The result, and the CPU time in milliseconds."""
    # A request may come to a worker that has not seen the game.
    nearness.cache_clear()
    start = time.process_time()
    return call(*arguments), 1000 * (time.process_time() - start)


def time_game(levels, seed, rules, times):
    """Add the times of a game's turns and analyses to `times`. Returns its record."""
    seats, moves = (Seat(),) * len(levels), []
    state = new_game(seats, seed, rules).state
    while turn := state.turn:
        view, name = view_of(state, turn.seat), f"a turn of {levels[turn.seat]}"
        move, spent = timed(choose_move, view, levels[turn.seat])
        if turn.step != "play":
            times.setdefault(name, []).append(0)
        times[name][-1] += spent
        times.setdefault("an analysis", []).append(timed(analyze, view)[1])
        moves.append(move)
        state = apply(state, move).state
    return Record(seats, seed, rules, moves=tuple(moves))


def speed(name, players, games, seed):
    times, levels, random = {}, ["expert", "master"] * (players // 2), Random(seed)
    for game in range(games):
        record = time_game(levels, f"{seed}:{game}", rules_named(name, random), times)
        times.setdefault("a game's review", []).append(timed(review, record)[1])
    baseline = statistics.median(times["a turn of expert"])
    print(f"{f'{name}, {players}, CPU ms':<22}{'median':>9}{'99%':>9}{'most':>9}  turns of expert")
    for what, spent in times.items():
        median, high = statistics.median(spent), sorted(spent)[len(spent) * 99 // 100]
        print(f"{what:<22}{median:>9.2f}{high:>9.2f}{max(spent):>9.2f}{median / baseline:>17.1f}")


def strength(name, rivals, games, seed):
    """Each deal is played once from each seat."""
    players, random, wins = ["master", *rivals], Random(f"{seed} {name}"), 0
    deals = games // len(players)
    for deal in range(deals):
        rules = rules_named(name, random)
        wins += play_match(players, len(players), rules, seed=f"{seed}:{name}:{deal}")[0].wins
    games = deals * len(players)
    low, high = wilson_interval(wins / games, games)
    print(f"{name:<24}{games:>6} games  {wins / games:.1%} ({low:.1%} to {high:.1%})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", nargs="+", choices=[*NAMES, "house_rules"], default=[])
    parser.add_argument("--rivals", nargs="+", choices=LEVELS, default=["expert"])
    parser.add_argument("--games", type=int, default=1000, help="for each match")
    parser.add_argument("--seed", default="unseen")
    options = parser.parse_args()
    for names in options.match:
        for name in HOUSE_RULES if names == "house_rules" else [names]:
            strength(name, options.rivals, options.games, options.seed)
    if not options.match:
        # The first use loads the weights.
        choose_move(view_of(new_game([Seat()] * 2, options.seed).state, 0), "master")
        for name, players in (
            ("classic", 2),
            ("classic", 4),
            ("masters", 2),
            ("custom", 2),
            ("mixes", 2),
        ):
            speed(name, players, 24 // players, options.seed)


if __name__ == "__main__":
    main()
