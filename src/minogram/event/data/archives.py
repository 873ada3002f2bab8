"""Earlier events: the files that the database lists, and looking things up in them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection

from minogram.event.tokens import hashed
from minogram.store import organisers, settings, wishes
from minogram.store.database import Database
from minogram.store.errors import StoreError

_P = ParamSpec("_P")
_T = TypeVar("_T")

_LISTED, _REACHED, _BEGUN, _SEALED = "archives", "archives_reached", "archive_begun", "archived"


class Begun(NamedTuple):
    """An archive of the database at `place` that is being written. The file gets the `mark`."""

    path: str
    place: str
    mark: str


def listed(connection: Connection) -> list[str]:
    """Where earlier events were put, the latest last."""
    stored = settings.load(connection)
    return [path for path in stored.get(_LISTED, ()) if path not in (stored.get(_BEGUN) or ())]


def reached(connection: Connection) -> dict[str, int]:
    """The last wish that each listed file has, or -1 for one that was never reached."""
    numbers = settings.load(connection).get(_REACHED, {})
    return {path: numbers.get(path, -1) for path in listed(connection)}


def save_list(connection: Connection, numbers: dict[str, int], begun: Begun | None = None) -> None:
    """A file that is `begun` is listed before it is there, so that no kill leaves it unlisted."""
    paths = [*numbers, begun.path] if begun else list(numbers)
    settings.save(connection, {_LISTED: paths, _REACHED: numbers, _BEGUN: begun})


def set_reached(connection: Connection, path: str, number: int | None) -> None:
    """None takes the file off the list."""
    numbers = reached(connection)
    if number is None:
        numbers.pop(path, None)
    elif path in numbers:
        numbers[path] = max(number, numbers[path])
    save_list(connection, numbers, begun(connection))


def begun(connection: Connection) -> Begun | None:
    stored = settings.load(connection).get(_BEGUN)
    return Begun(*stored) if stored else None


def behind(connection: Connection) -> list[str]:
    last = wishes.last(connection)
    return [path for path, number in reached(connection).items() if number < last]


def mark_of(connection: Connection) -> str:
    """Empty unless this database is itself an archive."""
    return str(settings.load(connection).get(_SEALED) or "")


def set_mark(connection: Connection, mark: str) -> None:
    settings.save(connection, {_SEALED: mark})


def key_of(path: str) -> str:
    return hashed(path)[:12]


def seal(connection: Connection, mark: str = "earlier") -> None:
    """An archive stands alone, and has no organisers, so that no old password opens it."""
    organisers.replace_all(connection, [])
    if not mark_of(connection):
        wishes.drop_before(connection, wishes.last(connection) + 1)
        save_list(connection, {})
        set_mark(connection, mark)


@contextmanager
def opened(path: str) -> Iterator[Database]:
    try:
        archive = Database(Path(path), create=False)
    except OSError as error:
        raise StoreError(f"Cannot open {path}: {error.strerror}.") from error
    with archive:
        yield archive


def ask(
    database: Database,
    query: Callable[Concatenate[Database, _P], _T],
    *args: _P.args,
    **more: _P.kwargs,
) -> Iterator[tuple[str, _T]]:
    """What each earlier event that can be reached gives, the latest first."""
    for path in reversed(database.read(listed)):
        with suppress(StoreError):
            with opened(path) as archive:
                answer = query(archive, *args, **more)
            yield path, answer


def out_of_reach(database: Database) -> list[str]:
    return [path for path in database.read(listed) if not os.access(path, os.R_OK)]


def unreached(database: Database) -> list[str]:
    """The files that are out of reach, or that still lack an erasure, a correction or the like."""
    latest = max((each.number for each in database.read(wishes.unfinished)), default=-1)
    lacking = [path for path, number in database.read(reached).items() if number < latest]
    return sorted({*lacking, *out_of_reach(database)})


def delete(path: str) -> None:
    try:
        for ending in ("", "-wal", "-shm", "-lock", "-serving"):
            Path(path + ending).unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot delete {path}: {error.strerror}.") from error
