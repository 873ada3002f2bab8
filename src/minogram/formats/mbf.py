"""Minesweeper board files (`.mbf`), as bytes or as hex.

A width byte, a height byte and a big-endian 16-bit mine count, then an x and a y byte a mine.
"""

import re
import struct
from contextlib import suppress

from minogram.formats.errors import FormatError, checked_grid
from minogram.rules import Cell, Deal, cell_name
from minogram.rules.typed_lines import TextLine
from minogram.text import _, quoted

_HEADER = struct.Struct(">BBH")
_GAPS = re.compile(r"[\s,;]+")
_HEX = re.compile(r"(?:0x)?((?:[0-9a-f]{2})++)", re.IGNORECASE)
_LEAST_DIGITS = 2 * _HEADER.size


def is_mbf(data: bytes) -> bool:
    """Whether the bytes are as many as their header says."""
    return len(data) == _length(data)


def read_mbf(data: bytes) -> Deal:
    if not is_mbf(data):
        raise FormatError(
            _(
                "This MBF board has the wrong number of bytes: {found}, where it needs {needed}.",
                found=len(data),
                needed=_length(data),
            )
        )
    grid, places = checked_grid(data[1], data[0]), data[_HEADER.size :]
    mines: set[Cell] = set()
    for number, cell in enumerate(zip(places[1::2], places[::2], strict=True), start=1):
        if cell not in grid or cell in mines:
            raise FormatError(
                _(
                    "Mine {number}, at {cell}, is off the board or on another mine.",
                    number=number,
                    cell=cell_name(cell),
                )
            )
        mines.add(cell)
    return Deal(grid, frozenset(mines))


def is_hex(line: str) -> bool:
    """Whether a line is meant as hex: most of its words are bytes, and a stray sign is a slip."""
    words = _words(line)
    return 2 * sum(_HEX.fullmatch(word) is not None for word in words) > len(words) and (
        _HEX.fullmatch(words[0]) is not None and (len(words) > 2 or len(line) >= _LEAST_DIGITS)
    )


def are_hex(lines: list[TextLine]) -> bool:
    """Digits may be hex or rows. Lines of one length, with one slip at most, are rows."""
    words = [word for line in lines for word in _words(line.text)]
    strays = len(re.sub("[01]", "", "".join(words)))
    if len(lines) == len(words) > 1 and len(set(map(len, words))) == 1 and strays <= 1:
        return False
    with suppress(FormatError):
        return read_hex(lines) is not None
    is_one_run = len(words) == 1 and strays > 1 and is_hex(words[0])
    pairs = sum(len(word.removeprefix("0x")) == 2 and bool(_HEX.match(word)) for word in words)
    return is_one_run or (is_hex(lines[0].text) and 2 * pairs > len(words) > len(lines))


def read_hex(lines: list[TextLine]) -> Deal:
    words = ((line.number, word) for line in lines for word in _words(line.text))
    return read_mbf(b"".join(_read_word(*each) for each in words))


def write_mbf(deal: Deal) -> bytes:
    header = _HEADER.pack(deal.grid.cols, deal.grid.rows, len(deal.mines))
    return header + b"".join(bytes([col, row]) for row, col in sorted(deal.mines))


def write_hex(deal: Deal) -> str:
    return write_mbf(deal).hex(" ")


def _length(data: bytes) -> int:
    return _HEADER.size + 2 * int.from_bytes(data[2 : _HEADER.size])


def _words(line: str) -> list[str]:
    return [word for word in _GAPS.split(line) if word]


def _read_word(number: int, word: str) -> bytes:
    found = _HEX.fullmatch(word)
    if not found:
        raise FormatError(
            _(
                "Line {line}: {word} is not hex, with two digits a byte.",
                line=number,
                word=quoted(word),
            )
        )
    return bytes.fromhex(found[1])
