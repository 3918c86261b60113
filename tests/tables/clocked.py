"""The service in this process, with a clock that tests set, and people at its tables."""

import time
from unittest.mock import patch

from phase10_service.tables.service import Tables
from tests.api import InProcess, Sitters

MOVES, VIEW, HINT, TIMEOUT, LEAVE, RETURN, RECORD = (
    f"/v1/tables/{route}"
    for route in ("moves", "view", "hint", "timeout", "leave", "return", "record")
)


class Clocked(InProcess):
    """`guard` takes the place of the one that the settings give."""

    def __init__(self, guard=None, **settings):
        self.now_ms = time.time_ns() // 1_000_000

        def tables(sealer, configured, always_guarded, **others):
            self.tables = Tables(
                sealer,
                guard or configured,
                clock=lambda: self.now_ms,
                always_guarded=always_guarded or guard is not None,
                **others,
            )
            return self.tables

        with patch("phase10_service.app.Tables", tables):
            super().__init__(**settings)


class Party(Sitters):
    """People at a table who also leave, return, and let their time run out."""

    def send(self, path, seat, **request):
        self.last = self.client.ok(path, self.keys[seat], **{"token": self.token} | request)
        self.token = self.last["token"]
        return self.last

    def time_out(self, caller):
        self.client.now_ms += self.last["view"]["turn_seconds"] * 1000
        return self.send(TIMEOUT, caller)

    def play_turn(self):
        self.step()
        while not self.over and self.last["view"]["turn"]["step"] == "play":
            self.step()

    def play_out(self):
        while not self.over:
            self.step()


def kinds(answer):
    return [(event["type"], event.get("seat")) for event in answer["events"]]


def away(answer):
    """By seat, the level of each stand-in."""
    return {at: p["bot"] for at, p in enumerate(answer["view"]["players"]) if p.get("away")}
