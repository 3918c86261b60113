"""A room takes requests of every kind in random order, each of them twice."""

import random

import pytest

from tests.api import eager
from tests.rooms.friends import Friends
from tests.tables.clocked import Clocked

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
RULES = [
    {},
    {"preset": "masters"},
    {"phases": [{"groups": [{"kind": "set", "size": 2}]}]},
    {"skip_target": "next", "turned_up": "numbered", "wild_swap": True, "extra_melds": True},
]
SHORT = {"max_rounds": 2, "max_turns": 10, "max_players": 4}


def is_resting(view):
    return all("bot" in player or "resigned" in player for player in view["players"])


def random_request(friends, rng, room):
    """The path, who sends it, and the body."""
    who, invite = rng.choice(NAMES), {"invite": friends.invite}
    host = rng.choice([who, *[member["name"] for member in room["members"][:1]]])
    members = room["members"] or [{"id": 1, "name": who}]
    bots = ["easy"] * rng.randrange(3)
    chosen = [{"member": each["id"]} for each in rng.sample(members, rng.randint(0, len(members)))]
    players = [*chosen, *[{"bot": level, "score": rng.randrange(50)} for level in bots]]
    requests = [
        ("rooms/update", host, invite | rng.choice([{"players": players}, {"turn_seconds": 0}])),
        ("rooms/update", host, invite | {"paused": rng.random() < 0.3, "turn_seconds": 30}),
        ("rooms/start", host, invite | {"game": room["game"] + 1, "players": players}),
        ("rooms/join", who, invite | {"name": who}),
        ("rooms/join", who, invite | {"name": who, "seat": rng.randrange(4)}),
        ("rooms/leave", who, invite | rng.choice([{}, {"member": rng.choice(members)["id"]}])),
        ("rooms/update", who, invite | {"rules": rng.choice(RULES) | SHORT, "bots": bots}),
        ("rooms/start", members[0]["name"], invite | {"game": room["game"] + 1}),
    ]
    if "token" not in room:
        return rng.choice(requests)
    token = {"token": room["token"]}
    requests += [("tables/leave", who, token | {"level": "easy"})]
    requests += [(f"tables/{route}", who, token) for route in ("return", "timeout", "timeout")]
    if rng.random() < 0.05:
        ending = ("rooms/end", host, invite | {"game": room["game"]})
        return rng.choice([ending, ("tables/resign", who, token)])
    resting = is_resting(friends.at_table("view", None)["view"])
    # It fails if the turn is left with a seat that no member holds.
    mover = None if resting else friends.mover()
    if mover and rng.random() < 0.5:
        move = eager(friends.at_table("view", mover)["legal_moves"], rng)
        return "tables/moves", mover, token | {"moves": [move]}
    return rng.choice(requests)


def settled(room):
    """What a refused request leaves as it is. Its caller is here, and may restart the clock."""
    members = [(each["id"], each.get("seat"), each.get("away")) for each in room["members"]]
    return room | {"members": members, "token": None, "expires_at": None}


def check_table(friends, room, replayed):
    view = friends.at_table("view", None, token=room["token"])["view"]
    held = {member["seat"] for member in room["members"] if "seat" in member}
    assert ("under_way" in room) == (view["status"] == "playing")
    if view["status"] == "playing":
        present = {seat for seat, player in enumerate(view["players"]) if "bot" not in player}
        assert is_resting(view) or view["turn"]["seat"] in present
        assert all(seat in held or "resigned" in view["players"][seat] for seat in present)
        has_clock = "turn_seconds" in view and not is_resting(view) and "paused" not in room
        assert ("deadline" in view) == has_clock
    elif room["game"] not in replayed:
        record = friends.at_table("record", None)["record"]
        state = friends.api.ok("/v1/games", **record["game"])["state"]
        state = friends.api.ok("/v1/games/moves", state=state, moves=record["moves"])["state"]
        for field in ("status", "rounds", "winners"):
            assert state[field] == view[field]
        replayed.add(room["game"])


@pytest.mark.full
@pytest.mark.parametrize("seed", range(len(RULES)))
def test_no_game_gets_stuck_no_repeat_does_harm_and_each_record_replays(url, seed):
    api, rng, replayed = Clocked(PHASE10_GUARD_URL=url), random.Random(seed), set()
    friends = Friends(api, "Ann", "Bob", rules=RULES[seed % len(RULES)] | SHORT)
    while len(replayed) < 5:
        api.now_ms += rng.choice([1000, 31_000, 301_000])
        before = friends.view()
        path, who, body = random_request(friends, rng, before)
        status, answer = api.call(f"/v1/{path}", friends.keys[who], **body)
        room = friends.view()
        if answer.get("code") == "removed":
            del friends.keys[who]
            continue
        assert status < 500 and (status == 200 or settled(room) == settled(before)), (path, answer)
        assert sum("host" in member for member in room["members"]) == bool(room["members"])
        assert api.call(f"/v1/{path}", friends.keys[who], **body) == (status, answer), path
        assert friends.view() == room, path
        if "token" in room:
            check_table(friends, room, replayed)
