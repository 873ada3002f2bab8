"""The lab on classic Expert with `safest`: units a game, two cores against one, and memory.

`grade` times a class of CS50 solutions. `python -m benchmarks.lab` measures all four, in about
three minutes. Name some to run only those.
"""

import argparse
import json
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.peer import unit_seconds
from minogram.lab.experiment import Experiment
from minogram.lab.results import Figures
from minogram.lab.study import Hardware, Listener, Study
from minogram.lab.words import percent
from minogram.rules import preset

EXPERIMENT = Experiment(("safest",), preset("expert"), seed=1)
GAMES = 100_000
ROUNDS = 3
BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024


def play(jobs: int) -> tuple[Figures, float]:
    began = time.perf_counter()
    (figures,) = Study((EXPERIMENT,), GAMES).run(Hardware(jobs), Listener()).figures
    return figures, time.perf_counter() - began


def speed() -> None:
    unit, (figures, _) = unit_seconds(), play(1)
    a_game = figures.cpu_seconds / figures.games
    print(f"safest wins {percent(figures.win_rate, 2)} of {figures.games:,} games.")
    print(f"A game takes {1e3 * a_game:.3f} ms, and the unit is {1e3 * unit:.3f} ms.")
    print(f"That is {a_game / unit:.3f} units a game.")


def cores() -> None:
    ratios = [play(1)[1] / play(2)[1] for _ in range(ROUNDS)]
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"Two cores give {statistics.median(ratios):.2f} times one ({each}).")


def peak_megabytes(games: int) -> float:
    """Of the command itself, whose workers are threads of its one process."""
    arguments = f"lab run --agent safest --preset expert --seed 1 --games {games} --json".split()
    run = subprocess.Popen([sys.executable, "-m", "minogram", *arguments], stdout=subprocess.PIPE)
    assert run.stdout
    if json.load(run.stdout)["games"] != games:
        raise SystemExit("The run did not play all its games.")
    return os.wait4(run.pid, 0)[2].ru_maxrss * BYTES_IN_MAXRSS / 1e6


def memory() -> None:
    few, many = peak_megabytes(GAMES), peak_megabytes(10 * GAMES)
    print(f"Peak memory: {few:.1f} MB for {GAMES:,} games, {many:.1f} MB for {10 * GAMES:,}.")
    print(f"That is {many / few:.3f} times as much.")


def grade() -> None:
    source = runpy.run_path(str(Path(__file__).parents[1] / "tests/lab/homework.py"))["CS50"]
    with tempfile.TemporaryDirectory() as folder:
        for student in range(30):
            Path(folder, f"student{student}.py").write_text(source)
        command = f"lab grade . --games 200 --jobs 2 --yes --json --out {folder}/out".split()
        before = os.times()
        lines = subprocess.check_output([sys.executable, "-m", "minogram", *command], cwd=folder)
        *_, user, system, seconds = (
            now - then for now, then in zip(os.times(), before, strict=True)
        )
    games = sum(json.loads(line)["games"] for line in lines.splitlines())
    print(f"Grading {games:,} games takes {seconds:.0f} s, and {user + system:.0f} s of CPU.")


def main() -> None:
    # Memory comes first: a child's peak starts at what its parent held when it forked.
    parts = {"memory": memory, "speed": speed, "cores": cores, "grade": grade}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    asked = parser.parse_args().parts or parts
    if unknown := set(asked) - set(parts):
        parser.error(f"there is no part called {', '.join(unknown)}")
    for name, part in parts.items():
        if name in asked:
            part()


if __name__ == "__main__":
    main()
