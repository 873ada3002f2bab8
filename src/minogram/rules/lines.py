"""Clue lines: rows and columns that show the lengths of their blocks of safe cells."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from minogram.rules.grid import Cell, Grid

Axis = Literal["row", "col"]
Blocks = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Line:
    """A row or a column, counted from 0. Rows sort before columns."""

    axis: Axis
    index: int

    def __lt__(self, other: "Line") -> bool:
        return (self.axis == "col", self.index) < (other.axis == "col", other.index)

    def __str__(self) -> str:
        return f"{'row' if self.axis == 'row' else 'column'} {self.index + 1}"

    def cells(self, grid: Grid) -> list[Cell]:
        if self.axis == "row":
            return [(self.index, col) for col in range(grid.cols)]
        return [(row, self.index) for row in range(grid.rows)]

    def holds(self, cell: Cell) -> bool:
        return cell[self.axis == "col"] == self.index

    def is_on(self, grid: Grid) -> bool:
        return 0 <= self.index < (grid.rows if self.axis == "row" else grid.cols)


class LineClue(NamedTuple):
    """What a clue line shows. A line of mines only has no blocks, and shows `0`."""

    line: Line
    blocks: Blocks

    @property
    def text(self) -> str:
        return " ".join(map(str, self.blocks)) or "0"


def all_lines(grid: Grid) -> list[Line]:
    rows = [Line("row", row) for row in range(grid.rows)]
    return rows + [Line("col", col) for col in range(grid.cols)]


def clue_of(line: Line, grid: Grid, mines: Container[Cell]) -> LineClue:
    runs = groupby(cell in mines for cell in line.cells(grid))
    return LineClue(line, tuple(len(list(run)) for mined, run in runs if not mined))
