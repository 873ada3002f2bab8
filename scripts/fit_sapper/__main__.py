"""Each round plays games by the weights so far, and then fits the weights to all that is kept."""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from minogram.agents.kernels.loop import Progress
from minogram.agents.memory import own_mind, own_plan, own_table
from minogram.agents.sapper.effort import EFFORTS
from minogram.agents.sapper.weights import FILE, KINDS, LAYERS, fitted_weights
from minogram.rules import PRESETS, Rules
from minogram.solver.kernels.board import Board
from minogram.solver.kernels.records import allocate, field, one
from scripts.fit_sapper import descent
from scripts.fit_sapper.selfplay import BEST_GUESS, EXACT_TARGET, NEXT_ROW, Row, Side, play

_FIRST_SEED = 1_000_000  # far from the seeds of any reported figure
_EFFORT = EFFORTS["default"]._replace(fitted=1, candidates=10, ending_layouts=300, rivals=0)
_HYBRID = replace(PRESETS["minogram"], fair=False)
# The games of one round.
_GAMES = {
    "classic": {
        PRESETS["expert"]: 6000,
        replace(PRESETS["expert"], opening="zero"): 1000,
        PRESETS["intermediate"]: 2000,
        PRESETS["beginner"]: 2000,
        Rules(10, 10, 20, opening="any"): 500,
        Rules(12, 12, 40, opening="any"): 300,
        Rules(20, 20, 110, opening="any"): 200,
    },
    "hybrid": {
        _HYBRID: 2500,
        replace(_HYBRID, lines=(1, 3)): 500,
        Rules(10, 10, 15, lines=(1, 5)): 500,
    },
}
_MOST_ROWS_A_GAME = 30
_ROWS_A_PASS = 1_500_000


def fit(kind: str, rounds: int, out: Path) -> None:
    draw = np.random.default_rng(_FIRST_SEED)
    model = descent.fresh(draw)
    rows: Any = allocate(Row, rounds * sum(_GAMES[kind].values()) * _MOST_ROWS_A_GAME)
    starts = [0]
    for number in range(rounds):
        began = time.process_time()
        _use(kind, model[1])
        starts.append(_play_round(kind, number, rows, starts[-1]))
        recent = starts[len(starts) * 2 // 3 - 1]
        rate = 0.002 * min(1, 2.1 - 2 * number / rounds)
        error = _fit_round(model, rows[: starts[-1]], recent, rate, draw)
        seconds = time.process_time() - began
        print(f"round {number + 1}: {starts[-1]:,} rows, error {error:.5f}, {seconds:.0f} s")
        _use(kind, model[1])
        _save(out)


def _play_round(kind: str, number: int, rows: Any, at: int) -> int:
    side = Side(one(Board), one(Progress))
    for offset, (rules, games) in enumerate(_GAMES[kind].items()):
        seed, memory = _FIRST_SEED + 100 * number + offset, (own_mind(), own_plan(_EFFORT))
        at = play(*memory, own_table(rules), side, seed, games, rows, (at, len(rows)))
    return at


def _fit_round(model: Any, rows: Any, recent: int, rate: float, draw: np.random.Generator) -> float:
    """A best guess was judged by the weights of its day, so only the recent ones are used."""
    kinds = rows["kind"].copy()
    guesses = recent + np.flatnonzero(kinds[recent:] == BEST_GUESS)
    lasting = np.flatnonzero((kinds == NEXT_ROW) | (kinds == EXACT_TARGET))
    size = min(_ROWS_A_PASS, 4 * len(lasting))
    lasting = draw.choice(lasting, size * 2 // 3)
    descent.label_from_next(model[1], rows, np.unique(lasting[kinds[lasting] == NEXT_ROW]))
    order = draw.permutation(np.concatenate([lasting, draw.choice(guesses, size // 3)]))
    return float(descent.descend(model, rows, order, rate))


def _use(kind: str, flat: Any) -> None:
    for name, layer in zip(LAYERS, descent.layers(flat), strict=True):
        field(fitted_weights()[KINDS.index(kind)], name)[...] = layer


def _save(out: Path) -> None:
    arrays: dict[str, Any] = {
        f"{kind}_{name}": field(fitted_weights()[at], name).astype(np.float16)
        for at, kind in enumerate(KINDS)
        for name in LAYERS
    }
    np.savez_compressed(out, **arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    fit(arguments.kind, arguments.rounds, arguments.out)
