"""Moves at one worker while other clients flood it with odds requests."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import positions
from benchmarks.load import Run, drive, percentile_ms, worker_megabytes
from tests.servers import referee

SECONDS = 10
# As many as the worker admits, and many more.
FLOODERS = (2, 16)


def flood(port: int, requests: list[bytes], clients: int) -> Run:
    """These clients ignore Retry-After, and ask again at once."""
    return drive(port, cycle(requests), SECONDS + 1, clients)


def _report(name: str, run: Run, quiet: Run) -> None:
    middle, tail = (percentile_ms(run.latencies, share) for share in (0.5, 0.99))
    print(
        f"moves {name:18}{run.rate:5.0f}/s  median {middle:4.1f} ms  p99 {tail:4.1f} ms, "
        f"{tail / percentile_ms(quiet.latencies, 0.99):.0f} times that alone"
    )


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
        _report("alone", quiet, quiet)
        for clients in FLOODERS:
            flooding = others.submit(flood, server.port, odds, clients)
            _report(f"beside {clients} clients", drive(server.port, moves, SECONDS, 1), quiet)
            print(f"  odds answers: {dict(flooding.result().statuses)}")
        print(f"peak memory {worker_megabytes(server, 'VmHWM'):.0f} MB")
