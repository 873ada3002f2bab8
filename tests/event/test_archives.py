"""Erasures, corrections and withdrawals reach every earlier event."""

import json
import shutil
from pathlib import Path

import pytest

from minogram.event.data import archives
from minogram.event.organisers import accounts
from minogram.event.tokens import hashed
from minogram.store import answers, organisers, people, settings, wishes
from minogram.store.database import Database
from minogram.store.organisers import Organiser
from tests.event.test_next_event import tick
from tests.event.test_stopping import stop_after
from tests.released.stored import SECOND, put_event_at
from tests.store.filling import add_player, add_score

EMAIL = "zyxwv@example.com"


@pytest.fixture
def days(run, event, tmp_path):
    """Two earlier events, with one person who is in both and not in today's."""
    event.write(organisers.add, Organiser("test", "Test", "an old hash"))
    files = [tmp_path / "day 1.db", tmp_path / "day 2.db"]
    for file in files:
        add_score(event, add_player(event, "Zyxwv", "Qponm", EMAIL))
        tick(event, EMAIL, "yes")
        run("scores", "archive", file, "--yes")
    return files


def holds(folder, text):
    return [each.name for each in folder.iterdir() if text.encode() in each.read_bytes().lower()]


def found(run, *how):
    rows = map(json.loads, run("scores", "find", *how, "--json").splitlines())
    return [(row["first_name"], row["email"], Path(row.get("archive", "")).name) for row in rows]


def hashes(database):
    kept = (*database.read(wishes.after), *database.read(answers.every_withdrawal))
    return {each.email_hash for each in kept} - {None}


def test_someone_who_is_only_in_earlier_events_is_found_and_leaves_no_trace(run, event, days):
    assert [each[2] for each in found(run, "--first", "zyxwv")] == ["day 2.db", "day 1.db"]
    run("scores", "withdraw", "--email", EMAIL)
    run("scores", "erase", "--email", EMAIL, "--yes")
    assert run.errors == "" and hashes(event) == set()
    assert holds(days[0].parent, "zyxwv") == holds(days[0].parent, hashed(EMAIL)) == []
    assert len(found(run, "--email", "win@example.com")) == 1


def test_a_withdrawal_and_its_lifting_reach_each_file(run, days):
    for flags, agrees in (((), False), (("--lift",), True)):
        run("scores", "withdraw", "--email", EMAIL, *flags)
        for file in days:
            exported = run("scores", "export", "-", "--people", "--agreed", "--db", file)
            assert (EMAIL in exported) == agrees


def test_a_correction_reaches_each_file_and_joins_up_two_spellings(run, event, days):
    add_player(event, "Zyxwv", "Qponm", EMAIL)
    run("scores", "correct", "--email", EMAIL, "--first", "New", "--new-email", "win@example.com")
    assert found(run, "--email", EMAIL) == []
    assert [each[2] for each in found(run, "--first", "New")] == ["", "day 2.db", "day 1.db"]
    assert len(run("scores", "top", "--json", "--db", days[0]).splitlines()) == 2


@pytest.mark.parametrize("erased", [False, True])
def test_a_file_out_of_reach_is_named_and_done_later_from_a_hash(run, event, days, erased):
    (away := days[0].parent.with_name(f"{days[0].parent.name}-away")).mkdir()
    days[0].rename(away / "file")
    run("scores", "correct", "--email", EMAIL, "--new-email", "qponm@example.com")
    assert str(days[0]) in run.errors and str(days[1]) not in run.errors
    if erased:
        run("scores", "erase", "--email", "qponm@example.com", "--yes")
        assert holds(days[0].parent, "zyxwv") == holds(days[0].parent, "qponm") == []
    assert "@" not in repr(event.read(wishes.after))
    (away / "file").rename(days[0])
    now = [each[1] for each in found(run, "--first", "Zyxwv")]
    assert now == ([] if erased else ["qponm@example.com"] * 2) and hashes(event) == set()


def test_someone_only_in_a_file_out_of_reach_is_erased_when_it_is_back(run, event, days):
    days[0].rename(away := days[0].with_suffix(".away"))
    assert "in no event" in run("scores", "erase", "--email", "win@example.com", "--yes")
    add_player(event, email="win@example.com")  # who has come again since, and stays
    away.rename(days[0])
    assert found(run, "--email", "win@example.com") == [("Test", "win@example.com", "")]


def test_a_deleted_file_can_be_taken_off_the_list(run, event, days):
    assert "not among" in run("scores", "archives", "--gone", days[0], status=2)
    days[0].unlink()
    run("scores", "erase", "--email", EMAIL, "--yes")
    told, *left = run("scores", "archives", "--gone", days[0]).splitlines()
    assert "is off the list" in told and left == [str(days[1])] and not hashes(event)


def test_erasing_all_events_is_a_step_of_its_own_that_lists_the_files_first(run, event, days):
    run("scores", "erase", "--all", "--yes")
    assert all(str(file) in run.errors and file.exists() for file in days)
    said = run("scores", "erase", "--all-events", stdin=b"y\n", terminal=True)
    assert all(str(file) in said.partition("Erase all events")[0] for file in days)
    assert list(days[0].parent.glob("day*")) == [] and event.read(archives.listed) == []


def test_an_archive_holds_no_password_and_restoring_one_keeps_todays(run, event, days, tmp_path):
    assert b"an old hash" not in days[0].read_bytes()
    again = ("scores", "archive", tmp_path / "again.db", "--yes")
    assert "put away already" in run(*again, "--db", days[0], status=2)
    assert "organisers are removed" not in run("scores", "restore", days[0], "--yes")
    assert accounts.names(event) == ["Test"] and event.read(people.count)[0] == 3
    run(*again)


def test_a_released_archive_loses_its_organisers_and_nothing_else(run, db_url, tmp_path):
    put_event_at(db_url, SECOND)
    file = shutil.copy(SECOND / "archive.sqlite", tmp_path)
    with Database(db_url) as database:
        database.write(settings.save, {"archives": [file]})
    before = run("scores", "export", "-", "--db", file)
    assert run("organiser", "list", "--db", file)
    assert run("scores", "archives", "--db", db_url) == f"{file}\n" and not run.errors
    assert run("organiser", "list", "--db", file) == ""
    assert run("scores", "export", "-", "--db", file) == before and "@" in before


def test_the_file_of_a_killed_archive_is_listed_until_the_next_command_drops_it(
    run, event, tmp_path
):
    file = tmp_path / "day.db"
    stop_after("minogram.store.people.erase_all", "archive", file, "--yes")
    assert file.exists() and event.read(settings.load)["archives"] == [str(file)]
    assert len(run("scores", "top", "--json").splitlines()) == 2 and not file.exists()
    run("scores", "archive", file, "--yes")
    assert event.read(archives.listed) == [str(file)]
