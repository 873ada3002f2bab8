"""The agents of two courses, as agents of the lab. Their files are played unchanged."""

import enum
import operator
import reprlib
from collections.abc import Iterator
from typing import Any, ClassVar

from minogram.lab.errors import BreachError, LabError
from minogram.rules import EXPOSED, FLAG, HIDDEN, QUESTION, Cell, Move, Position, Rules
from minogram.rules.stream import Stream
from minogram.solver import TECHNIQUES, Technique

Claim = tuple[Cell, bool]  # True for a mine

_TRIES_A_CELL = 20  # ample for a random choice among all the cells to find the last hidden one


class CourseAgent:
    """A course's class, in one game. `claims` gathers those that it makes other than by a flag."""

    title: ClassVar[str]
    class_name: ClassVar[str]
    method: ClassVar[str]  # that only this course's classes have
    rules: ClassVar[Rules]
    expected: ClassVar[tuple[Technique, ...]] = TECHNIQUES
    win_rates: ClassVar[dict[tuple[int, int, int], float]] = {}  # by rows, columns and mines

    def __init__(self, maker: Any, seed: int) -> None:
        self.claims: list[Claim] = []
        self._maker, self._seed, self._moves = maker, seed, self._play()

    @classmethod
    def check(cls, rules: Rules, has_start: bool) -> None:
        if rules.has_lines or rules.lives > 1:
            raise LabError(f"A {cls.class_name} cannot be told of clue lines or spare lives.")

    @staticmethod
    def own_name(cell: Cell, rows: int) -> str:
        """A cell as the course's code has it."""
        return str(cell)

    def choose(self, position: Position) -> Move | None:
        """None once it has finished."""
        self._position = position
        try:
            return next(self._moves, None)
        except RuntimeError as error:  # which is what a generator makes of the agent's error
            raise error.__cause__ if isinstance(error.__cause__, StopIteration) else error from None

    def _play(self) -> Iterator[Move]:
        raise NotImplementedError

    def _reveal(self, cell: Cell) -> Iterator[Move]:
        if self._position[cell] == FLAG:  # in both courses a flag guards nothing
            yield Move("unflag", cell)
        yield Move("reveal", cell)

    def _on_board(self, cell: Cell) -> Cell:
        if cell not in (grid := self._position.grid):
            size = f"{grid.rows} rows and {grid.cols} columns"
            raise BreachError(f"chose {self.own_name(cell, grid.rows)}, off the board of {size}")
        return cell


class Cs50Agent(CourseAgent):
    title, class_name, method = "CS50", "MinesweeperAI", "add_knowledge"
    rules = Rules(8, 8, 8, "none", opening="any")
    expected = ("full-number", "satisfied-number", "subset")

    def _play(self) -> Iterator[Move]:
        grid = self._position.grid
        self._ai = self._maker(height=grid.rows, width=grid.cols)
        untold, board, flags, safes = list(grid), set(grid), set[Cell](), set[Cell]()
        while True:
            untold = [cell for cell in untold if not self._tell(cell, grid.cols)]
            mines, safe = (self._cells(name) & board for name in ("mines", "safes"))
            self.claims += [(cell, False) for cell in sorted(safe - safes)]
            self.claims += [(cell, True) for cell in sorted(mines - flags)]
            for cell in sorted(mines ^ flags):
                if self._position[cell] == (HIDDEN if cell in mines else FLAG):
                    yield Move("flag" if cell in mines else "unflag", cell)
            flags, safes = mines, safe
            if not (chosen := self._next_cell()):
                return
            yield from self._reveal(chosen)

    def _tell(self, cell: Cell, cols: int) -> bool:
        code = self._position.cells[cell[0] * cols + cell[1]]
        if code < QUESTION:
            self._ai.add_knowledge(cell, code)
        elif code == EXPOSED:
            self._ai.mark_mine(cell)
        return code not in (HIDDEN, FLAG)

    def _cells(self, name: str) -> set[Cell]:
        found = getattr(self._ai, name, ())
        return {(int(cell[0]), int(cell[1])) for cell in found if isinstance(cell, tuple | list)}

    def _next_cell(self) -> Cell | None:
        """A cell that is open already does nothing in the course, so the agent is asked again."""
        for _try in range(_TRIES_A_CELL * len(self._position.cells)):
            safe = self._ai.make_safe_move()
            if (answer := self._ai.make_random_move() if safe is None else safe) is None:
                return None
            try:
                row, col = map(operator.index, answer)
            except (TypeError, ValueError):
                raise BreachError(f"returned {reprlib.repr(answer)}, not (row, col)") from None
            if self._position.is_hidden(cell := self._on_board((row, col))):
                self.claims += [] if safe is None else [(cell, False)]
                return cell
        raise BreachError(f"chose open cells without end, such as {cell}")


class AI:
    """The class of UC Irvine's `AI.py`, for a submission that lacks the file."""

    Action = enum.Enum("Action", {"LEAVE": 0, "UNCOVER": 1, "FLAG": 2, "UNFLAG": 3})


class Action:
    """The same for its `Action.py`."""

    def __init__(self, action: Any, x: int = 1, y: int = 1) -> None:
        self.getMove, self.getX, self.getY = lambda: action, lambda: x, lambda: y


class IrvineAgent(CourseAgent):
    title, class_name, method = "UC Irvine's CS 171", "MyAI", "getAction"
    rules = Rules(8, 8, 10, "none", opening="zero")
    win_rates: ClassVar = {(8, 8, 10): 0.6, (16, 16, 40): 0.5, (16, 30, 99): 0.1}

    @classmethod
    def check(cls, rules: Rules, has_start: bool) -> None:
        super().check(rules, has_start)
        if rules.flood != "none" or not (has_start or rules.opening == "zero"):
            raise LabError(
                "A MyAI is told one number a move, and starts on an empty cell. So it needs "
                "--flood none, and --opening zero or a board that has a start."
            )

    @staticmethod
    def own_name(cell: Cell, rows: int) -> str:
        return f"x={cell[1]}, y={rows - 1 - cell[0]}"

    def _play(self) -> Iterator[Move]:
        grid = self._position.grid
        if not (cell := next(self._position.where(*range(QUESTION)), None)):
            cell = grid.cell(Stream(self._seed, 0).below(len(grid)))
            yield Move("reveal", cell)
        start = cell[1], grid.rows - 1 - cell[0]
        ai = self._maker(grid.rows, grid.cols, self._position.mines, *start)
        number = self._position[cell]
        for _move in range(2 * len(grid) + 1):
            kind, cell = self._read(ai.getAction(number))
            if not cell:
                return
            if kind == "UNCOVER" and self._position.is_hidden(cell):
                yield from self._reveal(cell)
            elif self._position[cell] == (HIDDEN if kind == "FLAG" else FLAG):
                yield Move("flag" if kind == "FLAG" else "unflag", cell)
            if (number := self._position[cell] if kind == "UNCOVER" else -1) == EXPOSED:
                return  # it cannot be told of a mine

    def _read(self, action: Any) -> tuple[str, Cell | None]:
        try:
            move = action.getMove()
            if (kind := AI.Action(getattr(move, "value", move)).name) == "LEAVE":
                return kind, None
            x, y = operator.index(action.getX()), operator.index(action.getY())
        except (AttributeError, TypeError, ValueError):
            wanted = "an Action such as Action(AI.Action.UNCOVER, x, y)"
            raise BreachError(f"returned {reprlib.repr(action)}, not {wanted}") from None
        return kind, self._on_board((self._position.rows - 1 - y, x))


Course = type[CourseAgent]
COURSES: tuple[Course, ...] = (Cs50Agent, IrvineAgent)


def course_of(maker: object) -> Course | None:
    courses = (course for course in COURSES if hasattr(maker, course.method))
    return None if hasattr(maker, "choose") else next(courses, None)
