import subprocess
from random import SystemRandom
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from phase10_service.contract import contract_json
from tests import seeding
from tests.api import InProcess
from tests.servers import KEY, redis, referee

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="any text, which gives each test other deals")


def pytest_configure(config):
    folder, patches = TemporaryDirectory(), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patches.undo)
    patches.setenv(seeding.VARIABLE, folder.name)
    patches.setattr(SystemRandom, "randbytes", seeding.next_bytes)
    seeding.restart("collection")
    # Its examples draw seeds, which would shift the deals of the first test to need it.
    contract_json()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seeding.restart(f"{item.config.getoption('deals')} shared fixtures of {item.nodeid}")


@pytest.fixture(autouse=True)
def _each_test_has_its_own_deals(request):
    """It runs after shared fixtures, whose set-up falls to whichever test comes first."""
    seeding.restart(request.config.getoption("deals") + request.node.nodeid)


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    """The service under gunicorn as it comes, with two workers. It has the key of `api`."""
    folder = tmp_path_factory.mktemp("live")
    (folder / "phase10").mkdir()
    (folder / "phase10/secret.key").write_text(KEY)
    with referee(folder, 2, PHASE10_SECRET_KEYS=None, XDG_STATE_HOME=str(folder)) as server:
        yield server


@pytest.fixture(scope="session")
def api():
    """The service in this process."""
    return InProcess()


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.full)])
def url(request, tmp_path):
    """Each test that takes this has a store of its own, of each kind in turn."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/guard.sqlite3"
    else:
        with redis(tmp_path) as server:
            yield server.url


_FULL_FOLDERS = {"browser", "clients", "deploy", "server"}
_FULL_SECONDS = 600


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in _FULL_FOLDERS or "live" in item.fixturenames:
            item.add_marker(pytest.mark.full)
        if item.get_closest_marker("full") and not item.get_closest_marker("timeout"):
            item.add_marker(pytest.mark.timeout(_FULL_SECONDS))


@pytest.fixture(autouse=True)
def _quick_tests_start_no_program(request, monkeypatch):
    def refuse(_, command, *args, **kwargs):
        pytest.fail(f"This test starts {command}: mark it `full`.")

    if not request.node.get_closest_marker("full"):
        monkeypatch.setattr(subprocess.Popen, "_execute_child", refuse)
