"""Moves a second in random whole games, legal moves listed, against two gin rummy engines."""

import random
import time
from collections.abc import Callable
from statistics import median

import pyspiel
from rlcard.games.gin_rummy.game import GinRummyGame

from phase10 import Seat, apply, legal_moves, new_game

TURNS = 7
SECONDS = 0.7


def phase10_game(rng: random.Random) -> int:
    state = new_game([Seat()] * 4, str(rng.random())).state
    while state.turn:
        state = apply(state, rng.choice(legal_moves(state))).state
    return state.moves_made


def rlcard_game(rng: random.Random) -> int:
    game, moves = GinRummyGame(), 0
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.judge.get_legal_actions()))
        moves += 1
    return moves


_GIN_RUMMY = pyspiel.load_game("gin_rummy")


def open_spiel_game(rng: random.Random) -> int:
    """Dealing a card is a step here, and no move: the other two deal within a move."""
    state, moves = _GIN_RUMMY.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def rate(play: Callable[[random.Random], int], rng: random.Random) -> float:
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(rng)
    return moves / spent


def main() -> None:
    rng = random.Random(1)
    engines = {"phase10": phase10_game, "RLCard": rlcard_game, "OpenSpiel": open_spiel_game}
    turns = [[rate(play, rng) for play in engines.values()] for _ in range(TURNS)]
    for name, rates in zip(engines, zip(*turns, strict=True), strict=True):
        print(f"{name:10}{median(rates):9,.0f} moves/s")
    ratio = median(ours / max(others) for ours, *others in turns)
    print(f"ratio to the faster of the two: {ratio:.2f} (reach 1, aim 2)")
