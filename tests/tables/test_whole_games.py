"""Four players finish a game across two servers while the keys are rotated."""

from contextlib import ExitStack
from itertools import count

import pytest

from phase10_service.tables.token.sealing import new_key
from tests.api import OverHttp, Sitters
from tests.servers import KEY, redis, referee
from tests.tables.clocked import Clocked

NEW = new_key()
# By the move at which it happens: which replica restarts, and with what keys.
ROLLOUT = {
    10: (0, f"{KEY},{NEW}"),
    20: (1, f"{KEY},{NEW}"),
    30: (0, f"{NEW},{KEY}"),
    40: (1, f"{NEW},{KEY}"),
    50: (0, NEW),
    60: (1, NEW),
}


@pytest.mark.full
@pytest.mark.parametrize("with_guard", [False, True])
def test_a_game_outlasts_a_key_rotation(tmp_path, with_guard):
    with ExitStack() as stack:
        url = stack.enter_context(redis(tmp_path)).url if with_guard else None
        servers = [stack.enter_context(referee(tmp_path, PHASE10_GUARD_URL=url)) for _ in range(2)]
        dealer = Clocked(PHASE10_GUARD_URL=url or "")
        table = Sitters(dealer, 4, rules={"preset": "five_phases"})
        for made in count():
            if made in ROLLOUT:
                which, keys = ROLLOUT[made]
                servers[which].stop()
                servers[which].environment["PHASE10_SECRET_KEYS"] = keys
                servers[which].start()
            table.client = OverHttp(servers[made % 2].url)
            view = table.step()["view"]
            assert (view["moves_made"], view["guarded"]) == (made + 1, with_guard)
            assert len(table.token) <= 2000
            if table.over:
                break
    assert made > max(ROLLOUT)
    assert len(view["players"][view["winners"][0]]["completed"]) == 5
