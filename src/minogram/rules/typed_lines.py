"""Typed text, a line at a time: its cells, and whether it is a title, a size or a row.

Nothing that could be a row is dropped: it is kept, and a reader that cannot use it names its line.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import dropwhile
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from minogram.rules.errors import PositionError
from minogram.rules.grid import MAX_SIDE
from minogram.text import Message, _

LOST = "\ufffd"  # what decoding leaves of a code page's × or no-break space

_MOST_TITLES = 100
LONGEST_ROW = 30 * MAX_SIDE  # numpy.savetxt spends 25 signs on a cell
_MOST_LINES = MAX_SIDE * (MAX_SIDE + 5)  # indented JSON spends a line on a cell
_PLAIN = str.maketrans("\N{MINUS SIGN}", "-", "\ufeff\N{COMBINING ENCLOSING KEYCAP}")
_BLANK = re.compile(rf'[\s,;"]*+{LOST}?\s*|\s*+"?sep=."?\s*')  # a spreadsheet's empty row too
_FENCE = re.compile(r"\s*+```(?:(?![hfx]*+$)[a-z]+)?\s*", re.IGNORECASE)
_SIDE, _BY = "([1-9][0-9]{0,8})", rf"[\s,;x×/{LOST}]++"
_SIZE = re.compile(rf"{_SIDE}{_BY}{_SIDE}(?:{_BY}([0-9]{{1,9}}))?[,;]*", re.IGNORECASE)
_LONG_SIGN = re.compile(r"true|false|none|null|nan|[01]\.0+e\+0+", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]++")
_SHORT_TITLE = re.compile(
    r"\b([^\W\d_hf])(?!\1)[^\W\d_hf]\b|^===+$|^// |\d{4}-\d\d-\d\d|\d\d/\d\d/\d{4}", re.IGNORECASE
)
_COLUMN_NAME = re.compile(r"[^\W\d]++[0-9]+")
LIST_START = re.compile(
    r"(?:\w++\s*+[=:]\s*+)?(?:\w++\.)?(?:array|tensor|matrix)?"
    rf"(?=[\[(][\[(\s]*+(?![^\W\dhfx][^\W\d])|[\[(\s]++(?:{_LONG_SIGN.pattern}))",
    re.IGNORECASE,
)
NUMPY_WORDS = re.compile(
    r"np\.\w++\(([^][()]++)\)|np\.(True|False)_|shape=\([^()]*+\)|dtype=[\w.'<]+"
)


class TextLine(NamedTuple):
    number: int
    raw: str

    @property
    def text(self) -> str:
        return self.raw.replace(LOST, " ").strip()

    def fault(self, cause: Message) -> PositionError:
        return PositionError(_("Line {number}: {cause}", number=self.number, cause=cause), cause)


class Size(NamedTuple):
    """A size line gives its sides in either order, and perhaps the mines."""

    sides: set[int]
    mines: int | None


def lines_of(text: str) -> list[TextLine]:
    """The lines that hold anything, less Markdown's fences and the sentences that follow them."""
    raws = unicodedata.normalize("NFKC", text.translate(_PLAIN)).splitlines()
    lines, fences = list[TextLine](), 0
    for number, raw in filter(itemgetter(1), enumerate(raws, start=1)):
        if len(lines) > _MOST_LINES:
            raise lines[-1].fault(too_large())
        if _FENCE.fullmatch(raw):
            fences += 1
        elif not _BLANK.fullmatch(raw) and not (fences == 2 and len(_words(raw)) > 1):
            lines.append(TextLine(number, raw))
    return lines


def without_titles(lines: list[TextLine], is_kept: Callable[[str], object]) -> list[TextLine]:
    """A title has words in it, and could not be one of the rows with a slip or a remark."""
    texts = (line.text[:LONGEST_ROW] for line in lines[-MAX_SIDE:])
    plain = [text for text in texts if not is_wordy(text)]
    rows = [text for text in plain if not _SIZE.fullmatch(text) and text != "0 0"] or plain
    shapes = {(separator(text), len(filled_cells(text))) for text in rows}
    widths, signs = {width for _gap, width in shapes}, set("*.").union(*map(filled_cells, rows))

    def starts_with_row(text: str) -> bool:
        cells = filled_cells(text)
        return any(2 < width <= len(cells) and signs >= set(cells[:width]) for width in widths)

    def is_title(line: TextLine) -> bool:
        text = line.text
        if len(text) > LONGEST_ROW or not is_wordy(text):
            return False
        if is_list(text) or are_names(text) or is_kept(text):
            return False
        cells = filled_cells(text)
        is_parted = len(cells) > 2 and bool(separator(text))
        known = sum(
            cell in signs or cell.strip("-.").isdigit() or (is_parted and len(cell) == 1)
            for cell in cells
        )
        if (separator(text), len(cells)) in shapes and 2 * known >= len(cells):
            return False
        if len(_letters(text)) < 3 and widths & {len(cells), len(text.split())}:
            return False
        before = text.partition(next(iter(_words(text)), "\n"))[0].strip()
        return not starts_with_row(before) and not starts_with_row(text.partition(":")[2].strip())

    return [*dropwhile(is_title, lines[:_MOST_TITLES]), *lines[_MOST_TITLES:]]


def is_wordy(text: str) -> bool:
    return len(_letters(text)) > 2 or _SHORT_TITLE.search(text) is not None


def are_names(text: str) -> bool:
    names = filled_cells(text)
    is_lettered = [name.lower() for name in names] == list(ascii_lowercase[: len(names)])
    has_corner = not cells_of(text)[0] and all(map(_words, names))
    is_numbered = all(map(_COLUMN_NAME.fullmatch, names))
    return len(names) > 1 and bool(separator(text)) and (is_lettered or is_numbered or has_corner)


def is_list(text: str) -> bool:
    """Whether a line starts a list, a tuple or an array, as Python prints or takes it."""
    text = NUMPY_WORDS.sub(r"\1\2", text)
    return LIST_START.match(text) is not None and not re.search(r"[])] *\w", text)


def size_of(line: TextLine) -> Size | None:
    found = _SIZE.fullmatch(line.text)
    return found and Size({int(found[1]), int(found[2])}, int(found[3]) if found[3] else None)


def number_of(line: TextLine) -> int | None:
    """The number that stands alone in a line."""
    found = re.fullmatch(r'"?(0|[1-9][0-9]{0,8})"?[,;]*', line.text)
    return found and int(found[1])


def fits_as_row(line: TextLine, row: TextLine) -> bool:
    """Whether `line` has as many cells as `row`, parted in the same way."""
    ours, theirs = line.text, row.text
    alike = separator(ours) == separator(theirs) and len(filled_cells(ours)) == len(
        filled_cells(theirs)
    )
    return alike and not is_list(theirs)


def separator(text: str) -> str:
    return next((sign for sign in ";,\t| " if sign in text), "")


def cells_of(text: str) -> list[str]:
    """A cell that a spreadsheet left empty stays, so that it is refused."""
    between = separator(text.strip())
    words = text.split(between) if between.strip(" ") else text.split()
    cells = [word.strip().strip("\"'") for word in words] or [""]
    filled = [cell for cell in cells if cell]
    is_bare = len(filled) == 1 and len(filled[0]) > 1 and not _LONG_SIGN.fullmatch(filled[0])
    if is_bare or not text.strip("*. "):
        return list("".join("".join(filled).split())) or [""]
    return cells


def filled_cells(text: str) -> list[str]:
    return from_first(to_last(cells_of(text)))


def from_first(cells: list[str]) -> list[str]:
    return list(dropwhile(lambda cell: not cell, cells))


def to_last(cells: list[str]) -> list[str]:
    return from_first(cells[::-1])[::-1]


def too_large() -> Message:
    return _("A board is at most {most} × {most}.", most=MAX_SIDE)


def _letters(text: str) -> set[str]:
    """Those that no cell's usual sign explains. A row has one at most, and with a slip two."""
    return set("".join(_LETTERS.findall(_LONG_SIGN.sub("", text).lower()))) - {"h", "f"}


def _words(text: str) -> list[str]:
    return [word for word in _LETTERS.findall(text) if len(_letters(word)) > 1]
