"""An open state loses nothing on its way through generated models, and is taken back."""

import json
import random
from importlib import import_module

import pytest

from phase10 import PRESETS
from tests.api import eager
from tests.clients.page import shell

# One short phase a round, so that a few dozen moves reach melds, round ends and the game's end.
SHORT = {"phases": [{"groups": [{"kind": "run", "size": 3}, {"kind": "color", "size": 2}]}] * 2}


@pytest.fixture(scope="module", params=["phase10_client", "default_client"])
def generated(request, clone):
    """Imports from the client made with our settings, or with the generator's defaults."""
    if request.param == "phase10_client":
        request.getfixturevalue("python_run")
    else:
        options = "--meta none --output-path examples/python/default_client --fail-on-warning"
        shell(f"openapi-python-client generate --path openapi.yaml {options}", clone)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(clone / "examples" / "python")
        yield lambda module: import_module(f"{request.param}.{module}")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_open_game_round_trips(generated, live, preset):
    models, rng = generated("models"), random.Random(1)
    rules = {"preset": preset, "sequence": [1, 2], **SHORT}
    start = {"players": [{}, {}, {"bot": "easy"}], "seed": "models", "rules": rules}

    with generated("client").Client(live.url) as client:

        def call(operation, body):
            response = generated(f"api.games.{operation}").sync_detailed(client=client, body=body)
            assert response.status_code == 200, response.content
            assert response.parsed.to_dict() == json.loads(response.content)
            assert not response.parsed.state.additional_properties
            return response.parsed

        game = call("create_game", models.NewGameRequest.from_dict(start))
        while game.legal_moves:
            move = models.Move.from_dict(eager([m.to_dict() for m in game.legal_moves], rng))
            game = call("make_game_moves", models.GameMovesRequest(game.state, [move]))
    assert len(game.state.players[game.state.winners[0]].completed) == 2
