"""A deal: where the mines are, and which lines give clues."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

from minogram.rules.errors import RulesError
from minogram.rules.grid import MAX_SIDE, Cell, Grid, Steps
from minogram.rules.lines import Line, LineClue, clue_of
from minogram.rules.position import HIDDEN, QUESTION, Position

Grade = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Deal:
    """A layout and its clue lines.

    `start` is a safe cell to begin on, where the deal has one. Only a fair deal has a `grade`.
    """

    grid: Grid
    mines: frozenset[Cell]
    lines: tuple[Line, ...] = ()
    start: Cell | None = None
    grade: Grade | None = None

    @property
    def fair(self) -> bool:
        return self.grade is not None

    @cached_property
    def clues(self) -> tuple[LineClue, ...]:
        return tuple(clue_of(line, self.grid, self.mines) for line in sorted(self.lines))

    @cached_property
    def _faces(self) -> bytes:
        faces = bytearray(len(self.grid))
        for mine in self.mines:
            for row, col in self.grid.around(mine):
                faces[row * self.grid.cols + col] += 1
        for line in self.lines:
            for index in map(self.grid.index, line.cells(self.grid)):
                faces[index] = QUESTION if faces[index] else 0
        return bytes(faces)

    def face(self, cell: Cell) -> int:
        """What a safe cell shows once it is open: 0–8, or QUESTION."""
        return self._faces[cell[0] * self.grid.cols + cell[1]]

    def is_empty(self, cell: Cell) -> bool:
        return self.face(cell) == 0 and cell not in self.mines

    def layout(self) -> list[str]:
        """The rows, with `*` for a mine and `.` for a safe cell."""
        return [
            "".join("*" if (row, col) in self.mines else "." for col in range(self.grid.cols))
            for row in range(self.grid.rows)
        ]

    def position(self) -> Position:
        """What the player sees before any move."""
        hidden = bytes([HIDDEN]) * len(self.grid)
        return Position(self.grid.rows, self.grid.cols, len(self.mines), hidden, self.clues)

    def fewest_reveals(self, steps: Steps) -> int:
        """The deal's 3BV: the fewest reveals that clear it, when floods take these steps."""
        opened: set[Cell] = set()
        floods = 0
        for cell in self.grid:
            if cell not in opened and self.is_empty(cell):
                opened |= self.flood(cell, steps, ())
                floods += 1
        return floods + len(self.grid) - len(self.mines) - len(opened)

    def flood(self, start: Cell, steps: Steps, blocked: Container[Cell]) -> set[Cell]:
        """The cells that open when `start` is revealed. Open and flagged cells are `blocked`."""
        opened, frontier = {start}, [start]
        while frontier:  # a loop, since one opening can be deeper than Python's stack
            cell = frontier.pop()
            if self.face(cell) == 0:
                for near in self.grid.around(cell, steps):
                    if near not in opened and near not in blocked:
                        opened.add(near)
                        frontier.append(near)
        return opened

    def to_data(self) -> dict[str, Any]:
        """The deal as JSON values."""
        return {
            "layout": self.layout(),
            "lines": [[line.axis, line.index] for line in self.lines],
            "start": self.start and list(self.start),
            "grade": self.grade,
        }

    @classmethod
    def from_data(cls, data: object) -> "Deal":
        if not isinstance(data, Mapping) or "layout" not in data:
            raise RulesError("A deal must be an object with a layout.")
        plain = cls.from_layout(data["layout"])
        lines = _read_lines(data.get("lines", []), plain.grid)
        start = _read_start(data.get("start"), plain)
        grade = data.get("grade")
        if grade not in (None, *get_args(Grade)):
            raise RulesError(f"A deal's grade must be easy, medium or hard, not {grade!r}.")
        return cls(plain.grid, plain.mines, lines, start, grade)

    @classmethod
    def from_layout(cls, layout: Sequence[str], lines: Sequence[Line] = ()) -> "Deal":
        """The deal drawn by rows of `*` and `.`."""
        if not (
            isinstance(layout, list | tuple)
            and 1 <= len(layout) <= MAX_SIDE
            and all(isinstance(row, str) and not row.strip("*.") for row in layout)
            and all(1 <= len(row) == len(layout[0]) <= MAX_SIDE for row in layout)
        ):
            raise RulesError(
                f"A layout must be rows of * and . of one length, at most {MAX_SIDE} each way."
            )
        grid = Grid(len(layout), len(layout[0]))
        mines = frozenset((row, col) for row, col in grid if layout[row][col] == "*")
        if len(mines) == len(grid):
            raise RulesError("A layout needs at least one safe cell.")
        return cls(grid, mines, tuple(sorted(lines)))


def _read_lines(data: object, grid: Grid) -> tuple[Line, ...]:
    if not isinstance(data, list):
        raise RulesError("A deal's clue lines must be a list.")
    lines = set()
    for item in data:
        match item:
            case ["row" | "col" as axis, int(index)] if Line(axis, index).is_on(grid):
                lines.add(Line(axis, int(index)))
            case _:
                raise RulesError(f"The clue line {item!r} is not a row or column of the board.")
    return tuple(sorted(lines))


def _read_start(data: object, deal: Deal) -> Cell | None:
    match data:
        case None:
            return None
        case [int(row), int(col)] if (row, col) in deal.grid and (row, col) not in deal.mines:
            return int(row), int(col)
    raise RulesError(f"The start {data!r} is not a safe cell of the board.")
