"""Which work stays on the event loop, and that a game is the same wherever it is played."""

import pickle
from functools import partial

import pytest

from phase10 import CLASSIC, IllegalMoveError, Move, Seat, legal_moves, make_rules, play_moves
from phase10.play.turns import Playout
from phase10_service import offload, playing
from phase10_service.contract import contract_json
from tests.api import pointers
from tests.support import random_game
from tests.tables.arranged import arranged_table, key_of
from tests.tables.clocked import MOVES

DRAW = Move("draw", source="deck")


@pytest.fixture
def jobs(monkeypatch):
    """The queue of each job that left the loop. A job goes through pickle, as to a child."""
    sent = []
    # Its examples have jobs too, and it is built when the first answer is checked.
    contract_json()

    def queue(name, *job):
        sent.append(name)
        function, *arguments = pickle.loads(pickle.dumps(job if name == "turns" else job[1:]))
        return function(*arguments)

    for name in ("reply", "turns", "batch"):
        monkeypatch.setattr(offload, name, partial(queue, name))
    return sent


def at_discard(*bots):
    rules = make_rules(max_players=10, deck={"copies": 3, "skips": 0})
    seats = [Seat(), *(Seat(bot=level) for level in bots)]
    state = playing.advance(playing.start(seats, "loop", rules, None).state, [DRAW], 0).state
    return state, legal_moves(state)[-1:]


@pytest.mark.parametrize(
    ("bots", "queues"),
    [([None], set()), (["easy"] * 3, set()), (["expert"], set()), (["expert"] * 9, {"reply"})],
)
def test_only_several_bots_turns_leave_the_loop(jobs, bots, queues):
    state, moves = at_discard(*bots)
    assert playing.advance(state, moves, 0) == play_moves(state, moves, 0)
    assert set(jobs) == queues


def test_a_long_replay_leaves_the_loop_and_a_refusal_keeps_its_index(jobs):
    game = [step for step, _ in zip(random_game(CLASSIC, 2, seed=1), range(400), strict=False)]
    first, moves = game[0][0], [move for _, move, _ in game]
    assert playing.advance(first, moves, None).state == game[-1][2].state
    assert playing.make(Playout(first), moves).state == game[-1][2].state
    with pytest.raises(IllegalMoveError) as refused:
        playing.advance(first, [*moves, Move("declare", phase=1)], None)
    assert (refused.value.move_index, jobs) == (400, ["batch", "turns", "batch"])


def test_a_search_that_may_be_slow_leaves_the_loop(api, jobs):
    rules = make_rules(phases=[[("set", 3)]], deck={"wilds": 1})
    token, key = arranged_table("R1 B1 G1", top_cards="R9", rules=rules), key_of(0)
    drawn = api.ok(MOVES, key, token=token, moves=[{"type": "draw", "source": "deck"}])
    assert (drawn["legal_moves"][0], len(jobs)) == ({"type": "lay_down"}, 1)
    twice = drawn["legal_moves"][:1] * 2
    refusal = api.refused("already_laid_down", MOVES, key, token=drawn["token"], moves=twice)
    assert (pointers(refusal), len(jobs)) == (["/moves/1"], 2)
    api.ok(MOVES, key, token=drawn["token"], moves=twice[:1])
    assert len(jobs) == 3


def test_a_playout_is_the_same_wherever_it_stops():
    state, moves = at_discard("normal", "easy")
    moves, whole = [*moves, DRAW], Playout(state, counting=True)
    outcome = whole.finish(moves)
    for limit in range(0, whole.work, 100):
        game = Playout(state, counting=True)
        game.play(moves, None, limit)
        assert (game.finish(moves), game.work) == (outcome, whole.work)
