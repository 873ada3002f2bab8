"""What an organiser does about people: find, correct, hide, grant an attempt, note a withdrawal.

A correction and a withdrawal reach every event. They give the files that they have yet to reach.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.data import archives
from minogram.event.data.catching_up import catch_up, finish_wishes
from minogram.event.games.dealing import attempts_left
from minogram.event.people import refusals
from minogram.event.people.answers import withdrawals_of
from minogram.event.people.details import Details, email_key, fold
from minogram.event.people.granting import Granter, name_hash
from minogram.event.tokens import hashed
from minogram.play.errors import FieldsError, RefusedError
from minogram.play.progress import NOT_LISTED
from minogram.play.record import Record, TimedMove
from minogram.play.timed_game import TimedGame
from minogram.store import answers, games, log, people, players, rankings, wishes
from minogram.store.answers import FormAnswer, Withdrawal
from minogram.store.database import Database
from minogram.store.people import Person
from minogram.store.players import Player
from minogram.store.schema import is_id, new_id
from minogram.store.wishes import Kind, Wish

PAGE_SIZE = 25
_MOST_WORDS = 8
_NOBODY = "There is no such player. They may have been erased."


class NamedPerson(NamedTuple):
    """A person, with each set of details that was given with their email.

    The oldest is first and names them, so that nobody renames a person by typing their email.
    """

    person: Person
    players: list[Player]

    @property
    def named(self) -> list[Player]:
        """The first to give each name."""
        first = {each.name: each for each in reversed(self.players)}
        return sorted(first.values())

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.named]


class Profile(NamedTuple):
    found: NamedPerson
    games: list[tuple[Player, Record]]
    attempts_left: int | None
    answers: list[FormAnswer]
    withdrawn_at: float | None


class Located(NamedTuple):
    """A person, and the archive that they are in, or None for today's event."""

    person: Person
    path: str | None

    def wish(self, kind: Kind, *about: str) -> Wish:
        return Wish(kind, self.person.id, hashed(self.person.email_key), time.time(), about)


class Inspection(NamedTuple):
    player: Player
    timed: TimedGame
    moves: list[TimedMove]


def search(database: Database, text: str, page: int) -> tuple[list[NamedPerson], int]:
    """Page `page`, from 1, of those who match each word in part, and how many match."""
    return database.read(_search, fold(text).split()[:_MOST_WORDS], page)


def profile(database: Database, person_id: str) -> Profile:
    return database.read(_profile, person_id)


def inspect(database: Database, game_id: str) -> Inspection:
    return database.read(_inspect, game_id)


def locate(database: Database, person_id: str) -> Located:
    return _locate(database, people.with_id, person_id if is_id(person_id) else "", _NOBODY)


def profile_anywhere(database: Database, person_id: str) -> tuple[Profile, str | None]:
    """Also the archive that it is from, if they are not in today's event."""
    if path := locate(database, person_id).path:
        with archives.opened(path) as archive:
            return profile(archive, person_id), path
    return profile(database, person_id), None


def correct(database: Database, actor: str, player: Player, details: Details) -> list[str]:
    """Mend the name wherever this person gave it, and their email everywhere."""
    found = locate(database, player.person_id or "")
    new_email = hashed(email_key(details.email)) if details.email != player.email else ""
    wish = found.wish("correct", player.id, name_hash(player.id, player), new_email)
    if found.path:
        with archives.opened(found.path) as archive:
            archive.write(_mend, found.person, wish, details)
    database.write(_correct, actor, found.person, wish, details)
    return catch_up(database)


def set_hidden(database: Database, actor: str, person_id: str, hidden: bool) -> None:
    database.write(_set_hidden, actor, person_id, hidden)


def set_withdrawn(database: Database, actor: str, who: Located, withdrawn: bool) -> list[str]:
    database.write(_set_withdrawn, actor, who, withdrawn)
    return catch_up(database)


def grant_attempt(database: Database, actor: str, person_id: str, granted: int | None) -> None:
    """`granted` is how many the organiser saw that they had, so that one request counts once."""
    database.write(_grant_attempt, actor, person_id, granted)


def id_of(database: Database, email: str) -> str:
    return with_email(database, email).person.id


def with_email(database: Database, email: str) -> Located:
    """In today's event, or else in the latest that has them or may: one that cannot be reached."""
    nobody = f"Nobody has joined with the email {email!r}."
    try:
        return _locate(database, people.with_email, email_key(email), nobody)
    except RefusedError:
        if not (unknown := archives.out_of_reach(database)):
            raise
    return Located(Person(new_id(), email_key(email)), unknown[-1])


def _locate(
    database: Database, query: Callable[[Connection, str], Person | None], key: str, nobody: str
) -> Located:
    if person := database.read(query, key):
        return Located(person, None)
    for path, person in archives.ask(database, Database.read, query, key):
        if person:
            return Located(person, path)
    raise RefusedError("not_found", nobody)


def _existing(connection: Connection, person_id: str) -> Person:
    person = people.with_id(connection, person_id) if is_id(person_id) else None
    if person is None:
        raise RefusedError("not_found", _NOBODY)
    return person


def _search(connection: Connection, words: list[str], page: int) -> tuple[list[NamedPerson], int]:
    found, total = people.search(connection, words, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    joined = players.of_people(connection, [person.id for person in found])
    return [NamedPerson(one, [p for p in joined if p.person_id == one.id]) for one in found], total


def _profile(connection: Connection, person_id: str) -> Profile:
    person = _existing(connection, person_id)
    joined = players.of_people(connection, [person.id])
    played = [(one, game) for one in joined for game in games.of_player(connection, one.id)]
    played = [(one, game) for one, game in played if game.mode not in NOT_LISTED]
    played.sort(key=lambda pair: pair[1].dealt_at, reverse=True)
    return Profile(
        NamedPerson(person, joined),
        played,
        attempts_left(person, settings.load(connection)),
        answers.of_people(connection, [person.id]),
        min((each.at for each in withdrawals_of(connection, [person])[person.id]), default=None),
    )


def _inspect(connection: Connection, game_id: str) -> Inspection:
    record = games.record(connection, game_id) if is_id(game_id) else None
    if record is None:
        raise RefusedError("not_found", "There is no such game. Its player may have been erased.")
    stored = games.load(connection, record)
    player = players.with_id(connection, record.player_id)
    return Inspection(player, TimedGame.restore(stored), stored.moves)


def _mend(connection: Connection, person: Person, wish: Wish, details: Details) -> None:
    owner = people.with_email(connection, email_key(details.email))
    if owner and owner.id != person.id and people.with_id(connection, person.id):
        raise FieldsError({"email": "Another person already has this email."})
    Granter(connection, person.email_key).grant(wish, details)


def _correct(
    connection: Connection, actor: str, person: Person, wish: Wish, details: Details
) -> None:
    _mend(connection, person, wish, details)
    wishes.add(connection, [wish])
    if (key := email_key(details.email)) != person.email_key:
        _join_up_consent(connection, person, key)
    finish_wishes(connection)
    log.add(connection, actor, "Corrected a player's details")


def _join_up_consent(connection: Connection, person: Person, key: str) -> None:
    """Each no under either email now stands under the new one, in every event.

    It stays with the old one too, which may be someone else's.
    """
    hashes = hashed(person.email_key), hashed(key)
    said = {(each.at, each.about) for each in wishes.refusals(connection, person.id, hashes)}
    again = [Wish("refuse", person.id, hashes[1], *each) for each in sorted(said)]
    if standing := answers.withdrawn(connection, [person.id], hashes):
        again.append(Wish("withdraw", person.id, hashes[1], min(each.at for each in standing)))
    for each in standing:
        if each.person_id != person.id and each.email_hash == hashes[0]:
            answers.withdraw(connection, each._replace(person_id=new_id()))
    granter = Granter(connection, key)
    for wish in again:
        _make(connection, granter, wish)
    refusals.note_strays(connection)


def _make(connection: Connection, granter: Granter, wish: Wish) -> None:
    if not granter.grant(wish) and wish.kind == "withdraw":  # for when they come back
        answers.withdraw(connection, Withdrawal(wish.person_id, wish.email_hash, wish.at))
    wishes.add(connection, [wish])


def _set_hidden(connection: Connection, actor: str, person_id: str, hidden: bool) -> None:
    people.save(connection, _existing(connection, person_id)._replace(hidden=hidden))
    rankings.refresh(connection, person_id)
    log.add(connection, actor, "Hid a player" if hidden else "Put a player back in the ranking")


def _set_withdrawn(connection: Connection, actor: str, found: Located, withdrawn: bool) -> None:
    granter = Granter(connection, found.person.email_key)
    _make(connection, granter, found.wish("withdraw" if withdrawn else "lift"))
    finish_wishes(connection)
    log.add(connection, actor, "Recorded a withdrawal" if withdrawn else "Lifted a withdrawal")


def _grant_attempt(connection: Connection, actor: str, person_id: str, seen: int | None) -> None:
    person, limit = _existing(connection, person_id), settings.load(connection).attempts
    if seen is not None and person.attempts_granted > seen:
        return
    # They may be past the limit, if it was set after they played. One more must still be one more.
    excess = 0 if limit is None else person.attempts_used - limit
    granted = max(person.attempts_granted, excess) + 1
    people.save(connection, person._replace(attempts_granted=granted))
    log.add(connection, actor, "Granted an attempt")
