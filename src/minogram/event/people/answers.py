"""What people answered and agreed to.

Anyone can type another's email, so a tick counts only if every answer under that email has it.
"""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event.people.details import text_fault
from minogram.event.questions import FormQuestion, Wording
from minogram.event.tokens import hashed
from minogram.play.errors import check_fields
from minogram.store import answers, people
from minogram.store.answers import FormAnswer, Withdrawal
from minogram.store.people import Person
from minogram.store.schema import new_id
from minogram.text import _
from minogram.text.catalogues import codes, language

ANSWER_LENGTH = 200
YES, NO = "yes", "no"


class Given(NamedTuple):
    """An answer as the form sends it, with the token of the wording that it showed."""

    value: bool | str | None
    wording: str


def read(
    questions: Sequence[FormQuestion], given: Mapping[str, Given]
) -> tuple[list[FormAnswer], dict[str, str | None]]:
    """The answers to store, as yet of no person, and the faults by question."""
    found, faults = [], dict[str, str | None]()
    for question in questions:
        if question.id not in given:
            faults[question.id] = _unanswered(question)
        elif (seen := _seen(question, given[question.id].wording)) is None:
            faults[question.id] = _("This question has changed. Read it, and answer it again.")
        else:
            value, faults[question.id] = _value(question, seen, given[question.id].value)
            about = question.id, question.kind, question.main.text, str(seen)
            found += [FormAnswer("", *about, value, time.time())] if value else []
    return found, faults


def record(connection: Connection, person_id: str, given: Sequence[FormAnswer]) -> None:
    """A form that is sent again adds nothing."""
    if given:
        known = {each._replace(at=0) for each in answers.of_people(connection, [person_id])}
        theirs = (each._replace(person_id=person_id) for each in given)
        answers.add(connection, [each for each in theirs if each._replace(at=0) not in known])


def outcome(theirs: Sequence[FormAnswer], kind: str, heading: str, withdrawn: bool) -> str:
    """What one person's answers come to, for one wording of a question. Empty if not asked it."""
    to_words = [each for each in theirs if (each.kind, each.heading) == (kind, heading)]
    values = list(dict.fromkeys(each.value for each in to_words))
    if values and kind == "tick":
        boxes = {each.question_id for each in to_words}
        refused = any(each.value == NO for each in theirs if each.question_id in boxes)
        return NO if refused or withdrawn else YES
    return f"(conflict) {' | '.join(values)}" if len(values) > 1 else "".join(values)


def withdrawals_of(connection: Connection, asked: Sequence[Person]) -> dict[str, list[Withdrawal]]:
    """Those that stand against each of these people, by their id."""
    by_email = {hashed(person.email_key): person.id for person in asked}
    found: dict[str, list[Withdrawal]] = {person.id: [] for person in asked}
    for each in answers.withdrawn(connection, list(found), list(by_email)):
        for person_id in found.keys() & {each.person_id, by_email.get(each.email_hash or "", "")}:
            found[person_id].append(each)
    return found


def carry_withdrawals(connection: Connection) -> None:
    """Before people's rows go, put each withdrawal under the email that its person has.

    A restore can leave it under another or none, by undoing a correction or an erasure.
    """
    for each in answers.every_withdrawal(connection):
        person = people.with_id(connection, each.person_id)
        if person and each.email_hash != (own := hashed(person.email_key)):
            answers.withdraw(connection, each._replace(email_hash=own))
            if each.email_hash:
                answers.withdraw(connection, each._replace(person_id=new_id()))


def check_answered(connection: Connection, person_id: str, form: Sequence[FormQuestion]) -> None:
    """Refuse, by question, if one that is required has come since they joined."""
    if required := [each for each in form if each.required]:
        theirs = answers.of_people(connection, [person_id])
        given = [each for each in theirs if (each.kind, each.value) != ("tick", NO)]
        met = {key for each in given for key in (each.question_id, (each.kind, each.heading))}
        lacking = (q for q in required if met.isdisjoint((q.id, (q.kind, q.main.text))))
        check_fields(**{each.id: _unanswered(each) for each in lacking})


def _seen(question: FormQuestion, token: str) -> Wording | None:
    wordings = (question.worded_in(language(code)) for code in codes())
    return next((each for each in wordings if question.token_of(each) == token), None)


def _value(
    question: FormQuestion, seen: Wording, value: bool | str | None
) -> tuple[str, str | None]:
    """The value to store, in the main language, and its fault."""
    if question.kind == "tick":
        return (YES, None) if value is True else (NO, _unanswered(question))
    if not isinstance(value, str) or not value.strip():
        return "", _unanswered(question)
    if question.kind == "text":
        return value.strip(), text_fault(value.strip(), _("Answer this question."), ANSWER_LENGTH)
    if value not in seen.choices:
        return "", _("Choose one of these.")
    return question.main.choices[seen.choices.index(value)], None


def _unanswered(question: FormQuestion) -> str | None:
    asks = {
        "tick": _("Tick this box to play."),
        "text": _("Answer this question."),
        "choice": _("Choose one of these."),
    }
    return asks[question.kind] if question.required else None
