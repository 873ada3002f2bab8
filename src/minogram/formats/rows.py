"""Boards as rows: of `*` and `.`, of 0 and 1, or of mines with their numbers among them.

A size, a start and a closing line are set aside. The rest is split into cells, whose signs are then
recognised.
"""

import re
from dataclasses import replace

from minogram.formats.errors import several
from minogram.rules import Deal, cell_name, table, typed_lines
from minogram.rules.table import Row
from minogram.rules.typed_lines import Size, TextLine
from minogram.text import Fixed, _, quoted

_PAIR = re.compile(r"([0-9]{1,9})\s+([0-9]{1,9})")
_MARKS = {"0": ".", "1": "*", "FALSE": ".", "TRUE": "*"}
_DIGITS = set("012345678")


def read_rows(lines: list[TextLine]) -> Deal:
    if all(line.text in ("0.0", "1.0") for line in lines):  # one column, and not three
        lines = [TextLine(line.number, line.text[0]) for line in lines]
    size = _size_line(lines)
    if size:
        return _read_sized(lines[0], size, lines[1:])
    rows = table.without_labels(table.split(lines))
    table.check_shape(rows)
    has_numbers = any("*" in row.cells for row in rows)
    if table.is_ruler(rows[0]) and len(rows[0].cells) > 2 and rows[1:] and not has_numbers:
        return _recognise(rows[1:])  # pandas' heading, whose 2 no row of 0 and 1 holds
    table.check_unsized(rows, "{}x{}")
    return _recognise(rows)


def write_zero_one(deal: Deal, between: str = " ") -> str:
    digits = str.maketrans(".*", "01")
    text = "\n".join(between.join(row.translate(digits)) for row in deal.layout())
    return text.replace(",", ", ") if text.startswith("0,1\n") else text  # not pandas' heading


def _size_line(lines: list[TextLine]) -> Size | None:
    """What the first line gives, unless it is the first row."""
    top, below = lines[0], [line for line in lines[1:] if not _is_closing(line)] or lines[1:]
    if not below:
        return None
    side = typed_lines.number_of(top)
    size = Size({side}, None) if side == len(lines) - 1 else typed_lines.size_of(top)
    if not size or not typed_lines.fits_as_row(top, below[0]):
        return size
    signs = set("".join(line.text for line in below))
    has_numbers = "*" in signs and bool(signs & _DIGITS or "." not in signs)
    return None if side is not None or has_numbers or size.sides == {1} else size


def _is_closing(line: TextLine) -> bool:
    return line.text.split() == ["0", "0"]


def _read_sized(top: TextLine, size: Size, body: list[TextLine]) -> Deal:
    """The rows may stand between a course's start and a judge's closing `0 0`."""
    start = _PAIR.fullmatch(body[0].text) if body[1:] and size.mines is None else None
    if start and typed_lines.fits_as_row(body[0], body[1]):
        is_row = set(start.groups()) <= {"0", "1"} or any("*" in line.text for line in body)
        start = None if is_row else start
    start_line, body = body[0], body[1:] if start else body
    is_complete = size.sides == {len(body) - 1, 2}
    if body[1:] and _is_closing(body[-1]):
        body = body[:-1] if is_complete or not typed_lines.fits_as_row(body[-1], body[0]) else body
    for line in body[1:-1]:
        other = typed_lines.size_of(line)
        if other and other.sides != {1} and not typed_lines.fits_as_row(line, body[0]):
            raise line.fault(several().args[0])
    rows = table.split(body)
    table.check_shape(rows)
    deal = _recognise(rows)
    grid, mines = deal.grid, len(deal.mines)
    if size.sides != {grid.rows, grid.cols} or size.mines not in (None, mines):
        cause = _(
            "The size does not fit the board under it (rows: {rows}, columns: {cols}, "
            "mines: {mines}).",
            rows=grid.rows,
            cols=grid.cols,
            mines=mines,
        )
        raise top.fault(cause)
    if not start:
        return deal
    cell = grid.rows - int(start[2]), int(start[1]) - 1
    if cell not in grid or cell in deal.mines:
        raise start_line.fault(
            _("The start is a mine or is off the board. It is x and y, from 1 at the bottom left.")
        )
    return replace(deal, start=cell)


def _recognise(rows: list[Row]) -> Deal:
    signs = {cell: table.sign_of(cell) for cell in set().union(*(row.cells for row in rows))}
    used = set(signs.values())
    if "*" in used or 2 * sum(row.cells.count(".") for row in rows) > len(rows) * len(
        rows[0].cells
    ):
        marks = {"*": "*", ".": "."} | dict.fromkeys(_DIGITS if "*" in used else (), ".")
    else:
        marks = _MARKS
    for line, cells in rows:
        if stray := next((cell for cell in cells if signs[cell] not in marks), None):
            cause = _(
                "{sign} is not a cell; use * and . for a mine and none, or else 1 and 0.",
                sign=quoted(stray),
            )
            raise line.fault(cause)
        if used == {"*"} and " " in line.raw:
            raise line.fault(table.no_spaces())
    deal = Deal.from_layout(["".join(marks[signs[cell]] for cell in row.cells) for row in rows])
    if "*" in used and used & _DIGITS:
        _check_numbers(deal, rows, signs)
    return deal


def _check_numbers(deal: Deal, rows: list[Row], signs: dict[str, str]) -> None:
    """Among numbers, a dot is 0. A wrong number is blamed before a dot."""
    shown = {cell: signs[rows[cell[0]].cells[cell[1]]] for cell in deal.grid}
    wrong = [
        c for c, sign in shown.items() if sign.replace(".", "0") not in ("*", str(deal.face(c)))
    ]
    if not wrong:
        return
    cell = min(wrong, key=lambda each: shown[each] == ".")
    cause = _(
        "{cell} shows {sign}, but the number of mines around it is {mines}.",
        cell=cell_name(cell),
        sign=quoted(shown[cell]),
        mines=deal.face(cell),
    )
    size = typed_lines.size_of(rows[0].line) if cell[0] < 2 else None
    advice = _(
        "If the first line is a size, write it as {size}.",
        size=Fixed("x".join(re.findall("[0-9]+", rows[0].line.text))),
    )
    is_size = size and size.sides == {deal.grid.rows - 1, deal.grid.cols}
    raise rows[cell[0]].line.fault(cause.then(advice if is_size else None))
