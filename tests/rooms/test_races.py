"""Two requests at once, and a request that dies half way.

A race is staged: the second request runs in full just before one of the first's calls to the guard.
Trying each call in turn covers every place at which a whole request can come between.
"""

from itertools import count

import pytest

from phase10_service.guard import unavailable
from tests.api import DRAW
from tests.guard.staging import before_call
from tests.rooms.friends import NO_SKIPS, Friends, playing, seat_events, table_events
from tests.sizes import quick_only


def races(prepare, first, second):
    """For each interleaving: the friends, and the code of each request's answer ("" if none)."""
    for number in count():
        friends = prepare()
        friends.token = friends.view().get("token")
        with before_call(number, lambda friends=friends: second(friends)) as results:
            answer = first(friends)
        if not results:
            assert number >= 2
            return
        yield friends, *(body.get("code", "") for _, body in (answer, *results))


def room(route, who, **body):
    return lambda friends: friends.call(route, who, **body)


def table(route, who, **body):
    return lambda friends: friends.call_table(route, who, token=friends.token, **body)


def test_two_joins_for_the_last_place(api, monkeypatch):
    def prepare():
        return Friends(api, "Ann")

    monkeypatch.setattr("phase10_service.rooms.room.MOST_MEMBERS", 2)
    for friends, bob, cy in races(prepare, room("join", "Bob"), room("join", "Cy")):
        assert sorted([bob, cy]) == ["", "room_full"]
        assert len(friends.seats()) == 2 and friends.id_of("Cy" if bob else "Bob") == 2


def test_two_joins_for_one_seat(api):
    def prepare():
        return playing(api, "Ann", bots=["easy"])

    for friends, bob, cy in races(prepare, room("join", "Bob", seat=1), room("join", "Cy", seat=1)):
        assert sorted([bob, cy]) == ["", "seat_taken"]
        assert (friends.is_seated("Bob"), friends.is_seated("Cy")) == (not bob, not cy)
        assert len(friends.seats()) == 2 and seat_events(friends) == [("joined", 1)]


def test_two_starts(api):
    tokens = []

    def start(friends):
        status, answer = friends.call("start", "Ann", game=1)
        tokens.append(answer["room"]["token"])
        return status, answer

    for friends, *codes in races(lambda: Friends(api, "Ann", "Bob"), start, start):
        assert codes == ["", ""] and tokens[-2:] == [friends.view()["token"]] * 2


@pytest.mark.parametrize("order", quick_only([1, -1], 1))
def test_a_join_against_a_start(api, order):
    requests = [room("join", "Cy", name="Cy"), room("start", "Ann", game=1)][::order]
    for friends, *codes in races(lambda: Friends(api, "Ann", "Bob"), *requests):
        seat, players = friends.seats()["Cy"], friends.at_table("view", None)["view"]["players"]
        assert codes == ["", ""]
        assert (seat, len(players), friends.is_seated("Cy")) in ((2, 3, True), (None, 2, False))


@pytest.mark.parametrize("order", quick_only([1, -1], 1))
def test_a_leave_against_a_move(api, order):
    requests = [room("leave", "Bob"), table("moves", "Ann", moves=[DRAW])][::order]
    for friends, *codes in races(lambda: playing(api, "Ann", "Bob", rules=NO_SKIPS), *requests):
        leave, move = codes[::order]
        view = friends.at_table("view", "Ann")["view"]
        assert (leave, move, len(view["hand"])) in (("", "", 11), ("", "stale_token", 10))
        assert seat_events(friends) == [("left", 1)] and not friends.is_seated("Bob")


@pytest.mark.parametrize("second", quick_only([room, table], table))
def test_the_last_two_leave_at_once_and_the_game_rests(api, second):
    requests = room("leave", "Ann"), second("leave", "Bob")
    for friends, *codes in races(lambda: playing(api, "Ann", "Bob", rules=NO_SKIPS), *requests):
        view = friends.at_table("view", None)["view"]
        assert codes == ["", ""] and not friends.is_seated("Ann")
        assert all(player["away"] for player in view["players"])
        assert "turn" in view and "deadline" not in view
        if second is table:
            assert "deadline" in friends.at_table("return", "Bob")["view"]
            assert friends.mover() == "Bob"


def test_a_late_request_does_not_put_a_seat_back(api):
    def leave_and_be_replaced(friends):
        friends.call("leave", "Bob")
        return friends.call("join", "Cy", name="Cy", seat=1)

    def prepare():
        return playing(api, "Ann", bots=["easy"])

    for friends, *_ in races(prepare, room("join", "Bob", seat=1), leave_and_be_replaced):
        assert friends.is_seated("Cy") and not friends.is_seated("Bob")
        assert seat_events(friends) in ([("joined", 1)], [("joined", 1)] * 2)


@pytest.mark.parametrize("order", quick_only([1, -1], 1))
def test_a_join_against_closing(api, order):
    def close(friends):
        status, answer = friends.call("update", "Ann", closed=True)
        friends.closed_with = answer["room"]["members"]
        return status, answer

    for friends, *codes in races(
        lambda: Friends(api, "Ann"), *[room("join", "Bob"), close][::order]
    ):
        ids = [member["id"] for member in friends.view("Ann")["members"]]
        assert (*codes[::order], ids) in (("", "", [1, 2]), ("room_closed", "", [1]))
        assert [member["id"] for member in friends.closed_with] == ids


@pytest.mark.parametrize("order", quick_only([1, -1], 1))
def test_an_end_against_a_move(api, order):
    requests = [room("end", "Ann", game=1), table("moves", "Ann", moves=[DRAW])][::order]
    for friends, *codes in races(lambda: playing(api, "Ann", "Bob", rules=NO_SKIPS), *requests):
        moves = [move["type"] for move in friends.at_table("record", None)["record"]["moves"]]
        assert (*codes[::order], moves) in (("", "", ["draw", "end"]), ("", "stale_token", ["end"]))


def test_a_late_end_spares_the_rematch(api):
    def end_and_deal_again(friends):
        friends.call("end", "Ann", game=1)
        return friends.call("start", "Ann", game=2)

    requests = room("end", "Ann", game=1), end_and_deal_again
    for friends, *codes in races(lambda: playing(api, "Ann", "Bob"), *requests):
        assert codes == ["", ""] and friends.view()["under_way"]


def test_a_pause_against_going_on(api):
    requests = room("update", "Ann", paused=True), room("update", "Ann", paused=False)
    for friends, *_ in races(lambda: playing(api, "Ann", "Bob"), *requests):
        view = friends.at_table("view", "Bob", token=friends.token)["view"]
        assert friends.view().get("paused") == view.get("paused") != ("deadline" in view)


def test_two_who_come_back_at_once_set_the_clock_anew_once(api, skip_ahead):
    def prepare():
        friends = playing(api, "Ann", "Bob")
        skip_ahead(301)
        return friends

    for friends, *codes in races(
        prepare, table("view", "Ann", since=0, wait=1), table("timeout", "Bob")
    ):
        assert codes == ["", "stale_token"] and table_events(friends) == ["clock_reset"]


def test_the_host_and_a_deputy_deal_one_game(api, skip_ahead):
    def prepare():
        friends = Friends(api, "Ann", "Bob")
        skip_ahead(41)
        return friends

    own_way = room("start", "Bob", game=1, players=[{"member": 2}, {"bot": "easy"}])
    for friends, bob, ann in races(prepare, own_way, room("start", "Ann", game=1)):
        assert (bob in ("", "not_host"), ann, friends.view()["game"]) == (True, "", 1)
        assert friends.is_seated("Ann") == (friends.seats()["Ann"] is not None)


def crashes(prepare, request):
    """The friends, after the request has died before each of its calls to the guard in turn."""

    def crash():
        raise unavailable("This replica has died.")

    for number in count():
        friends = prepare()
        with before_call(number, crash):
            status, _ = request(friends)
        yield friends
        if status == 200 and number > 10:
            return


@pytest.mark.parametrize(
    ("request_", "who", "seat", "event"),
    [
        (room("leave", "Bob"), "Bob", None, ("left", 1)),
        (room("join", "Cy", name="Cy", seat=2), "Cy", 2, ("joined", 2)),
    ],
    ids=["leave", "join"],
)
def test_after_a_crash_the_table_agrees_with_the_room(api, request_, who, seat, event):
    done = set()
    for friends in crashes(lambda: playing(api, "Ann", "Bob", bots=["easy"]), request_):
        seated = friends.seats().get(who)
        done.add(seated == seat)
        assert friends.is_seated(who) == (seated is not None)
        assert request_(friends)[0] == 200
        assert (friends.seats().get(who), seat_events(friends)) == (seat, [event])
    assert done == {True, False}


def test_after_a_crash_the_table_is_paused_just_if_the_room_is(api):
    seen = set()
    for friends in crashes(lambda: playing(api, "Ann", "Bob"), room("update", "Ann", paused=True)):
        seen.add(paused := friends.view().get("paused"))
        assert friends.at_table("view", None)["view"].get("paused") == paused
    assert seen == {True, None}


def test_after_a_crash_a_start_can_be_sent_again(api):
    for friends in crashes(lambda: Friends(api, "Ann", "Bob"), room("start", "Ann", game=1)):
        before, after = friends.view(), friends.ok("start", "Ann", game=1)
        assert after["game"] == 1 and before.get("token") in (None, after["token"])
        assert friends.is_seated("Bob")
