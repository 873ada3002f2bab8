"""What the kernels work in, kept for each thread, and positions in the form that they take."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from minogram.rules import LineClue, MinogramError
from minogram.solver.kernels.board import Board
from minogram.solver.kernels.compiler import is_cached
from minogram.solver.kernels.records import allocate
from minogram.solver.kernels.workspace import Network, new_arena

DEFAULT_BUDGET = 4_000_000
MOST_BUDGET = 100_000_000  # kernels hold places in the arena as 32 bits
QUICK_BUDGET = 50_000  # what a thread keeps memory for; nearly every position needs less

Announce = Callable[[str], None]


class SolverError(MinogramError, ValueError):
    """The solver was asked something that it cannot take."""


class _Memory(threading.local):
    def __init__(self) -> None:
        self.boards = allocate(Board)
        self.nets = allocate(Network)
        self.arena = new_arena(QUICK_BUDGET)


memory = _Memory()


def check_budget(budget: int) -> None:
    if type(budget) is not int or not 1 <= budget <= MOST_BUDGET:
        raise SolverError(
            f"The budget is a whole number of states from 1 to {MOST_BUDGET:,}, not {budget!r}."
        )


def pack_lines(clues: tuple[LineClue, ...]) -> Any:
    """Line clues as `lines.add_lines` reads them."""
    if not clues:
        return _no_lines()
    packed = [len(clues)]
    for line, blocks in clues:
        packed += (line.axis == "col", line.index, len(blocks), *blocks)
    return np.array(packed, np.int64)


@cache
def _no_lines() -> NDArray[np.int64]:
    return np.zeros(1, np.int64)


def announce_compiling(announce: Announce | None, what: str, *kernels: Callable[..., Any]) -> None:
    if announce and not all(map(is_cached, kernels)):
        announce(f"Compiling {what}. This takes up to a minute, once.")
