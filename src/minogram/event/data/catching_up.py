"""Bringing people's wishes to the archives.

The database keeps, for each file, the number of the last wish that it has. Whichever server or
command next reaches a file brings it the rest. A wish that is granted twice does no harm.
"""

import threading
from contextlib import suppress
from itertools import chain

from sqlalchemy import Connection

from minogram.event.data import archives, traces
from minogram.event.people import refusals
from minogram.event.people.details import Details
from minogram.event.people.granting import Granter
from minogram.play.errors import RefusedError
from minogram.store import answers, log, people, players, wishes
from minogram.store.answers import Withdrawal
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.wishes import Wish

_ROUNDS = 2  # what one archive tells of a person can be news to another
_ONE_AT_A_TIME = threading.Lock()  # or a request and the server's chore would lock each other out


def catch_up(database: Database) -> list[str]:
    """Gives the files that still lack a wish."""
    _undo_abandoned(database)
    missed: list[str] = []
    with _ONE_AT_A_TIME:
        for _ in range(_ROUNDS):
            behind = [path for path in database.read(archives.behind) if path not in missed]
            missed += [path for path in behind if not _bring(database, path)]
    return missed


def forget(database: Database, actor: str, path: str) -> None:
    """Take a file that is gone for good off the list."""
    if path not in archives.unreached(database):
        raise RefusedError("invalid", f"{path} is not among the files that cannot be reached.")
    database.write(_note_reached, path, None)
    database.write(log.add, actor, f"Took {path} off the list of earlier events")


def finish_wishes(connection: Connection) -> None:
    """Once every archive has a wish, all that stays of it is a no."""
    everywhere = min(archives.reached(connection).values(), default=wishes.last(connection))
    for wish in wishes.unfinished(connection):
        if wish.number <= everywhere and wish.kind == "erase":
            kept = wish.email_hash if refusals.has_strays(connection) else None
            wishes.replace(connection, wish._replace(kind="refuse", email_hash=kept, about=()))
            traces.note(connection)
        elif wish.number <= everywhere:
            wishes.replace(connection, Wish("done", "", None, 0, number=wish.number))
    wishes.drop_done(connection)


def _bring(database: Database, path: str) -> bool:
    with suppress(StoreError, RefusedError):
        with archives.opened(path) as archive:
            if archive.place == database.place:
                return False
            if not archive.read(archives.mark_of):  # from before archives heard of each other
                database.write(refusals.keep, archive.read(wishes.after))
            number, is_whole = archive.write(_grant_all, database, path)
            traces.clear(archive)
        if number is None:
            archives.delete(path)
        database.write(_note_reached, path, number)
        return is_whole
    return False


def _grant_all(archive: Connection, database: Database, path: str) -> tuple[int | None, bool]:
    """Gives the last wish that it now has, or None if it is to go, and whether that is all.

    The wishes are read under the archive's lock, so two servers cannot grant them out of order.
    """
    archives.seal(archive)
    had = max(database.read(archives.reached).get(path, 0), 0)
    wanted, granter, links, waiting = database.read(wishes.after, had), Granter(archive), [], []
    if any(wish.kind == "delete" and path in wish.about for wish in wanted):
        people.erase_all(archive)  # another program may have the file open
        return None, True
    for wish in wanted:
        details = None
        if wish.kind == "correct" and not (details := _corrected(database, wish)):
            if archives.out_of_reach(database):  # the new details may be in one of those
                waiting.append(wish.number)
            elif wish.about[2]:  # they are erased, and the old email is known to be wrong
                wish = wish._replace(kind="refuse", about=())
        found = granter.grant(wish, details) if wish.kind not in ("done", "delete") else []
        links += [wish._replace(person_id=each) for each in found if wish.person_id]
    if links:
        database.write(_link, links)
    return min(waiting) - 1 if waiting else wanted[-1].number if wanted else had, not waiting


def _corrected(database: Database, wish: Wish) -> Details | None:
    """A correction holds no details. It names the player who has them, in whichever event."""
    source = wish.about[0]
    earlier = (found for _, found in archives.ask(database, Database.read, players.find, source))
    player = next(filter(None, chain([database.read(players.find, source)], earlier)), None)
    return player and Details(player.first_name, player.last_name, player.email)


def _link(connection: Connection, links: list[Wish]) -> None:
    """Repeat wishes under the ids that their people had in an archive, as they have in backups."""
    noes = []
    for wish in links:
        if wish.kind == "withdraw":
            answers.withdraw(connection, Withdrawal(wish.person_id, wish.email_hash, wish.at))
        elif wish.kind == "lift":
            Granter(connection).grant(wish._replace(email_hash=None))
        elif wish.kind == "erase":
            wishes.forget_email(connection, wish.person_id, None)
            answers.forget_emails(connection, [wish.person_id], None)
            noes.append(wish._replace(kind="refuse", email_hash=None, about=()))
        elif wish.kind == "refuse":
            noes.append(wish._replace(email_hash=None))
    for wish in refusals.keep(connection, noes):
        refusals.outweigh(connection, wish.person_id, wish)


def _note_reached(connection: Connection, path: str, number: int | None) -> None:
    archives.set_reached(connection, path, number)
    finish_wishes(connection)


def _undo_abandoned(database: Database) -> None:
    """A kill can leave an archive of an event that is still whole in the database."""
    begun = database.read(archives.begun)
    if begun and begun.place == database.place:
        with suppress(StoreError):
            with archives.opened(begun.path) as archive:
                is_ours = archive.read(archives.mark_of) == begun.mark
            if is_ours:
                database.write(_delete_abandoned, begun)


def _delete_abandoned(connection: Connection, begun: archives.Begun) -> None:
    """The write that makes the file also ends what was begun, so this one comes after a kill."""
    if archives.begun(connection) == begun:
        archives.delete(begun.path)
        archives.save_list(connection, archives.reached(connection))
