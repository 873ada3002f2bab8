"""A database, and the transactions that every query runs in.

Writers take turns, across threads, processes and servers. So a write may check and then act with
no race, and it does the same on SQLite and on PostgreSQL.
"""

import asyncio
import math
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, exc, make_url

from minogram.store import migrate, settings
from minogram.store.errors import StoreError
from minogram.store.postgres import Postgres, allow_long_statements
from minogram.store.sqlite import Sqlite
from minogram.store.writer import Writer

_P = ParamSpec("_P")
_T = TypeVar("_T")

_OPENING_SECONDS = 30
_CHECK_SECONDS = 1
_NO_ROOM = ("SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE")
# A mistyped URL or libpq's `host=…` must not become the name of a new file. `C:` is a drive.
_MEANT_AS_URL = re.compile(r"^[\w+]{2,}:|://|^(sqlite|postgres(ql)?)//|^(host|dbname|user)=")


class Database:
    """A URL, an SQLite file's path, or by default the SQLite file in the user's data folder.

    Opening migrates it. Unless it may `create` them, it must have Minogram's tables already.
    While it is open for `serving`, other processes can tell.
    """

    def __init__(
        self, where: str | Path | None = None, *, create: bool = True, serving: bool = False
    ) -> None:
        self._create = create
        self._backend = _backend_for(where or data_folder() / "scores.db", create, serving)
        self.place = self._backend.place
        self.path = self._backend.path if isinstance(self._backend, Sqlite) else None
        self.is_new = False
        self._writer = Writer()
        self._checked_at = -math.inf
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._writer.close()
        self._backend.close()

    def read(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **more: _P.kwargs
    ) -> _T:
        """Run `query` on one snapshot."""
        with self.snapshot() as connection:
            return query(connection, *args, **more)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self._failing_to("read"), self._backend.reading() as connection:
            yield connection

    def write(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **more: _P.kwargs
    ) -> _T:
        """Run `query` and commit. If it raises, nothing of it is kept."""
        return self._writer.submit(lambda: self._commit(query, *args, **more)).result()

    async def aread(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **more: _P.kwargs
    ) -> _T:
        return await asyncio.to_thread(lambda: self.read(query, *args, **more))

    async def awrite(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **more: _P.kwargs
    ) -> _T:
        queued = self._writer.submit(lambda: self._commit(query, *args, **more))
        return await asyncio.wrap_future(queued)

    async def awrite_first(self, query: Callable[[Connection], _T]) -> _T:
        """Write ahead of whatever else is waiting."""
        queued = self._writer.submit(lambda: self._commit(query), urgent=True)
        return await asyncio.wrap_future(queued)

    async def check(self) -> None:
        """Raise unless a move could be stored now. A full disk still answers every read."""
        if time.monotonic() - self._checked_at > _CHECK_SECONDS:
            await self.awrite(settings.write_and_take_back)
            self._checked_at = time.monotonic()

    def is_served(self) -> bool:
        with self._failing_to("read"):
            return self._backend.is_served()

    def scrub(self) -> None:
        """Clear what was deleted out of the database's files."""
        with self._failing_to("clear deleted data from"):
            self._backend.scrub(lambda step: self._writer.submit(step).result())

    def _commit(self, query: Callable[..., _T], *args: object, **more: object) -> _T:
        try:
            with self._failing_to("write to"), self._backend.writing() as connection:
                return query(connection, *args, **more)
        except StoreError:
            self._checked_at = -math.inf
            raise

    def _open(self) -> None:
        """Wait out another process that is migrating the same database."""
        deadline = time.monotonic() + _OPENING_SECONDS
        while True:
            try:
                return self._bring_up_to_date()
            except StoreError as error:
                no_room = getattr(error.__cause__, "sqlite_errorname", "") in _NO_ROOM
                if no_room and isinstance(self._backend, Sqlite) and not self._create:
                    self._backend.keep_to_itself()
                    return self._bring_up_to_date()
                if not _is_lock_timeout(error.__cause__) or time.monotonic() > deadline:
                    raise
                time.sleep(0.1)

    def _bring_up_to_date(self) -> None:
        with self._failing_to("open"):
            with self._backend.reading() as connection:
                revision = migrate.revision_of(connection, self.place)
            if revision == migrate.HEAD:
                return
            if revision is None and not self._create:
                raise StoreError(f"{self.place} holds no Minogram event. Nothing was changed.")
            self._backend.prepare()
            with self._backend.writing() as connection:
                revision = migrate.revision_of(connection, self.place)
                if revision != migrate.HEAD:
                    allow_long_statements(connection)
                    migrate.upgrade(connection)
            self.is_new = revision is None

    @contextmanager
    def _failing_to(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            # PostgreSQL quotes stored values after the first line.
            reason = str(cause).partition("\n")[0].rstrip(".")
            raise StoreError(f"Cannot {verb} {self.place}: {reason}.") from cause


def _is_lock_timeout(error: BaseException | None) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith("SQLITE_BUSY") or getattr(error, "sqlstate", None) == "55P03"


def data_folder() -> Path:
    folder = user_data_path("minogram", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot create {folder}: {error.strerror}.") from error
    return folder


def _backend_for(where: str | Path, create: bool, serving: bool) -> Sqlite | Postgres:
    if isinstance(where, Path) or not _MEANT_AS_URL.search(where):
        return Sqlite(URL.create("sqlite", database=str(where)), create, serving)
    examples = "such as sqlite:///scores.db or postgresql://user@host/name"
    try:
        url = make_url(where)
    except (exc.ArgumentError, ValueError):
        raise StoreError(f"The database must be a file's path, or a URL {examples}.") from None
    kind = url.get_backend_name()
    if kind == "sqlite":
        return Sqlite(url, create, serving)
    if kind in ("postgresql", "postgres"):
        return Postgres(url, serving)
    raise StoreError(f"Minogram cannot use {kind!r} databases. Give a URL {examples}.")
