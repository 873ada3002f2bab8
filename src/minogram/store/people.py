"""People: one for each email, however many sessions gave it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, delete, func, insert, select, update

from minogram.store.schema import deals, games, moves, new_id, people, players


class Person(NamedTuple):
    id: str
    email_key: str
    hidden: bool = False
    attempts_used: int = 0
    attempts_granted: int = 0


_PEOPLE = select(*(people.c[name] for name in Person._fields))
_WITH_ID = _PEOPLE.where(people.c.id == bindparam("key"))
_WITH_EMAIL = _PEOPLE.where(people.c.email_key == bindparam("key"))
_ADD = insert(people)
_UPDATE = update(people).where(people.c.id == bindparam("key"))


def with_id(connection: Connection, person_id: str) -> Person | None:
    return _one(connection, _WITH_ID, person_id)


def with_email(connection: Connection, email_key: str) -> Person | None:
    return _one(connection, _WITH_EMAIL, email_key)


def find_or_add(connection: Connection, email_key: str) -> Person:
    person = with_email(connection, email_key)
    if person is None:
        person = Person(new_id(), email_key)
        connection.execute(_ADD, person._asdict())
    return person


def save(connection: Connection, person: Person) -> None:
    """The keys are left out: rewriting one would check every row that refers to it."""
    changing = {name: getattr(person, name) for name in Person._fields[2:]}
    connection.execute(_UPDATE, changing | {"key": person.id})


def search(
    connection: Connection, words: Sequence[str], offset: int, limit: int
) -> tuple[list[Person], int]:
    """People with every word in their names or email, newest first, and how many there are."""
    text = players.c.first_key + " " + players.c.last_key + " " + people.c.email_key
    holds_words = [text.contains(word, autoescape=True) for word in words]
    matching = select(players.c.id).where(players.c.person_id == people.c.id, *holds_words)
    wanted = [matching.exists()] if words else []
    page = _PEOPLE.where(*wanted).order_by(people.c.id.desc()).offset(offset).limit(limit)
    total = connection.execute(select(func.count()).select_from(people).where(*wanted)).scalar_one()
    return [Person._make(row) for row in connection.execute(page)], total


def count(connection: Connection) -> tuple[int, int]:
    """How many people and how many games there are."""
    counts = (select(func.count()).select_from(table) for table in (people, games))
    found, played = (connection.execute(query).scalar_one() for query in counts)
    return found, played


def erase(connection: Connection, person_id: str) -> None:
    """Their sessions, games and moves go with them."""
    connection.execute(delete(people).where(people.c.id == person_id))


def erase_all(connection: Connection) -> None:
    for table in (moves, deals, games, players, people):
        connection.execute(delete(table))


def _one(connection: Connection, query: Executable, key: str) -> Person | None:
    row = connection.execute(query, {"key": key}).first()
    return None if row is None else Person._make(row)
