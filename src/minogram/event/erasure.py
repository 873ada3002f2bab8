"""Erasing people: first from the tables, then from the database's files.

The first step notes that the second is due, so one that is cut short is finished later.
"""

from sqlalchemy import Connection

from minogram.event.errors import RefusedError
from minogram.event.people import existing
from minogram.store import log, people, settings
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.schema import new_id

_DUE = "scrub_due"


def erase(database: Database, actor: str, person_id: str) -> None:
    database.write(_erase, actor, person_id)
    finish(database)


def erase_everyone(database: Database, actor: str) -> int:
    """The settings, the organisers and their log stay. Gives how many people there were."""
    count = database.write(_erase_everyone, actor)
    finish(database)
    return count


def finish(database: Database) -> None:
    """Clear out the traces of any erasure that still has some."""
    if due := database.read(settings.load).get(_DUE):
        try:
            database.scrub()
        except StoreError as error:
            raise RefusedError(
                "not_stored",
                f"The data is deleted, but traces of it remain. {error} A running server tries"
                " again each minute, and so does the next erasure.",
            ) from error
        database.write(_mark_done, due)


def _erase(connection: Connection, actor: str, person_id: str) -> None:
    people.erase(connection, existing(connection, person_id).id)
    _note(connection, actor, "Erased one person")


def _erase_everyone(connection: Connection, actor: str) -> int:
    count, _ = people.count(connection)
    people.erase_all(connection)
    _note(connection, actor, f"Erased everyone ({count:,})")
    return count


def _note(connection: Connection, actor: str, action: str) -> None:
    log.add(connection, actor, action)
    settings.save(connection, {_DUE: new_id()})


def _mark_done(connection: Connection, due: str) -> None:
    if settings.load(connection).get(_DUE) == due:  # or another erasure came meanwhile
        settings.save(connection, {_DUE: None})
