"""Four friends, each a process of examples/play_room.py, with nothing shared but the invite."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from phase10 import record_from_json, replay, to_json
from tests.api import OverHttp
from tests.servers import ROOT, clean_environment, eventually, nginx, redis, referee

# A room's deal is random, and a newcomer plays only from the next one. So the game needs rounds to
# spare, and ones that last: a phase with a run may end before everyone has had a turn.
TWO_SETS = {"groups": [{"kind": "set", "size": 3}] * 2}
SETUP = {"rules": {"phases": [TWO_SETS] * 3}, "turn_seconds": 2, "away_after": 1}
HOST, QUITTER, LOSER = range(3)


@pytest.fixture
def running():
    with ExitStack() as stack:
        yield stack.enter_context


def key_of(name):
    return name.replace(" ", "-") * 8


class Friend:
    """A phone, in a folder of its own."""

    def __init__(self, folder, url, *options):
        folder.mkdir()
        self._output = folder / "output"
        command = [sys.executable, "-S", ROOT / "examples" / "play_room.py", url, "--pause=0.05"]
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, f"--name={folder.name}", *options],
                cwd=folder,
                env=clean_environment(PHONE_KEY=key_of(folder.name)),
                stdout=output,
                stderr=output,
            )

    def says(self, pattern):
        def found():
            stopped, printed = self.process.poll() is not None, self._output.read_text()
            match = re.search(pattern, printed)
            assert match or not stopped, printed
            return match

        return eventually(found, 60)

    def finishes(self):
        assert self.process.wait(240) == 0, self._output.read_text()
        return self._output.read_text().splitlines()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


def evening(folder, running, url, break_something):
    """Two games. In the first, a phone is lost, `break_something` is called, and a friend quits."""
    watcher = OverHttp(url)

    def friend(name, *options):
        return running(Friend(folder / name, url, *options))

    def room():
        return watcher.ok("/v1/rooms/view", invite=invite)["room"]

    def table(token):
        return watcher.ok("/v1/tables/view", token=token, since=0, wait=1)["view"]

    friends = [friend("North", f"--setup={json.dumps(SETUP)}")]
    invite = friends[HOST].says("Invite: (.+)\n")[1]
    for name in ("East", "South", "West"):
        friends.append(friend(name, f"--invite={invite.lower()}"))
        eventually(lambda: len(room()["members"]) == len(friends))
    friends[LOSER].says(f"Game 1: in seat {LOSER}")
    first_token = room()["token"]
    eventually(lambda: table(first_token)["moves_made"] > 4)

    friends[LOSER].process.kill()
    friends[LOSER] = friend("South again", f"--invite={invite}", f"--seat={LOSER}")
    # Anyone else would have to wait until the lost key is no longer here, and the game is over.
    eventually(lambda: len(members := room()["members"]) == 5 and members[LOSER].get("away"))
    watcher.ok("/v1/rooms/leave", key_of("North"), invite=invite, member=LOSER + 1)
    friends[LOSER].says(f"Game 1: in seat {LOSER}")
    taken_over_at = table(first_token)["moves_made"]
    break_something()
    friends[QUITTER].process.terminate()
    assert friends.pop(QUITTER).finishes()[-1] == "Left the room."
    left = table(first_token)
    assert (left["status"], left["players"][QUITTER].get("away")) == ("playing", True)

    printed = [each.finishes() for each in friends]
    assert [lines[-3] for lines in printed] == [f"Game 2: in seat {seat}." for seat in (0, 2, 1)]
    for at in (-5, -2):
        (told,) = {tuple(line.split(": ")[1] for line in lines[at:][:2]) for lines in printed}
        assert told[0] == told[1], "the record replays to another result"
    assert [member["name"] for member in room()["members"]] == ["North", "West", "South again"]

    ended = table(first_token)
    record = watcher.ok("/v1/tables/record", token=first_token)["record"]
    *before, last = [outcome.state for outcome in replay(record_from_json(record))]
    assert to_json(last)["rounds"] == ended["rounds"]
    assert list(last.winners) == ended["winners"] != []

    def by_bot(seat, since):
        own = [at for at in range(since, len(before)) if before[at].turn.seat == seat]
        return {at in record["by_bot"] for at in own}

    assert by_bot(QUITTER, left["moves_made"]) <= {True}
    assert True in by_bot(LOSER, 0)
    assert False in by_bot(LOSER, taken_over_at)


def test_through_nginx_while_a_replica_is_killed(tmp_path, running):
    guard = running(redis(tmp_path))
    replicas = [running(referee(tmp_path, PHASE10_GUARD_URL=guard.url)) for _ in range(2)]
    url = running(nginx(tmp_path, [replica.port for replica in replicas])).url

    def kill_a_replica():
        assert all("/v1/tables/" in replica.log.read_text() for replica in replicas)
        replicas[0].kill()

    evening(tmp_path, running, url, kill_a_replica)
    entries = map(json.loads, (tmp_path / "access.log").read_text().splitlines())
    assert any(entry["replica_statuses"] == "502, 200" for entry in entries)


def test_on_a_plain_serve_that_is_restarted(tmp_path, running):
    nothing_set_up = {"PHASE10_SECRET_KEYS": None, "XDG_STATE_HOME": str(tmp_path / "state")}
    server = running(referee(tmp_path, workers=2, **nothing_set_up))

    def restart():
        server.stop()
        server.start()

    evening(tmp_path, running, server.url, restart)
    # A newcomer waits for the deal. Only one who was timed out has a seat to ask back.
    log = server.log.read_text()
    assert log.count("/v1/tables/return") <= log.count("/v1/tables/timeout")
