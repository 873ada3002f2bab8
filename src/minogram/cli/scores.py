"""`minogram scores`: an event's scores, whether or not its server is running."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from minogram.cli import _scores_output as output
from minogram.cli._app import new_app
from minogram.cli._database import DatabaseUrl, open_or_create
from minogram.event.data import archives, backups, catching_up, contacts, export, restoring, traces
from minogram.event.data.spreadsheet import Format
from minogram.event.organisers.accounts import COMMAND_LINE
from minogram.event.people import directory, erasure
from minogram.event.people.details import Details
from minogram.event.rankings import scores
from minogram.play.errors import RefusedError
from minogram.rules import MinogramError
from minogram.store import scratch, transfer
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.scores import Score

app = new_app("Read, export, back up and erase an event's scores.")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Email = Annotated[str | None, typer.Option(help="The person's email.")]
TheirEmail = Annotated[str, typer.Option(help="The person's email.")]
Preset = Annotated[str | None, typer.Option(help="Whose ranking. The default is the leading one.")]
Fair = Annotated[
    bool | None, typer.Option("--fair/--random", help="The default is what the event deals.")
]
_OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")


@app.command()
def top(
    preset: Preset = None,
    fair: Fair = None,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many people.")] = scores.TOP,
    as_json: AsJson = False,
    db: DatabaseUrl = None,
) -> None:
    """The best people, each once."""
    with _opened(db) as database:
        best = scores.top(database, preset, fair, count)
    title = f"{best.preset}, {'fair' if best.fair else 'random'} deals"
    other = f"The other deals rank apart, under --{'random' if best.fair else 'fair'}."
    if not best.scores:
        print(f"No scores for {title} in {database.place}. {other}", file=sys.stderr)
    output.show(best.scores, as_json, title, best.other_names)


@app.command()
def find(
    email: Email = None,
    first: Annotated[str | None, typer.Option(help="The first name.")] = None,
    last: Annotated[str | None, typer.Option(help='The last name, or "" for none.')] = None,
    claim: Annotated[str | None, typer.Option(metavar="CODE", help="A claim code.")] = None,
    as_json: AsJson = False,
    db: DatabaseUrl = None,
) -> None:
    """The games of an email or of a name, in every event, or the result with a claim code."""
    given = tuple(each is not None for each in (email, first, last, claim))
    if given not in ((1, 0, 0, 0), (0, 1, 0, 0), (0, 1, 1, 0), (0, 0, 0, 1)):
        raise MinogramError("Give either --email, or --first with or without --last, or --claim.")

    def look_up(event: Database) -> list[Score]:
        if email is not None:
            return scores.with_email(event, email)
        return scores.with_names(event, first or "", last)

    with _opened(db) as database:
        if claim is not None:
            if not (claimed := scores.with_claim(database, claim)):
                earlier = (
                    path for path, it in archives.ask(database, scores.with_claim, claim) if it
                )
                hint = "".join(f" It is of the earlier event in {path}." for path in earlier)
                raise MinogramError(f"No result in {database.place} has that code.{hint}")
            return output.show_claim(claimed, as_json)
        found, earlier_found = look_up(database), dict(archives.ask(database, look_up))
        for path in database.read(archives.listed):
            if path not in earlier_found:
                print(f"Cannot reach the earlier event in {path}.", file=sys.stderr)
    if not (found or any(earlier_found.values())):
        print(f"Nobody in {database.place} matches.", file=sys.stderr)
    output.show(found, as_json)
    for path, rows in earlier_found.items():
        output.show(rows, as_json, f"In the earlier event {path}", archive=path)
    return None


@app.command("export")
def export_file(
    file: Path,
    people: Annotated[
        bool, typer.Option("--people", help="A row for each person, with rank and answers.")
    ] = False,
    agreed: Annotated[
        bool, typer.Option("--agreed", help='Only people who ticked "You may email me".')
    ] = False,
    agreed_to: Annotated[
        list[str] | None,
        typer.Option(metavar="WORDS", help="Only people who ticked a box with these. Repeatable."),
    ] = None,
    preset: Preset = None,
    fair: Fair = None,
    db: DatabaseUrl = None,
) -> None:
    """Write every player and score to a .csv or an .xlsx file, or with - to standard output."""
    words = [None, *(agreed_to or ())] if agreed else agreed_to or []
    kind: Format = "xlsx" if file.suffix.lower() == ".xlsx" else "csv"
    if not people and (words or preset is not None or fair is not None):
        raise MinogramError("--agreed, --agreed-to and the choice of a ranking go with --people.")
    with _opened(db) as database:
        if str(file) != "-":
            _check_export_name(file, database)
        if people:
            boxes = [contacts.tick_boxes_with(database, each) for each in words]
            chunks = contacts.chunks(database, COMMAND_LINE, kind, boxes, preset, fair)
        else:
            chunks = export.chunks(database, COMMAND_LINE, kind)
        if str(file) == "-":
            sys.stdout.buffer.writelines(chunks)
        else:
            _write_whole(file, chunks)
            print(f"Exported {database.place} to {file}.")


@app.command()
def erase(
    email: Email = None,
    everyone: Annotated[bool, typer.Option("--all", help="Everyone in this event.")] = False,
    all_events: Annotated[
        bool, typer.Option("--all-events", help="That, and delete every earlier event's file.")
    ] = False,
    yes: Yes = False,
    db: DatabaseUrl = None,
) -> None:
    """Erase a person from every event, with their answers and games, or erase everyone."""
    if (email is not None) + everyone + all_events != 1:
        raise MinogramError("Give either --email or --all, or else --all-events.")
    with _opened(db) as database:
        with suppress(RefusedError):  # an earlier erasure's traces must not hold this one up
            traces.clear(database)
        listed = database.read(archives.listed)
        if email is not None:
            who = directory.with_email(database, email)
            _confirm(f"Erase {email} and all their games, in every event?", yes)
            is_found = who.path not in archives.out_of_reach(database)
            done = "Erased one person." if is_found else "They are in no event that was reached."
            _tell(done, erasure.erase(database, COMMAND_LINE, who))
        elif everyone:
            _confirm(f"Erase every player and game of this event, in {database.place}?", yes)
            print(f"Erased everyone ({erasure.erase_everyone(database, COMMAND_LINE):,}).")
            for path in listed:
                print(f"The earlier event in {path} remains. See --all-events.", file=sys.stderr)
        else:
            for path in listed:
                print(f"This deletes the earlier event in {path}.")
            _confirm(f"Erase all events, and everyone in {database.place}?", yes)
            _tell("Erased all events.", erasure.erase_all_events(database, COMMAND_LINE, listed))


@app.command()
def withdraw(
    email: TheirEmail,
    lift: Annotated[bool, typer.Option("--lift", help="Let their ticks count again.")] = False,
    db: DatabaseUrl = None,
) -> None:
    """Record that a person withdraws their consent, in every event."""
    with _opened(db) as database:
        who = directory.with_email(database, email)
        missed = directory.set_withdrawn(database, COMMAND_LINE, who, not lift)
    _tell(f"The withdrawal is {'lifted' if lift else 'recorded'}.", missed)


@app.command()
def correct(
    email: TheirEmail,
    first: Annotated[str | None, typer.Option(help="The right first name.")] = None,
    last: Annotated[str | None, typer.Option(help='The right last name, or "" for none.')] = None,
    new_email: Annotated[str | None, typer.Option(help="The right email.")] = None,
    db: DatabaseUrl = None,
) -> None:
    """Correct a person's email, or the name that was first given with it, in every event."""
    if (first, last, new_email) == (None, None, None):
        raise MinogramError("Give --first, --last or --new-email.")
    with _opened(db) as database:
        profile, _ = directory.profile_anywhere(database, directory.id_of(database, email))
        old = profile.found.players[0]
        details = Details.checked(
            old.first_name if first is None else first,
            old.last_name if last is None else last,
            old.email if new_email is None else new_email,
            one_name=True,
        )
        _tell("The details are corrected.", directory.correct(database, COMMAND_LINE, old, details))


@app.command("archives")
def list_archives(
    gone: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take a file that is deleted off the list.")
    ] = None,
    db: DatabaseUrl = None,
) -> None:
    """List the files of the earlier events."""
    with _opened(db) as database:
        if gone:
            catching_up.forget(database, COMMAND_LINE, str(gone.resolve()))
            _tell(f"{gone} is off the list. No erasure reaches it now, so delete any copy.", [])
        for path in database.read(archives.listed):
            print(path)
        _tell("", archives.unreached(database))


@app.command()
def backup(file: Path, db: DatabaseUrl = None) -> None:
    """Save the whole event to a new file. The server may be running."""
    with _opened(db) as database:
        backups.back_up(database, file)
    print(f"Backed up {database.place} to {file}.")


@app.command()
def archive(file: Path, yes: Yes = False, db: DatabaseUrl = None) -> None:
    """Put the event away in a new file, and start the next with the same settings."""
    with _opened(db) as database:
        _confirm(f"End the event in {database.place}, move it to {file}, and start the next?", yes)
        backups.archive(database, COMMAND_LINE, file)
    print(f"The event is in {file}, which the console and --db open. The next one is open.")


@app.command()
def restore(
    file: Path,
    keep: Annotated[
        bool, typer.Option("--keep-organisers", help="Keep today's organisers and links.")
    ] = False,
    yes: Yes = False,
    db: DatabaseUrl = None,
) -> None:
    """Replace the whole event with a backup. Refusals and withdrawals of consent stay."""
    with restoring.opened(file) as saved, open_or_create(db) as database:
        if str(file.resolve()) == database.place:
            raise MinogramError(f"{file} is the database itself, not a backup of it.")
        if in_use := database.read(transfer.is_in_use):
            access = [] if keep else restoring.access_changes(saved, database)
            for change in (*restoring.event_changes(saved, database), *access):
                print(change)
            if access and not yes and sys.stdin.isatty():
                keep = typer.confirm("Keep today's organisers and links instead?", default=True)
            elif access:
                print("With --keep-organisers, today's organisers and links would stay.")
            _confirm(f"Replace all that {database.place} holds with {file}?", yes)
        catching_up.catch_up(database)
        restoring.restore(saved, database, keep_access=keep and in_use)
        catching_up.catch_up(database)
    print(f"Restored {file} into {database.place}. Organisers may have to sign in again.")


@app.command()
def copy(target: Annotated[str, typer.Argument(metavar="URL")], db: DatabaseUrl = None) -> None:
    """Copy the event into an empty database, as from SQLite to PostgreSQL."""
    with _opened(db) as source:
        backups.check_stopped(source)
        with open_or_create(target) as destination:
            backups.copy(source, destination)
    print(f"Copied the event to {destination.place}.")


@contextmanager
def _opened(db: str | None) -> Iterator[Database]:
    """With no server running, a command is what next reaches the archives."""
    with Database(db, create=False) as database:
        with suppress(StoreError):  # a full disk must not keep the scores in
            catching_up.catch_up(database)
        yield database


def _tell(done: str, missed: list[str]) -> None:
    if done:
        print(done)
    for path in missed:
        later = "It is brought up to date by whichever server or command next can."
        print(f"Cannot reach the earlier event in {path}. {later}", file=sys.stderr)


def _confirm(question: str, yes: bool) -> None:
    if not yes and not (sys.stdin.isatty() and typer.confirm(question)):
        raise MinogramError("Nothing was changed. To go ahead without being asked, add --yes.")


def _check_export_name(file: Path, database: Database) -> None:
    """An export replaces only an export: a backup's name is an easy slip."""
    suffix = file.suffix.lower()
    if str(file.resolve()).removesuffix("-wal").removesuffix("-shm") == database.place:
        fault = "is the database itself"
    elif suffix in _OTHER_WORKBOOKS:
        fault = "is a kind of workbook that Minogram does not write"
    elif suffix not in (".csv", ".xlsx") and os.path.lexists(file):  # which never raises
        fault = "already exists, and is left as it is"
    else:
        return
    raise MinogramError(f"{file} {fault}. Give the name of a .csv or an .xlsx file.")


def _write_whole(file: Path, chunks: Iterable[bytes]) -> None:
    """It holds personal data, so only its owner may read it. A failure leaves the old file."""
    try:
        with scratch.folder(file.parent) as folder:
            part = folder / "part"
            part.touch(0o600)
            with part.open("wb") as written:
                written.writelines(chunks)
            part.replace(file)
    except OSError as error:
        raise MinogramError(f"Cannot write {file}: {error.strerror}.") from error
