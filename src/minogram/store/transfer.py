"""Copying a whole event between databases, which is also how it is backed up and restored."""

from sqlalchemy import Connection, delete, insert, select

from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.schema import (
    metadata,
    organiser_sessions,
    organisers,
    password_tries,
    players,
    set_up_links,
)

_ROWS_AT_ONCE = 2000
# A restored backup must not sign anyone back in, or revive a set-up link.
_NOT_COPIED = (organiser_sessions, set_up_links, password_tries)


def copy(source: Database, target: Database, *, replace: bool) -> None:
    """One snapshot of `source` becomes all that `target` holds, or nothing changes."""
    if source.place == target.place:
        raise StoreError(f"{source.place} cannot be copied onto itself.")
    if not replace and target.read(is_in_use):
        raise StoreError(f"{target.place} already holds an event. Copy into an empty database.")
    source.read(lambda reading: target.write(_replace_all, reading))


def is_in_use(connection: Connection) -> bool:
    firsts = (select(table).limit(1) for table in (players, organisers))
    return any(connection.execute(first).first() for first in firsts)


def _replace_all(writing: Connection, reading: Connection) -> None:
    for table in reversed(metadata.sorted_tables):
        writing.execute(delete(table))
    for table in metadata.sorted_tables:
        if table not in _NOT_COPIED:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in part])
