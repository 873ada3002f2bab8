"""Going back to a backup, and saying beforehand what that brings back."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from shutil import copyfile
from typing import Any

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.data import archives, traces
from minogram.event.organisers.accounts import COMMAND_LINE
from minogram.event.people import refusals
from minogram.event.people.granting import Granter
from minogram.play.errors import RefusedError
from minogram.play.record import Change, new_revision
from minogram.store import (
    answers,
    games,
    log,
    organisers,
    people,
    players,
    schema,
    scratch,
    transfer,
    wishes,
)
from minogram.store import settings as stored
from minogram.store.database import Database
from minogram.store.errors import StoreError

_SQLITE_HEADER = b"SQLite format 3\0"
_NAMES_SHOWN = 10


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """A copy of a backup, since opening an older one would migrate it."""
    with scratch.folder() as folder, ExitStack() as stack:
        copy = folder / "backup"
        _copy(path, copy)
        try:
            backup = stack.enter_context(Database(copy, create=False))
        except StoreError as error:
            raise StoreError(str(error).replace(str(copy), str(path))) from error
        yield backup


def access_changes(backup: Database, database: Database) -> list[str]:
    """How the backup's organisers and links differ from today's, in a sentence each."""
    then, now = (
        {o.name_key: o for o in each.read(organisers.every)} for each in (backup, database)
    )
    if not then:  # an archive, which leaves today's
        then = now
    changed = {key for key in then.keys() & now.keys() if then[key] != now[key]}
    kinds = {
        "Removed organisers come back": [then[key].name for key in then if key not in now],
        "Old passwords come back for": [then[key].name for key in then if key in changed],
        "Newer organisers are removed": [now[key].name for key in now if key not in then],
    }
    told = [f"{what}: {', '.join(names)}." for what, names in kinds.items() if names]
    old, new = backup.read(settings.load), database.read(settings.load)
    for link in settings.LINKS:
        if old.token(link) and old.token(link) != new.token(link):
            told.append(f"A revoked {link} link works again.")
        if new.token(link) and old.token(link) != new.token(link):
            told.append(f"Today's {link} link stops working.")
    return told


def event_changes(backup: Database, database: Database) -> list[str]:
    """Who comes back and what goes, in a sentence each."""
    kinds = (_people_changes, _game_changes, _settings_changes)
    return [sentence for kind in kinds for sentence in kind(backup, database)]


def _people_changes(backup: Database, database: Database) -> list[str]:
    then, now = backup.read(people.ids), database.read(people.ids)
    told = []
    if back := sorted(then - now):
        joined = backup.read(players.of_people, back[:_NAMES_SHOWN])
        names = {each.person_id: f"{each.name} <{each.email}>" for each in reversed(joined)}
        listed = _listed([*reversed(names.values())], len(back))
        told.append(f"People who were erased or archived come back ({len(back):,}): {listed}.")
        told.append("They get the backup's details, and anyone who was erased counts as a no.")
    if gone := len(now - then):
        told.append(f"People who joined after the backup are removed ({gone:,}).")
    old, new = backup.read(players.every_detail), database.read(players.every_detail)
    if undone := sorted({old[key] for key in old.keys() & new.keys() if old[key] != new[key]}):
        shown = [f"{f'{first} {last}'.strip()} <{email}>" for first, last, email in undone]
        told.append(f"Corrected details go back to: {_listed(shown, len(shown))}.")
    if unhidden := len((database.read(people.hidden_ids) & then) - backup.read(people.hidden_ids)):
        told.append(f"People who were hidden return to the ranking ({unhidden:,}).")
    return told


def _listed(names: list[str], total: int) -> str:
    return ", ".join([*names[:_NAMES_SHOWN], *["…"] * (total > _NAMES_SHOWN)])


def _game_changes(backup: Database, database: Database) -> list[str]:
    told = []
    if gone := len(database.read(games.finished_ids) - backup.read(games.finished_ids)):
        told.append(f"Results of games finished after the backup are removed ({gone:,}).")
    if live := sum(record.ranked for record in backup.read(games.live)):
        told.append(f"Games that were in play become unranked, and cost no attempt ({live:,}).")
    return told


def _settings_changes(backup: Database, database: Database) -> list[str]:
    old, new, told = backup.read(settings.load), database.read(settings.load), []
    if replace(old, open=new.open, kiosk_round=new.kiosk_round, **_links(new)) != new:
        told.append("The settings, questions and logo go back to the backup's.")
    if old.open != new.open:
        told.append("The event closes." if new.open else "The event opens again.")
    return told


def _links(chosen: settings.Settings) -> dict[str, Any]:
    return {f"{link}_token": chosen.token(link) for link in settings.LINKS}


def restore(backup: Database, database: Database, *, keep_access: bool) -> None:
    """The backup replaces all that `database` holds, but for every no that was said since.

    With `keep_access`, today's organisers and links stay too.
    """
    with backup.snapshot() as reading:
        database.write(_restore, reading, keep_access)
    with suppress(RefusedError):  # the restore is done, and a server clears the rest later
        traces.clear(database)


def _restore(connection: Connection, reading: Connection, keep_access: bool) -> None:
    withdrawals, accounts = answers.every_withdrawal(connection), organisers.every(connection)
    today, mark = settings.load(connection), archives.mark_of(connection)
    _replace_all_but_wishes(connection, reading)
    archives.set_mark(connection, mark)
    stored.save(connection, {"kiosk_round": today.kiosk_round})
    known = {each.person_id: each.email_hash for each in answers.every_withdrawal(connection)}
    for each in withdrawals:
        answers.withdraw(
            connection, each._replace(email_hash=each.email_hash or known.get(each.person_id))
        )
    if keep_access or not organisers.every(connection):
        organisers.replace_all(connection, accounts)
    if keep_access:
        stored.save(connection, _links(today))
    _unrank_live_games(connection)
    log.add(connection, COMMAND_LINE, "Restored a backup")
    traces.note(connection)


def _replace_all_but_wishes(connection: Connection, reading: Connection) -> None:
    """Today's wishes and archives stay, and the backup's are added to them."""
    listed, emails = archives.reached(connection), set(people.emails(connection))
    wordings = stored.load(connection).get(refusals.WORDINGS, ())
    had_strays = refusals.has_strays(connection)
    if listed or wishes.last(connection):
        transfer.replace_all(connection, reading, but=[schema.wishes])
        others = [path for path in archives.listed(connection) if os.path.lexists(path)]
        archives.save_list(connection, {p: -1 for p in others if p not in listed} | listed)
        refusals.keep(connection, wishes.after(reading))
    else:
        transfer.replace_all(connection, reading)
        archives.save_list(connection, archives.reached(connection))
    refusals.remember_wordings(connection, wordings)
    refusals.note_backup(connection)
    if had_strays or emails.difference(people.emails(connection)):
        refusals.note_strays(connection)
    granter = Granter(connection)
    for wish in wishes.after(connection):
        if wish.kind in ("refuse", "erase"):
            granter.grant(wish._replace(kind="refuse"))


def _unrank_live_games(connection: Connection) -> None:
    """Their players may have finished them since the backup, and so have seen the mines."""
    for record in games.live(connection):
        person_id = players.with_id(connection, record.player_id).person_id
        if record.ranked and (person := people.with_id(connection, person_id or "")):
            people.save(connection, person._replace(attempts_used=max(0, person.attempts_used - 1)))
            unranked = record._replace(revision=new_revision(), ranked=False)
            games.save(connection, [Change(record.revision, unranked)])


def _copy(path: Path, copy: Path) -> None:
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise StoreError(f"{path} is not a Minogram backup. Nothing was changed.")
        copyfile(path, copy)
        if (wal := Path(f"{path}-wal")).exists():  # a database that a killed server left
            copyfile(wal, f"{copy}-wal")
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from error
