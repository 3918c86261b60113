import pytest

from tests.backend.receiver import Receiver
from tests.tables.clocked import Clocked


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def api(url, receiver):
    """It does no due work by itself."""
    return Clocked(PHASE10_GUARD_URL=url, **receiver.settings)
