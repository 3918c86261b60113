from contextlib import contextmanager

from redis import Redis

from tests.servers import redis


@contextmanager
def redis_holding(folder, hashes_in_hex):
    """The URL and a client of a new Redis with these hashes, which last an hour."""
    with redis(folder) as server, Redis.from_url(server.url) as store:
        for name, fields in hashes_in_hex.items():
            store.hset(name, mapping={field: bytes.fromhex(text) for field, text in fields.items()})
            store.expire(name, 3600)
        yield server.url, store
