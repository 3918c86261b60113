"""The OpenAPI contract, generated from the routes and their schemas."""

from functools import cache

import orjson
import yaml

from phase10_service.contract.document import build_document

_WIDTH = 100


class _Dumper(yaml.SafeDumper):
    """Writes paragraphs as blocks, and quotes what some YAML readers would take for a boolean."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else "'" if text.lower() in ("y", "n") else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


@cache
def contract_json() -> bytes:
    return orjson.dumps(build_document())


@cache
def contract_yaml() -> str:
    document = orjson.loads(contract_json())
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=_WIDTH
    )
