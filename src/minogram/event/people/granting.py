"""Granting wishes in one event's tables, be that today's event or an earlier one."""

from functools import cached_property

from sqlalchemy import Connection

from minogram.event.data import traces
from minogram.event.people import refusals
from minogram.event.people.answers import YES
from minogram.event.people.details import Details, email_key, name_key
from minogram.event.tokens import hashed
from minogram.store import answers, people, players, rankings
from minogram.store.answers import Withdrawal
from minogram.store.players import Player
from minogram.store.wishes import Wish

_FEW = 200


class Granter:
    """For one transaction. With an `email_key`, wishes can be only that person's."""

    def __init__(self, connection: Connection, email_key: str | None = None) -> None:
        self._connection = connection
        self._email_key = email_key
        self._asked = 0

    def grant(self, wish: Wish, details: Details | None = None) -> list[str]:
        """Gives the ids that its person has here. A correction needs their new `details`."""
        connection, found = self._connection, self.find(wish)
        match wish.kind:
            case "refuse":
                for person_id in self._with_ticks.intersection(found) if found else ():
                    refusals.outweigh(connection, person_id, wish)
            case "withdraw":
                for person_id in found:
                    answers.withdraw(connection, Withdrawal(person_id, wish.email_hash, wish.at))
            case "lift":
                ids, hashes = [wish.person_id, *found], [wish.email_hash or ""]
                for each in answers.withdrawn(connection, ids, hashes):
                    if each.at <= wish.at:
                        answers.lift(connection, each.person_id)
            case "correct" if details:
                for person_id in filter(self._has, found):  # one may merge into the other
                    self._correct(person_id, wish, details)
            case "erase":
                self._erase(found, wish)
        return found

    def find(self, wish: Wish) -> list[str]:
        """By id too, since a correction or a restore can give a person another email."""
        if wish.person_id == refusals.EVERYONE:
            return list(self._with_ticks)
        by_email = self._by_hash.get(wish.email_hash) if wish.email_hash else None
        return [each for each in {wish.person_id, by_email or ""} if self._has(each)]

    def _has(self, person_id: str) -> bool:
        """Everyone is read only where there are many wishes to make up for it."""
        self._asked += 1
        if self._asked > _FEW:
            return person_id in self._ids
        return people.with_id(self._connection, person_id) is not None

    @cached_property
    def _ids(self) -> set[str]:
        return people.ids(self._connection)

    @cached_property
    def _by_hash(self) -> dict[str, str]:
        return {hashed(key): id_ for id_, key in people.emails(self._connection, self._email_key)}

    @cached_property
    def _with_ticks(self) -> set[str]:
        return answers.people_with(self._connection, YES)

    def _forget_people(self) -> None:
        for name in ("_ids", "_by_hash", "_with_ticks"):
            vars(self).pop(name, None)

    def _erase(self, found: list[str], wish: Wish) -> None:
        if answers.forget_emails(self._connection, found, wish.email_hash) or found:
            traces.note(self._connection)
        for person_id in found:
            people.erase(self._connection, person_id)
            self._forget_people()

    def _correct(self, person_id: str, wish: Wish, details: Details) -> None:
        connection, (first, last, email) = self._connection, details
        source_id, old_name, new_email = wish.about
        for each in players.of_people(connection, [person_id]):
            if name_hash(source_id, each) == old_name:
                keys = name_key(first), name_key(last)
                renamed = each._replace(first_name=first, last_name=last)
                players.rename(connection, renamed._replace(first_key=keys[0], last_key=keys[1]))
        if new_email:
            owner = people.with_email(connection, email_key(email))
            if owner and owner.id != person_id:  # they came under both spellings
                people.merge(connection, person_id, into=owner)
                rankings.refresh(connection, person_id := owner.id)
            people.set_email(connection, person_id, email, email_key(email))
            self._forget_people()


def name_hash(salt: str, player: Player) -> str:
    return hashed(f"{salt} {player.name}")
