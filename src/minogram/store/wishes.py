"""Wishes: what people asked for that must reach beyond this event, in the order that they came.

A wish names its person by a random id and a hash of their email, and holds none of their details.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from minogram.store.schema import people, wishes

Kind = Literal["refuse", "withdraw", "lift", "correct", "erase", "delete", "done"]


class Wish(NamedTuple):
    """A refusal is `about` a tick box's id and wordings, or with none about every box."""

    kind: Kind
    person_id: str
    email_hash: str | None
    at: float
    about: tuple[str, ...] = ()
    number: int = 0


_IDS_AT_ONCE = 5000
_LAST = select(func.coalesce(func.max(wishes.c.number), 0))
_ADD = insert(wishes)
_REFUSAL = wishes.c.kind == "refuse"


def last(connection: Connection) -> int:
    """It never goes down."""
    return int(connection.execute(_LAST).scalar_one())


def add(connection: Connection, new: Sequence[Wish]) -> None:
    if new:
        numbered = enumerate(new, last(connection) + 1)
        connection.execute(_ADD, [_row(wish._replace(number=n)) for n, wish in numbered])


def replace(connection: Connection, wish: Wish) -> None:
    connection.execute(update(wishes).where(wishes.c.number == wish.number).values(_row(wish)))


def after(connection: Connection, number: int = 0) -> list[Wish]:
    return _wishes(connection, wishes.c.number > number)


def unfinished(connection: Connection) -> list[Wish]:
    """A refusal stands for good. Any other wish is finished once every archive has it."""
    return _wishes(connection, wishes.c.kind.not_in(("refuse", "done")))


def refusals(connection: Connection, person_id: str, email_hashes: Collection[str]) -> list[Wish]:
    theirs = (wishes.c.person_id == person_id) | wishes.c.email_hash.in_(email_hashes)
    return _wishes(connection, _REFUSAL & theirs)


def of_people(connection: Connection, person_ids: Sequence[str]) -> Iterator[Wish]:
    for at in range(0, len(person_ids), _IDS_AT_ONCE):
        yield from _wishes(connection, wishes.c.person_id.in_(person_ids[at : at + _IDS_AT_ONCE]))


def forget_email(connection: Connection, person_id: str, email_hash: str | None) -> None:
    theirs = (wishes.c.person_id == person_id) | wishes.c.email_hash.in_([email_hash])
    connection.execute(update(wishes).where(_REFUSAL, theirs).values(email_hash=None))


def forget_emails_of_event(connection: Connection, up_to: int) -> None:
    theirs = wishes.c.person_id.in_(select(people.c.id)) & (wishes.c.number <= up_to)
    connection.execute(update(wishes).where(_REFUSAL, theirs).values(email_hash=None))


def drop_done(connection: Connection) -> None:
    """But for the last, which keeps its number from being used again."""
    done = (wishes.c.kind == "done") & (wishes.c.number < last(connection))
    connection.execute(delete(wishes).where(done))


def drop_before(connection: Connection, number: int) -> None:
    connection.execute(delete(wishes).where(wishes.c.number < number))


def _row(wish: Wish) -> dict[str, Any]:
    return wish._asdict() | {"about": json.dumps(wish.about, ensure_ascii=False)}


def _wishes(connection: Connection, wanted: ColumnElement[bool]) -> list[Wish]:
    rows = connection.execute(select(wishes).where(wanted).order_by(wishes.c.number)).mappings()
    return [Wish(**{**row, "about": tuple(json.loads(row["about"]))}) for row in rows]
