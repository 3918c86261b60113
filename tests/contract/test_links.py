"""Every link of the contract, followed as it is written."""

import re

import orjson
import pytest

from phase10_service.contract import contract_json
from tests.api import DRAW

PATHS = orjson.loads(contract_json())["paths"]
OPERATIONS = {
    op["operationId"]: (path, op) for path, methods in PATHS.items() for op in methods.values()
}
LINKS = {
    f"{source} {name}": (source, link)
    for source, (_, operation) in OPERATIONS.items()
    for name, link in operation["responses"]["200"].get("links", {}).items()
}


def filled(template, answer):
    if isinstance(template, dict):
        return {name: filled(value, answer) for name, value in template.items()}
    if isinstance(template, list):
        return [filled(value, answer) for value in template]
    if not template.startswith("$response.body#/"):
        return re.sub(r"\{(.*?)\}", lambda inner: filled(inner[1], answer), template)
    for step in template.split("/")[1:]:
        answer = answer[int(step) if isinstance(answer, list) else step]
    return answer


@pytest.fixture(scope="module")
def answers(api):
    game = api.ok("/v1/games", players=[{}, {}], seed="links")
    table = api.ok("/v1/tables", players=[{}, {}], rules={"deck": {"skips": 0}})
    drawn = api.ok(
        "/v1/tables/moves", table["seat_keys"][0]["key"], token=table["token"], moves=[DRAW]
    )
    return {
        "list_presets": api.flask.get("/v1/rules").json,
        "create_game": game,
        "make_game_moves": api.ok("/v1/games/moves", state=game["state"], moves=[DRAW]),
        "create_table": table,
        "make_table_moves": drawn,
        "time_out_turn": drawn,  # It answers as a move does.
    }


@pytest.mark.parametrize(("source", "link"), LINKS.values(), ids=LINKS)
def test_a_link_makes_a_request_that_is_understood(api, answers, source, link):
    path, given = OPERATIONS[link["operationId"]][0], filled(link, answers[source])
    parameters = given.get("parameters", {})
    if "x-requestBody" not in link:
        assert api.flask.get(path.format(**parameters)).status_code == 200
        return
    key = parameters.get("header.Authorization", "").removeprefix("Bearer ")
    if link["operationId"] == "time_out_turn":
        api.refused("no_deadline", path, key, **given["x-requestBody"])
    else:
        api.ok(path, key, **given["x-requestBody"])
