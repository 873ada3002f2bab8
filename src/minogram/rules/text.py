"""Read position text, forgiving what editors and people do to it."""

import re

from minogram.rules.errors import PositionError
from minogram.rules.grid import MAX_SIDE, Grid
from minogram.rules.lines import Line, LineClue
from minogram.rules.position import SIGNS, Position

_HEADER = re.compile(r"([0-9]{1,9})[X×]([0-9]{1,9})[X×]([0-9]{1,9})")
_CLUE_START = re.compile(r"ROW|COL")
_CLUE = re.compile(r"(ROW|COLUMN|COL)\s*([0-9]{1,9})\s*:((?:[\s,]*[0-9]{1,9}\b)+)[\s,]*")
_BRACKETED = re.compile(r"\[([^][]*)\]$")  # as the terminal prints a row's clue
_HIDDEN_ELSEWHERE = str.maketrans("?MIO", "HHHH")  # JSMinesweeper's marks on hidden cells
_TO_CODES = bytes.maketrans(SIGNS.encode(), bytes(range(len(SIGNS))))

_Numbered = tuple[int, str]


def parse(text: str) -> Position:
    if not isinstance(text, str):
        raise PositionError(f"Position text must be a string, not {type(text).__name__}.")
    lines = enumerate(text.replace("\ufeff", "").upper().splitlines(), start=1)
    filled = [(number, line.strip()) for number, line in lines if line.strip()]
    grid, mines, body = _read_header(filled)
    clues: dict[Line, LineClue] = {}
    for number, line in body:
        if _CLUE_START.match(line):
            clue = _read_clue(number, line, grid)
            if clues.setdefault(clue.line, clue) is not clue:
                raise _fault(number, f"{clue.line} already has a clue")
    rows = [(number, line) for number, line in body if not _CLUE_START.match(line)]
    signs = [_read_row(*row, at, grid, set(clues)) for at, row in enumerate(rows[: grid.rows])]
    if len(rows) > grid.rows:
        cause = f"the header gives {grid.rows} rows, and this is neither one of them nor a clue"
        raise _fault(rows[grid.rows][0], cause)
    if len(rows) < grid.rows:
        raise _fault(filled[-1][0], f"the board ends after {len(rows)} of its {grid.rows} rows")
    cells = "".join(signs).encode().translate(_TO_CODES)
    return Position(grid.rows, grid.cols, mines, cells, tuple(clues.values()))


def _read_header(filled: list[_Numbered]) -> tuple[Grid, int, list[_Numbered]]:
    if not filled:
        raise PositionError("The position is empty. It starts with a header such as 30x16x99.")
    for at, (number, line) in enumerate(filled):  # a title may come first
        if _CLUE.fullmatch(line):
            break  # taken for a title, a clue would be lost unnoticed
        if header := _HEADER.fullmatch("".join(line.split())):
            cols, rows, mines = map(int, header.groups())
            if not (1 <= cols <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
                limits = f"from 1 × 1 to {MAX_SIDE} × {MAX_SIDE}"
                raise _fault(number, f"a board is {limits}, not {cols} × {rows}")
            if mines >= rows * cols:
                raise _fault(number, f"this board holds at most {rows * cols - 1} mines")
            return Grid(rows, cols), mines, filled[at + 1 :]
    raise _fault(filled[0][0], "expected a header of columns x rows x mines, such as 30x16x99")


def _read_row(number: int, text: str, row: int, grid: Grid, lines: set[Line]) -> str:
    signs = "".join(text.split())
    if not lines:
        signs = signs.translate(_HIDDEN_ELSEWHERE)
    if stray := signs.lstrip(SIGNS):
        raise _fault(number, f"{stray[0]!r} is not a cell; use 0–8, H, F, * or ?")
    if len(signs) != grid.cols:
        cause = f"the row has {len(signs)} cells, but the header gives {grid.cols}"
        raise _fault(number, cause + " (columns come first in it)" * (len(signs) == grid.rows))
    if "?" in signs and Line("row", row) not in lines:
        for col, sign in enumerate(signs):
            if sign == "?" and Line("col", col) not in lines:
                raise _fault(number, f"the ? in column {col + 1} is on no clue line")
    return signs


def _read_clue(number: int, text: str, grid: Grid) -> LineClue:
    found = _CLUE.fullmatch(_BRACKETED.sub(r"\1", text))
    if not found:
        raise _fault(number, "a line clue looks like 'row 2: 3 2' or 'col 5: 4'")
    line = Line("row" if found[1] == "ROW" else "col", int(found[2]) - 1)
    if not line.is_on(grid):
        raise _fault(number, f"the board has no {line}")
    blocks = tuple(map(int, found[3].replace(",", " ").split()))
    if blocks == (0,):
        return LineClue(line, ())
    if 0 in blocks:
        raise _fault(number, "0 stands alone in a clue, for a line of mines only")
    needed, length = sum(blocks) + len(blocks) - 1, len(line.cells(grid))
    if needed > length:
        raise _fault(number, f"the clue needs {needed} cells, but {line} has {length}")
    return LineClue(line, blocks)


def _fault(number: int, cause: str) -> PositionError:
    return PositionError(f"Line {number}: {cause}.")
