import json
import re
from pathlib import Path

import pytest

from minogram import Position
from tests.lab.helpers import lab, manual_example, rows, start, untimed, write_agent

BOARD = "--size 5 --mines 4 --seed 7"
RANDOM = """
    import random

    print("importing")

    class Random:
        def choose(self, position):
            print("thinking")
            return "reveal", random.choice(list(position.where(10)))
"""


def test_the_manuals_agent_is_ten_lines_and_plays_well():
    source = manual_example("class Cautious")
    write_agent("my_agent", source)
    (row,) = rows("run --agent my_agent:Cautious --preset beginner --games 20 --jobs 1")
    assert len(source.splitlines()) <= 10
    assert row["wins"] >= 15
    assert row["wrong_flags"] == 0


def test_an_agent_that_wraps_a_built_in_one_gets_its_results():
    Path("team").mkdir()
    Path("team/agents.py").write_text(
        "import minogram\n"
        "class Same:\n"
        "    def __init__(self, seed, opening):\n"
        "        self.choose = minogram.make_agent('safest', seed, opening).choose\n"
    )
    command = "sweep --agents safest,team.agents:Same --rows 6 --mines 8 --games 25 --jobs 1"
    built_in, own, difference = untimed(rows(command))
    assert own.items() >= (built_in | {"agent": "team.agents:Same", "unproven": 0}).items()
    assert not any(own["missed"].values())
    assert difference["mean_score_low"] == difference["mean_score_high"] == 0


def test_processes_repeat_the_games_of_an_agent_that_prints_and_uses_shared_randomness(capfd):
    write_agent("noisy", RANDOM)
    command = f"run --agent noisy:Random {BOARD} --on-mine continue --games 30"
    assert untimed(rows(command, "--jobs", 2)) == untimed(rows(command, "--jobs", 1))
    printed = capfd.readouterr()
    assert (printed.out, "thinking" in printed.err) == ("", True)


def test_a_fault_names_the_first_game_its_seed_and_its_position_and_trace_repeats_it():
    write_agent(
        "fragile",
        """
        class Agent:
            def choose(self, position):
                if 3 in position.cells:
                    return 1 / 0
                return "reveal", next(position.where(10))
        """,
    )
    done = lab(f"run --agent fragile:Agent {BOARD} --games 500 --jobs 1")
    found = re.search(r"game (\d+) of seed 7, fragile:Agent raised ZeroDivisionError", done.err)
    assert (done.status, done.out) == (2, "")
    assert f"line 5 of {Path('fragile.py').resolve()}" in done.err
    assert 3 in Position.parse(re.search(r"5x5x4\n(.{5}\n){5}", done.err)[0]).cells
    assert lab(f"trace --agent fragile:Agent {BOARD} --game", found[1]).err == done.err
    assert lab(f"run --agent fragile:Agent {BOARD} --jobs 1 --games", found[1]).status == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 'reveal', (9, 0)", "(9, 0) is off the board, which is (0, 0) to (4, 4)"),
        ("return 'reveal', (-1, 0)", "illegal move"),
        ("return 'dig', (0, 0)", "not 'dig'"),
        ("return 'reveal', (0, 0)", "is already open"),
        ("return 'unflag', (0, 0)", "has no flag"),
        ("return 'reveal', (0.5, 0)", "not a move"),
        ("return 0, 0", "not a move"),
        ("return None", "returned None"),
        ("return 'flag' if position[0, 0] == 10 else 'unflag', (0, 0)", "revealed nothing"),
        ("raise SystemExit(0)", "raised SystemExit"),
    ],
)
def test_an_illegal_move_is_reported_with_the_seed_and_the_position(body, cause):
    write_agent("wrong", f"class Agent:\n  def choose(self, position):\n    {body}")
    done = lab(f"run --agent wrong:Agent {BOARD} --games 20 --jobs 1")
    assert done.status == 2
    assert all(part in done.err for part in (cause, "seed 7", "5x5x4\n"))


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "absent:Agent", "no module absent"),
        ("", "mine:Agent", "no class Agent in"),
        ("", "mine.py:Agent", "no class Agent in"),
        ("", "mine.py", "has no agent"),
        ("", "absent.py", "no file"),
        ("class A: choose = 0\nclass B(A): pass", "mine.py", "several agents: A, B"),
        ("class Mine:\n  choose = 0", "mine:mine", "It has Mine."),
        ("def agent(position): pass", "mine:agent", "An agent is a class"),
        ("", "mine:", "package.module:Class"),
        ("Agent = 3", "mine:Agent", "not a class"),
        ("import absent", "mine:Agent", "Importing mine raised ModuleNotFoundError"),
        ("def (", "mine:Agent", "SyntaxError"),
        ("class Agent: pass", "mine:Agent", "no attribute 'choose'"),
        ("class Agent:\n  def __init__(self, depth): pass", "mine:Agent", "'depth'"),
    ],
)
def test_an_agent_that_cannot_be_made_is_refused_with_the_cause(source, name, cause):
    write_agent("mine", source)
    done = lab(f"run --agent {name} {BOARD} --jobs 1")
    assert done.status == 2
    assert cause in done.err


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("os._exit(0)", "ended its process (status 0)"),
        (
            "while True: pass",
            "used the CPU for over 0.5 s in one move, the --move-limit (line 4 of",
        ),
        ("sum(range(10**15))", "used the CPU for over 0.5 s"),
    ],
)
def test_an_agent_that_ends_its_process_or_loops_is_reported_even_with_one_job(body, cause):
    write_agent("fatal", f"import os\nclass Agent:\n  def choose(self, position):\n    {body}")
    done = lab(f"run --agent fatal.py {BOARD} --jobs 1 --move-limit 0.5")
    assert done.status == 2
    assert f"In game 0 of seed 7, fatal.py {cause}" in done.err


def test_a_game_that_ends_with_a_wrong_flag_scores_nothing_and_is_pointed_out():
    write_agent(
        "greedy",
        """
        class Agent:
            def choose(self, position):
                *others, last = position.where(10)
                return ("flag", others[0]) if others else ("reveal", last)
        """,
    )
    command = (
        "run --agent greedy:Agent --rows 1 --cols 3 --mines 2 --opening any --games 30 --jobs 1"
    )
    (row,) = rows(command)
    losses = 30 - row["wins"]
    assert 0 < losses == row["wrong_flags"]
    assert row["mean_score"] == pytest.approx(2 * row["wins"] / 30)
    assert "protocol forbids: greedy:Agent" in lab(command).out


def test_a_program_that_an_agent_starts_cannot_spoil_the_json():
    body = "os.system('echo noise'); return 'reveal', next(position.where(10))"
    write_agent("shelling", f"import os\nclass Agent:\n  def choose(self, position): {body}")
    for command in ("run --games 2 --jobs 1", "trace"):
        out, err = start(f"{command} --agent shelling:Agent {BOARD} --json").communicate()
        assert "noise" in err
        assert all(json.loads(line) for line in out.splitlines()) and out


def test_cpu_seconds_count_an_agents_threads():
    write_agent(
        "threaded",
        """
        import threading, time

        def work():
            while time.thread_time() < 0.2:
                pass

        class Agent:
            def __init__(self):
                (thread := threading.Thread(target=work)).start()
                thread.join()

            def choose(self, position):
                return "reveal", next(position.where(10))
        """,
    )
    assert rows(f"run --agent threaded:Agent {BOARD} --games 2 --jobs 1")[0]["cpu_seconds"] >= 0.4


@pytest.mark.parametrize("module", ["code", "time"])
def test_an_agent_in_a_file_that_python_hides_is_told_to_rename_it(module):
    write_agent(module, "class Agent: pass")
    assert f"Rename {Path(module).resolve()}.py" in lab(f"run --agent {module}:Agent").err
