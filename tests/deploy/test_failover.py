"""Many games through nginx while a replica is killed and brought back. No client retries."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

from tests.api import OverHttp, Sitters, eager
from tests.servers import redis, referee

RULES = {"sequence": [1, 2]}
# All these clients have one address.
NO_RATE_LIMIT = {"rate=50r/s": "rate=50000r/s"}


def open_game(client, seed, made):
    """The first state, the moves and the last state."""
    game = first = client.ok("/v1/games", players=[{}] * 3, seed=str(seed), rules=RULES)
    moves, rng = [], random.Random(seed)
    while game["legal_moves"]:
        moves.append(eager(game["legal_moves"], rng))
        game = client.ok("/v1/games/moves", state=game["state"], moves=moves[-1:])
        made.release()
    return first["state"], moves, game["state"]


def table_game(client, _, made):
    """The same, for a guarded table: its first state follows from the seed that it reveals."""
    table, moves, rng = Sitters(client, 3, rules=RULES), [], random.Random(1)
    while not table.over:
        moves.append(eager(table.view(table.mover)["legal_moves"], rng))
        table.move(moves[-1])
        made.release()
    view = table.last["view"]
    first = client.ok("/v1/games", players=[{}] * 3, seed=view["seed"], rules=RULES)
    return first["state"], moves, view


def test_no_game_is_lost_or_changed(tmp_path, running, proxy, api):
    guard = running(redis(tmp_path))
    replicas = [running(referee(tmp_path, PHASE10_GUARD_URL=guard.url)) for _ in range(2)]
    client = OverHttp(proxy([replica.port for replica in replicas], NO_RATE_LIMIT).url)
    made, enough = Semaphore(0), Event()

    def keep_playing(player):
        games, play = [], (open_game, table_game)[player % 2]
        while not enough.is_set():
            games.append(play(client, player * 1000 + len(games), made))
        return games

    def await_moves(count):
        while made.acquire(blocking=False):
            pass
        assert all(made.acquire(timeout=30) for _ in range(count))

    with ThreadPoolExecutor(12) as pool:
        players = [pool.submit(keep_playing, player) for player in range(12)]
        try:
            await_moves(150)
            replicas[0].kill()
            await_moves(150)
            replicas[0].log.unlink()
            replicas[0].start()
            for _ in range(200):
                await_moves(20)
                if "/v1/tables/moves" in replicas[0].log.read_text():
                    break
        finally:
            enough.set()
            games = [game for player in players for game in player.result()]

    assert "/v1/tables/moves" in replicas[0].log.read_text(), "the replica never came back"
    entries = map(json.loads, (tmp_path / "access.log").read_text().splitlines())
    assert any(entry["replica_statuses"] == "502, 200" for entry in entries)
    assert len(games) >= 12
    for first, moves, last in games:
        replayed = api.ok("/v1/games/moves", state=first, moves=moves)["state"]
        for field in ("moves_made", "rounds", "melds", "discard_pile", "winners"):
            assert last[field] == replayed[field]
        assert last["winners"]
