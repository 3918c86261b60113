import pytest

from tests.backend.receiver import Receiver
from tests.tables.seeded import Seeded


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def api(url, receiver):
    """It does no due work by itself."""
    return Seeded(PHASE10_GUARD_URL=url, **receiver.settings)
