"""SAPPER's win rates, and what each of its parts is worth.

python -m benchmarks.sapper wins expert --games 300000 --effort max
python -m benchmarks.sapper parts --games 60000
"""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from benchmarks.luck import steady_results
from benchmarks.peer import unit_seconds
from minogram.agents import EFFORTS, play_batch
from minogram.agents.sapper.effort import Effort
from minogram.rules import PRESETS, Rules

_SEED = 20261225  # used for no tuning
_CHUNK = 500

_FULL = EFFORTS["default"]
_PARTS = {  # the settings that each part switches on
    "Exact endings and closed-off parts": ("ending_layouts", "ending_work"),
    "Dead cells and 50/50s": ("skips_dead", "takes_fifty_fifties"),
    "Looking ahead, by the rule of thumb": ("candidates", "margin"),
    "The fitted value": ("trust",),
    "The opening book": ("uses_book",),
    "Deeper search": ("rivals", "rival_margin", "least_chance", "replies"),
}


def _percent(results: NDArray[np.float64], sign: str = "") -> str:
    """The mean, and half of its 95% interval."""
    return f"{results.mean():{sign}.2%} ± {1.96 * results.std() / len(results) ** 0.5:.2%}"


def _play(
    name: str, rules: Rules, effort: str, seed: int, games: int, jobs: int
) -> NDArray[np.float64]:
    def chunk(first: int) -> NDArray[np.bool_]:
        return play_batch(name, rules, seed, first, min(_CHUNK, games - first), effort).won

    with ThreadPoolExecutor(jobs) as pool:
        return np.concatenate(list(pool.map(chunk, range(0, games, _CHUNK)))).astype(float)


def wins(rules: Rules, effort: str, seed: int, games: int, jobs: int) -> None:
    """Plain wins over whole games. The unit is measured before and after, since machines drift."""
    unit, began = unit_seconds(), time.process_time()
    won = _play("sapper", rules, effort, seed, games, jobs)
    seconds = (time.process_time() - began) / games
    units = 2 * seconds / (unit + unit_seconds())
    print(
        f"{won.sum():,.0f} of {games:,}: {_percent(won)}; {seconds * 1e3:.2f} ms, {units:.2f} units"
    )
    if rules.has_lines:
        safest = _play("safest", rules, effort, seed, games, jobs)
        print(f"safest: {_percent(safest)}; on the same deals, {_percent(won - safest, '+')}")


def parts(rules: Rules, seed: int, games: int) -> None:
    """Each part is added to those above it, on the same deals, with the luck taken out."""
    effort, unit = Effort(), unit_seconds()
    before = steady_results("safest", effort, rules, seed, range(games))
    print(f"safest: {_percent(before)}", flush=True)
    for part, settings in _PARTS.items():
        effort = effort._replace(**{name: getattr(_FULL, name) for name in settings})
        began = time.process_time()
        results = steady_results("sapper", effort, rules, seed, range(games))
        units = (time.process_time() - began) / games / unit
        gain = _percent(results - before, "+")
        print(f"{part}: {_percent(results)}, {gain}, {units:.1f} units", flush=True)
        before = results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="SAPPER's win rates, and its parts' worth.")
    parser.add_argument("measure", choices=("wins", "parts"))
    parser.add_argument("preset", choices=PRESETS, nargs="?", default="expert")
    parser.add_argument("--opening", choices=("safe", "zero"), default="safe")
    parser.add_argument("--effort", choices=EFFORTS, default="default")
    parser.add_argument("--seed", type=int, default=_SEED)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    chosen = replace(PRESETS[asked.preset], fair=False, opening=asked.opening)
    if asked.measure == "wins":
        wins(chosen, asked.effort, asked.seed, asked.games, asked.jobs)
    else:
        parts(chosen, asked.seed, asked.games)
