"""Cells and their neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass

Cell = tuple[int, int]
Steps = tuple[Cell, ...]

FOUR_WAYS: Steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
EIGHT_WAYS: Steps = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
MAX_SIDE = 255


@dataclass(frozen=True, slots=True)
class Grid:
    """A board's shape. Iterating gives its cells in reading order."""

    rows: int
    cols: int

    def __len__(self) -> int:
        return self.rows * self.cols

    def __iter__(self) -> Iterator[Cell]:
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def index(self, cell: Cell) -> int:
        """The cell's place in reading order."""
        return cell[0] * self.cols + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def around(self, cell: Cell, steps: Steps = EIGHT_WAYS) -> list[Cell]:
        row, col = cell
        return [
            (row + down, col + right)
            for down, right in steps
            if 0 <= row + down < self.rows and 0 <= col + right < self.cols
        ]


def cell_name(cell: Cell) -> str:
    """A cell as a person reads it, counting from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
