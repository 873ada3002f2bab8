"""This version's processor time over another's, for the same work done in turns.

python -m benchmarks.versions PYTHON   # of an install of the other version, with the `lab` extra
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium
import numpy as np

import minogram
import minogram.lab

_TURNS = 60
_NAMES = "solve", "solve_many", "lab, safest", "lab, sapper", "environment", "fair Expert deal"


def _jobs() -> list[Callable[[], object]]:
    """They use only public names, since the other version runs this file too."""
    paths = sorted(Path(__file__).with_name("positions").glob("expert/*.mine"))
    positions = [minogram.Position.parse(path.read_text()) for path in paths]
    boards = gymnasium.make_vec("minogram.lab.gym:Minogram-v1", num_envs=1024, rules="beginner")
    boards.reset(seed=0)
    actions = np.random.default_rng(0).integers(0, 81, (10, 1024))
    return [
        lambda: all((o.probabilities, o.safe, o.mined) for o in map(minogram.solve, positions)),
        lambda: minogram.solve_many(positions),
        lambda: minogram.lab.run("safest", "expert", games=300, seed=1, jobs=1),
        lambda: minogram.lab.run("sapper", "expert", games=10, seed=1, jobs=1),
        lambda: [boards.step(each) for each in actions],
        lambda: [
            minogram.Game.new("expert", 1, index, fair=True).play(("reveal", (8, 8)))
            for index in range(5)
        ],
    ]


def _serve() -> None:
    jobs = _jobs()
    for line in sys.stdin:
        began = time.process_time()
        jobs[int(line)]()
        print(time.process_time() - began, flush=True)


def _seconds(side: "subprocess.Popen[str]", job: int) -> float:
    assert side.stdin and side.stdout
    print(job, file=side.stdin, flush=True)
    return float(side.stdout.readline())


def _start(python: str) -> "subprocess.Popen[str]":
    command = python, "-P", __file__, "--serve"
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "--serve":
        _serve()
    else:
        with _start(sys.executable) as ours, _start(sys.argv[1]) as theirs:
            for job, name in enumerate(_NAMES):
                ratios = [_seconds(ours, job) / _seconds(theirs, job) for _ in range(_TURNS)]
                print(f"{name}: {statistics.median(ratios):.2f}", flush=True)
