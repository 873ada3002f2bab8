"""What is particular to SQLite: a private file, durable commits, and leaving no trace."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from minogram.store import locks
from minogram.store.errors import StoreError

_BUSY_SECONDS = 3
_CHECKPOINT_PAGES = 1000  # SQLite's own default
# On macOS a plain fsync leaves a commit in the drive's cache. Other systems ignore `fullfsync`.
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")


class Sqlite:
    def __init__(self, url: URL, create: bool, serving: bool) -> None:
        if url.database in (None, "", ":memory:") or url.query or url.host:
            raise StoreError("An SQLite URL must name a file, as in sqlite:///scores.db.")
        self.path = Path(str(url.database)).expanduser().resolve()
        self.place = str(self.path)
        if not create and not self.path.exists():
            raise StoreError(f"There is no database at {self.place}.")
        locks.make_private_file(self.path)
        self.engine = create_engine(
            URL.create("sqlite", database=self.place),
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            hide_parameters=True,
            max_overflow=-1,
        )
        event.listen(self.engine, "connect", self._configure)
        self._exclusive = False
        self._checkpoint_pages = _CHECKPOINT_PAGES
        self._lock: sqlite3.Connection | None = None
        self._serving = locks.hold(Path(f"{self.place}-serving")) if serving else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._alone(), self.engine.begin() as connection:
            self._set_checkpoints(connection)
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()
        for lock in filter(None, (self._lock, self._serving)):
            lock.close()

    def is_served(self) -> bool:
        mark = Path(f"{self.place}-serving")
        return mark.exists() and locks.is_held(mark)

    def prepare(self) -> None:
        """Called once the file is known to be ours."""
        with self._alone(), self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def keep_to_itself(self) -> None:
        """Lock the file for one connection, which then needs no `-shm` file on a full disk."""
        self._exclusive = True
        self.engine.dispose()

    def scrub(self, in_turn: Callable[[Callable[[], None]], None]) -> None:
        """Deleted text lingers in spare page space and in the write-ahead log. Clear both."""
        self._checkpoint_pages = 0  # so that moves pass between the two steps, and take no part
        try:
            in_turn(self._rewrite)
            in_turn(self._empty_log)
        finally:
            self._checkpoint_pages = _CHECKPOINT_PAGES

    def _rewrite(self) -> None:
        with self._alone(), self.engine.connect() as connection:
            self._set_checkpoints(connection)
            connection.exec_driver_sql("VACUUM")

    def _empty_log(self) -> None:
        with self._alone(), self.engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreError(f"Another program is reading {self.place}.")

    def _set_checkpoints(self, connection: Connection) -> None:
        if connection.info.get("pages", _CHECKPOINT_PAGES) != (pages := self._checkpoint_pages):
            connection.exec_driver_sql(f"PRAGMA wal_autocheckpoint={pages}")
            connection.info["pages"] = pages

    def _configure(self, connection: sqlite3.Connection, _record: Any) -> None:
        for pragma in ("locking_mode=EXCLUSIVE",) * self._exclusive + _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other Minogram processes from writing or checkpointing.

        Before SQLite 3.51.3, a checkpoint that races another connection's commit can lose that
        commit (the WAL-reset bug). SQLite's own write lock does not cover checkpoints, so this
        holds an empty database beside ours, which locks the same way on every system.
        """
        if sqlite3.sqlite_version_info >= (3, 51, 3):
            yield
            return
        self._lock = lock = self._lock or locks.open_lock(Path(f"{self.place}-lock"), _BUSY_SECONDS)
        lock.execute("BEGIN EXCLUSIVE")
        try:
            yield
        finally:
            lock.rollback()
