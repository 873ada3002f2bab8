"""Minogram-v1's steps a CPU second beside envpool's, and its memory and time as it grows.

The moves are random legal ones, and only `step` is timed, with its resets and observations.
envpool takes 1 GB, so install it apart and name that Python:

    python -m venv /tmp/peer && /tmp/peer/bin/pip install envpool==1.2.5
    python -m benchmarks.environment /tmp/peer/bin/python
"""

import argparse
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import psutil

from minogram import Rules

BOARDS, STEPS, PEER_STEPS, ROUNDS = 1024, 300, 40, 3
CASES: dict[str, dict[str, Any]] = {
    "10 × 10 with 10 mines": {"rules": Rules(10, 10, 10)},
    "The same, with same-step autoreset": {
        "rules": Rules(10, 10, 10),
        "autoreset_mode": "SameStep",
    },
    "Expert": {"rules": "expert"},
    "Hybrid": {"rules": "minogram"},
}


def started(rules: Rules | str, boards: int = BOARDS, **keywords: Any) -> Any:
    envs = gymnasium.make_vec("minogram.lab.gym:Minogram-v1", boards, rules=rules, **keywords)
    envs.reset(seed=0)
    return envs


def steps_a_second(envs: Any, steps: int = STEPS) -> float:
    random, legal, seconds = np.random.default_rng(0), envs.action_masks(), 0.0
    for _ in range(steps):
        actions = (random.random(legal.shape, np.float32) + legal).argmax(axis=1)
        before = time.process_time()
        *_, info = envs.step(actions)
        seconds += time.process_time() - before
        legal = info["action_mask"]
    return int(envs.num_envs) * steps / seconds


def peer_steps_a_second(python: str) -> float:
    script = Path(__file__).with_name("_envpool.py")
    return float(subprocess.check_output([python, "-P", script, str(BOARDS), str(PEER_STEPS)]))


def speed(python: str) -> None:
    """The two take turns, and each figure is the median of the rounds."""
    peers, ours = [], {name: list[float]() for name in CASES}
    for _ in range(ROUNDS):
        peers.append(peer_steps_a_second(python))
        for name, keywords in CASES.items():
            ours[name].append(steps_a_second(started(**keywords)))
    peer = statistics.median(peers)
    print(f"envpool, 10 × 10 with 10 mines: {peer:,.0f} steps a second")
    for name, rounds in ours.items():
        found = statistics.median(rounds)
        print(f"{name}: {found:,.0f} steps a second, {found / peer:.0f} times envpool")


def growth() -> None:
    for boards in (BOARDS, 4 * BOARDS, 16 * BOARDS):
        found = steps_a_second(started("expert", boards), STEPS * BOARDS // boards)
        print(f"{boards:,} Expert boards: {1e9 / found:.0f} ns a board's step")


def memory() -> None:
    process, envs, many = psutil.Process(), started(Rules(10, 10, 10)), 100 * BOARDS
    for steps in (10**6, 9 * 10**6):
        steps_a_second(envs, steps // BOARDS)
        print(f"After {steps:,} more steps: {process.memory_info().rss / 1e6:.1f} MB")
    before, envs = process.memory_info().rss, started("expert", many)
    envs.step(np.zeros(many, int))
    print(f"An Expert board holds {(process.memory_info().rss - before) / many / 1e3:.1f} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?", help="a Python that has envpool")
    if python := parser.parse_args().python:
        speed(python)
    growth()
    memory()


if __name__ == "__main__":
    main()
