"""Tables that a backend opens and phones play."""

from tests.backend.receiver import BACKEND_KEY
from tests.tables.arranged import NO_SKIPS
from tests.tables.clocked import Party

STATUS, RESIGN, END = (f"/v1/tables/{route}" for route in ("status", "resign", "end"))


def backend(api):
    return api.with_headers({"X-API-Key": BACKEND_KEY})


def opened(api, players=2, **request):
    table = Party(backend(api), players, **{"rules": NO_SKIPS} | request)
    table.client = api
    return table


def status(table):
    """By the table's first token. The table then goes on from the newest."""
    (found,) = table.client.ok(STATUS, tokens=[table.created["token"]])["tables"]
    table.token = found["token"]
    table.last = table.view(None)
    return found
