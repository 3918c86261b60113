"""redis-py's clients for one Redis, for Sentinel and for Cluster, behind the same few calls."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Protocol

from redis import BlockingConnectionPool, Redis, RedisCluster, Sentinel, SSLConnection
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.exceptions import RedisClusterException, SlotNotCoveredError
from redis.retry import Retry

from phase10_service.guard.breaker import COMMANDS_AT_ONCE
from phase10_service.guard.redis_failover import Failovers

Address = tuple[str, int]

_TIMEOUT_SECONDS = 0.5
# A URL may set these otherwise. Beside the commands, there is a subscriber and a breaker's probe.
_DEFAULTS = {
    "socket_timeout": _TIMEOUT_SECONDS,
    "socket_connect_timeout": _TIMEOUT_SECONDS,
    "max_connections": 2 * COMMANDS_AT_ONCE,
}
# The store decides what to send again.
_NO_RETRY = Retry(NoBackoff(), 0)
# Sentinel demotes the old primary after about 11 seconds, and at the latest after 18. In a cluster,
# the new primary tells the old one itself.
_FAILOVER_SECONDS, _CLUSTER_FAILOVER_SECONDS = 20, 5


class Clients(Protocol):
    failovers: Failovers

    def router(self) -> "Redis | RedisCluster":
        """The client that sends each command to its key's primary."""

    def primary(self, key: str) -> Redis:
        """The client of that one primary."""

    def shard(self, key: str) -> str:
        """A name for the key's primary. It takes no I/O."""

    def reconnect(self) -> None:
        """Drop the idle connections, so that the primary is looked for afresh."""


class _OnePrimary:
    def __init__(self, client: Redis, failovers: Failovers) -> None:
        self._client, self.failovers = client, failovers

    def router(self) -> Redis:
        return self._client

    def primary(self, key: str) -> Redis:
        return self._client

    def shard(self, key: str) -> str:
        return ""

    def reconnect(self) -> None:
        self._client.connection_pool.disconnect(inuse_connections=False)


class _Cluster:
    """redis-py's client connects as it is made, so that waits for the first command.

    Commands that come meanwhile wait for it, for up to `seconds`.
    """

    def __init__(
        self, connect: Callable[[], RedisCluster], seconds: float, failovers: Failovers
    ) -> None:
        self._connect, self._connecting, self._seconds = connect, Lock(), seconds
        self.failovers = failovers
        self._client: RedisCluster | None = None

    def router(self) -> RedisCluster:
        if self._client is None:
            if not self._connecting.acquire(timeout=self._seconds):
                raise RedisClusterException("Another request is still connecting.")
            try:
                self._client = self._client or self._connect()
            finally:
                self._connecting.release()
        return self._client

    def primary(self, key: str) -> Redis:
        cluster: Any = self.router()
        client: Redis = cluster.get_redis_connection(cluster.get_node_from_key(key))
        return client

    def shard(self, key: str) -> str:
        if self._client is None:
            return ""
        try:
            return str(self._client.get_node_from_key(key).name)
        except SlotNotCoveredError:
            return ""

    def reconnect(self) -> None:
        """The client follows a failover by itself."""


def single(options: dict[str, Any]) -> Clients:
    options = {**_DEFAULTS, "timeout": _TIMEOUT_SECONDS, "retry": _NO_RETRY, **options}
    tls = options.get("connection_class") is SSLConnection
    failovers = Failovers(options | {"ssl": tls}, _FAILOVER_SECONDS, by_hand=True)
    return _OnePrimary(Redis(connection_pool=BlockingConnectionPool(**options)), failovers)


def sentinel(
    addresses: list[Address], service: str, options: dict[str, Any], login: dict[str, str]
) -> Clients:
    """`login` is for the sentinels, and the one in `options` is for Redis."""
    options = _DEFAULTS | options
    options["ssl"] = options.pop("connection_class", None) is SSLConnection
    shared = {
        name: options[name] for name in options if name.startswith(("socket_", "ssl", "max_"))
    }
    sentinels: Any = Sentinel(addresses, sentinel_kwargs={**shared, **login, "retry": _NO_RETRY})
    options["retry"] = _NO_RETRY
    failovers = Failovers(options, _FAILOVER_SECONDS)
    return _OnePrimary(sentinels.master_for(service, **options), failovers)


def cluster(addresses: list[Address], options: dict[str, Any]) -> Clients:
    options = _DEFAULTS | options
    options["ssl"] = options.pop("connection_class", None) is SSLConnection

    def connect() -> RedisCluster:
        return RedisCluster(
            startup_nodes=[ClusterNode(*address) for address in addresses],
            retry=_NO_RETRY,
            # Tables on the other shards go on while one shard has no primary.
            require_full_coverage=False,
            # The names in the URL still lead to the cluster when every node has a new address.
            dynamic_startup_nodes=False,
            **options,
        )

    seconds = options["socket_connect_timeout"] + options["socket_timeout"]
    failovers = Failovers(options | {"retry": _NO_RETRY}, _CLUSTER_FAILOVER_SECONDS)
    return _Cluster(connect, seconds, failovers)
