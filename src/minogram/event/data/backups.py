"""Backing up, archiving and moving an event. A backup is itself an SQLite database."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.organisers.accounts import COMMAND_LINE
from minogram.event.people import answers, erasure
from minogram.play.errors import RefusedError
from minogram.store import log, people, scratch, transfer
from minogram.store import settings as stored
from minogram.store.database import Database, data_folder
from minogram.store.errors import StoreError

ARCHIVES = "archives"


def back_up(database: Database, path: Path) -> None:
    """The server may be running."""
    with _scratch_beside(path) as part:
        database.read(_write_whole, part, path)
    with suppress(StoreError):  # a backup is most wanted when the disk is full
        database.write(log.add, COMMAND_LINE, "Made a backup")


def archive(database: Database, actor: str, path: Path) -> None:
    """Close the event, write it to `path`, and only then empty it and open the next.

    One transaction writes the file and empties the tables, so no score can fall between the two.
    """
    with _scratch_beside(path) as part:
        settings.change(database, actor, open=False)
        try:
            database.write(_archive, actor, part, path)
        except (StoreError, OSError) as error:
            cause = (
                f"Cannot write {path}: {error.strerror}." if isinstance(error, OSError) else error
            )
            raise RefusedError(
                "not_stored", f"{cause} The event is closed, and nothing was emptied."
            ) from error
    with suppress(RefusedError):  # nobody was promised erasure: their details are in the file
        erasure.finish(database)


def new_archive_path(database: Database) -> Path:
    """Beside an SQLite database, or else in the data folder."""
    folder = database.path.parent if database.path else data_folder()
    return folder / f"event-{datetime.now():%Y-%m-%d-%H%M%S}.db"


def archives(connection: Connection) -> list[str]:
    """Where earlier events were put, the latest last."""
    return list(stored.load(connection).get(ARCHIVES, []))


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


def _archive(connection: Connection, actor: str, part: Path, path: Path) -> None:
    settings.apply(connection, actor, open=False)  # again, for a game that was dealt meanwhile
    _write_whole(connection, part, path, with_home=False)
    answers.carry_withdrawals(connection)
    people.erase_all(connection)
    stored.save(connection, {ARCHIVES: [*archives(connection), str(path.resolve())]})
    erasure.note(connection, actor, f"Put the event away in {path.resolve()}")
    settings.apply(connection, actor, open=True)


def _write_whole(reading: Connection, part: Path, path: Path, with_home: bool = True) -> None:
    """`path` appears only once it is whole, and is on the disk when this returns."""
    with Database(part) as backup:
        backup.write(transfer.replace_all, reading, with_home)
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
