import pytest
from hypothesis import HealthCheck, settings

from tests.api import InProcess
from tests.servers import referee

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    """The service under gunicorn, with two workers and no guard."""
    with referee(tmp_path_factory.mktemp("live"), workers=2) as server:
        yield server


@pytest.fixture(scope="session")
def api():
    """The service in this process."""
    return InProcess()
