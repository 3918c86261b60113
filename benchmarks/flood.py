"""Moves at one worker while other clients flood it with odds requests."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import positions
from benchmarks.load import Run, drive, percentile_ms, worker_megabytes
from tests.servers import referee

SECONDS = 10
FLOODERS = 16


def flood(port: int, requests: list[bytes]) -> Run:
    """These clients ignore Retry-After, and ask again at once."""
    return drive(port, cycle(requests), SECONDS + 1, FLOODERS)


def main() -> None:
    late = positions.late_positions()
    moves = cycle(map(positions.table_move, late))
    odds = [
        positions.odds(position, draws=20)
        for position in late
        if position.state.turn and not position.state.players[position.state.turn.seat].laid_down
    ]
    with (
        TemporaryDirectory() as folder,
        referee(Path(folder)) as server,
        ProcessPoolExecutor(1) as others,
    ):
        quiet = drive(server.port, moves, SECONDS, 1)
        flooding = others.submit(flood, server.port, odds)
        flooded = drive(server.port, moves, SECONDS, 1)
        statuses, memory = flooding.result().statuses, worker_megabytes(server, "VmHWM")
    for name, run in (("alone", quiet), ("in the flood", flooded)):
        middle, tail = (percentile_ms(run.latencies, share) for share in (0.5, 0.99))
        print(f"moves {name:13}{run.rate:6.0f}/s  median {middle:.1f} ms  p99 {tail:.1f} ms")
    ratio = percentile_ms(flooded.latencies, 0.99) / percentile_ms(quiet.latencies, 0.99)
    print(f"p99 ratio {ratio:.0f}; odds answers {dict(statuses)}; peak memory {memory:.0f} MB")
