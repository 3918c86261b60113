"""People in a room, each with a key of their own."""

import random
import secrets
from collections import defaultdict

from phase10_service.wire.events import TABLE_EVENTS
from tests.api import eager

# One round, in which each player has a few turns.
SHORT = {"max_rounds": 1, "max_turns": 10, "share_ties": True}
NO_SKIPS = SHORT | {"deck": {"skips": 0}}


def new_key():
    return secrets.token_urlsafe(32)


class Friends:
    """The first opens the room and the others join. Any other name is a stranger with a key."""

    def __init__(self, api, host, *guests, **setup):
        self.api, self.keys, self._rng = api, defaultdict(new_key, {None: None}), random.Random(1)
        self.invite = api.ok("/v1/rooms", self.keys[host], name=host, **setup)["room"]["invite"]
        for name in guests:
            self.join(name)

    def call(self, route, who, **body):
        """The status and the answer."""
        return self.api.call(f"/v1/rooms/{route}", self.keys[who], **{"invite": self.invite} | body)

    def ok(self, route, who, **body):
        status, answer = self.call(route, who, **body)
        assert status == 200, answer
        return answer["room"]

    def refused(self, code, route, who, **body):
        """It also checks that neither the room nor its table has changed."""
        before = self.view()
        status, answer = self.call(route, who, **body)
        assert (status != 200, answer.get("code")) == (True, code), answer
        assert self.view() == before
        return answer

    def view(self, who=None, **body):
        return self.ok("view", who, **body)

    def join(self, who, **body):
        return self.ok("join", who, **{"name": who} | body)

    def start(self):
        room = self.view()
        return self.ok("start", room["members"][0]["name"], game=room["game"] + 1)

    def stay(self, who, seconds, skip_ahead):
        """Time passes, and this member is here throughout."""
        for passed in range(0, seconds, 25):
            self.view(who)
            skip_ahead(min(25, seconds - passed))

    def seats(self):
        return {member["name"]: member.get("seat") for member in self.view()["members"]}

    def id_of(self, who):
        return self.view(who)["you"]

    def call_table(self, route, who, **body):
        body = body if "token" in body else {"token": self.view()["token"], **body}
        return self.api.call(f"/v1/tables/{route}", self.keys[who], **body)

    def at_table(self, route, who, **body):
        status, answer = self.call_table(route, who, **body)
        assert status == 200, answer
        return answer

    def is_seated(self, who):
        status, answer = self.call_table("view", who)
        assert status == 200 or answer["code"] == "invalid_seat_key"
        return status == 200

    def mover(self):
        """Who is to move, or None once the game is over."""
        room = self.view()
        turn = self.at_table("view", None, token=room["token"])["view"].get("turn")
        return turn and next(m["name"] for m in room["members"] if m.get("seat") == turn["seat"])

    def move(self):
        who = self.mover()
        mine = self.at_table("view", who)
        move = eager(mine["legal_moves"], self._rng)
        return self.at_table("moves", who, token=mine["token"], moves=[move])

    def finish(self):
        room = self.view()
        names = {member.get("seat"): member["name"] for member in room["members"]}
        last = self.at_table("view", None, token=room["token"])
        while turn := last["view"].get("turn"):
            who, token = names[turn["seat"]], last["token"]
            moves = last["legal_moves"] or self.at_table("view", who, token=token)["legal_moves"]
            last = self.at_table("moves", who, token=token, moves=[eager(moves, self._rng)])
        return last["view"]


def playing(api, *names, **setup):
    friends = Friends(api, *names, **{"rules": SHORT} | setup)
    friends.start()
    return friends


def flagged(friends, flag):
    return [member["name"] for member in friends.view()["members"] if member.get(flag)]


def table_events(friends):
    """The types of the events that are the table's, and not the game's."""
    events = friends.at_table("view", None, since=0)["events"]
    return [event["type"] for event in events if event["type"] in TABLE_EVENTS]


def seat_events(friends):
    events = friends.at_table("view", None, since=0)["events"]
    return [(e["type"], e["seat"]) for e in events if e["type"] in ("left", "joined", "returned")]
