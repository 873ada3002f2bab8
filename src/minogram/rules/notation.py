"""Read position text, as `str(position)` writes it or as people type it for other programs."""

import re
from collections import Counter

from minogram.rules import table, typed_lines
from minogram.rules.errors import PositionError
from minogram.rules.faces import CODES, SIGNS
from minogram.rules.grid import MAX_SIDE, Grid
from minogram.rules.lines import Line, LineClue
from minogram.rules.table import Row
from minogram.rules.typed_lines import LOST, TextLine
from minogram.text import Fixed, Listed, Message, _, n_, quoted

_NUMBER, _BY = "([0-9]{1,9})", rf"(?:{LOST}?[X×]{LOST}?|{LOST})"
_HEADER = re.compile(rf"{_NUMBER}{_BY}{_NUMBER}{_BY}(?:{_NUMBER}|\?)[,;]*")
_CLUE_START = re.compile(r"ROW|COL", re.IGNORECASE)
_CLUE_PLACE = re.compile(r"(?:ROW|COLUMN|COL)\s*[0-9]", re.IGNORECASE)
_CLUE = re.compile(r"(ROW|COLUMN|COL)\s*([0-9]{1,9})\s*:((?:[\s,]*[0-9]{1,9}\b)+)[\s,]*")
_TOTAL = re.compile(
    r"(?:total )?(?:mines?( left| remaining)? ?[:=]? ?([0-9]{1,9})"
    r"|([0-9]{1,9}) mines?(?:( left| remain(?:ing)?)| in all| in total| total)?)[.,;]*",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\[([^][]*)\]$")  # as the terminal prints a row's clue
_COULD_BE_HIDDEN = re.compile(r"[^][()`\d]|-?[1-9][0-9]*|NONE|NULL|NAN")
_HIDDEN_ELSEWHERE = "?MIO"  # JSMinesweeper's marks on hidden cells
_TO_CODES = bytes.maketrans(SIGNS.encode(), CODES)
_MOST_SIGNS_NAMED = 6


def read(text: str) -> tuple[int, int, int | None, bytes, tuple[LineClue, ...]]:
    """The fields of a position."""
    if not isinstance(text, str):
        raise PositionError(f"Position text must be a string, not {type(text).__name__}.")
    lines = typed_lines.lines_of(text)
    if not lines:
        raise PositionError(_("The position is empty.").then(_how_to_type()))
    worded = [line for line in lines if _TOTAL.fullmatch(line.text)][:1] if lines[1:] else []
    header, body = _find_header([line for line in lines if line not in worded])
    clue_lines = [line for line in body if _CLUE_START.match(line.text)]
    body = [line for line in body if not _CLUE_START.match(line.text)]
    if not (header or body):
        raise lines[0].fault(_("This is not a position.").then(_how_to_type()))
    grid, mines, rows = _read_under(header, body, lines[-1]) if header else _read_alone(body)
    clues: dict[Line, LineClue] = {}
    for line in clue_lines:
        clue = _read_clue(line, grid)
        if clues.setdefault(clue.line, clue) is not clue:
            raise line.fault(_("{line} already has a clue.", line=clue.line.name))
    signs = _read_signs(rows, bool(header), bool(clues))
    if mines is None and worded:
        mines = _worded_total(worded[0], signs)
    for at in (found.start() for found in re.finditer(r"\?", signs)):
        row, col = grid.cell(at)
        if Line("row", row) not in clues and Line("col", col) not in clues:
            raise rows[row].line.fault(_("The ? in column {col} is on no clue line.", col=col + 1))
    return grid.rows, grid.cols, mines, signs.encode().translate(_TO_CODES), tuple(clues.values())


def tells_the_mines() -> PositionError:
    return PositionError(
        _("This tells where the mines are. A position holds only what the player can see.").then(
            _how_to_type()
        )
    )


def _worded_total(line: TextLine, signs: str) -> int:
    """The mines that are left are those besides the flags, as a counter shows them."""
    found = _TOTAL.fullmatch(line.text)
    assert found
    marked = signs.count("F") + signs.count("*") if found[1] or found[4] else 0
    _check_total(line, mines := int(found[2] or found[3]) + marked, len(signs))
    return mines


def _how_to_type() -> Message:
    return _("Type rows of 0–8 for open cells, F for flags and H for hidden cells; * is a mine.")


def _header_of(line: TextLine) -> re.Match[str] | None:
    return _HEADER.fullmatch("".join(line.raw.upper().split()).strip(LOST))


def _find_header(lines: list[TextLine]) -> tuple[TextLine | None, list[TextLine]]:
    """The header, if there is one, and the rows and clues."""
    body = typed_lines.without_titles(lines, _CLUE_PLACE.match)
    at = next((at for at, line in enumerate(body) if _header_of(line)), None)
    if at is None:
        return None, body
    above, header, below = body[:at], body[at], body[at + 1 :]
    if above and all(typed_lines.fits_as_row(header, row) for row in (above[0], *below[:1])):
        return None, body
    for line in above if below else []:
        foreign = set(line.text.upper()) - set(SIGNS + below[0].text.upper())
        if len(foreign) <= 1 and typed_lines.fits_as_row(line, below[0]):
            raise line.fault(_("This could be a row, but it is above the header."))
    return header, [line for line in above if _clue_of(line)] + below


def _read_under(
    header: TextLine, body: list[TextLine], last: TextLine
) -> tuple[Grid, int | None, list[Row]]:
    found = _header_of(header)
    assert found
    cols, height, mines = int(found[1]), int(found[2]), int(found[3]) if found[3] else None
    if not (1 <= cols <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        cause = _(
            "A board is from 1 × 1 to {most} × {most}, not {size}.",
            most=MAX_SIDE,
            size=Fixed(f"{cols} × {height}"),
        )
        raise header.fault(cause)
    _check_total(header, mines, cols * height)
    rows = table.split(body, cols)
    for row in rows[:height]:
        if len(row.cells) != cols:
            cause = n_(
                "The row has {count} cell, but the header gives {cols}.",
                "The row has {count} cells, but the header gives {cols}.",
                len(row.cells),
                cols=cols,
            )
            swapped = _("Columns come first in the header.") if len(row.cells) == height else None
            raise row.line.fault(cause.then(swapped))
        table.check_filled(row)
    if len(rows) > height:
        cause = _("This is no clue, and the header's number of rows is {rows}.", rows=height)
        raise rows[height].line.fault(cause)
    if len(rows) < height:
        raise last.fault(_("The board ends after row {row} of {rows}.", row=len(rows), rows=height))
    return Grid(height, cols), mines, rows


def _read_alone(body: list[TextLine]) -> tuple[Grid, int | None, list[Row]]:
    """Rows with no header. A line that does not fit as a row may give their size or their total."""
    top = counted = body[0]
    size = typed_lines.size_of(top) if _is_apart(body, 0) else None
    mines, body = size and size.mines, body[1:] if size else body
    for at, beside in ((0, 1), (-1, -2)):
        # A line as long as the row beside it may be one with a cell left blank.
        if mines is None and _is_apart(body, at) and len(body[at].raw) != len(body[beside].raw):
            counted, mines = body[at], typed_lines.number_of(body[at])
            body = [line for line in body if mines is None or line is not counted]
    if lost := next((line for line in body if LOST in line.raw), None):
        raise lost.fault(_("A sign here could not be decoded. Save the file as UTF-8."))
    rows = table.without_labels(table.split(body))
    table.check_shape(rows)
    grid = Grid(len(rows), len(rows[0].cells))
    if not size:
        table.check_unsized(rows, "{}x{}x" + ("?" if mines is None else str(mines)))
    elif size.sides != {grid.rows, grid.cols}:
        cause = _(
            "The size does not fit the rows under it, which are {size}.",
            size=Fixed(f"{grid.cols} × {grid.rows}"),
        )
        raise top.fault(cause)
    _check_total(counted, mines, len(grid))
    return grid, mines, rows


def _is_apart(body: list[TextLine], at: int) -> bool:
    """Whether the first line, or the last, does not fit as a row beside the one next to it."""
    return len(body) > 1 and not typed_lines.fits_as_row(body[at], body[-2 if at else 1])


def _check_total(line: TextLine, mines: int | None, cells: int) -> None:
    if (mines or 0) >= cells:
        cause = n_(
            "This board holds at most {count} mine.",
            "This board holds at most {count} mines.",
            cells - 1,
        )
        raise line.fault(cause)


def _read_signs(rows: list[Row], has_header: bool, has_clues: bool) -> str:
    """Every cell in the signs of `str(position)`. The one sign that is not ours is the hidden."""
    typed = Counter(cell for row in rows for cell in row.cells)
    signs = {cell: table.sign_of(cell) for cell in typed}
    if has_header and not has_clues:
        signs |= {cell: "H" for cell, sign in signs.items() if sign in set(_HIDDEN_ELSEWHERE)}
    plain = set("012345678F*?" if has_clues else "012345678F*")
    others = {sign: cell for cell, sign in signs.items() if sign not in plain}
    strays = [cell for sign, cell in others.items() if not _COULD_BE_HIDDEN.fullmatch(sign)]
    if strays or len(others) > 1:
        suspects = strays or [cell for sign, cell in others.items() if sign != "H"]
        stray = min(suspects, key=typed.__getitem__)
        cause = _("{sign} is not a cell; use 0–8, H, F, * or ?.", sign=quoted(stray))
        named = Listed([Fixed(quoted(cell)) for cell in list(others.values())[:_MOST_SIGNS_NAMED]])
        several = _("Only one sign can be the hidden cell, and here are {signs}.", signs=named)
        line = next(line for line, cells in rows if stray in cells)
        raise line.fault(cause.then(None if strays else several))
    used = set(signs.values())
    shows_nothing = "*" in used and not used & set("012345678F?H")
    hides_nothing = not others and "F" not in used and ("*" in used or used <= {"0", "1"})
    if (shows_nothing and others) or (hides_nothing and not has_header):
        raise tells_the_mines()
    faces = {cell: "H" if sign in others else sign for cell, sign in signs.items()}
    return "".join(faces[cell] for row in rows for cell in row.cells)


def _clue_of(line: TextLine) -> re.Match[str] | None:
    return _CLUE.fullmatch(_BRACKETED.sub(r"\1", line.text.upper()))


def _read_clue(source: TextLine, grid: Grid) -> LineClue:
    found = _clue_of(source)
    if not found:
        raise source.fault(_("A line clue looks like 'row 2: 3 2' or 'col 5: 4'."))
    line = Line("row" if found[1] == "ROW" else "col", int(found[2]) - 1)
    if not line.is_on(grid):
        raise source.fault(_("The board has no {place}.", place=line.name))
    blocks = tuple(map(int, found[3].replace(",", " ").split()))
    if blocks == (0,):
        return LineClue(line, ())
    if 0 in blocks:
        raise source.fault(_("0 stands alone in a clue, for a line of mines only."))
    needed, length = sum(blocks) + len(blocks) - 1, len(line.cells(grid))
    if needed > length:
        cause = n_(
            "The clue needs {count} cell, but {line} has {length}.",
            "The clue needs {count} cells, but {line} has {length}.",
            needed,
            line=line.name,
            length=length,
        )
        raise source.fault(cause)
    return LineClue(line, blocks)
