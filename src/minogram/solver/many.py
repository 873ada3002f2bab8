"""The chances of many positions at once, with no Python between one and the next."""

import os
from array import array
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from numbers import Integral
from typing import TYPE_CHECKING, Any

from minogram.jit import new_table
from minogram.rules import Position
from minogram.solver.budget import DEFAULT_BUDGET, checked_states
from minogram.solver.clues import ContradictionError
from minogram.solver.errors import SolverError
from minogram.solver.kernels.entry import find_many_odds
from minogram.solver.kernels.meter import NO_LIMIT
from minogram.solver.memory import QUICK_BUDGET, workspace
from minogram.solver.odds import solve
from minogram.text import quoted

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

_MOST_CELLS_A_BATCH = 1 << 17
_MOST_JOBS = 256


def solve_many(
    positions: Iterable[Position],
    jobs: int = 1,
    *,
    budget: int = DEFAULT_BUDGET,
    estimate: bool = False,
) -> "NDArray[float64]":
    """The probabilities that `solve` gives for positions of one size, as n × rows × columns.

    `jobs` threads share the work, and `budget` is for each position. Raises ContradictionError for
    a position that no layout fits, and a MinogramError for one past the budget unless `estimate`
    allows estimates. Each names the first such position's index.
    """
    batch, budget = _checked(positions), checked_states(budget)
    if not isinstance(jobs, Integral) or not 1 <= int(jobs) <= _MOST_JOBS:
        raise SolverError(f"jobs is a whole number from 1 to {_MOST_JOBS}, not {quoted(jobs)}.")
    if not batch:
        return new_table((0, 0, 0))
    chances = new_table((len(batch), batch[0].rows, batch[0].cols))
    size = min(-(-len(batch) // int(jobs)), _MOST_CELLS_A_BATCH // len(batch[0].cells))
    spans = [range(at, min(at + size, len(batch))) for at in range(0, len(batch), size)]
    fill = partial(_fill, batch, chances, budget, estimate)
    list((map if jobs == 1 else _threads(int(jobs), os.getpid()).map)(fill, spans))
    return chances


@cache
def _threads(count: int, _process: int) -> ThreadPoolExecutor:
    """They are kept, since each has memory to set up. A forked process needs its own."""
    return ThreadPoolExecutor(count, "solver")


def _checked(positions: Iterable[Position]) -> list[Position]:
    if isinstance(positions, Position | str) or not isinstance(positions, Iterable):
        raise SolverError(f"Expected a list of positions, not {type(positions).__name__}.")
    batch = list(positions)
    for at, position in enumerate(batch):
        if not isinstance(position, Position):
            raise SolverError(f"Position {at} is not a Position, but {quoted(position)}.")
        if position.rows != batch[0].rows or position.cols != batch[0].cols:
            raise SolverError(
                f"The positions must be of one size, but position {at} is {position.rows} × "
                f"{position.cols} and position 0 is {batch[0].rows} × {batch[0].cols}."
            )
    return batch


def _fill(
    batch: Sequence[Position], chances: Any, budget: int, estimate: bool, span: range
) -> None:
    """What the kernel stops at, a position with lines or a hard one, is solved by itself."""
    own, some, out = workspace(), batch[span.start : span.stop], chances[span.start : span.stop]
    codes, size = b"".join([position.cells for position in some]), (some[0].rows, some[0].cols)
    totals: Any = array("q", [-1 if p.clues or p.mines is None else p.mines for p in some])
    at, states = 0, min(budget, QUICK_BUDGET)
    while at < len(some):
        own.meter.left = NO_LIMIT
        at = find_many_odds(own.memory, own.arena, states, codes, size, totals, out, at)
        if at < len(some):
            out[at] = _solved(some[at], span[at], budget, estimate)
            at += 1


def _solved(position: Position, index: int, budget: int, estimate: bool) -> Any:
    try:
        odds = solve(position, budget=budget)
    except ContradictionError as error:
        error.args = (f"Position {index}: {error}",)
        raise
    if not (odds.exact or estimate):
        raise SolverError(
            f"Position {index} is too hard to count within the budget. "
            "Raise the budget, or pass estimate=True."
        )
    return odds.probabilities
