"""The service's answers in each language."""

from functools import partial

import orjson
import pytest
import requests

from phase10.texts import ENGLISH, LANGUAGES
from phase10_service.contract import contract_json
from tests import seeding
from tests.api import DRAW, check_against_contract

SENTENCES = {"detail", "reason", "text", "description"}
OPERATIONS = {
    path.replace("{preset}", "classic"): operation
    for path, methods in orjson.loads(contract_json())["paths"].items()
    for operation in methods.values()
}
POSTS = [path for path, operation in OPERATIONS.items() if "requestBody" in operation]
FIVE_CARDS = {"phase": 1, "cards": ["R1", "B1", "G1", "R2", "B2"]}
GERMAN_PHASES = """Unsere Phasen:\r
\r
1. 2 Drillinge\r
2. 1 Drilling + 1 Viererfolge\r
3. 7 Karten einer Farbe\r
"""


def ask(api, path, language, body=None):
    method = "GET" if body is None else "POST"
    response = api.flask.open(path, method=method, json=body, query_string={"lang": language})
    assert response.headers["Content-Language"] == language
    return check_against_contract(path, response.status_code, response.content_type, response.data)


def sentences(node):
    if isinstance(node, list):
        return [sentence for item in node for sentence in sentences(item)]
    if not isinstance(node, dict):
        return []
    own = [node[name] for name in sorted(SENTENCES & node.keys())]
    return own + sentences([value for name, value in node.items() if name != "values"])


def without_sentences(node):
    if isinstance(node, list):
        return list(map(without_sentences, node))
    if not isinstance(node, dict):
        return node
    return {name: without_sentences(value) for name, value in node.items() if name not in SENTENCES}


def in_each_language(api, path, body=None):
    """The English answer, once each of its sentences is found to differ in every language."""
    answers = []
    for language in LANGUAGES:
        # Each language gets the same deal, and so the same events.
        seeding.restart("words")
        answers.append(ask(api, path, language, body))
    for versions in zip(*map(sentences, answers), strict=True):
        assert len(set(versions)) == len(LANGUAGES), versions
    # A table's answer can depend on the clock.
    if "token" not in answers[0]:
        assert all(without_sentences(one) == without_sentences(answers[0]) for one in answers)
    return answers[0]


@pytest.mark.parametrize("path", OPERATIONS)
def test_every_route_answers_its_example_in_each_language(api, path):
    body = OPERATIONS[path].get("requestBody")
    example = body and body["content"]["application/json"]["example"]
    in_each_language(api, path, example | {"guarded": False} if path == "/v1/tables" else example)


@pytest.mark.parametrize("path", POSTS)
def test_every_route_refuses_in_each_language(api, path):
    problem = in_each_language(api, path, {"nonsense": 1})
    assert problem["code"] == "invalid_request"
    assert len(sentences(problem)) >= 2


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"phase": None, "cards": []},
        {"phase": "1", "cards": "R1"},
        {"phase": 1, "cards": ["R13", 7]},
        {"phase": 1, "groups": [{"color": "pink"}, 3]},
        {"phase": 1, "cards": [], "rules": {"hand_size": 99, "must_discard": 1}},
        {"phase": 1, "cards": [], "rules": {"sequence": [1, 1]}},
        {"phase": 1},
        {"phase": 11, "cards": []},
        {"phase": 1, "cards": ["S"] * 5},
        {"phase": 1, "cards": ["R1"] * 200},
        {"phase": 1, "cards": [], "rules": {"preset": "x" * 40_000}},
    ],
)
def test_what_a_schema_or_the_engine_finds_is_translated(api, body):
    assert sentences(in_each_language(api, "/v1/phases/validate", body))


def test_the_names_of_phases_and_presets_are_translated(api):
    assert len(sentences(in_each_language(api, "/v1/rules/regular_cards"))) == 10
    assert sentences(in_each_language(api, "/v1/rules"))


def test_a_warning_has_its_values(api):
    results = [
        {"seat": 0, "laid_down": False, "points": 0},
        {"seat": 1, "laid_down": False, "points": 60},
    ]
    body = {"players": [{}, {}], "rounds": [{"went_out": 0, "results": results}]}
    (warning,) = in_each_language(api, "/v1/scoresheets", body)["warnings"]
    assert (warning["code"], warning["values"]) == ("out_without_phase", {"seat": 0})


@pytest.mark.parametrize(
    ("query", "header", "language"),
    [
        ("lang=de-AT", "fr", "de"),
        ("lang=ES", None, "es"),
        ("lang=nl", "de", "en"),
        ("lang=", "de", "en"),
        ("lang=auto", "nl, de;q=0.5, fr-CH;q=0.8", "fr"),
        ("lang=auto", "de;q=0, *", "en"),
        ("lang=auto", None, "en"),
    ],
)
def test_the_query_chooses_the_language(api, query, header, language):
    headers = {"Accept-Language": header} if header else {}
    response = api.flask.post(f"/v1/phases/validate?{query}", json=FIVE_CARDS, headers=headers)
    assert response.headers["Content-Language"] == language
    assert ("Accept-Language" in response.vary) == (query == "lang=auto")
    assert response.json == ask(api, "/v1/phases/validate", language, FIVE_CARDS)


def test_without_the_query_the_browser_s_header_changes_nothing(api):
    ask(api, "/v1/rules/classic", "de")
    response = api.flask.get("/v1/rules/classic", headers={"Accept-Language": "de"})
    assert "Content-Language" not in response.headers
    assert response.json == ask(api, "/v1/rules/classic", ENGLISH)
    assert response.json["phases"][0]["text"] == "set of 3 + set of 3"


@pytest.mark.parametrize(("method", "path"), [("GET", "/nowhere"), ("GET", "/v1/games")])
def test_a_request_that_reaches_no_route_is_refused_in_the_language(api, method, path):
    response = api.flask.open(f"{path}?lang=de", method=method)
    assert response.headers["Content-Language"] == "de"
    assert "Diese Route" in response.json["detail"]


def play_in_german(post):
    parsed = post("/v1/phases/parse", {"text": GERMAN_PHASES})
    assert [entry["line"] for entry in parsed["unread"]] in ([], [1])
    hand = ["R1", "B1", "G1", "R2", "B2", "R5", "R6", "R7", "R8", "R9"]
    players, rules = [{"hand": hand}, {}], {"phases": parsed["phases"]}
    body = {"players": players, "rules": rules, "seed": "1", "top_cards": ["Y2", "Y12"]}
    state = post("/v1/games", body)["state"]
    names = [phase["text"] for phase in state["rules"]["phases"]]
    assert names == ["Drilling + Drilling", "Drilling + 4er-Folge", "7 Karten einer Farbe"]

    problem = post("/v1/games/moves", {"state": state, "moves": [DRAW, {"type": "lay_down"}]})
    assert problem["code"] == "invalid_phase"
    assert problem["detail"] == (
        "Diese Karten ergeben nicht Phase 1. Für Phase 1 (Drilling + Drilling) fehlt noch 1 Karte."
    )
    assert problem["values"] == problem["reasons"][0]["values"] == {"phase": 1, "missing": 1}

    hint = post("/v1/games/hint", {"state": state})
    assert hint["reason"] == "Nimm die Y2: Damit kommst du Phase 1 (Drilling + Drilling) näher."
    assert (hint["values"]["card"], hint["values"]["phase"]) == ("Y2", 1)


def test_a_pasted_german_list_starts_a_game_that_speaks_german(api):
    play_in_german(lambda path, body: ask(api, path, "de", body))


def test_the_real_server_speaks_german_from_its_child_processes_too(live):
    def post(path, body, padding=b""):
        data, headers = orjson.dumps(body) + padding, {"Content-Type": "application/json"}
        return requests.post(f"{live.url}{path}?lang=de", data, headers=headers, timeout=60).json()

    play_in_german(post)
    # A long body is read in a child process.
    play_in_german(partial(post, padding=b" " * 40_000))
