"""Ask what some of a position's clues show, and pare a set of clues down to what is needed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from minogram.rules import FLAG, HIDDEN, QUESTION, Cell, Position
from minogram.solver.clues import Clues
from minogram.solver.kernels.board import UNKNOWN
from minogram.solver.kernels.entry import (
    ASSUME_MINE,
    FIND_FEW,
    JUDGE,
    JUDGE_WITH_TOTAL,
    NO_LAYOUT,
    ask,
    load_bare,
)
from minogram.solver.kernels.workspace import new_arena
from minogram.solver.memory import QUICK_BUDGET, memory, pack_lines

Clue = int  # the spot of an open cell, or ~n for the position's nth line clue
FEW = 3

_MOST_CLUES_TRIED = 2_000_000  # in all the sets that one paring tries


class Inquiry:
    """A position loaded with nothing settled. A thread can hold one at a time, and not solve."""

    def __init__(self, position: Position, budget: int) -> None:
        self._position = position
        self._budget = budget
        self._stride = position.cols + 2
        self._arena = memory.arena if budget <= QUICK_BUDGET else new_arena(budget)
        self.reload(())

    def reload(self, mines: Iterable[Cell]) -> None:
        """Start again, with these hidden cells taken as mines."""
        position = self._position
        shape = position.rows, position.cols, position.mines
        lines = pack_lines(position.clues)
        load_bare(memory.boards, memory.nets, position.cells, lines, shape, self._budget)
        for mine in set(mines):
            self.assume(mine)

    def assume(self, mine: Cell) -> None:
        self._ask(ASSUME_MINE, mine, np.zeros(0, np.int64), 0)

    def few(self, cell: Cell, size: int) -> list[Clue] | None:
        """`size` clues, at most FEW, that settle the cell, if there are any."""
        found = np.zeros(FEW, np.int64)
        return found[:size].tolist() if self._ask(FIND_FEW, cell, found, size) else None

    def verdict(self, cell: Cell, clues: Sequence[Clue], total: bool) -> int:
        question = JUDGE_WITH_TOTAL if total else JUDGE
        return self._ask(question, cell, np.array(clues, np.int64), len(clues))

    def many(self, cell: Cell, total: bool) -> list[Clue] | None:
        """Clues that settle the cell, none of them spare, and near it where there is a choice."""
        clues = sorted(self._live_clues, key=lambda clue: self._distance(clue, cell))
        return _pare(clues, lambda some: self.verdict(cell, some, total) != UNKNOWN)

    def conflict(self, use_total: bool) -> Clues:
        """Clues that no layout fits, none of them spare. The position must have no layout."""
        position = self._position
        clues = [*self._line_clues, *map(self._spot, position.where(*range(QUESTION + 1)))]
        for total in (False, True)[: 1 + use_total]:
            found = _pare(clues, lambda some, t=total: self.verdict((0, 0), some, t) == NO_LAYOUT)  # type: ignore[misc]
            if found is not None:
                return self.named(found, total)
        return self.named(clues, use_total)

    def named(self, clues: Sequence[Clue], total: bool) -> Clues:
        cells = sorted(self._cell(clue) for clue in clues if clue >= 0)
        lines = sorted(self._position.clues[~clue].line for clue in clues if clue < 0)
        return Clues(tuple(cells), tuple(lines), total)

    @property
    def _line_clues(self) -> list[Clue]:
        return [~at for at in range(len(self._position.clues))]

    @cached_property
    def _live_clues(self) -> list[Clue]:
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

    def _ask(self, question: int, cell: Cell, clues: Any, count: int) -> int:
        spot = int(self._spot(cell))
        return ask(memory.boards, memory.nets, self._arena, question, spot, clues, count)


def _pare(clues: list[Clue], suffice: Callable[[list[Clue]], bool]) -> list[Clue] | None:
    """A sufficient set with nothing to spare, drawn from as early in `clues` as can be.

    The last clue of the shortest sufficient prefix is needed; the search repeats before it.
    """
    size = 0
    while not suffice(clues[:size]):  # growing keeps the sets small, and so within the budget
        if size >= len(clues):
            return None
        size = 2 * size + 1
    needed: list[Clue] = []
    rest, tried = clues[:size], 0
    while rest and not suffice(needed):
        if tried > _MOST_CLUES_TRIED:
            return needed + rest
        too_few, enough = 0, len(rest)
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            tried += len(needed) + middle
            if suffice(needed + rest[:middle]):
                enough = middle
            else:
                too_few = middle
        needed.append(rest[enough - 1])
        rest = rest[: enough - 1]
    return needed
