"""A class is graded whatever its submissions do."""

import csv
import json
import signal
from pathlib import Path

import psutil

from minogram.lab.submissions import find_submissions
from tests.lab.helpers import PATIENCE, lab, start, wait_for
from tests.lab.homework import CS50, IRVINE, RASH, cs50_doing, hand_in
from tests.terminal.command import minogram

LINGERS = """
import subprocess, sys
sleep = [sys.executable, "-c", "import time; time.sleep(600)"]
child = subprocess.Popen(sleep, start_new_session=True)
open("{}", "w").write(str(child.pid))
"""
CLASS = {
    "=ann/src/minesweeper.py": (CS50, "ok", ""),
    "broken.py": ("def (", "not loaded", "SyntaxError"),
    "empty/notes.txt": ("", "not loaded", "There is no file"),
    "exits.py": (cs50_doing("import os; os._exit(0)"), "crashed", "ended its process"),
    "greedy.py": (
        cs50_doing("self.a = b'x' * 4 * 10**8; __import__('time').sleep(9)"),
        "crashed",
        "memory",
    ),
    "irvine/MyAI.py": (IRVINE, "ok", ""),
    "prints.py": (cs50_doing("while True: print('hello')"), "too slow", "CPU for over 1 s"),
    "raises.py": (cs50_doing("assert random.random() > 0.02"), "crashed", "AssertionError"),
    "rash.py": (RASH, "ok", ""),
    "sleeps.py": (cs50_doing("import time; time.sleep(600)"), "too slow", "slept"),
}


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_each_submission_gets_its_row_its_cause_and_its_page_and_leaves_no_process():
    for path, (source, _, _) in CLASS.items():
        hand_in(f"class/{path}", source + LINGERS.format(Path("pid").resolve()) * ("exits" in path))
    hand_in("class/=ann/src/runner.py", "import pygame")
    done = lab("grade class --games 8 --game-limit 1 --memory-limit 300 --yes --json --out o")
    found = [json.loads(line) for line in done.out.splitlines()]
    assert "no sandbox" in done.err
    for row, (path, (_, status, cause)) in zip(found, CLASS.items(), strict=True):
        assert (row["submission"], row["status"]) == (path.partition("/")[0], status)
        assert cause in row["cause"]
        page = Path(f"o/feedback/{row['submission']}.txt").read_text()
        assert row["cause"].replace(str(Path("class").resolve()), "class") in page
    by_name = {row["submission"]: row for row in found}
    assert by_name["=ann"]["unproven"] == 0 < by_name["rash.py"]["unproven"]
    assert by_name["raises.py"]["games"] == 8 > by_name["raises.py"]["crashes"]
    assert "minogram lab trace --agent class/rash.py" in Path("o/feedback/rash.py.txt").read_text()
    with Path("o/grades.csv").open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    assert (first["submission"], first["wins"]) == ("'=ann", str(found[0]["wins"]))
    wait_for(lambda: has_ended(int(Path("pid").read_text())))
    assert not list(Path("class").rglob("__pycache__"))


def test_a_students_page_does_not_tell_where_the_teacher_keeps_the_class(monkeypatch):
    folder = Path("Teacher's private files/class").resolve()
    sources = {"a.py": "open(__file__ + 'x')", "b.py": "", "c/notes.txt": "", "d.py": RASH}
    for path, source in sources.items():
        hand_in(folder / path, source)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    lab("grade --games 8 --yes --out o", str(folder))
    pages = [page.read_text() for page in sorted(Path("o/feedback").iterdir())]
    assert ["private" in page for page in pages] == [False] * 4
    assert "(line 1 of class/a.py)" in pages[0] and "--agent 'class/d.py'" in pages[3]


def test_nothing_runs_without_a_yes():
    hand_in("class/a.py", "open('ran', 'w')")
    for answer in ("", "n\n"):
        done = minogram("lab", "grade", "class", stdin=answer)
        assert (done.status, "--yes" in done.err, Path("ran").exists()) == (2, True, False)
    table = minogram("lab", "grade", "class", stdin="y\n").out
    assert "not loaded" in table and "has no agent" in table and Path("ran").exists()


def test_a_stopped_grading_ends_its_processes_and_resumes():
    hand_in("class/a.py", CS50 + "open('loads', 'a').write('a')")
    hand_in(
        "class/b.py", "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(600)"
    )
    command = "grade class --games 3 --jobs 1 --game-limit 0 --yes --out o"
    process = start(command)
    wait_for(
        lambda: (
            Path("pid").exists()
            and Path("pid").read_text()
            and '"ok"' in Path("o/grading.json").read_text()
        )
    )
    process.send_signal(signal.SIGINT)
    assert "Stopped" in process.communicate(timeout=PATIENCE)[1]
    assert has_ended(int(Path("pid").read_text()))
    hand_in("class/b.py", CS50)
    done = lab(command)
    assert "Resuming: 1 of 2" in done.err and done.out.count(" ok ") == 2
    assert Path("loads").read_text() == "a"


def test_students_in_a_sections_folder_are_graded_apart(tmp_path):
    places = ("a/ann/minesweeper.py", "a/ben/src/minesweeper.py", "b/cat.py", "b/dan.py")
    for place in (*places, "eve/minesweeper.py", "eve/old/minesweeper.py"):
        (file := tmp_path / "class" / place).parent.mkdir(parents=True, exist_ok=True)
        file.write_text("class MinesweeperAI: pass")
    found = find_submissions(tmp_path / "class", tmp_path / "out", print)
    assert [each.name for each in found] == ["a/ann", "a/ben", "b/cat.py", "b/dan.py", "eve"]
