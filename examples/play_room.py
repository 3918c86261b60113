"""One phone in a room, with the standard library alone. Run it once for each player.

Without --invite it opens a room and prints the invite, which is all that the others need.
Ctrl-C leaves the room, and a bot plays on. After `kill -9`, start another with --invite and --seat:
it takes the seat over once a bot plays it and the lost key is no longer here. docs/phone.md
explains each step.
"""

import argparse
import json
import os
import random
import secrets
import signal
import sys
import time
from contextlib import suppress
from datetime import datetime
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from play_game import promise

LONGEST_WAIT = 25
MOVES_IN_A_REQUEST = 5000
TRIES = 60
# Someone else changed the table first. The next look at it shows how.
OVERTAKEN = ("stale_token", "not_your_turn", "too_early", "game_over")


class RefusedError(Exception):
    def __init__(self, problem):
        super().__init__(f"Refused with {problem['status']} {problem['code']}: {problem['detail']}")
        self.code = problem["code"]


class Phone:
    def __init__(self, url, name):
        self.url, self.name, self.connected = url, name, False
        # An app stores these two. This one forgets its key when it stops, unless it is given one.
        self.key, self.invite = os.environ.get("PHONE_KEY") or secrets.token_urlsafe(32), None

    def post(self, path, keyed=True, **body):
        """Every request is safe to repeat, so once connected, one with no answer is sent again."""
        headers = {"Content-Type": "application/json"}
        if keyed:
            headers["Authorization"] = f"Bearer {self.key}"
        request = Request(f"{self.url}/v1/{path}", json.dumps(body).encode(), headers)
        for _ in range(TRIES if self.connected else 1):
            try:
                with urlopen(request, timeout=LONGEST_WAIT + 10) as response:
                    answer, self.connected = json.load(response), True
                # A wait that the service had to cut short says when to ask again.
                time.sleep(int(response.headers.get("Retry-After", 0)))
                return answer
            except HTTPError as error:
                failure = RefusedError(json.load(error))
                if error.code not in (429, 503):
                    break
            except (OSError, HTTPException) as error:
                failure = error
            time.sleep(1)
        raise failure

    def room(self, action, **body):
        return self.post(f"rooms/{action}", invite=self.invite, **body)["room"]


def own_entry(room):
    for member in room["members"]:
        if member["id"] == room.get("you"):
            return member
    sys.exit("You were removed from the room.")


def next_game(phone, after, players):
    """The room, once it has dealt a later game. The host deals when enough have joined."""
    room = phone.room("view")
    while room["game"] <= after:
        if own_entry(room).get("host") and (after or len(room["members"]) >= players):
            room = phone.room("start", game=after + 1)
        else:
            room = phone.room("view", since=room["version"], wait=LONGEST_WAIT)
    return room


def next_change(phone, table):
    """Wait for the others. Past the deadline, a seated player has a bot finish the late turn."""
    view, seconds = table["view"], LONGEST_WAIT
    if (seated := "seat" in view) and "deadline" in view:
        seconds = datetime.fromisoformat(view["deadline"]).timestamp() - time.time()
        if seconds < 0:
            with suppress(RefusedError):
                return phone.post("tables/timeout", token=table["token"])
    wait = min(LONGEST_WAIT, max(0, int(seconds)) + 1)
    return phone.post("tables/view", seated, token=table["token"], since=view["seq"], wait=wait)


def take_seat(phone, seat):
    """After a lost key: free its seat as soon as that is allowed, and take it over."""
    room = phone.room("view")
    while room.get("under_way"):
        holder = next((each for each in room["members"] if each.get("seat") == seat), None)
        if holder is None:
            phone.room("join", seat=seat)
            return
        if holder.get("away") and not holder.get("here"):
            room = phone.room("leave", member=holder["id"])
        else:
            # Neither `away` nor `here` ends a wait.
            room = phone.room("view", since=room["version"], wait=2)


def choose(view, moves):
    if moves[0]["type"] != "discard":
        return moves[0]
    phase = view["players"][view["seat"]].get("phase", 1)
    kinds = {group["kind"] for group in view["rules"]["phases"][phase - 1]["groups"]}
    discards = [move for move in moves if move["type"] == "discard"]
    return min(
        discards, key=lambda m: promise(m["card"], view["hand"], kinds) + random.gauss(0, 0.3)
    )


def play(phone, room, pause):
    """Play the room's game to its end, or watch it. The result is the last look at the table."""
    seat = own_entry(room).get("seat")
    print(f"Game {room['game']}: {'watching' if seat is None else f'in seat {seat}'}.")
    table = phone.post("tables/view", seat is not None, token=room["token"], since=0, wait=1)
    while (view := table["view"])["status"] == "playing":
        own = {} if seat is None else view["players"][seat]
        try:
            # A seat that was taken over is away too, but only the next deal ends that.
            if own.get("away") and not own.get("awaits_deal"):
                table = phone.post("tables/return", token=table["token"])
            elif table["legal_moves"]:
                time.sleep(pause)
                move = choose(view, table["legal_moves"])
                table = phone.post("tables/moves", token=table["token"], moves=[move])
            else:
                table = next_change(phone, table)
        except RefusedError as refusal:
            if refusal.code not in OVERTAKEN:
                raise
            table = phone.post("tables/view", token=table["token"])
    return table


def replayed(phone, token):
    """The last state of an open game that is played from the table's record."""
    record = phone.post("tables/record", False, token=token)["record"]
    state = phone.post("games", False, **record["game"])["state"]
    for at in range(0, len(record["moves"]), MOVES_IN_A_REQUEST):
        moves = record["moves"][at : at + MOVES_IN_A_REQUEST]
        state = phone.post("games/moves", False, state=state, moves=moves)["state"]
    return state


def result(game):
    scores = ", ".join(str(player["score"]) for player in game["players"])
    winners = " and ".join(map(str, game["winners"]))
    return f"{f'seat {winners}' if winners else 'nobody'} wins; the scores are {scores}."


def main(phone, options):
    if options.invite:
        phone.invite = options.invite
        phone.room("join", name=phone.name)
        if options.seat is not None:
            take_seat(phone, options.seat)
    else:
        phone.invite = phone.post("rooms", name=phone.name, **options.setup)["room"]["invite"]
        print(f"Invite: {phone.invite}")
    game = 0
    while game < options.games:
        room = next_game(phone, game, options.players)
        game, table = room["game"], play(phone, room, options.pause)
        print(f"Game {game}: {result(table['view'])}")
        print(f"Its record: {result(replayed(phone, table['token']))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--name")
    parser.add_argument("--invite", help="join this room")
    parser.add_argument("--seat", type=int, help="take this seat back, after a lost key")
    parser.add_argument("--players", type=int, default=4, help="how many the host waits for")
    parser.add_argument("--games", type=int, default=2, help="stop after this game")
    parser.add_argument("--pause", type=float, default=0.2, help="seconds before each move")
    parser.add_argument(
        "--setup",
        type=json.loads,
        default={"rules": {"sequence": [1, 2]}, "turn_seconds": 5},
        help="the new room's choices, as JSON",
    )
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    own = Phone(arguments.url.rstrip("/"), arguments.name)
    try:
        main(own, arguments)
    except KeyboardInterrupt:
        # Someone who was removed has nothing to leave.
        with suppress(RefusedError):
            own.room("leave")
        print("Left the room.")
    except RefusedError as refusal:
        sys.exit(str(refusal))
    except (OSError, HTTPException, ValueError) as error:
        sys.exit(f"No referee answers at {arguments.url}: {error}")
