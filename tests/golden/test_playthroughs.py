import pytest

from phase10 import PRESETS
from tests.golden.playthrough import FOLDER, record


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_plays_as_recorded(preset):
    assert record(preset).splitlines() == (FOLDER / f"{preset}.txt").read_text().splitlines()
