"""Ask what some of a position's clues show, and pare a set of clues down to what is needed."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from minogram.rules import FLAG, HIDDEN, QUESTION, Cell, Position
from minogram.solver.budget import Budget
from minogram.solver.clues import Clues
from minogram.solver.kernels.board import UNKNOWN
from minogram.solver.kernels.entry import (
    ASSUME_MINE,
    ASSUME_SAFE,
    FIND_SMALL_PROOF,
    JUDGE,
    JUDGE_WITH_TOTAL,
    NO_LAYOUT,
    ask,
    load_bare,
)
from minogram.solver.memory import Counting, pack_lines, workspace

Clue = int  # the spot of an open cell, or ~n for the position's nth line clue

# A count of some clues on a bare board lacks what single clues settle, so it can be far harder
# than the whole position's. Past this many states, a set is taken to show nothing.
_MOST_STATES = 250_000
_WORK_A_CLUE = 1500  # Python's, to list and sort them, in the meter's units


class Inquiry:
    """A position loaded with nothing settled. A thread can hold one at a time, and not solve.

    Once the budget is spent, no set of clues shows anything.
    """

    def __init__(self, position: Position, budget: Budget) -> None:
        self._position, self.budget = position, budget
        self._stride, self._has_total = position.cols + 2, position.mines is not None
        self._memory, self._lines = workspace().memory, pack_lines(position.clues)
        self._counting = Counting(budget, position, _MOST_STATES)
        self.reload({})

    def reload(self, known: Mapping[Cell, bool]) -> None:
        """Start again, with these hidden cells taken as mines where True, and else as safe."""
        position = self._position
        shape = position.rows, position.cols, position.mines or 0
        self._counting.run(lambda *_: load_bare(self._memory, position.cells, self._lines, shape))
        for cell, mined in known.items():
            self._ask(ASSUME_MINE if mined else ASSUME_SAFE, cell, array("q"))

    def small_proof(self, cell: Cell, size: int) -> list[Clue] | None:
        """`size` clues, at most MAX_PROOF_CLUES, that settle the cell, if there are any."""
        found = array("q", [0] * size)
        return found.tolist() if self._ask(FIND_SMALL_PROOF, cell, found) else None

    def verdict(self, cell: Cell, clues: Sequence[Clue], total: bool) -> int:
        question = JUDGE_WITH_TOTAL if total and self._has_total else JUDGE
        return self._ask(question, cell, array("q", clues))

    def long_proof(self, cell: Cell, total: bool) -> list[Clue] | None:
        """Clues that settle the cell, and near it where there is a choice.

        None of them is spare, unless the budget is spent.
        """
        if self.budget.spent:
            return None
        self.budget.work_left -= _WORK_A_CLUE * len(self.live_clues)
        clues = sorted(self.live_clues, key=lambda clue: self._distance(clue, cell))
        return self._pare(clues, lambda some: self.verdict(cell, some, total) != UNKNOWN)

    def conflict(self, use_total: bool) -> Clues:
        """Clues that no layout fits, none of them spare. The position must have no layout."""
        position = self._position
        clues = [*self._line_clues, *map(self._spot, position.where(*range(QUESTION + 1)))]
        for total in (False, True)[: 1 + use_total]:
            found = self._pare(clues, partial(self._conflicts, total))
            if found is not None:
                return self.named(found, total)
        return self.named(clues, use_total)

    def named(self, clues: Sequence[Clue], total: bool) -> Clues:
        cells = sorted(self._cell(clue) for clue in clues if clue >= 0)
        lines = sorted(self._position.clues[~clue].line for clue in clues if clue < 0)
        return Clues(tuple(cells), tuple(lines), total and self._has_total)

    @property
    def _line_clues(self) -> list[Clue]:
        return [~at for at in range(len(self._position.clues))]

    @cached_property
    def live_clues(self) -> list[Clue]:
        position = self._position
        near = {n for cell in position.where(HIDDEN, FLAG) for n in position.grid.around(cell)}
        spots = sorted(self._spot(cell) for cell in near if position[cell] <= QUESTION)
        return spots + self._line_clues

    def _distance(self, clue: Clue, cell: Cell) -> int:
        if clue < 0:
            line = self._position.clues[~clue].line
            return (line.index - cell[line.axis == "col"]) ** 2
        row, col = self._cell(clue)
        return (row - cell[0]) ** 2 + (col - cell[1]) ** 2

    def _spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._stride + cell[1] + 1

    def _cell(self, spot: int) -> Cell:
        return spot // self._stride - 1, spot % self._stride - 1

    def _conflicts(self, total: bool, clues: list[Clue]) -> bool:
        return self.verdict((0, 0), clues, total) == NO_LAYOUT

    def _ask(self, question: int, cell: Cell, clues: Any) -> int:
        memory, spot = self._memory, self._spot(cell)
        return self._counting.run(
            lambda arena, states: ask(memory, arena, states, question, spot, clues)
        )

    def _pare(self, clues: list[Clue], suffice: Callable[[list[Clue]], bool]) -> list[Clue] | None:
        """A sufficient set with nothing to spare, drawn from as early in `clues` as can be.

        The last clue of the shortest sufficient prefix is needed; the search repeats before it.
        """
        size = 0
        while not suffice(clues[:size]):  # growing keeps the sets small, and so within the budget
            if size >= len(clues):
                return None
            size = 2 * size + 1
        needed: list[Clue] = []
        rest = clues[:size]
        while rest and not suffice(needed):
            if self.budget.spent:
                return needed + rest
            too_few, enough = 0, len(rest)
            while enough - too_few > 1:
                middle = (too_few + enough) // 2
                if suffice(needed + rest[:middle]):
                    enough = middle
                else:
                    too_few = middle
            needed.append(rest[enough - 1])
            rest = rest[: enough - 1]
        return needed
