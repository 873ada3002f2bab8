"""Erasing a person from every event, everyone from today's, or everyone from them all."""

import time

from sqlalchemy import Connection

from minogram.event.data import archives, traces
from minogram.event.data.catching_up import catch_up, finish_wishes
from minogram.event.people import refusals
from minogram.event.people.answers import withdrawals_of
from minogram.event.people.directory import Located
from minogram.event.people.granting import Granter
from minogram.play.errors import RefusedError
from minogram.store import answers, log, people, wishes
from minogram.store.database import Database
from minogram.store.wishes import Wish


def erase(database: Database, actor: str, who: Located) -> list[str]:
    """Gives the archives that it has yet to reach."""
    database.write(_erase, actor, who)
    return _finish(database)


def erase_everyone(database: Database, actor: str) -> int:
    """The settings, the organisers and their log stay. Gives how many people there were."""
    catch_up(database)
    count = database.write(_erase_everyone, actor)
    traces.clear(database)
    return count


def erase_all_events(database: Database, actor: str, shown: list[str]) -> list[str]:
    """It deletes the files that were `shown`. Gives those that it has yet to reach."""
    database.write(_erase_all_events, actor, shown)
    return _finish(database)


def _finish(database: Database) -> list[str]:
    missed = catch_up(database)
    traces.clear(database)
    return missed


def _erase(connection: Connection, actor: str, who: Located) -> None:
    person, wish = who.person, who.wish("erase")
    if standing := withdrawals_of(connection, [person])[person.id]:  # perhaps under another id
        answers.withdraw(connection, standing[0]._replace(person_id=person.id))
    ids = {person.id, *Granter(connection, person.email_key).grant(wish)}
    wishes.add(connection, [wish._replace(person_id=each) for each in ids])
    for each in ids:
        wishes.forget_email(connection, each, wish.email_hash)
    _erase_under_old_emails(connection, wish)
    finish_wishes(connection)
    log.add(connection, actor, "Erased one person")
    traces.note(connection)


def _erase_under_old_emails(connection: Connection, erasure: Wish) -> None:
    """An archive that a correction has yet to reach knows the person by the email before it."""
    hashes = {erasure.email_hash}
    for wish in reversed(wishes.unfinished(connection)):
        if wish.kind == "correct" and (wish.about[2] or wish.email_hash) in hashes:
            hashes.add(wish.email_hash)
            wishes.replace(connection, wish._replace(kind="erase", about=()))


def _erase_everyone(connection: Connection, actor: str) -> int:
    """It ends a rehearsal, and is nobody's no: a backup brings their ticks back."""
    count, _ = people.count(connection)
    if not refusals.has_strays(connection):
        reached = archives.reached(connection)
        wishes.forget_emails_of_event(
            connection, min(reached.values(), default=wishes.last(connection))
        )
        answers.forget_all_emails(connection, of_earlier_events=not reached)
    refusals.note_strays(connection)
    people.erase_all(connection)
    log.add(connection, actor, f"Erased everyone ({count:,})")
    traces.note(connection)
    return count


def _erase_all_events(connection: Connection, actor: str, shown: list[str]) -> None:
    """One no from everyone takes the place of every wish, so that no hash need stay."""
    if shown != archives.listed(connection):
        raise RefusedError("stale", "The earlier events have changed. Nothing was erased.")
    first, now = wishes.last(connection) + 1, time.time()
    no = Wish("refuse", refusals.EVERYONE, None, now)
    wishes.add(connection, [no, no._replace(kind="delete", about=tuple(shown))])
    wishes.drop_before(connection, first)
    answers.forget_all_emails(connection, of_earlier_events=True)
    refusals.forget_strays(connection)
    people.erase_all(connection)
    finish_wishes(connection)
    log.add(connection, actor, "Erased all events")
    traces.note(connection)
