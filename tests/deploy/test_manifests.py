"""The Compose file and the Kubernetes manifests, against their published schemas."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import ROOT

VALIDATORS = {
    "compose.yaml": (["check-jsonschema", "--builtin-schema", "vendor.compose-spec"], "volumes:"),
    "kubernetes.yaml": (["kubernetes-validate", "--strict"], "readinessProbe:"),
}


@pytest.mark.parametrize("name", VALIDATORS)
def test_the_file_is_valid_and_a_misspelled_copy_is_not(tmp_path, name):
    (program, *options), key = VALIDATORS[name]
    real, spoiled = ROOT / "deploy" / name, tmp_path / name
    spoiled.write_text(real.read_text().replace(key, f"mis{key}"))
    good, bad = (
        subprocess.run(
            [Path(sys.executable).with_name(program), *options, path],
            capture_output=True,
            text=True,
        )
        for path in (real, spoiled)
    )
    assert good.returncode == 0, good.stdout + good.stderr
    assert bad.returncode != 0
