"""An agent as Python sees it: one position in, one move out."""

import math
from array import array
from dataclasses import replace
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple

from minogram.agents import reasons
from minogram.agents.errors import AgentError
from minogram.agents.kernels.choice import BUCKETS, SAFEST, guess_after_look, look
from minogram.agents.kernels.common import BUDGET
from minogram.agents.memory import agent_memory, agent_number, effort_named, sapper_memory
from minogram.agents.sapper.effort import Effort
from minogram.jit import as_table
from minogram.jit.bits import signed
from minogram.rules import FLAG, HIDDEN, Cell, Move, Position
from minogram.rules.stream import AGENT, Secret, Stream
from minogram.solver import Budget, solve
from minogram.solver.kernels.board import MINE, SAFE, UNKNOWN
from minogram.solver.kernels.layout import OPENINGS
from minogram.solver.kernels.workspace import Arena
from minogram.solver.memory import Counting, pack_lines
from minogram.text import Message, _, quoted

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray


class Knowledge(NamedTuple):
    """What an agent infers. `chances` is NaN on settled cells, or None if the agent has none."""

    safe: set[Cell]
    mined: set[Cell]
    chances: "NDArray[float64] | None"


class _Look(NamedTuple):
    """By cell in reading order. `guess` is its place, why, and the agent's stream afterwards."""

    verdicts: bytearray
    chances: "array[float]"
    guess: tuple[int, int, int] | None


class Agent:
    """Reveals what it proves safe; with nothing safe, flags its proven mines and then guesses.

    It remembers nothing but its random stream and its next guess, so it takes any position.
    `reason` is a sentence on its latest move.
    """

    def __init__(
        self, name: str, seed: int | None, opening: str, effort: str | Effort, game: int = 0
    ) -> None:
        if opening not in tuple(OPENINGS):
            raise AgentError(
                f"There is no opening {quoted(opening)}. Choose {', '.join(OPENINGS)}."
            )
        if not isinstance(seed, int | Integral | None):
            raise AgentError(f"A seed is a whole number, not {quoted(seed)}.")
        self.name = name
        self.reason = ""
        self._number, self._effort = agent_number(name), effort_named(effort)
        self._opening = opening
        seed = Secret().below(2**64) if seed is None else int(seed)
        self._stream = signed(Stream(seed, game, AGENT).state)
        self._unflagged: tuple[Position, Cell, Message] | None = None

    def choose(self, position: Position, *, budget: Budget | None = None) -> Move:
        """The next move. Raises a MinogramError if no layout fits, or the game is over.

        A `budget` bounds the work. Once it is spent, the agent goes by estimates.
        """
        return self._choose(position, budget, flags=True)

    def next_reveal(self, position: Position, *, budget: Budget | None = None) -> Cell:
        """The cell that it would reveal, once the flags are in order."""
        return self._choose(position, budget, flags=False).cell

    def knowledge(self, position: Position) -> Knowledge:
        """The hidden cells that it proves safe and mined, and its chances for the others."""
        verdicts, chances, _guess = self._look(position, None, None)
        safe, mined = set[Cell](), set[Cell]()
        for index, verdict in enumerate(verdicts):
            if verdict != UNKNOWN:
                chances[index] = math.nan
            if verdict in (SAFE, MINE) and position.cells[index] in (HIDDEN, FLAG):
                (safe if verdict == SAFE else mined).add(divmod(index, position.cols))
        table = as_table(chances, (position.rows, position.cols))
        return Knowledge(safe, mined, table if self._number >= BUCKETS else None)

    def _choose(self, position: Position, budget: Budget | None, flags: bool) -> Move:
        verdicts, chances, guess = self._look(position, budget, flags)
        if SAFE in verdicts:
            cell = position.grid.cell(verdicts.index(SAFE))
            return self._reveal(position, cell, reasons.proven_safe(cell))
        if UNKNOWN not in verdicts:
            raise AgentError(_("The game is over: no hidden cell can be safe."))
        if guess is None:
            cell = position.grid.cell(_unflagged_mine(position, verdicts))
            self.reason = reasons.proven_mine(cell)
            return Move("flag", cell)
        if self._unflagged and self._unflagged[0] == position:
            return self._reveal(position, *self._unflagged[1:])
        index, why, self._stream = guess
        cell = position.grid.cell(index)
        untouched = min(position.cells) >= HIDDEN and max(position.cells) <= FLAG
        if untouched and self._opening != "any" and not position.clues:
            return self._reveal(position, cell, reasons.first_reveal(self.name, cell))
        chance = chances[index] if self._number >= SAFEST else None
        return self._reveal(position, cell, reasons.guessed(cell, why, chance))

    def _look(self, position: Position, budget: Budget | None, flags: bool | None) -> _Look:
        """Infer, and guess if that is the next move. With `flags` None it never guesses."""
        # Kernels trust a position, so one with no layout is refused first.
        solve(position, budget=budget or BUDGET)
        size, shape = len(position.cells), (position.rows, position.cols, position.total)
        verdicts: Any = bytearray(size)
        chances: Any = array("d", bytes(8 * size))
        who, lines = (self._number, OPENINGS[self._opening]), pack_lines(position.clues)

        def attempt(arena: Arena, most_states: int) -> _Look:
            memory = agent_memory(arena)
            look(memory, most_states, *who, position.cells, lines, shape, verdicts, chances)
            stuck = flags is not None and SAFE not in verdicts and UNKNOWN in verdicts
            if not stuck or (flags and _unflagged_mine(position, verdicts) >= 0):
                return _Look(verdicts, chances, None)
            guess = guess_after_look(memory, sapper_memory(self._effort), self._stream)
            return _Look(verdicts, chances, guess)

        return Counting(budget or Budget.unlimited(), position, BUDGET).run(attempt)

    def _reveal(self, position: Position, cell: Cell, reason: Message) -> Move:
        self.reason, self._unflagged = reason, None
        if position[cell] != FLAG:
            return Move("reveal", cell)
        cells = bytearray(position.cells)
        cells[position.grid.index(cell)] = HIDDEN
        self._unflagged = replace(position, cells=bytes(cells)), cell, reason
        self.reason = reasons.unflagged_first(reason)
        return Move("unflag", cell)


def _unflagged_mine(position: Position, verdicts: bytearray) -> int:
    """The place of the first proven mine that has no flag, or -1."""
    at = verdicts.find(MINE)
    while at >= 0 and position.cells[at] != HIDDEN:
        at = verdicts.find(MINE, at + 1)
    return at
