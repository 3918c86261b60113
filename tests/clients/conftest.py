import json
import shutil
import subprocess

import pytest

from tests.clients.page import commands, shell
from tests.servers import ROOT, require_program

CALL = """
import * as module from "./dist/shuffle.js";
console.log(JSON.stringify(module[process.argv[1]](JSON.parse(process.argv[2]))));
"""


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """The examples and the contract, in a place where generated code may land."""
    folder = tmp_path_factory.mktemp("clone")
    built = shutil.ignore_patterns("node_modules", "dist", "generated", "phase10_client")
    shutil.copytree(ROOT / "examples", folder / "examples", ignore=built)
    shutil.copy(ROOT / "openapi.yaml", folder)
    return folder


@pytest.fixture(scope="session")
def python_run(clone, live):
    """Generates the Python client and runs its example. The value is what that printed."""
    return shell(commands("Python"), clone, URL=live.url)


@pytest.fixture(scope="session")
def typescript_run(clone, live):
    """Installs, builds and runs the TypeScript example. The value is what that printed."""
    require_program("node")
    require_program("npm")
    return shell(commands("TypeScript"), clone, URL=live.url)


@pytest.fixture
def typescript(clone, typescript_run):
    """Calls a function of shuffle.ts."""

    def call(function, **given):
        command = ["node", "--input-type=module", "--eval", CALL, function, json.dumps(given)]
        return json.loads(subprocess.check_output(command, cwd=clone / "examples" / "typescript"))

    return call
