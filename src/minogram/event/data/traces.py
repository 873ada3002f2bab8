"""Clearing what was deleted out of the database's files.

The write that deletes notes that this is due, so a clearing that is cut short is finished later.
"""

import threading

from sqlalchemy import Connection

from minogram.play.errors import RefusedError
from minogram.store import settings
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.schema import new_id

_DUE = "scrub_due"
_ONE_AT_A_TIME = threading.Lock()  # or a request and the server's chore would each hold moves up


def note(connection: Connection) -> None:
    settings.save(connection, {_DUE: new_id()})


def clear(database: Database) -> None:
    with _ONE_AT_A_TIME:
        _clear(database)


def _clear(database: Database) -> None:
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


def _mark_done(connection: Connection, due: str) -> None:
    if settings.load(connection).get(_DUE) == due:  # or another erasure came meanwhile
        settings.save(connection, {_DUE: None})
