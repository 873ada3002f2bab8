"""Putting an event away, and going back to a backup."""

import subprocess
import sys
import time

import pytest

from minogram.event import settings
from minogram.event.organisers import accounts
from minogram.event.people import directory, refusals
from minogram.event.people.details import Details
from minogram.event.rankings import scores
from minogram.store import games, organisers, people
from minogram.store.answers import FormAnswer
from minogram.store.database import Database
from minogram.store.organisers import Organiser
from tests.store.filling import add_game, add_player, add_score

KILLED_AFTER = """
import os, sys
from minogram.cli import main
from minogram.event.data import backups
module, name = sys.argv.pop(1).split(".")
real = getattr(getattr(backups, module), name)
setattr(getattr(backups, module), name, lambda *a, **k: (real(*a, **k), os._exit(9)))
main()
"""


def is_withdrawn(database, email):
    return directory.profile(database, directory.id_of(database, email)).withdrawn_at is not None


def test_the_next_event_keeps_the_settings_and_the_last_one_opens_from_its_file(
    run, event, tmp_path
):
    file, before = tmp_path / "day 1.db", run("scores", "top", "--json")
    event.write(organisers.add, Organiser("test", "Test", "hash"))
    settings.renew_link(event, "test", "kiosk")
    chosen = settings.change(event, "test", title="Fair", attempts=1)
    add_game(event, add_player(event, email="live@example.com"), three_bv=1)
    assert "--yes" in run("scores", "archive", file, status=2)
    run("scores", "archive", file, "--yes")
    assert event.read(people.count) == (0, 0) and scores.top(event).scores == []
    assert event.read(settings.load) == chosen and accounts.names(event) == ["Test"]
    *earlier, resigned = run("scores", "top", "--json", "--db", file).splitlines(keepends=True)
    assert "".join(earlier) == before and "live@example.com" in resigned
    run("scores", "erase", "--email", "live@example.com", "--yes", "--db", file)
    assert b"live@example.com" not in file.read_bytes()
    run("scores", "erase", "--all", "--yes")
    assert str(file) in run.errors


def test_a_bad_name_for_the_file_leaves_the_event_open_and_whole(run, event, tmp_path):
    (tmp_path / "taken.db").write_text("Mine")
    assert "already exists" in run("scores", "archive", tmp_path / "taken.db", "--yes", status=2)
    assert "Cannot write" in run("scores", "archive", tmp_path / "no/a.db", "--yes", status=2)
    assert event.read(settings.load).open and event.read(people.count) == (2, 2)


@pytest.mark.parametrize(
    ("step", "here", "in_file"),
    [("transfer.replace_all", 2, None), ("traces.clear", 0, 2)],
)
def test_a_kill_at_any_step_of_archiving_loses_nothing(event, tmp_path, step, here, in_file):
    file = tmp_path / "day.db"
    command = [sys.executable, "-c", KILLED_AFTER, step, "scores", "archive", file, "--yes"]
    assert subprocess.run(command).returncode == 9
    assert len(scores.top(event).scores) == here and file.exists() == bool(in_file)
    if in_file:
        with Database(file) as archive:
            assert len(scores.top(archive).scores) == in_file


def test_a_withdrawal_stands_across_a_restore_and_into_the_next_event(run, event, tmp_path):
    run("scores", "backup", tmp_path / "before.db")
    for email in ("win@example.com", "lose@example.com"):
        directory.set_withdrawn(event, "test", directory.with_email(event, email), True)
    run("scores", "erase", "--email", "lose@example.com", "--yes")
    run("scores", "restore", tmp_path / "before.db", "--yes")
    assert is_withdrawn(event, "win@example.com") and is_withdrawn(event, "lose@example.com")
    run("scores", "archive", tmp_path / "day.db", "--yes")
    add_player(event, email="WIN@example.com")
    assert is_withdrawn(event, "win@example.com")


def correct(database, old, new):
    player = directory.profile(database, directory.id_of(database, old)).found.players[0]
    directory.correct(database, "test", player, Details(player.first_name, player.last_name, new))


def test_a_withdrawal_carries_over_after_a_restore_undid_a_correction_or_an_erasure(
    run, event, tmp_path
):
    run("scores", "backup", tmp_path / "before.db")
    for email in ("win@example.com", "lose@example.com"):
        directory.set_withdrawn(event, "test", directory.with_email(event, email), True)
    correct(event, "win@example.com", "won@example.com")
    run("scores", "erase", "--email", "lose@example.com", "--yes")
    run("scores", "restore", tmp_path / "before.db", "--yes")
    run("scores", "archive", tmp_path / "day.db", "--yes")
    for email in ("win@example.com", "won@example.com", "lose@example.com"):
        add_player(event, email=email)
        assert is_withdrawn(event, email)


def test_a_correction_leaves_an_earlier_events_withdrawal_with_its_email(run, event, tmp_path):
    directory.set_withdrawn(event, "test", directory.with_email(event, "win@example.com"), True)
    run("scores", "archive", tmp_path / "day.db", "--yes")
    add_player(event, email="win@example.com")
    correct(event, "win@example.com", "other@example.com")
    add_player(event, email="win@example.com")
    assert is_withdrawn(event, "win@example.com") and is_withdrawn(event, "other@example.com")


def tick(database, email, value, question="news"):
    answer = FormAnswer("", question, "tick", question, question, value, time.time())
    database.write(refusals.take, directory.with_email(database, email).person, [answer], ())


@pytest.mark.parametrize("meanwhile", ["nothing", "corrected", "joined again"])
def test_a_no_that_was_answered_after_the_backup_outlasts_a_restore(
    run, event, tmp_path, meanwhile
):
    email = "lose@example.com"
    tick(event, "win@example.com", "yes")
    tick(event, email, "yes")
    run("scores", "backup", tmp_path / "before.db")
    if meanwhile == "corrected":
        correct(event, email, email := "lost@example.com")
    elif meanwhile == "joined again":
        run("scores", "erase", "--email", email, "--yes")
        add_player(event, email=email)
    add_player(event, email="late@example.com")
    tick(event, "late@example.com", "no")
    tick(event, email, "no")
    tick(event, email, "no", "a later question")
    run("scores", "restore", tmp_path / "before.db", "--yes")
    agreed = run("scores", "export", "-", "--people", "--agreed-to", "news")
    assert "Win@example.com" in agreed and "lose@example.com" not in agreed
    assert "a later question" not in agreed and event.read(people.count)[0] == 2


def test_a_restore_names_the_corrections_results_and_settings_that_it_undoes(run, event, tmp_path):
    file = tmp_path / "before.db"
    run("scores", "backup", file)
    assert run("scores", "restore", file, "--yes").startswith("Restored")
    directory.set_hidden(event, "test", directory.id_of(event, "lose@example.com"), True)
    add_score(event, add_player(event, email="lose@example.com"))
    correct(event, "win@example.com", "won@example.com")
    settings.change(event, "test", attempts=1)
    said = run("scores", "restore", file, "--yes")
    for words in (
        "<Win@example.com>",
        "the ranking (1)",
        "the backup are removed (1)",
        "The settings",
    ):
        assert words in said


@pytest.fixture
def backup(run, event, tmp_path):
    """Since it was made, an organiser, a password, a link and a person have gone."""
    for name in ("Kept", "Removed"):
        event.write(organisers.add, Organiser(name.lower(), name, "old"))
    settings.renew_link(event, "test", "screen")
    run("scores", "backup", tmp_path / "backup.db")
    accounts.remove(event, "test", "Removed")
    event.write(organisers.set_password, "kept", "new")
    settings.revoke_link(event, "test", "screen")
    run("scores", "erase", "--email", "lose@example.com", "--yes")
    return tmp_path / "backup.db"


def test_a_restore_names_what_comes_back_before_it_asks(run, event, backup):
    said = run("scores", "restore", backup, stdin=b"n\ny\n", terminal=True)
    told = said.partition("Keep today's organisers and links instead?")[0]
    for words in ("come back: Removed", "for: Kept", "screen link works again", "lose@example.com"):
        assert words in told
    assert accounts.names(event) == ["Kept", "Removed"]


@pytest.mark.parametrize("flags", [(), ("--keep-organisers", "--yes")])
def test_a_restore_can_keep_todays_organisers_and_links(run, event, backup, flags):
    run("scores", "restore", backup, *flags, stdin=b"\ny\n", terminal=True)
    assert event.read(organisers.every) == [Organiser("kept", "Kept", "new")]
    assert not event.read(settings.load).screen_token and event.read(people.count) == (2, 2)


def test_a_restore_unranks_live_games_and_gives_their_attempts_back(run, event, tmp_path):
    player = add_player(event, email="live@example.com")
    add_score(event, player)
    live = add_game(event, player)
    event.write(people.save, event.read(people.with_id, player.person_id)._replace(attempts_used=2))
    run("scores", "backup", tmp_path / "backup.db")
    assert "become unranked" in run("scores", "restore", tmp_path / "backup.db", "--yes")
    assert not event.read(games.record, live.id).ranked and len(scores.top(event).scores) == 3
    assert event.read(people.with_id, player.person_id).attempts_used == 1
