"""Each round plays games by the weights so far, and then fits the weights to the latest games.

The first rounds lean on the rule of thumb. A guess is never picked by the fitted value alone: the
best of several noisy values is too high, and the error would feed on itself. A stopped fit goes on
from its last round.
"""

import argparse
import os
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from minogram.agents.kernels.loop import PlayState
from minogram.agents.memory import agent_memory, hidden_side, sapper_memory
from minogram.agents.sapper import learned
from minogram.agents.sapper.effort import EFFORTS
from minogram.agents.sapper.learned import KINDS, LAYERS
from minogram.agents.sapper.memory import Weights
from minogram.jit import Records, allocate, as_array, one
from minogram.rules import PRESETS, Rules
from minogram.solver.kernels.board import SolverBoard
from scripts.fit_sapper import descent
from scripts.fit_sapper.selfplay import UNLABELLED, Pages, Row, Side, Term, play

_SHIPPED = Path(learned.__file__).with_name(learned.WEIGHTS_FILE)
_FIRST_SEED = 1_000_000  # far from the seeds of any reported figure
_EFFORT = EFFORTS["default"]._replace(
    uses_book=0, candidates=8, margin=0.12, ending_layouts=300, rivals=0
)
_HYBRID = replace(PRESETS["minogram"], fair=False)
_GAMES = {  # in one batch
    "classic": {
        PRESETS["expert"]: 5000,
        replace(PRESETS["expert"], opening="zero"): 2500,
        PRESETS["intermediate"]: 2000,
        PRESETS["beginner"]: 2000,
        Rules(10, 10, 20, opening="any"): 500,
        Rules(12, 12, 40, opening="any"): 300,
        Rules(20, 20, 110, opening="any"): 200,
    },
    "hybrid": {
        _HYBRID: 4500,
        replace(_HYBRID, lines=(1, 3)): 400,
        Rules(10, 10, 15, lines=(1, 5)): 600,
    },
}
_ROUNDS = {"classic": 80, "hybrid": 50}
_NEW_BATCHES, _KEPT_BATCHES = 2, 12  # in a round, and in memory
_ROWS_A_BATCH, _TERMS_A_BATCH = 500_000, 50_000_000
_PASSES, _VISITS = 3, 4  # of descent in a round, and to each position over its time in memory
_RATE = 0.0015


def fit(weights: Records[Weights], kind: str, progress: Path) -> None:
    rounds = _ROUNDS[kind]
    draw = np.random.default_rng(_FIRST_SEED)
    model, begun = np.load(progress).values() if progress.exists() else (descent.fresh(draw), 0)
    _copy_model(model, weights, kind)
    pages = Pages(
        allocate(Row, _ROWS_A_BATCH * _KEPT_BATCHES), allocate(Term, _TERMS_A_BATCH * _KEPT_BATCHES)
    )
    rows, terms = as_array(pages.rows), as_array(pages.terms)["pair"]
    kept: deque[Any] = deque(maxlen=_KEPT_BATCHES)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done in range(begun, rounds):
            trust = _EFFORT.trust * min(1, 5 * done / rounds)
            numbers = range(done * _NEW_BATCHES, (done + 1) * _NEW_BATCHES)
            new = list(pool.map(partial(_play_batch, weights, kind, trust, pages), numbers))
            kept += new
            labelled, count = np.concatenate(kept), sum(map(len, new))
            rate = _RATE * min(1, 1.52 - 1.5 * (done + 1) / rounds)
            for _ in range(_PASSES):
                some = draw.choice(labelled, _VISITS * count // _PASSES)
                list(pool.map(partial(descent.label, model[1], rows, terms), _halves(some)))
                error = descent.descend(model, rows, terms, some, rate)
            print(f"Round {done + 1}: {count:,} new positions, error {error:.5f}", flush=True)
            _copy_model(model, weights, kind)
            np.savez(partial_file := progress.with_suffix(".new.npz"), model, done + 1)
            partial_file.replace(progress)


def _copy_model(model: Any, weights: Records[Weights], kind: str) -> None:
    for name, layer in zip(LAYERS, descent.layers(model[1]), strict=True):
        as_array(weights)[name][KINDS.index(kind)] = layer


def _halves(places: Any) -> list[Any]:
    return np.array_split(np.unique(places), 2)


def _play_batch(
    weights: Records[Weights], kind: str, trust: float, pages: Pages, number: int
) -> Any:
    """Fill the batch's own stretch of the pages, and return the rows that can be given a target."""
    side = Side(one(SolverBoard), one(PlayState))
    sapper = sapper_memory(_EFFORT._replace(trust=trust), weights)
    place = number % _KEPT_BATCHES
    at = first = place * _ROWS_A_BATCH + 1
    pages.rows[first - 1].end = place * _TERMS_A_BATCH
    ends = (place + 1) * _ROWS_A_BATCH, (place + 1) * _TERMS_A_BATCH
    for offset, (rules, games) in enumerate(_GAMES[kind].items()):
        seed = _FIRST_SEED + 100 * number + offset
        at = play(agent_memory(), sapper, hidden_side(rules), side, seed, games, pages, (at, *ends))
    return first + np.flatnonzero(as_array(pages.rows)[first:at]["links"] != UNLABELLED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--out", type=Path, default=_SHIPPED)
    arguments = parser.parse_args()
    so_far = Path(f"fitting-{arguments.kind}.npz")
    fitted = learned.read_weights(_SHIPPED.read_bytes(), to_refit=True)
    fit(fitted, arguments.kind, so_far)
    arguments.out.write_bytes(learned.write_weights(fitted))
    so_far.unlink()
