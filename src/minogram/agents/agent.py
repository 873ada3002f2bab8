"""An agent as Python sees it: one position in, one move out."""

import secrets
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from minogram.agents.kernels import mind
from minogram.agents.kernels.choice import BUCKETS, SAFEST, guess_after_look, look
from minogram.agents.memory import AgentError, agent_number, effort_named, own_mind, own_plan
from minogram.agents.sapper.effort import Effort
from minogram.rules import FLAG, HIDDEN, Cell, Move, Position, cell_name
from minogram.rules.stream import AGENT, Stream
from minogram.solver import solve
from minogram.solver.kernels.bits import signed
from minogram.solver.kernels.board import MINE, SAFE, UNKNOWN
from minogram.solver.kernels.layout import OPENINGS
from minogram.solver.memory import pack_lines

_WHY = {
    mind.AT_RANDOM: "is picked at random",
    mind.LOW_CHANCE: "is mined in under an eighth of its group's states",
    mind.NOT_LIKELY: "is picked at random from the cells that are not at 0.5 or more",
    mind.SAFEST: "has the lowest chance of a mine",
    mind.OPENING: "is the opening book's move",
    mind.ENDING: "wins the most layouts, by a full search of the ending",
    mind.CLOSED_OFF: "wins the most layouts of a closed-off region, by a full search",
    mind.FIFTY_FIFTY: "is in a pair that nothing can tell apart, so it is best guessed now",
    mind.LOOKAHEAD: "has the best outlook, over the numbers that it may show",
}


class Knowledge(NamedTuple):
    """What an agent infers. `chances` is NaN on settled cells, or None if the agent has none."""

    safe: set[Cell]
    mined: set[Cell]
    chances: NDArray[np.float64] | None


class Agent:
    """Reveals what it proves safe; with nothing safe, flags its proven mines and then guesses.

    It remembers nothing but its random stream and its next guess, so it takes any position.
    `reason` is a sentence on its latest move.
    """

    def __init__(
        self, name: str, seed: int | None, opening: str, effort: str | Effort, game: int = 0
    ) -> None:
        if opening not in tuple(OPENINGS):
            raise AgentError(f"There is no opening {opening!r}. Choose {', '.join(OPENINGS)}.")
        if not isinstance(seed, int | np.integer | None):
            raise AgentError(f"A seed is a whole number, not {seed!r}.")
        self.name = name
        self.reason = ""
        self._number, self._effort = agent_number(name), effort_named(effort)
        self._opening = opening
        seed = secrets.randbits(64) if seed is None else int(seed)
        self._stream = signed(Stream(seed, game, AGENT).state)
        self._unflagged: tuple[Position, Cell, str] | None = None

    def choose(self, position: Position) -> Move:
        verdicts, chances = self._look(position)
        shown = np.frombuffer(position.cells, np.uint8)
        if (safe := verdicts == SAFE).any():
            cell = position.grid.cell(int(safe.argmax()))
            return self._reveal(position, cell, f"{_title(cell)} is proven safe.")
        if not (verdicts == UNKNOWN).any():
            raise AgentError("The game is over: no hidden cell can be safe.")
        if (unflagged := (verdicts == MINE) & (shown == HIDDEN)).any():
            cell = position.grid.cell(int(unflagged.argmax()))
            self.reason = f"{_title(cell)} is proven to be a mine."
            return Move("flag", cell)
        return self._reveal(position, *self._guess(position, chances))

    def next_reveal(self, position: Position) -> Cell:
        """The cell that it would reveal, once the flags are in order."""
        verdicts, _ = self._look(position)
        shown = np.frombuffer(position.cells, np.uint8)
        flagged = np.where((verdicts == MINE) & (shown == HIDDEN), np.uint8(FLAG), shown)
        return self.choose(replace(position, cells=flagged.tobytes())).cell

    def knowledge(self, position: Position) -> Knowledge:
        verdicts, chances = self._look(position)
        grid = position.grid
        safe, mined = (
            set(map(grid.cell, np.flatnonzero(verdicts == v).tolist())) for v in (SAFE, MINE)
        )
        chances = np.where(verdicts == UNKNOWN, chances, np.nan).reshape(grid.rows, grid.cols)
        has_chances = self._number >= BUCKETS
        return Knowledge(
            safe, set(filter(position.is_hidden, mined)), chances if has_chances else None
        )

    def _look(self, position: Position) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        solve(
            position, budget=mind.BUDGET
        )  # kernels trust a position, so refuse one with no layout
        size, shape = len(position.cells), (position.rows, position.cols, position.mines)
        found: Any = np.empty(size, np.int64), np.empty(size)
        opening, lines = OPENINGS[self._opening], pack_lines(position.clues)
        look(own_mind(), self._number, opening, position.cells, lines, shape, *found)
        return found[0], found[1]

    def _guess(self, position: Position, chances: NDArray[np.float64]) -> tuple[Cell, str]:
        if self._unflagged and self._unflagged[0] == position:
            return self._unflagged[1:]
        index, why, self._stream = guess_after_look(
            own_mind(), own_plan(self._effort), self._stream
        )
        cell = position.grid.cell(int(index))
        untouched = min(position.cells) >= HIDDEN and max(position.cells) <= FLAG
        if untouched and self._opening != "any" and not position.clues:
            return cell, f"The first reveal is safe, and {self.name} opens at {cell_name(cell)}."
        risk = f" Its chance of a mine is {chances[index]:.1%}." if self._number >= SAFEST else ""
        return cell, f"No cell is proven safe. {_title(cell)} {_WHY[why]}.{risk}"

    def _reveal(self, position: Position, cell: Cell, reason: str) -> Move:
        self.reason, self._unflagged = reason, None
        if position[cell] != FLAG:
            return Move("reveal", cell)
        self._unflagged = _with_code(position, cell, HIDDEN), cell, reason
        self.reason = f"{reason} Its flag comes off first."
        return Move("unflag", cell)


def _with_code(position: Position, cell: Cell, code: int) -> Position:
    cells = bytearray(position.cells)
    cells[position.grid.index(cell)] = code
    return replace(position, cells=bytes(cells))


def _title(cell: Cell) -> str:
    return cell_name(cell).capitalize()
