import pytest

from phase10_service.guard import Guard
from phase10_service.guard.sqlite_store import SqliteStore
from tests.servers import redis
from tests.tables.clocked import Clocked


@pytest.fixture(scope="package")
def api():
    """With no guard."""
    return Clocked()


@pytest.fixture(scope="package")
def redis_server(tmp_path_factory):
    with redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="package", params=["sqlite", pytest.param("redis", marks=pytest.mark.full)])
def guarded(request):
    """With each store in turn. Every table is guarded."""
    if request.param == "sqlite":
        return Clocked(Guard(SqliteStore, ttl_seconds=3600))
    return Clocked(PHASE10_GUARD_URL=request.getfixturevalue("redis_server").url)
