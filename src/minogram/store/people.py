"""People: one for each email, however many sessions gave it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, delete, func, insert, select, update

from minogram.store import home
from minogram.store.postgres import allow_long_statements
from minogram.store.rankings import BEST_FIRST, Ranking
from minogram.store.schema import answers, bests, deals, games, moves, new_id, people, players
from minogram.store.spelling import without_accents


class Person(NamedTuple):
    id: str
    email_key: str
    hidden: bool = False
    attempts_used: int = 0
    attempts_granted: int = 0


class Listed(NamedTuple):
    """A person, their best score in a ranking, and the player who made it."""

    person: Person
    score: float | None
    player_id: str | None


_PEOPLE = select(*(people.c[name] for name in Person._fields))
_WITH_ID = _PEOPLE.where(people.c.id == bindparam("key"))
_WITH_EMAIL = _PEOPLE.where(people.c.email_key == bindparam("key"))
_WITH_GAME = (
    _PEOPLE.add_columns(games.c.claim)
    .select_from(games.join(players).join(people))
    .where(games.c.id == bindparam("key"))
)
_ADD = insert(people)
_UPDATE = update(people).where(people.c.id == bindparam("key"))


def with_id(connection: Connection, person_id: str) -> Person | None:
    return _one(connection, _WITH_ID, person_id)


def with_email(connection: Connection, email_key: str) -> Person | None:
    return _one(connection, _WITH_EMAIL, email_key)


def with_game(connection: Connection, game_id: str) -> tuple[Person | None, str]:
    """Whose a game is, and its claim code."""
    row = connection.execute(_WITH_GAME, {"key": game_id}).first()
    return (None, "") if row is None else (Person._make(row[:-1]), row.claim)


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


def set_email(connection: Connection, person_id: str, email: str, email_key: str) -> None:
    connection.execute(_UPDATE, {"key": person_id, "email_key": email_key})
    connection.execute(update(players).where(players.c.person_id == person_id).values(email=email))


def in_ranking_order(
    connection: Connection, ranking: Ranking, at_once: int
) -> Iterator[list[Listed]]:
    """Everyone, a part at a time, with their best score. Those who have none come last."""
    theirs = (bests.c.person_id == people.c.id) & (bests.c.preset == ranking.preset)
    made_by = select(games.c.player_id).where(games.c.id == bests.c.game_id).scalar_subquery()
    joined = _PEOPLE.add_columns(bests.c.score, made_by)
    on = theirs & (bests.c.fair == ranking.fair)
    for query in (
        joined.join_from(bests, people, on).order_by(*BEST_FIRST),
        joined.outerjoin_from(people, bests, on)
        .where(bests.c.score.is_(None))
        .order_by(people.c.id),
    ):
        for part in connection.execute(query.execution_options(yield_per=at_once)).partitions():
            yield [Listed(Person._make(row[:-2]), *row[-2:]) for row in part]


def ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(people.c.id)))


def emails(connection: Connection, only: str | None = None) -> list[tuple[str, str]]:
    """Everyone's id and email key, or `only` that key's."""
    query = select(people.c.id, people.c.email_key)
    wanted = query if only is None else query.where(people.c.email_key == only)
    return [(key, email_key) for key, email_key in connection.execute(wanted).all()]


def hidden_ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(people.c.id).where(people.c.hidden)))


def search(
    connection: Connection, words: Sequence[str], offset: int, limit: int
) -> tuple[list[Person], int]:
    """People with every word in their names or email, newest first, and how many there are."""
    names = players.c.first_key + " " + players.c.last_key
    holds_words = [
        names.contains(without_accents(word), autoescape=True)
        | people.c.email_key.contains(word, autoescape=True)
        for word in words
    ]
    matching = select(players.c.id).where(players.c.person_id == people.c.id, *holds_words)
    wanted = [matching.exists()] if words else []
    page = _PEOPLE.where(*wanted).order_by(people.c.id.desc()).offset(offset).limit(limit)
    total = connection.execute(select(func.count()).select_from(people).where(*wanted)).scalar_one()
    return [Person._make(row) for row in connection.execute(page)], total


def count(connection: Connection) -> tuple[int, int]:
    """How many people and how many games the event has."""
    counts = (select(func.count()).select_from(t).where(home.of_event(t)) for t in (people, games))
    found, played = (connection.execute(query).scalar_one() for query in counts)
    return found, played


def merge(connection: Connection, person_id: str, into: Person) -> None:
    """The ranking is then to be refreshed."""
    other = with_id(connection, person_id)
    assert other
    for table in (players, answers):
        theirs = update(table).where(table.c.person_id == person_id)
        connection.execute(theirs.values(person_id=into.id))
    used = into.attempts_used + other.attempts_used
    save(connection, into._replace(hidden=into.hidden or other.hidden, attempts_used=used))
    erase(connection, person_id)


def erase(connection: Connection, person_id: str) -> None:
    """Their sessions, answers, games and moves go with them."""
    connection.execute(delete(people).where(people.c.id == person_id))


def erase_all(connection: Connection) -> None:
    allow_long_statements(connection)
    for table in (moves, deals, bests, games, answers, players, people):
        connection.execute(delete(table).where(home.of_event(table)))


def _one(connection: Connection, query: Executable, key: str) -> Person | None:
    row = connection.execute(query, {"key": key}).first()
    return None if row is None else Person._make(row)
