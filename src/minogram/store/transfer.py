"""Copying a whole event between databases, which is also how it is backed up and restored."""

from collections.abc import Collection

from sqlalchemy import Connection, Table, delete, insert, select

from minogram.store import home
from minogram.store.postgres import allow_long_statements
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


def is_in_use(connection: Connection) -> bool:
    firsts = (select(table).where(home.of_event(table)).limit(1) for table in (players, organisers))
    return any(connection.execute(first).first() for first in firsts)


def replace_all(
    writing: Connection, reading: Connection, with_home: bool = True, but: Collection[Table] = ()
) -> None:
    """The event that `reading` sees replaces that of `writing`. Home play is only ever added to."""
    allow_long_statements(writing)
    allow_long_statements(reading)
    tables = [table for table in metadata.sorted_tables if table not in but]
    for table in reversed(tables):
        writing.execute(delete(table).where(home.of_event(table)))
    for table in tables:
        if table not in _NOT_COPIED:
            query = select(table).where(home.of_event(table))
            rows = reading.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in part])
    if with_home:
        home.bring(writing, reading)
