"""Answers to the organiser's questions, and withdrawals of consent. No answer is ever rewritten."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from minogram.store.schema import answers, new_id, people, withdrawals


class FormAnswer(NamedTuple):
    """`heading` is the question in the organiser's main language, and `wording` as it was seen."""

    person_id: str
    question_id: str
    kind: str
    heading: str
    wording: str
    value: str
    at: float


class Withdrawal(NamedTuple):
    """It outlives the person's row, so that it still stands if they come back.

    A restore brings back their id, and a new event their email. Erasing takes the email's hash.
    """

    person_id: str
    email_hash: str | None
    at: float


_ANSWERS = select(*(answers.c[name] for name in FormAnswer._fields)).order_by(answers.c.id)
_FORGET = update(withdrawals).values(email_hash=None)


def add(connection: Connection, given: Sequence[FormAnswer]) -> None:
    if given:
        connection.execute(insert(answers), [{"id": new_id(), **each._asdict()} for each in given])


def of_people(connection: Connection, person_ids: Collection[str]) -> list[FormAnswer]:
    """Oldest first."""
    theirs = _ANSWERS.where(answers.c.person_id.in_(person_ids))
    return [FormAnswer._make(row) for row in connection.execute(theirs)]


def people_with(connection: Connection, value: str) -> set[str]:
    """Who has given a tick box this answer."""
    theirs = select(answers.c.person_id).where(answers.c.kind == "tick", answers.c.value == value)
    return set(connection.scalars(theirs))


def asked(connection: Connection) -> list[tuple[str, str, str]]:
    """The id, kind and heading of every question that has an answer, the first asked first."""
    columns = answers.c.question_id, answers.c.kind, answers.c.heading
    distinct = select(*columns).group_by(*columns).order_by(func.min(answers.c.id))
    return [(key, kind, heading) for key, kind, heading in connection.execute(distinct)]


def withdrawn(
    connection: Connection, person_ids: Collection[str], email_hashes: Collection[str]
) -> list[Withdrawal]:
    theirs = withdrawals.c.person_id.in_(person_ids) | withdrawals.c.email_hash.in_(email_hashes)
    return [Withdrawal._make(row) for row in connection.execute(select(withdrawals).where(theirs))]


def every_withdrawal(connection: Connection) -> list[Withdrawal]:
    return [Withdrawal._make(row) for row in connection.execute(select(withdrawals))]


def withdraw(connection: Connection, withdrawal: Withdrawal) -> None:
    lift(connection, withdrawal.person_id)
    connection.execute(insert(withdrawals), withdrawal._asdict())


def lift(connection: Connection, person_id: str) -> None:
    connection.execute(delete(withdrawals).where(withdrawals.c.person_id == person_id))


def forget_emails(connection: Connection, person_ids: Collection[str], key: str | None) -> bool:
    """Leave only the random ids in the withdrawals of these people, and of this email's hash."""
    theirs = withdrawals.c.person_id.in_(person_ids) | withdrawals.c.email_hash.in_([key])
    return connection.execute(_FORGET.where(theirs)).rowcount > 0


def forget_all_emails(connection: Connection, of_earlier_events: bool) -> None:
    here = withdrawals.c.person_id.in_(select(people.c.id))
    connection.execute(_FORGET if of_earlier_events else _FORGET.where(here))
