"""Leaving a room, being removed from it, and taking over a seat."""

from tests.rooms.friends import (
    NO_SKIPS,
    SHORT,
    Friends,
    flagged,
    playing,
    seat_events,
    table_events,
)

TWO_ROUNDS = SHORT | {"max_rounds": 2}


def test_leaving_gives_the_seat_to_a_bot_and_kills_the_key(api):
    friends = playing(api, "Ann", "Bob", "Cy")
    leaver, old = friends.mover(), friends.view()["token"]
    seat = friends.seats()[leaver]
    room = friends.ok("leave", leaver)
    assert "you" not in room and leaver not in friends.seats()
    assert friends.ok("leave", leaver) == room
    player = friends.at_table("view", None)["view"]["players"][seat]
    assert (player["away"], player["bot"]) == (True, "normal")
    assert seat_events(friends) == [("left", seat)]
    for route in ("view", "return", "leave", "hint"):
        api.refused("invalid_seat_key", f"/v1/tables/{route}", friends.keys[leaver], token=old)
    assert friends.finish()["status"] == "over"


def test_the_longest_standing_member_follows_the_host(api):
    friends = Friends(api, "Ann", "Bob", "Cy")
    friends.ok("leave", "Ann")
    assert [(m["id"], m["name"], m.get("host")) for m in friends.join("Ann")["members"]] == [
        (2, "Bob", True),
        (3, "Cy", None),
        (4, "Ann", None),
    ]
    friends.refused("not_host", "start", "Ann", game=1)


def test_whoever_joins_an_empty_room_is_its_host(api):
    friends = Friends(api, "Ann")
    assert friends.ok("leave", "Ann")["members"] == []
    assert friends.join("Bob")["members"] == [{"id": 2, "name": "Bob", "here": True, "host": True}]


def test_the_last_person_may_leave_and_the_game_rests_until_one_returns(api):
    friends = playing(api, "Ann", "Bob", bots=["easy"])
    friends.at_table("leave", "Bob")
    before = friends.at_table("view", None)["view"]
    friends.ok("leave", "Ann")
    resting = friends.at_table("view", None)["view"]
    assert (resting["turn"], resting["seq"]) == (before["turn"], before["seq"] + 2)
    assert "deadline" not in resting
    assert "deadline" in friends.at_table("return", "Bob")["view"]
    assert friends.finish()["status"] == "over"


def test_no_seat_of_a_finished_game_can_be_taken(api):
    friends = playing(api, "Ann", "Bob", bots=["easy"])
    over = friends.finish()
    friends.ok("leave", "Bob")
    for seat in range(3):
        friends.refused("game_over", "join", "Cy", seat=seat)
    assert "seat" not in friends.join("Cy")["members"][-1] and not friends.is_seated("Cy")
    assert friends.at_table("view", None)["view"]["players"] == over["players"]


def test_the_host_removes_anyone_and_a_repeat_removes_nobody_else(api):
    friends = playing(api, "Ann", "Bob", "Cy")
    bob = friends.id_of("Bob")
    friends.refused("not_host", "leave", "Cy", member=bob)
    friends.refused("invalid_seat_key", "leave", "a stranger", member=bob)
    friends.refused("invalid_seat_key", "leave", "a stranger")
    friends.refused("unknown_member", "leave", "Ann", member=4)
    friends.ok("leave", "Ann", member=bob)
    friends.refused("invalid_seat_key", "leave", "Bob", member=friends.id_of("Cy"))
    friends.join("Di", seat=1)
    assert friends.view("Ann") == friends.ok("leave", "Ann", member=bob)
    assert friends.seats() == {"Ann": 0, "Cy": 2, "Di": 1} and not friends.is_seated("Bob")


def test_a_member_may_name_themselves(api):
    friends = Friends(api, "Ann", "Bob")
    assert friends.ok("leave", "Bob", member=2) == friends.ok("leave", "Bob", member=2)
    assert friends.seats() == {"Ann": None}


def test_someone_who_is_away_keeps_their_seat_until_they_are_gone_and_removed(api, skip_ahead):
    friends = playing(api, "Ann", "Bob", "Cy")
    friends.at_table("leave", "Ann")
    assert [member.get("away") for member in friends.view()["members"]] == [True, None, None]
    friends.refused("seat_taken", "join", "Di", seat=0)
    assert "away" in friends.join("Ann", seat=0)["members"][0]
    friends.at_table("return", "Ann")
    friends.refused("not_host", "leave", "Cy", member=1)
    friends.at_table("leave", "Ann")
    friends.refused("not_host", "leave", "Cy", member=1)
    skip_ahead(41)
    assert friends.ok("leave", "Cy", member=1)["members"][0]["name"] == "Bob"
    assert seat_events(friends) == [("left", 0), ("returned", 0), ("left", 0)]


def test_a_seat_changes_hands_at_the_next_deal(api):
    friends = playing(api, "Ann", "Bob", bots=["easy"], rules=TWO_ROUNDS)
    room = friends.join("Cy", seat=2)
    assert friends.join("Cy", seat=2) == room and room["bots"] == ["easy"]
    assert seat_events(friends) == [("joined", 2)]
    while (public := friends.at_table("view", None, since=0))["view"]["round"] == 1:
        seated = public | {"view": public["view"] | {"seat": 2}}
        assert friends.at_table("view", "Cy", since=0) == seated
        assert friends.at_table("return", "Cy") == seated | {"events": []}
        assert friends.call_table("hint", "Cy")[1]["code"] == "not_your_turn"
        assert friends.call_table("analysis", "Cy")[1]["code"] == "not_your_turn"
        assert public["view"]["players"][2].items() >= {"name": "Cy", "away": True}.items()
        friends.move()
    mine = friends.at_table("view", "Cy", since=0)
    assert len(mine["view"]["hand"]) == 10
    assert not mine["view"]["players"][2].keys() & {"bot", "away", "awaits_deal"}
    deal = max(event["seq"] for event in mine["events"] if event["type"] == "dealt")
    assert min(event["seq"] for event in mine["events"] if "private" in event) > deal
    scores = [player["score"] for player in friends.finish()["players"]]
    record = friends.at_table("record", "Cy")["record"]
    game = api.ok("/v1/games", **record["game"])
    replayed = api.ok("/v1/games/moves", state=game["state"], moves=record["moves"])["state"]
    assert [player["score"] for player in replayed["players"]] == scores


def test_a_newcomer_whom_no_deal_reaches_is_not_named_in_the_result(api):
    friends = playing(api, "Ann", "Bob", "Cy")
    friends.ok("leave", "Bob")
    friends.join("Di", seat=1)
    assert [player["name"] for player in friends.finish()["players"]] == ["Ann", "Bob", "Cy"]
    assert "hand" not in friends.at_table("view", "Di")["view"]


def test_bots_play_on_to_the_deal_for_a_newcomer_to_a_resting_game(api):
    friends = playing(api, "Ann", bots=["easy"], rules=TWO_ROUNDS)
    friends.ok("leave", "Ann")
    friends.join("Bob", seat=1)
    view = friends.at_table("view", "Bob")["view"]
    assert (view["round"], view["turn"]["seat"], "deadline" in view) == (2, 1, True)


def test_a_watcher_takes_a_seat_and_a_player_keeps_theirs(api):
    friends = playing(api, "Ann", "Bob", bots=["easy", "easy"])
    friends.join("Cy")
    friends.ok("join", "Cy", seat=3)
    assert friends.view("Cy") == friends.join("Cy", seat=2)
    assert friends.seats() == {"Ann": 0, "Bob": 1, "Cy": 3}
    assert friends.at_table("view", "Cy")["view"]["players"][3]["name"] == "Cy"


def test_wrong_seats(api):
    friends = Friends(api, "Ann", "Bob", bots=["easy"])
    friends.refused("unknown_seat", "join", "Cy", seat=0)
    friends.start()
    friends.refused("unknown_seat", "join", "Cy", seat=3)
    friends.refused("seat_taken", "join", "Cy", seat=1)
    friends.refused("seat_taken", "join", "Ann", seat=1, name="Anna")


def test_the_way_back_after_the_host_s_key_is_lost(api, skip_ahead):
    # A round may end before Ann is away, so the game has rounds to spare.
    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS | {"max_rounds": 5})
    while "away" not in friends.view()["members"][0]:
        if friends.mover() == "Ann":
            friends.stay("Bob", 301, skip_ahead)
            friends.at_table("timeout", "Bob")
        else:
            friends.move()
    friends.join("Ann again")
    friends.ok("leave", "Ann again", member=1)
    friends.join("Ann again", seat=0)
    joined_in = friends.at_table("view", None)["view"]["round"]
    while "hand" not in (view := friends.at_table("view", "Ann again")["view"]):
        friends.move()
    assert view["round"] == joined_in + 1 and "away" not in view["players"][0]
    assert not friends.is_seated("Ann")


def test_a_removed_key_is_told_so_and_cannot_join_again(api):
    friends = playing(api, "Ann", "Bob", "Cy")
    friends.ok("leave", "Ann", member=2)
    friends.ok("leave", "Cy")
    assert friends.view("Bob")["removed"] and "removed" not in friends.view("Cy")
    for body in ({}, {"seat": 1}):
        friends.refused("removed", "join", "Bob", **body)
    assert friends.join("Cy")["you"] == 4


def test_a_seat_that_was_given_up_differs_from_one_on_a_break(api):
    friends = playing(api, "Ann", "Bob", "Cy", "Di", rules=NO_SKIPS)
    friends.at_table("leave", "Di")
    friends.at_table("leave", "Cy")
    friends.ok("leave", "Ann", member=3)
    friends.ok("leave", "Bob")
    players = friends.at_table("view", None)["view"]["players"]
    assert [(each.get("away"), each.get("vacant")) for each in players] == [
        (None, None),
        (True, True),
        (True, True),
        (True, None),
    ]
    assert table_events(friends) == ["left", "left", "removed", "left", "vacated"]
    friends.join("Ed", seat=2)
    assert "vacant" not in friends.at_table("view", None)["view"]["players"][2]


def test_the_log_keeps_who_did_what(api):
    friends = playing(api, "Ann", "Bob", rules=NO_SKIPS | {"max_rounds": 2})
    friends.ok("leave", "Ann", member=2)
    friends.join("Cy", seat=1)
    friends.ok("leave", "Cy")
    friends.join("Di", seat=1)
    events = api.ok("/v1/tables/view?lang=en", token=friends.view()["token"], since=0)["events"]
    assert [event["text"] for event in events if event.get("seat") == 1][1:] == [
        "Bob left the table.",
        "Bob was removed from the room.",
        "Cy took over from Bob.",
        "Cy gave up the seat.",
        "Di took over from Bob.",
    ]
    while "hand" not in (mine := friends.at_table("view", "Di", since=0))["view"]:
        friends.move()
    deal = max(event["seq"] for event in mine["events"] if event["type"] == "dealt")
    assert mine["view"]["seated_since"] == deal


def test_a_seat_that_has_resigned_is_neither_away_nor_free(api):
    friends = playing(api, "Ann", "Bob", "Cy")
    friends.at_table("leave", "Bob")
    friends.at_table("resign", "Bob")
    assert flagged(friends, "away") == []
    friends.ok("leave", "Bob")
    friends.refused("already_resigned", "join", "Di", seat=1)
    assert friends.finish()["players"][1]["rank"] == 3
