"""Each hidden cell's chance of a mine."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from minogram.jit import as_table, bind, per_thread
from minogram.rules import Cell, Grid, Position
from minogram.rules.picture import Panel, picture
from minogram.solver.budget import DEFAULT_BUDGET, Budget
from minogram.solver.clues import ContradictionError
from minogram.solver.errors import SolverError
from minogram.solver.inquiry import Inquiry
from minogram.solver.kernels.entry import Outcome, find_odds, find_plain_odds
from minogram.solver.kernels.workspace import CONFLICT, EXACT, Arena
from minogram.solver.memory import QUICK_BUDGET, Counting, Workspace, pack_lines, workspace

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

_DIGITS = 12
_TIE = 1e-12


class Odds:
    """What `solve` found.

    `probabilities` is rows × columns, with NaN on open cells and exposed mines. `safe` and `mined`
    are always proofs. Where `exact` is False, the budget ran out: other cells may be settled too,
    and the probabilities are estimates.
    """

    def __init__(self, position: Position, found: Any, outcome: Outcome) -> None:
        """It copies what the kernel `found`, and leaves all other work until a field is read."""
        self._position, self._outcome, self.exact = position, outcome, outcome[0] == EXACT
        self._chances = bytearray(found.chances[: len(position.cells)])
        # These hold places until they are read. cached_property costs more than a small set does.
        self._safe: list[int] | set[Cell] = found.safe[: outcome[1]].tolist()
        self._mined: list[int] | set[Cell] = found.mined[: outcome[2]].tolist()
        self._table: NDArray[float64] | None = None

    def __repr__(self) -> str:
        return f"<Odds: {len(self.safe)} safe, {len(self.mined)} mined, exact={self.exact}>"

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        kind = "exact" if self.exact else "estimated"
        caption = f"{len(self.safe)} safe, {len(self.mined)} mined; {kind} chances in percent"
        return picture(Panel(self._position, [caption], self))

    @property
    def probabilities(self) -> "NDArray[float64]":
        if self._table is None:
            self._table = as_table(self._chances, (self._position.rows, self._position.cols))
        return self._table

    def chance(self, cell: Cell) -> float:
        """One cell's chance of a mine, or NaN if it is not hidden."""
        self._position[cell]  # refuses a cell that is off the board
        return self._flat[cell[0] * self._position.cols + cell[1]]

    def rows(self) -> list[list[float | None]]:
        """The chances as lists, with None on the cells that are not hidden."""
        chances, cols = [None if math.isnan(c) else c for c in self._flat], self._position.cols
        return [chances[at : at + cols] for at in range(0, len(chances), cols)]

    @property
    def safe(self) -> set[Cell]:
        self._safe = cells = self._cells(self._safe)
        return cells

    @property
    def mined(self) -> set[Cell]:
        self._mined = cells = self._cells(self._mined)
        return cells

    @cached_property
    def best(self) -> Cell | None:
        """The safest hidden cell; of several, the one with the fewest hidden neighbours."""
        if self.safe:
            return min(self.safe)
        grid = self._position.grid
        hidden = zip(grid, self._flat, strict=True)
        chances = {c: chance for c, chance in hidden if chance >= 0 and c not in self.mined}
        lowest = min(chances.values(), default=0.0)
        safest = (cell for cell, chance in chances.items() if chance <= lowest + _TIE)
        return min(safest, key=lambda c: sum(n in chances for n in grid.around(c)), default=None)

    @cached_property
    def layouts(self) -> int | None:
        """How many layouts fit, to 12 significant digits. None unless `exact`."""
        if not self.exact:
            return None
        mass, exponent, tilt, other_mines, rest, rest_mines = self._outcome[3:]
        on_rest = math.comb(rest, rest_mines) if rest_mines >= 0 else 2**rest
        weight = Fraction(mass) * Fraction(2) ** exponent / Fraction(tilt) ** other_mines
        count: int = round(weight * on_rest)
        return round(count, min(0, _DIGITS - 1 - int(math.log10(count))))

    @property
    def log10_layouts(self) -> float | None:
        return None if self.layouts is None else math.log10(self.layouts)

    @property
    def _flat(self) -> Sequence[float]:
        return memoryview(self._chances).cast("d")

    def _cells(self, places: list[int] | set[Cell]) -> set[Cell]:
        if isinstance(places, set):
            return places
        cells = _cell_table(self._position.rows, self._position.cols)
        return {cells[at] for at in places}


@lru_cache(maxsize=8)
def _cell_table(rows: int, cols: int) -> tuple[Cell, ...]:
    """Picking ready-made cells is several times faster than making them."""
    return tuple(Grid(rows, cols))


def solve(
    position: Position, *, use_total: bool = True, budget: int | Budget = DEFAULT_BUDGET
) -> Odds:
    """The odds of a position, with every layout that fits it equally likely.

    With `use_total=False`, or no total in the position, the layouts may have any number of mines.
    `budget` bounds the work, in states. Raises ContradictionError if no layout fits.
    """
    if not isinstance(position, Position):
        has_one = hasattr(position, "position")
        advice = "Pass its `.position`." if has_one else "Position.parse reads one from text."
        raise SolverError(f"Expected a Position, not {type(position).__name__}. {advice}")
    own, find_plainly = _plain_finder()
    use_total = use_total and position.mines is not None
    is_plain = budget is DEFAULT_BUDGET and use_total and not position.clues
    if is_plain:
        answer = find_plainly(position.cells, (position.rows, position.cols, position.mines))
        if answer[0] == EXACT:
            return Odds(position, own.found, answer)
    is_large = is_plain and own.meter.ran_short != 0
    return Odds(position, own.found, _find(position, bool(use_total), Budget.of(budget), is_large))


@per_thread
def _plain_finder() -> tuple[Workspace, Callable[..., Outcome]]:
    """Setting up a budget and an arena takes as long as counting a common position."""
    own, work = workspace(), Budget(DEFAULT_BUDGET).work_left
    return own, bind(find_plain_odds, own.memory, own.arena, QUICK_BUDGET, work)


def _find(position: Position, use_total: bool, budget: Budget, is_large: bool) -> Outcome:
    shape = position.rows, position.cols, position.mines or 0
    question = position.cells, pack_lines(position.clues), shape, use_total
    memory, counting = workspace().memory, Counting(budget, position)
    if is_large:
        counting.enlarge()

    def attempt(arena: Arena, most_states: int) -> Outcome:
        return find_odds(memory, arena, most_states, counting.is_last, *question)

    answer = counting.run(attempt)
    if answer[0] == CONFLICT:
        raise ContradictionError(Inquiry(position, budget).conflict(use_total))
    return answer
