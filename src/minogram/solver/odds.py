"""Each hidden cell's chance of a mine."""

import math
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from minogram.rules import Cell, Grid, Position
from minogram.solver.clues import ContradictionError
from minogram.solver.inquiry import Inquiry
from minogram.solver.kernels.board import MINE, SAFE
from minogram.solver.kernels.entry import Tally, find_odds
from minogram.solver.kernels.workspace import (
    CONFLICT,
    ESTIMATE_BUDGET_A_SPOT,
    EXACT,
    OVER_BUDGET,
    new_arena,
)
from minogram.solver.memory import (
    DEFAULT_BUDGET,
    QUICK_BUDGET,
    SolverError,
    check_budget,
    memory,
    pack_lines,
)

_DIGITS = 12
_TIE = 1e-12


class Odds:
    """What `solve` found.

    `probabilities` is rows × columns, with NaN on open cells and exposed mines. `safe` and `mined`
    are always proofs. Where `exact` is False, the budget ran out: other cells may be settled too,
    and the probabilities are estimates.
    """

    def __init__(
        self, probabilities: NDArray[np.float64], verdicts: NDArray[np.int8], tally: Tally | None
    ) -> None:
        self.probabilities = probabilities
        self.exact = tally is not None
        self._verdicts = verdicts
        self._tally = tally

    def __repr__(self) -> str:
        return f"<Odds: {len(self.safe)} safe, {len(self.mined)} mined, exact={self.exact}>"

    @cached_property
    def safe(self) -> set[Cell]:
        return self._cells(SAFE)

    @cached_property
    def mined(self) -> set[Cell]:
        return self._cells(MINE)

    @cached_property
    def best(self) -> Cell | None:
        """The safest hidden cell; of several, the one with the fewest hidden neighbours."""
        if self.safe:
            return min(self.safe)
        open_to_guess = ~np.isnan(self.probabilities) & (self._verdicts != MINE)
        if not open_to_guess.any():
            return None
        chances = np.where(open_to_guess, self.probabilities, np.inf)
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(open_to_guess, 1), (3, 3))
        crowding = np.where(chances <= chances.min() + _TIE, windows.sum(axis=(2, 3)), np.inf)
        return divmod(int(crowding.argmin()), int(chances.shape[1]))

    @cached_property
    def layouts(self) -> int | None:
        """How many layouts fit, to 12 significant digits. None unless `exact`."""
        if self._tally is None:
            return None
        mass, exponent, tilt, other_mines, rest, rest_mines = self._tally
        on_rest = math.comb(rest, rest_mines) if rest_mines >= 0 else 2**rest
        weight = Fraction(mass) * Fraction(2) ** int(exponent) / Fraction(tilt) ** int(other_mines)
        count = round(weight * on_rest)
        return round(count, min(0, _DIGITS - 1 - int(math.log10(count))))

    @property
    def log10_layouts(self) -> float | None:
        return None if self.layouts is None else math.log10(self.layouts)

    def _cells(self, verdict: int) -> set[Cell]:
        return set(_cell_table(*self._verdicts.shape)[self._verdicts == verdict].tolist())


@lru_cache(maxsize=8)
def _cell_table(rows: int, cols: int) -> NDArray[np.object_]:
    """Picking ready-made cells from an array is several times faster than making them."""
    return np.fromiter(Grid(rows, cols), object, rows * cols).reshape(rows, cols)


def solve(position: Position, *, use_total: bool = True, budget: int = DEFAULT_BUDGET) -> Odds:
    """The odds of a position, with every layout that fits it equally likely.

    With `use_total=False` the layouts may have any number of mines. `budget` bounds the work, in
    states. Raises ContradictionError if no layout fits.
    """
    if not isinstance(position, Position):
        kind = type(position).__name__
        raise SolverError(f"Expected a Position, not {kind}. Position.parse reads one from text.")
    check_budget(budget)
    rows, cols = position.rows, position.cols
    chances, verdicts = np.empty((rows, cols)), np.empty((rows, cols), np.int8)
    question: Any = (
        position.cells,
        pack_lines(position.clues),
        (rows, cols, position.mines),
        bool(use_total),
        chances,
        verdicts,
    )
    boards, nets = memory.boards, memory.nets
    status, tally = find_odds(
        boards, nets, memory.arena, min(budget, QUICK_BUDGET), False, *question
    )
    if status == OVER_BUDGET:
        arena = new_arena(max(budget, ESTIMATE_BUDGET_A_SPOT * (rows + 2) * (cols + 2)))
        status, tally = find_odds(boards, nets, arena, budget, True, *question)
    if status == CONFLICT:
        raise ContradictionError(Inquiry(position, budget).conflict(use_total))
    return Odds(chances, verdicts, tally if status == EXACT else None)
