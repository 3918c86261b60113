"""Deals that no request seeds: new ones for users, and the same ones for each run of a test."""

from tests import seeding
from tests.api import OverHttp, Sitters
from tests.servers import referee


def first_secrets(folder, **settings):
    """Seeds, hands, seat keys and invites from a server that has just started."""
    seeding.restart("first secrets")
    found = []
    with referee(folder, 2, PHASE10_GUARD_URL=f"sqlite:///{folder}/guard", **settings) as server:
        api = OverHttp(server.url)
        for _ in range(5):
            table = Sitters(api)
            found += [
                api.ok("/v1/games", players=[{}, {}])["state"]["seed"],
                tuple(table.view(0)["view"]["hand"] + table.view(1)["view"]["hand"]),
                table.keys[0],
                api.ok("/v1/rooms", table.keys[0], name="Ann")["room"]["invite"],
            ]
    return found


def test_no_secret_comes_twice_even_after_a_restart(tmp_path_factory):
    unseeded = {seeding.VARIABLE: None}
    one, other = (first_secrets(tmp_path_factory.mktemp("server"), **unseeded) for _ in range(2))
    assert len({*one, *other}) == 40


def test_a_test_gets_the_same_deals_whichever_worker_answers(tmp_path_factory):
    one, other = (first_secrets(tmp_path_factory.mktemp("server")) for _ in range(2))
    assert one == other and len(set(one)) == 20
