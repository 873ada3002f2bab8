"""Typed rows as a table of cells. A position and a board each recognise their own signs in it."""

import re
from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from minogram.rules.errors import PositionError
from minogram.rules.grid import MAX_SIDE
from minogram.rules.typed_lines import (
    LIST_START,
    LONGEST_ROW,
    LOST,
    NUMPY_WORDS,
    TextLine,
    are_names,
    cells_of,
    from_first,
    is_list,
    is_wordy,
    separator,
    to_last,
    too_large,
)
from minogram.text import Fixed, Message, _, quoted

_WHOLE = re.compile(r"(0|-?[1-9][0-9]*+)(?:[.,]0*+)?(?:[eE]\+?0+)?")
_INNERMOST = re.compile(r"[\[(]([^][()]*)[\])]")
_STRING = re.compile(r"""["']([^"']*)["']""")


class Row(NamedTuple):
    line: TextLine
    cells: list[str]


def split(lines: list[TextLine], width: int | None = None) -> list[Row]:
    """The rows, less empty margins. Spaces may stray within a row that has its `width` of signs."""
    if lines and is_list(lines[0].text):
        return _listed_rows(lines)
    if long := next((line for line in lines if len(line.raw) > LONGEST_ROW), None):
        raise long.fault(too_large())
    rows = [Row(line, cells_of(line.raw.replace(LOST, " "))) for line in lines[: 2 * MAX_SIDE]]
    margin = min((len(cells) - len(from_first(cells)) for _line, cells in rows), default=0)
    width = width or _usual([to_last(cells[margin:]) for _line, cells in rows])
    for line, cells in rows:
        del cells[:margin], cells[max(width, len(to_last(cells))) :]
        signs = "".join(line.text.split())
        strayed = separator(line.text).isspace() and not re.search(r"-[0-9]", line.text)
        if strayed and len(signs) == width:
            cells[:] = signs
    return rows


def without_labels(rows: list[Row]) -> list[Row]:
    """A table less its columns' names and its rows' numbers, as pandas and R write them."""
    (line, head), body = rows[0], rows[1:]
    names, named = from_first(head), are_names(line.text)
    indented = head[:1] == [""] or line.raw[:1].isspace()
    if not body or not (named or (is_ruler(Row(line, names)) and (indented or len(names) > 2))):
        return rows
    if len(body[0].cells) != len(names) + 1 or body[0].cells[0] not in ("0", "1"):
        return split([row.line for row in body]) if named else rows
    for label, (line, cells) in enumerate(body, start=int(body[0].cells[0])):
        if cells[:1] != [str(label)]:
            raise line.fault(_("This row of the table should be numbered {label}.", label=label))
    return [Row(line, cells[1:]) for line, cells in body]


def is_ruler(row: Row) -> bool:
    """Whether these could be the columns' numbers."""
    counts = ([str(first + at) for at in range(len(row.cells))] for first in (0, 1))
    return len(row.cells) > 1 and row.cells in counts and bool(separator(row.line.text))


def check_unsized(rows: list[Row], size: str) -> None:
    """Refuse what only a size line could settle, such as `size` filled with columns and rows."""
    first, settled = rows[0], Fixed(size.format(len(rows[0].cells), len(rows)))
    as_pandas = any(between.join(first.cells) == first.line.text for between in ",;\t")
    if len(rows) > 1 and as_pandas and is_ruler(first) and first.cells[0] == "0":
        cause = _("This could be a row or a heading. If it is a heading, delete it.")
        advice = _("If it is a row, put a line with {size} above the rows.", size=settled)
        raise first.line.fault(cause.then(advice))
    runs = groupby(enumerate(rows), lambda each: each[1].line.number - each[0])
    parts = [[row for _at, row in run] for _key, run in runs]
    if len(parts) > 1 and min(map(len, parts)) > 1:
        cause = _("This holds several boards or games. Give one of them.")
        raise parts[1][0].line.fault(cause.then(_("If it is one, delete the empty line above.")))
    raws = [row.line.raw.replace(LOST, " ") for row in rows if _is_drawn(row)]
    if len(raws) == len(rows) and len(set(map(len, raws))) == 1:
        for row, raw in zip(rows, raws, strict=True):
            if re.sub("[^ ]", "x", raw) != re.sub("[^ ]", "x", raws[0]):
                raise row.line.fault(no_spaces())


def check_shape(rows: list[Row]) -> None:
    width = _usual([row.cells for row in rows])
    usual = next(row.line for row in rows if len(row.cells) == width)
    for line, cells in rows:
        check_filled(Row(line, cells))
        if len(cells) != width:
            cause = _(
                "The rows differ in length: {found} here, and {usual} in line {other}.",
                found=len(cells),
                usual=width,
                other=usual.number,
            )
            spaced = any(re.search(r"^ |  |\S\S ", each.raw) for each in (line, usual))
            is_drawn = _is_drawn(Row(line, list(line.text))) and not is_wordy(line.text)
            raise line.fault(cause.then(no_spaces() if spaced and is_drawn else None))
    if max(width, len(rows)) > MAX_SIDE:
        raise rows[MAX_SIDE if width <= MAX_SIDE else 0].line.fault(too_large())


def check_filled(row: Row) -> None:
    if "" in row.cells or not row.cells:
        col = [*row.cells, ""].index("") + 1
        raise row.line.fault(_("The cell in column {col} is empty.", col=col))


def no_spaces() -> Message:
    return _("Spaces are not read as cells, so give every cell a sign.")


def sign_of(cell: str) -> str:
    """A cell in one spelling: `1.0` is `1`, and `f` is `F`."""
    found = _WHOLE.fullmatch(cell)
    return found[1] if found else cell.upper()


def _is_drawn(row: Row) -> bool:
    """Whether it has one sign a cell and no punctuation, so that a space may be meant as a cell."""
    return set(map(len, row.cells)) == {1} and not re.search(r"[][,;\t|]", row.line.text)


def _usual(rows: list[list[str]]) -> int:
    """The commonest width, so that a slip is blamed on its own row."""
    widths = Counter(map(len, rows))
    return max(widths, key=widths.__getitem__, default=0)


def _listed_rows(lines: list[TextLine]) -> list[Row]:
    """A row is an innermost pair of brackets, since NumPy wraps a long one over several lines."""
    text = LIST_START.sub("", NUMPY_WORDS.sub(r"\1\2", lines[0].text), count=1)
    text = "\n".join([text, *(NUMPY_WORDS.sub(r"\1\2", line.text) for line in lines[1:])])
    if "..., " in text or " ... " in text:
        cause = _(
            "NumPy left cells out of this board. Print it with .tolist(), or use numpy.savetxt."
        )
        raise PositionError(cause)
    if len(re.findall(r"\[\s*+\[", text)) > 1:
        raise PositionError(_("This holds several boards or games. Give one of them."))
    found = list(_INNERMOST.finditer(text))
    if not found or sum(map(text.count, "[(")) != sum(map(text.count, "])")):
        raise lines[-1].fault(_("A bracket is missing."))

    def line_at(at: int) -> TextLine:
        return lines[text.count("\n", 0, at)]

    between = _INNERMOST.sub(lambda row: " " * len(row[0]), text).replace("array(", " " * 6)
    if stray := re.search(r"[^][(),;\s]+", between):
        raise line_at(stray.start()).fault(_("{sign} is outside the rows.", sign=quoted(stray[0])))
    for one, other in pairwise(found):
        if not text[one.end() : other.start()].strip(" "):
            raise line_at(other.start()).fault(_("Put a comma between the rows."))
    strings = list(_STRING.finditer(text))
    only_strings = len(found) == 1 and not _STRING.sub("", found[0][1]).strip(", \n")
    if only_strings and any(len(each[1]) > 1 for each in strings):
        return [Row(line_at(row.start()), cells_of(row[1])) for row in strings[: 2 * MAX_SIDE]]
    return [
        Row(line_at(row.start()), _listed_cells(row[1].replace("\n", " ").strip()))
        for row in found[: 2 * MAX_SIDE]
    ]


def _listed_cells(text: str) -> list[str]:
    return [text] if re.fullmatch(r"-[0-9]+", text) else cells_of(text.removesuffix(","))
