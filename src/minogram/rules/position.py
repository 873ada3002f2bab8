"""A position: all that the player can see."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import index
from typing import Any

from minogram.rules import notation
from minogram.rules.errors import PositionError
from minogram.rules.faces import CODES, EXPOSED, FLAG, HIDDEN, QUESTION, SIGNS  # noqa: F401
from minogram.rules.grid import MAX_SIDE, Cell, Grid
from minogram.rules.lines import Blocks, Line, LineClue
from minogram.rules.picture import Panel, picture
from minogram.text import quoted

_TO_SIGNS = bytes.maketrans(CODES, SIGNS.encode())


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """The size, the mine total, one code a cell in reading order, and the line clues.

    `mines` is None where the total is not known, as in rows that were typed without one.
    """

    rows: int
    cols: int
    mines: int | None
    cells: bytes
    clues: tuple[LineClue, ...] = ()

    def __post_init__(self) -> None:
        # The kernels index arrays by these values unchecked, so no position may be malformed.
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.cols <= MAX_SIDE):
            raise PositionError(f"A board has from 1 to {MAX_SIDE} rows and columns.")
        size = self.rows * self.cols
        if not 0 <= (self.mines or 0) < size:
            raise PositionError(f"This board holds from 0 to {size - 1} mines, not {self.mines}.")
        if type(self.cells) is not bytes or len(self.cells) != size:
            raise PositionError(f"The cells must be {size} bytes, one for each cell.")
        if self.cells.translate(None, CODES):
            raise PositionError(f"A cell's code must be from 0 to {EXPOSED}.")
        if self.clues:
            clues = tuple((line, tuple(blocks)) for line, blocks in self.clues)
            object.__setattr__(self, "clues", _checked_clues(clues, self.rows, self.cols))

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read position text, or its rows alone. `str(position)` reads back to an equal position.

        Raises PositionError, which names the line and the cause.
        """
        return cls(*notation.read(text))

    def __str__(self) -> str:
        header = f"{self.cols}x{self.rows}x{'?' if self.mines is None else self.mines}"
        return "\n".join([header, *sign_rows(self), *map(str, self.clues), ""])

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __getitem__(self, cell: Cell) -> int:
        try:
            row, col = cell
        except TypeError:
            raise TypeError(f"A cell is a pair (row, col), not {quoted(cell)}.") from None
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise PositionError(
                f"The cell {(row, col)} is off the {self.rows} × {self.cols} board."
            )
        return self.cells[index(row) * self.cols + index(col)]  # NumPy's int8 would overflow

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """`numpy.asarray(position)` is a new rows × cols array of the cells' codes."""
        numpy = sys.modules["numpy"]  # it is the caller, and the rules never load it
        codes = numpy.frombuffer(self.cells, "int8").reshape(self.rows, self.cols)
        return codes.astype(dtype or "int64")

    def _repr_svg_(self) -> str:
        return picture(Panel(self))

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    @property
    def total(self) -> int:
        """`mines`, for what cannot do without them. Raises PositionError if they are not known."""
        if self.mines is None:
            raise PositionError("This needs a mine total. Put the count in a line above the rows.")
        return self.mines

    @property
    def mines_left(self) -> int:
        """The mine counter: the total, less flags and exposed mines."""
        return self.total - self.cells.count(FLAG) - self.cells.count(EXPOSED)

    def is_hidden(self, cell: Cell) -> bool:
        """True for flagged cells too: a flag is only the player's opinion."""
        return self[cell] in (HIDDEN, FLAG)

    def neighbours(self, cell: Cell, *codes: int) -> list[Cell]:
        """The up to eight cells around `cell`, or only those that show one of `codes`.

        Raises PositionError if the cell is off the board.
        """
        self[cell]
        around = self.grid.around((int(cell[0]), int(cell[1])))
        return [near for near in around if not codes or self[near] in codes]

    def where(self, *codes: int) -> Iterator[Cell]:
        """The cells that show one of `codes`, in reading order."""
        return (divmod(at, self.cols) for at, code in enumerate(self.cells) if code in codes)


@lru_cache(maxsize=256)  # every move of a game makes a position with the same clues
def _checked_clues(
    clues: tuple[tuple[Line, Blocks], ...], rows: int, cols: int
) -> tuple[LineClue, ...]:
    if len({line for line, _ in clues}) < len(clues):
        raise PositionError("A line can have only one clue.")
    for line, blocks in clues:
        if not line.is_on(Grid(rows, cols)):
            raise PositionError(f"The board has no {line}.")
        length = cols if line.axis == "row" else rows
        if min(blocks, default=1) < 1 or sum(blocks) + len(blocks) - 1 > length:
            raise PositionError(f"The clue of {line} does not fit its {length} cells.")
    return tuple(sorted(LineClue(*clue) for clue in clues))


def sign_rows(position: Position) -> list[str]:
    """The rows of cells, in the signs of position text."""
    signs, cols = position.cells.translate(_TO_SIGNS).decode(), position.cols
    return [signs[at : at + cols] for at in range(0, len(signs), cols)]
