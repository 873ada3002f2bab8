"""What the lab's tests share."""

import json
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path

from tests.terminal.command import minogram

MANUALS = [Path(__file__).parents[2] / "docs" / name for name in ("lab.md", "students.md")]
TIMINGS = {"cpu_seconds", "games_per_cpu_second", "seconds"}
PATIENCE = 240

SMALL = "--rows 5 --mines 3 --games 60"
# An agent whose play is all in a module that it imports late, and two versions of that module.
LAYERED = """
    class Agent:
        def choose(self, position):
            import helper
            return "reveal", helper.pick(position)
"""
GOOD = "import minogram\ndef pick(position): return minogram.solve(position).best"
BAD = "def pick(position): return next(position.where(10))"


def lab(command, *more):
    return minogram("lab", *command.split(), *more)


def rows(command, *more):
    done = lab(command, *more, "--json")
    assert done.status == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


def untimed(found):
    return [{name: row[name] for name in row.keys() - TIMINGS} for row in found]


def start(command):
    """The command in a process and a group of its own, as a shell would run it."""
    return subprocess.Popen(
        [sys.executable, "-m", "minogram", "lab", *command.split()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def write_agent(module, source):
    Path(f"{module}.py").write_text(textwrap.dedent(source))


def manual_example(containing):
    blocks = re.findall(r"```python\n(.*?)```", "".join(map(Path.read_text, MANUALS)), re.DOTALL)
    return next(block for block in blocks if containing in block)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found
