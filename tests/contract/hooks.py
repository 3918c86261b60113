"""Helps Schemathesis past what it cannot make up: whole states, tokens and seat keys."""

import atexit
import json
import os
import time
from collections import Counter
from functools import cache
from itertools import cycle

import requests
import schemathesis

_PLAYERS = [{}, {"bot": "easy"}]
_HAND = ["R3", "B3", "G3", "R7", "B8", "W", "Y10", "G12", "S", "Y1"]
_statuses = Counter()
_real_tokens = set()
# Some requests stay as they were generated, so that the refusals are fuzzed too.
_helped = cycle([True, True, False])


@schemathesis.hook
def before_load_schema(context, raw_schema):
    for path in raw_schema["paths"].values():
        for operation in path.values():
            for link in operation["responses"]["200"].get("links", {}).values():
                if "x-requestBody" in link:
                    link["requestBody"] = link.pop("x-requestBody")


def _post(base_url, path, **body):
    key = os.environ.get("API_KEY")
    headers = {"X-API-Key": key} if key else {}
    return requests.post(base_url.rstrip("/") + path, json=body, headers=headers, timeout=30).json()


@cache
def _game(base_url):
    return _post(base_url, "/v1/games", players=_PLAYERS, seed="contract")


@cache
def _late_table(base_url):
    """A table past its deadline or, on a deployment without the guard, one that has none."""
    table = _post(base_url, "/v1/tables", players=_PLAYERS, turn_seconds=1)
    time.sleep(1.1)
    return table if "token" in table else _post(base_url, "/v1/tables", players=_PLAYERS)


def _real_table(case, base_url):
    late = case.path.endswith("/timeout")
    table = _late_table(base_url) if late else _post(base_url, "/v1/tables", players=_PLAYERS)
    if "token" in table:
        _real_tokens.add(table["token"])
        case.body = {**case.body, "token": table["token"]}
        case.headers["Authorization"] = f"Bearer {table['seat_keys'][0]['key']}"


@schemathesis.hook
def before_call(context, case, kwargs):
    meta, base_url = case.meta, case.operation.schema.get_base_url()
    if not meta or not meta.generation.mode.is_positive or not isinstance(case.body, dict):
        return
    phase = meta.phase.name.value
    if phase == "stateful" or (phase != "examples" and not next(_helped)):
        return
    if case.body.get("token") in _real_tokens:
        return  # A check is sending the request again, with the key changed on purpose.
    if "token" in case.body:
        _real_table(case, base_url)
    elif "state" in case.body and "state" in _game(base_url):
        case.body = {**case.body, "state": _game(base_url)["state"]}
    elif case.path == "/v1/odds/hand" and phase != "examples":
        case.body = {**case.body, "hand": _HAND, "phase": case.body["phase"] % 10 + 1}


@schemathesis.check
def code_is_documented(context, response, case):
    """A problem's code is one that the contract lists for this operation and status."""
    documented = case.operation.definition.raw["responses"].get(str(response.status_code))
    if response.status_code >= 400 and documented:
        code = response.json()["code"]
        assert f"`{code}`" in documented["description"], f"{code} is not in the contract"


@schemathesis.hook
def after_call(context, case, response):
    phase = case.meta.phase.name.value if case.meta else "other"
    _statuses[case.operation.label, phase, response.status_code] += 1


@atexit.register
def _write_statuses():
    if path := os.environ.get("CONTRACT_STATUSES"):
        with open(path, "w") as file:
            json.dump([[*key, count] for key, count in _statuses.items()], file)
