"""`minogram scores` and `minogram organiser`, with no server."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from minogram.event import settings
from minogram.event.organisers import accounts
from minogram.event.rankings import scores, wording
from minogram.play.errors import RefusedError
from minogram.store import answers, games, log, people
from minogram.store.answers import FormAnswer
from minogram.store.database import Database
from tests.store.databases import shared_cluster
from tests.store.filling import DEAL, MOVE, add_player, add_score


def emails(output):
    return [json.loads(line)["email"] for line in output.splitlines()]


def test_top_and_find_print_scores(run, event):
    best = json.loads(run("scores", "top", "--json").splitlines()[0])
    who = {"first_name": "[b]测试", "last_name": "Winner", "email": "Win@example.com"}
    result = {"preset": "minogram", "won": True, "moves": 90, "seconds": 100, "score": 550_000}
    assert best.items() >= (who | result).items() and best["won"] is True
    assert "[b]测试 Winner" in run("scores", "top")
    assert emails(run("scores", "find", "--email", "WIN@example.com", "--json")) == [who["email"]]
    found = run("scores", "find", "--first", "test", "--last", "LOSER", "--json")
    assert emails(found) == ["lose@example.com"]
    assert run("scores", "top", "--preset", "expert", "--json") == ""


def test_bad_input_is_refused_and_loses_nothing(run, event, tmp_path):
    (tmp_path / "notes.db").write_text("Not a database.")
    for arguments, cause in [
        (["top", "--preset", "nope"], "no preset 'nope'"),
        (["find", "--last", "Test"], "--first with or without --last"),
        (["erase", "--yes"], "--email or --all"),
        (["erase", "--all"], "--yes"),
        (["erase", "--email", "nobody@example.com", "--yes"], "Nobody has joined"),
        (["export", tmp_path / "missing/a.csv"], "Cannot write"),
        (["export", tmp_path], "already exists"),
        (["export", tmp_path / "notes.db"], "already exists"),
        (["export", tmp_path / ("long" * 99)], "Cannot write"),
        (["backup", tmp_path / ("long" * 99)], "Cannot write"),
        (["export", tmp_path / "a.ODS"], "does not write"),
        (["backup", tmp_path / "notes.db"], "already exists"),
        (["restore", tmp_path / "notes.db", "--yes"], "not a Minogram backup"),
        (["restore", tmp_path / "none.db", "--yes"], "Cannot read"),
        (["backup", tmp_path / "b.db", "--db", f"sqlite:///{tmp_path}/typo.db"], "no database"),
    ]:
        assert cause in run("scores", *arguments, status=2)
    assert len(emails(run("scores", "top", "--json"))) == 2
    assert (tmp_path / "notes.db").read_text() == "Not a database."


def test_an_export_cannot_overwrite_the_database(run, tmp_path):
    path = tmp_path / "a.db"
    Database(path).close()
    assert "database itself" in run("scores", "export", path, "--db", f"sqlite:///{path}", status=2)


def test_export_and_erase_are_logged_without_a_name(run, event, tmp_path):
    run("scores", "export", tmp_path / "a.csv")
    assert "[b]测试,Winner" in (tmp_path / "a.csv").read_text("utf-8-sig")
    run("scores", "erase", "--email", "WIN@example.com", "--yes")
    assert emails(run("scores", "top", "--json")) == ["lose@example.com"]
    run("scores", "erase", "--all", "--yes")
    assert run("scores", "top", "--json") == ""
    actions = [entry.action for entry in event.read(log.page, 0, 9)[0]]
    assert actions == ["Erased everyone (1)", "Erased one person", "Exported the scores"]


def test_a_backup_restores_the_whole_event(run, event, tmp_path):
    settings.change(event, "test", title="Before")
    before = run("scores", "top", "--json")
    assert event.place in run("scores", "backup", tmp_path / "backup.db")
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0
    run("scores", "erase", "--all", "--yes")
    add_score(event, add_player(event, email="later@example.com"))
    settings.change(event, "test", title="After")
    assert "--yes" in run("scores", "restore", tmp_path / "backup.db", status=2)
    run("scores", "restore", tmp_path / "backup.db", "--yes")
    assert run("scores", "top", "--json") == before
    assert event.read(settings.load).title == "Before"


def test_an_event_copies_from_sqlite_to_postgresql(run):
    url = shared_cluster().new_database()
    with Database() as source, Database(url) as target:
        record = add_score(source, add_player(source, "测试"), seconds=50)
        accounts.add(source, "test", accounts.new_organiser("Test", "a password"))
        run("scores", "copy", url)
        assert scores.top(target, "minogram") == scores.top(source, "minogram")
        assert target.read(games.load, record) == (record, [DEAL], [MOVE])
        assert accounts.sign_in(target, "test", "a password", "", "")
    assert "already holds an event" in run("scores", "copy", url, status=2)


def test_organisers_are_added_reset_and_removed(run):
    add = ("organiser", "add", "Test", "--password-stdin")
    assert "from 8" in run(*add, stdin=b"short\n", status=2)
    assert "--password-stdin" in run(*add[:-1], status=2)
    run(*add, stdin=b"\xef\xbb\xbf old password \r\n")
    assert "already" in run(*add, stdin=b"other password\n", status=2)
    with Database() as database:
        token = accounts.sign_in(database, "TEST", " old password ", "", "")
        run("organiser", "reset", "test", "--password-stdin", stdin=b"new password")
        assert accounts.signed_in(database, token) is None
        with pytest.raises(RefusedError):
            accounts.sign_in(database, "Test", " old password ", "", "")
        assert accounts.sign_in(database, "Test", "new password", "", "")
    assert "last organiser" in run("organiser", "remove", "Test", status=2)
    run("organiser", "add", "Second", "--password-stdin", stdin=b"a password")
    run("organiser", "remove", "Test")
    assert run("organiser", "list") == "Second\n"


def test_reading_scores_and_serving_the_console_load_no_numba():
    program = (
        "import sys, minogram.cli.scores, minogram.server.launch; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_an_erasure_that_a_reader_blocks_says_so_and_is_finished_later(run, tmp_path, monkeypatch):
    def traces():
        return [path for path in tmp_path.iterdir() if b"zyxwv" in path.read_bytes().lower()]

    monkeypatch.setattr("minogram.store.sqlite._BUSY_SECONDS", 0.1)
    url = f"sqlite:///{tmp_path}/a.db"
    erase = ("scores", "erase", "--email", "zyxwv@example.com", "--yes", "--db", url)
    with Database(url) as database:
        add_player(database, "Zyxwv", email="zyxwv@example.com")
        with closing(sqlite3.connect(database.place)) as reader:
            reader.executescript("BEGIN; SELECT * FROM players")
            assert "traces of it remain" in run(*erase, status=2)
            add_player(database, "Zyxwv", email="zyxwv@example.com")
            assert "traces of it remain" in run(*erase, status=2)
            assert database.read(people.count) == (0, 0)
        assert "Nobody has joined" in run(*erase, status=2)
        assert traces() == []


def test_only_restore_copy_and_organiser_add_make_a_database_and_they_say_so(run, event, tmp_path):
    typo, good = tmp_path / "typo.db", tmp_path / "good.csv"
    good.write_text("Kept")
    for command in (
        f"scores export {good}",
        "scores top",
        "scores find --email a@example.com",
        "scores erase --all --yes",
        f"scores archive {tmp_path}/b.db --yes",
        f"scores restore {good} --yes",
        "organiser list",
        "organiser remove Test",
        "organiser add Test --password-stdin",
    ):
        run(*command.split(), "--db", typo, status=2)
        assert not typo.exists() and good.read_text() == "Kept"
    assert "no Minogram event" in run(
        "scores", "top", "--db", shared_cluster().new_database(), status=2
    )
    for command in (
        f"scores copy {tmp_path}/1.db",
        f"scores restore {tmp_path}/1.db --db {tmp_path}/2.db",
        f"organiser add Test --password-stdin --db {tmp_path}/3.db",
    ):
        run(*command.split(), stdin=b"a password")
        assert "Created a new database" in run.errors


def test_find_marks_those_with_no_game_and_a_first_name_alone_finds_everyone_who_has_it(run, event):
    add_player(event, "Tést", "Loser", "left@example.com")
    find = ("scores", "find", "--first", "Test", "--last", "Loser")
    assert re.search("left@example.com +no finished game", run(*find))
    assert emails(run(*find, "--json")) == ["lose@example.com", "left@example.com"]
    add_player(event, "TEST", "", "one@example.com")
    assert len(emails(run(*find[:4], "--json"))) == 3
    assert emails(run(*find[:5], "", "--json")) == ["one@example.com"]


def test_find_names_a_daily_game_and_rounds_as_the_console_does(run, event):
    add_score(event, add_player(event), seconds=3.345, mode="daily", ranked=False)
    assert re.search(r"daily .* 3\.35 ", run("scores", "find", "--email", "test@example.com"))
    assert wording.duration(3.345) == "0:03.35" and wording.duration(59.996) == "1:00.00"


def test_top_names_both_names_of_an_email_and_find_checks_a_claim(run, event):
    add_player(event, "Other", "Name", "win@example.com")
    assert "Row 1 is for one email, also given by Other Name." in run("scores", "top")
    _, code = event.read(people.with_game, scores.top(event).scores[1].game_id)
    assert json.loads(run("scores", "find", "--claim", code, "--json"))["place"] == 2
    assert "No result" in run("scores", "find", "--claim", "nope", status=2)


def test_the_export_of_people_has_each_once_and_can_keep_to_those_who_agreed(run, event, tmp_path):
    def exported(*flags):
        run("scores", "export", tmp_path / "a.csv", "--people", *flags)
        return [
            row.split(",")[:5] for row in (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
        ]

    add_score(event, add_player(event, "Again", "Loser", "LOSE@example.com"), moves=9)
    left = add_player(event, "Left", "", "left@example.com")
    assert exported() == [
        ["first_name", "last_name", "email", "rank", "best_score"],
        ["[b]测试", "Winner", "Win@example.com", "1", "550000.0"],
        ["Again", "Loser", "LOSE@example.com", "2", "9.0"],
        ["Left", "", "left@example.com", "", ""],
    ]
    assert "no tick box" in run("scores", "export", "-", "--people", "--agreed", status=2)
    event.write(answers.add, [FormAnswer(left.person_id, "q", "tick", "News", "News", "yes", 0)])
    assert exported("--agreed")[1:] == exported("--agreed-to", "news")[1:] == exported()[3:]


def test_answers_are_in_a_backup_and_erasing_reaches_them(run, event, tmp_path):
    person = scores.top(event).scores[0].person_id
    event.write(answers.add, [FormAnswer(person, "q", "text", "Firm", "Firm", "Zyxwv", 0)])
    run("scores", "backup", backup := tmp_path / "backup.db")
    assert b"Zyxwv" in backup.read_bytes()
    for where in ((), ("--db", backup)):
        run("scores", "erase", "--email", "win@example.com", "--yes", *where)
    assert b"Zyxwv" not in backup.read_bytes() and event.read(answers.asked) == []


@pytest.mark.parametrize("flags", [(), ("--people",)])
def test_a_full_disk_still_lets_an_export_out(tmp_path, flags):
    resource = pytest.importorskip("resource")
    with Database(tmp_path / "a.db") as database:
        add_score(database, add_player(database))
    done = subprocess.run(
        [
            sys.executable,
            "-Bm",
            "minogram",
            "scores",
            "export",
            "-",
            *flags,
            "--db",
            database.place,
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"") and b"test@example.com" in done.stdout
