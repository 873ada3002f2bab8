"""Backing up, archiving and moving an event. A backup is itself an SQLite database."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.data import archives, traces
from minogram.event.organisers.accounts import COMMAND_LINE
from minogram.event.people import answers, refusals
from minogram.play.errors import RefusedError
from minogram.store import log, people, schema, scratch, transfer, wishes
from minogram.store.database import Database, data_folder
from minogram.store.errors import StoreError


def back_up(database: Database, path: Path) -> None:
    """The server may be running."""
    with _scratch_beside(path) as part:
        database.read(_write_whole, part, path)
    with suppress(StoreError):  # a backup is most wanted when the disk is full
        database.write(refusals.note_backup)
        database.write(log.add, COMMAND_LINE, "Made a backup")


def archive(database: Database, actor: str, path: Path) -> None:
    """Close the event, write it to `path`, and only then empty it and open the next.

    One transaction writes the file and empties the tables, so no score can fall between the two.
    """
    if database.read(archives.mark_of):
        raise RefusedError(
            "invalid", f"{database.place} is an earlier event, and put away already."
        )
    with _scratch_beside(path) as part:
        begun = archives.Begun(str(path.resolve()), database.place, schema.new_id())
        database.write(_begin, actor, begun)
        try:
            database.write(_archive, actor, part, begun)
        except (StoreError, OSError) as error:
            cause = (
                f"Cannot write {path}: {error.strerror}." if isinstance(error, OSError) else error
            )
            raise RefusedError(
                "not_stored", f"{cause} The event is closed, and nothing was emptied."
            ) from error
    with suppress(RefusedError):  # nobody was promised erasure: their details are in the file
        traces.clear(database)


def new_archive_path(database: Database) -> Path:
    """A free name beside an SQLite database, or else in the data folder."""
    folder = database.path.parent if database.path else data_folder()
    times = (datetime.now() + timedelta(seconds=later) for later in count())
    paths = (folder / f"event-{time:%Y-%m-%d-%H%M%S}.db" for time in times)
    return next(path for path in paths if not os.path.lexists(path))


def copy(source: Database, target: Database) -> None:
    if source.place == target.place:
        raise StoreError(f"{source.place} cannot be copied onto itself.")
    if target.read(transfer.is_in_use):
        raise StoreError(f"{target.place} already holds an event. Copy into an empty database.")
    with source.snapshot() as reading:
        target.write(_copy, reading, source)
    with suppress(StoreError):
        source.write(log.add, COMMAND_LINE, "Copied the event to another database")


def _copy(connection: Connection, reading: Connection, source: Database) -> None:
    transfer.replace_all(connection, reading)
    check_stopped(source)  # again, for one that started meanwhile


def check_stopped(source: Database) -> None:
    if source.is_served():
        raise RefusedError(
            "playing",
            f"A server is running on {source.place}, and what is played there would be left"
            " behind. Stop it first, or make a backup instead. Nothing was copied.",
        )


def _begin(connection: Connection, actor: str, begun: archives.Begun) -> None:
    settings.apply(connection, actor, open=False)
    archives.set_reached(connection, begun.path, None)  # a file of this name was deleted
    archives.save_list(connection, archives.reached(connection), begun)


def _archive(connection: Connection, actor: str, part: Path, begun: archives.Begun) -> None:
    settings.apply(connection, actor, open=False)  # again, for a game that was dealt meanwhile
    _write_whole(connection, part, Path(begun.path), begun.mark)
    answers.carry_withdrawals(connection)
    people.erase_all(connection)
    archives.save_list(
        connection, archives.reached(connection) | {begun.path: wishes.last(connection)}
    )
    log.add(connection, actor, f"Put the event away in {begun.path}")
    traces.note(connection)
    settings.apply(connection, actor, open=True)


def _fill_archive(connection: Connection, reading: Connection, mark: str) -> None:
    transfer.replace_all(connection, reading, False, but=(schema.organisers, schema.wishes))
    archives.seal(connection, mark)


def _write_whole(reading: Connection, part: Path, path: Path, mark: str = "") -> None:
    """`path` appears only once it is whole, and is on the disk when this returns."""
    with Database(part) as backup:
        if mark:
            backup.write(_fill_archive, reading, mark)
        else:
            backup.write(transfer.replace_all, reading)
    if Path(f"{part}-wal").exists():  # closing could not move the log into the file
        raise StoreError(f"Cannot write {path}: the disk is full.")
    _check_new(path)
    part.rename(path)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _check_new(path: Path) -> None:
    if os.path.lexists(path):
        raise StoreError(f"{path} already exists. Give a new name for the backup.")


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    _check_new(path)
    try:
        with scratch.folder(path.parent) as folder:
            yield folder / "part"
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from error
