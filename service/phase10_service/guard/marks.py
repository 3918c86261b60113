"""Marks: times that all workers share for a few minutes, under a name and a label each.

Unlike an entry, a mark may be lost in a crash or a failover. So setting one waits for no disk and
no replica.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from phase10_service.guard.redis_clients import Clients
from phase10_service.guard.redis_scripts import PREFIX
from phase10_service.guard.sqlite_file import migrate
from phase10_service.guard.store import failed

_LIFETIME_MS = 120_000
# This wait blocks the event loop, but no other worker holds the lock while it waits for the disk.
_BUSY_SECONDS = 0.25
_VERSION = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS marks (
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    PRIMARY KEY (name, label)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS marks_by_time ON marks (time_ms);
PRAGMA user_version = {_VERSION};
"""


class SqliteMarks:
    """In a file of their own, so that they never queue behind a commit. Else they are in memory."""

    def __init__(self, guard_path: Path | None) -> None:
        self._path = guard_path and guard_path.with_name(f"{guard_path.name}-marks")
        self._database: sqlite3.Connection | None = None
        self._lock = Lock()

    def read(self, name: str) -> dict[str, int]:
        query = "SELECT label, time_ms FROM marks WHERE name = ?"
        return dict(self._run(lambda database: database.execute(query, [name]).fetchall()))

    def set(self, name: str, labels: list[str], now_ms: int) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM marks WHERE time_ms < ?", [now_ms - _LIFETIME_MS])
            rows = [(name, label, now_ms) for label in labels]
            database.executemany("REPLACE INTO marks VALUES (?, ?, ?)", rows)

        self._run(write)

    def _run(self, work: Callable[[sqlite3.Connection], Any]) -> Any:
        with self._lock:
            try:
                self._database = self._database or self._connect()
                with self._database as database:
                    return work(database)
            except (sqlite3.Error, OSError) as error:
                raise failed(f"its marks: {type(error).__name__}") from None

    def _connect(self) -> sqlite3.Connection:
        if self._path:
            # Opening a file that exists would drop this process's locks on it.
            with suppress(FileExistsError):
                self._path.touch(mode=0o600, exist_ok=False)
        database = sqlite3.connect(self._path or ":memory:", _BUSY_SECONDS, check_same_thread=False)
        try:
            database.execute("PRAGMA synchronous = NORMAL")
            migrate(database, _SCHEMA, _VERSION)
        except sqlite3.Error:
            database.close()
            raise
        return database


class RedisMarks:
    """A sorted set for each name. `ask(key, command)` runs a command on that key's shard."""

    def __init__(self, clients: Clients, ask: Callable[[str, Callable[[], Any]], Any]) -> None:
        self._clients, self._ask = clients, ask

    def read(self, name: str) -> dict[str, int]:
        key = _key(name)
        found = self._ask(key, lambda: self._clients.router().zrange(key, 0, -1, withscores=True))
        return {label.decode(): int(time_ms) for label, time_ms in found}

    def set(self, name: str, labels: list[str], now_ms: int) -> None:
        def write() -> None:
            pipeline: Any = self._clients.router().pipeline(transaction=False)
            pipeline.zadd(key, dict.fromkeys(labels, now_ms))
            pipeline.pexpire(key, _LIFETIME_MS)
            pipeline.zremrangebyscore(key, "-inf", now_ms - _LIFETIME_MS)
            pipeline.execute()

        key = _key(name)
        self._ask(key, write)


def _key(name: str) -> str:
    return f"{PREFIX}marks:{name}"
