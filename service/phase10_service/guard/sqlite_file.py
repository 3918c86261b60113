"""The SQLite file: making it, migrating it, keeping space in it, and noticing that it is gone."""

import fcntl
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

BUSY_SECONDS = 2.0
# New entries are refused while there is still space for the running games.
_SPARE_DISK_BYTES = 16 << 20
_GROWTH_BYTES = 256 << 10

_VERSION = 2
# It brings a file of any earlier version up to date, and may be run twice.
#
# `change` rises with every commit, so a worker can ask what has changed since it last looked.
# A job is claimed at `claim_ms`. `filler` has a row only while the file is being enlarged.
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    change INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    version BLOB NOT NULL,
    token TEXT NOT NULL,
    expires REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS entries_by_expiry ON entries (expires);
CREATE TABLE IF NOT EXISTS parts (
    name TEXT NOT NULL,
    part TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (name, part)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS jobs (
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    claim_ms INTEGER NOT NULL,
    due_ms INTEGER NOT NULL,
    since_ms INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    lease TEXT NOT NULL,
    PRIMARY KEY (name, kind)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS jobs_by_time ON jobs (kind, claim_ms, since_ms);
CREATE TABLE IF NOT EXISTS filler (zeros BLOB);
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class FileReplacedError(sqlite3.Error):
    """What this process has open is no longer what a restart would find."""


class SqliteFile:
    """Without a path the database is in memory, and only one connection sees it."""

    def __init__(self, path: Path | None) -> None:
        self.path, self._made = path, path is None
        self._names = [f"{path}{end}" for end in ("", "-wal", "-shm")] if path else []
        self._inodes: list[int] | None = None
        self._modified_ns, self._last_change, self._overwritten = 0, -1, False

    def exists(self) -> bool:
        self._made = self._made or os.path.exists(self._names[0])
        return self._made

    def connect(self) -> sqlite3.Connection:
        self.check_in_place()
        if self.path and not self.path.exists():
            self._make(self.path)
        database = sqlite3.connect(
            self.path or ":memory:",
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            database.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the data in the drive's cache.
            database.execute("PRAGMA fullfsync = ON")
            migrate(database, _SCHEMA, _VERSION)
        except sqlite3.Error:
            database.close()
            raise
        return database

    def hold(self) -> None:
        """Remember which files these are. Call it with a connection that stays open."""
        self._made, self._inodes = True, self._inodes or self._inodes_now()

    def check_in_place(self) -> None:
        if not (self.path and self._inodes):
            return
        if self._inodes != self._inodes_now():
            raise FileReplacedError
        # A copy over the file keeps its inode, but takes back commits that it already had.
        if (modified_ns := os.stat(self._names[0]).st_mtime_ns) != self._modified_ns:
            before, now = self._last_change, _last_change_without_log(self.path)
            self._modified_ns, self._last_change = modified_ns, now
            self._overwritten = self._overwritten or now < before
        if self._overwritten:
            raise FileReplacedError

    def release_log(self, database: sqlite3.Connection) -> None:
        """Copy the log into the file that was moved, and keep it from damaging one in its place."""
        if self._overwritten or not self._inodes:
            return
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
        for name, inode in zip(self._names[1:], self._inodes[1:], strict=True):
            with suppress(FileNotFoundError):
                if os.stat(name).st_ino == inode:
                    os.unlink(name)

    def has_space_for_new_entries(self) -> bool:
        # A folder that is missing is made, or reported, by the write.
        with suppress(OSError):
            return not self.path or shutil.disk_usage(self.path.parent).free >= _SPARE_DISK_BYTES
        return True

    def fix_size(self, database: sqlite3.Connection) -> None:
        """Let this connection use only the pages that the file has, until `enlarge` adds more.

        The log can then always be copied into the file and used again, even on a full disk.
        Otherwise nothing could be written there, not even a removal.
        """
        if self.path:
            database.execute("PRAGMA max_page_count = 1")

    def enlarge(self, database: sqlite3.Connection) -> bool:
        """Add free pages, unless the disk may lack the space for them and their copy in the log."""
        if not self.path or shutil.disk_usage(self.path.parent).free < 4 * _GROWTH_BYTES:
            return False
        (free,) = database.execute(
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        ).fetchone()
        database.execute("PRAGMA max_page_count = 1073741823")
        try:
            database.execute("INSERT INTO filler VALUES (zeroblob(?))", [free + _GROWTH_BYTES])
            database.execute("DELETE FROM filler")
        finally:
            self.fix_size(database)
        database.execute("PRAGMA wal_checkpoint")
        return True

    def _make(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            if not path.exists():
                # Another worker may still be using the log of a file that was deleted.
                for name in self._names[1:]:
                    Path(name).unlink(missing_ok=True)
                # SQLite gives its other two files the mode of this one.
                path.touch(mode=0o600)
        finally:
            os.close(folder)

    def _inodes_now(self) -> list[int]:
        try:
            return [os.stat(name).st_ino for name in self._names]
        except FileNotFoundError:
            return [0]


def is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def migrate(database: sqlite3.Connection, schema: str, version: int) -> None:
    """Run the schema on a file of an earlier version. It must set `user_version` to this one."""
    give_up = time.monotonic() + BUSY_SECONDS
    while database.execute("PRAGMA user_version").fetchone()[0] < version:
        try:
            database.executescript(schema)
        except sqlite3.OperationalError as error:
            # The switch to WAL does not wait for another worker that is making it too.
            if not is_busy(error) or time.monotonic() > give_up:
                raise


def _last_change_without_log(path: Path) -> int:
    """The last commit that has been copied into the file, or -1 if it has no tables yet."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
        # Another worker may be copying the log in, and the file be shorter than its header says.
        database.execute("PRAGMA writable_schema = ON")
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries'").fetchone():
            return -1
        return int(database.execute("SELECT total(seq) FROM sqlite_sequence").fetchone()[0])
