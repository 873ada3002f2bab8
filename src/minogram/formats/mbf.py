"""Minesweeper board files (`.mbf`), as bytes or as hex.

A width byte, a height byte and a big-endian 16-bit mine count, then an x and a y byte a mine.
"""

import re
import struct

from minogram.formats.decoding import FormatError
from minogram.rules import Cell, Deal, Grid, cell_name

_HEADER = struct.Struct(">BBH")
_GAPS = re.compile(r"[\s,;]+")
_HEX = re.compile(r"(?:0x)?([0-9a-f]+)", re.IGNORECASE)


def read_mbf(data: bytes) -> Deal:
    if len(data) < _HEADER.size:
        raise FormatError(f"An MBF board has at least {_HEADER.size} bytes, not {len(data)}.")
    cols, rows, count = _HEADER.unpack_from(data)
    if not (rows and cols):
        raise FormatError(f"An MBF board cannot be {cols} wide and {rows} high.")
    needed = _HEADER.size + 2 * count
    if len(data) != needed:
        raise FormatError(
            f"An MBF board with a mine count of {count} has {needed} bytes, not {len(data)}."
        )
    grid, places = Grid(rows, cols), data[_HEADER.size :]
    mines: set[Cell] = set()
    for number, cell in enumerate(zip(places[1::2], places[::2], strict=True), start=1):
        if cell not in grid:
            board = f"the board, which is {cols} wide and {rows} high"
            raise FormatError(f"Mine {number}, at {cell_name(cell)}, is off {board}.")
        if cell in mines:
            raise FormatError(f"Mine {number} is a second mine at {cell_name(cell)}.")
        mines.add(cell)
    return Deal(grid, frozenset(mines))


def is_hex(line: str) -> bool:
    """Whether a line is meant as hex: it starts with a byte, and a stray sign is then a slip."""
    words = _words(line)
    return bool(words) and _HEX.fullmatch(words[0]) is not None and _mostly_hex(words)


def read_hex(lines: list[tuple[int, str]]) -> Deal:
    """`lines` pairs each line with its number."""
    data = b"".join(_read_word(number, word) for number, line in lines for word in _words(line))
    return read_mbf(data)


def write_mbf(deal: Deal) -> bytes:
    header = _HEADER.pack(deal.grid.cols, deal.grid.rows, len(deal.mines))
    return header + b"".join(bytes([col, row]) for row, col in sorted(deal.mines))


def write_hex(deal: Deal) -> str:
    return write_mbf(deal).hex(" ")


def _words(line: str) -> list[str]:
    return [word for word in _GAPS.split(line) if word]


def _mostly_hex(words: list[str]) -> bool:
    return 2 * sum(_HEX.fullmatch(word) is not None for word in words) > len(words)


def _read_word(number: int, word: str) -> bytes:
    found = _HEX.fullmatch(word)
    if not found or len(found[1]) % 2:
        raise FormatError(f"Line {number}: {word[:20]!r} is not hex, with two digits a byte.")
    return bytes.fromhex(found[1])
