"""Makes `secrets` follow the running test's name, so that a test gets the same deals in each run.

Run as a script, this is `phase10` with the same change. The name and the counts of draws are in
files, since a test and all the workers of its servers must go through one sequence.
"""

import os
import random
import runpy
from pathlib import Path

VARIABLE = "SEEDING_FOLDER"


def restart(name):
    folder = Path(os.environ[VARIABLE])
    (folder / "name").write_text(name, "utf-8")
    for counter in folder.glob("*.count"):
        counter.unlink()


def next_bytes(_, size):
    """Stands in for `SystemRandom.randbytes`, which `secrets` calls."""
    folder = Path(os.environ[VARIABLE])
    # Each size is counted apart, so that leases taken in the background do not shift the deals.
    with (folder / f"{size}.count").open("ab", buffering=0) as counter:
        counter.write(b".")
        count = counter.tell()
    return random.Random(f"{(folder / 'name').read_text('utf-8')} {size} {count}").randbytes(size)


if __name__ == "__main__":
    random.SystemRandom.randbytes = next_bytes
    runpy.run_module("phase10_service", run_name="__main__")
