"""What the kernels work in, kept for each thread, and positions in the form that they take."""

from array import array
from collections.abc import Callable
from typing import Any, TypeVar

from minogram.jit import UNUSED_MEMORY_IS_FREE, allocate, int64, one, per_thread
from minogram.rules import LineClue, Position
from minogram.solver.budget import MOST_BUDGET, Budget
from minogram.solver.errors import SolverError
from minogram.solver.kernels.entry import SolverMemory
from minogram.solver.kernels.workspace import ESTIMATE_BUDGET_A_SPOT, Arena, new_arena
from minogram.text import _

QUICK_BUDGET = 50_000  # what a thread keeps memory for; nearly every position needs less

_GROWTH = MOST_BUDGET if UNUSED_MEMORY_IS_FREE else 5
_NO_LINES = allocate(int64)
_Result = TypeVar("_Result")


class Workspace:
    """A thread's memory. The solver, the fair dealer and the agents take turns in it."""

    __slots__ = ("arena", "found", "large", "memory", "meter")

    def __init__(self) -> None:
        self.memory = one(SolverMemory)
        self.meter = self.memory.net.meter
        self.found = self.memory.found
        self.arena = new_arena(QUICK_BUDGET)
        self.large = 0, self.arena

    def arena_for(self, states: int) -> tuple[int, Arena]:
        """One for at least so many states, and how many. A browser never takes memory back, and
        clearing it again is slow, so there it is kept."""
        if UNUSED_MEMORY_IS_FREE:
            return states, new_arena(states)
        if self.large[0] < states:
            self.large = 0, self.arena  # frees the one before
            self.large = states, new_arena(states)
        return self.large


workspace = per_thread(Workspace)


class Counting:
    """Runs kernels on a budget: in the thread's own arena, and again in a larger if that is short.

    So the answers are those of the largest arena, which is seldom needed.
    """

    def __init__(self, budget: Budget, position: Position, at_most: int = MOST_BUDGET) -> None:
        own = workspace()
        self._budget, self._meter, self._arena = budget, own.meter, own.arena
        self._most = min(budget.at_once, at_most)
        self._states = min(self._most, QUICK_BUDGET)
        self._for_estimate = ESTIMATE_BUDGET_A_SPOT * (position.rows + 2) * (position.cols + 2)
        if self._for_estimate > QUICK_BUDGET:
            self._grow(self._states)

    def run(self, attempt: Callable[[Arena, int], _Result]) -> _Result:
        """`attempt` is given an arena and the most states of a count."""
        while True:
            self._meter.left, self._meter.ran_short = self._budget.work_left, 0
            result = attempt(self._arena, self._states)
            self._budget.work_left = self._meter.left
            if not self._meter.ran_short or self.is_last:
                return result
            self.enlarge()

    def enlarge(self) -> None:
        self._grow(min(self._states * _GROWTH, self._most))

    @property
    def is_last(self) -> bool:
        return self._states == self._most or self._budget.spent

    def _grow(self, states: int) -> None:
        """Where the system has less memory to give, the budget shrinks to fit."""
        self._arena = workspace().arena  # frees the one before
        while True:
            try:
                room, self._arena = workspace().arena_for(max(states, self._for_estimate))
                self._states = min(room, self._most)
                return
            except MemoryError:
                states = self._most = states // 2
                if states < self._states:
                    raise SolverError(_("The solver has run out of memory.")) from None


def pack_lines(clues: tuple[LineClue, ...]) -> Any:
    """Line clues as `lines.add_lines` reads them."""
    if not clues:
        return _NO_LINES
    packed = [len(clues)]
    for line, blocks in clues:
        packed += (line.axis == "col", line.index, len(blocks), *blocks)
    return array("q", packed)
