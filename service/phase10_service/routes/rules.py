import orjson

from phase10 import PRESETS, make_rules
from phase10_service.operations import Call, Json, Routes
from phase10_service.present.cards import rules_json
from phase10_service.problems import ProblemError
from phase10_service.schemas.rules import PresetListSchema, RulesSchema

routes = Routes("rules", "The ways to play.")


@routes.add("/v1/rules", "List the presets", None, PresetListSchema)
def list_presets(_: Call) -> Json:
    """Any request's `rules` may name one, and change options on top of it."""
    return {
        "presets": [{"name": name, "description": p.description} for name, p in PRESETS.items()]
    }


@routes.add("/v1/rules/{preset}", "Get a preset's options", None, RulesSchema, ("not_found",))
def get_rules(_: Call, preset: str) -> orjson.Fragment:
    """Every option, resolved. The answer is accepted as `rules` anywhere."""
    if preset not in PRESETS:
        raise ProblemError("not_found", f"There is no such preset. Choose: {', '.join(PRESETS)}.")
    return rules_json(make_rules(preset))
