"""Game IDs of Simon Tatham's Mines: `WxH:x,y,m<hex>`.

`x,y` is the first reveal. The hex is one bit a cell in reading order, high bit first, and is
masked after `m` and plain after `u`.
"""

import hashlib
import re
from urllib.parse import unquote

from minogram.formats.decoding import FormatError
from minogram.rules import Cell, Deal, Grid, cell_name
from minogram.rules.grid import MAX_SIDE

_LINK = re.compile(r"^https?://[^#]*#")
_ID = re.compile(
    r"(?P<cols>[0-9]{1,9})(?:[x×](?P<rows>[0-9]{1,9}))?(?:n[0-9]{1,9})?a?"
    r"(?P<mark>[:#])(?P<rest>.*)"
)
_LAYOUT = re.compile(r"(?:(?P<x>[0-9]{1,9}),(?P<y>[0-9]{1,9}),)?(?P<form>[mu])(?P<hex>.*)")
_DIGEST_BYTES = hashlib.sha1(usedforsecurity=False).digest_size


def is_id(text: str) -> bool:
    return _ID.match(_tidy(text)) is not None


def read_id(text: str) -> Deal:
    found = _ID.match(_tidy(text))
    if found and (found["mark"] == "#" or found["rest"].startswith("r")):
        raise FormatError(
            "This game ID holds only a seed, not the mines. Make the first reveal in Mines,"
            " then copy the ID from Game > Specific, or from the link 'by game ID'."
        )
    layout = found and _LAYOUT.fullmatch(found["rest"])
    if not found or not layout:
        raise FormatError("A game ID looks like 9x9:4,4,m00b7d48a3e0231c419200.")
    grid = Grid(int(found["rows"] or found["cols"]), int(found["cols"]))
    if not (1 <= grid.rows <= MAX_SIDE and 1 <= grid.cols <= MAX_SIDE):
        limits = f"from 1 × 1 to {MAX_SIDE} × {MAX_SIDE}"
        raise FormatError(f"A board is {limits}, not {grid.cols} × {grid.rows}.")
    mines = _read_mines(layout["hex"], grid, masked=layout["form"] == "m")
    start = (int(layout["y"]), int(layout["x"])) if layout["x"] else None
    if start and start not in grid:
        raise FormatError(f"The ID's first reveal, {cell_name(start)}, is off the board.")
    if start in mines:
        raise FormatError("The ID's first reveal is a mine, so it may have been copied wrongly.")
    return Deal(grid, mines, start=start)


def _tidy(text: str) -> str:
    return unquote(_LINK.sub("", "".join(text.split()).strip("\"'<>").lower()))


def _read_mines(digits: str, grid: Grid, masked: bool) -> frozenset[Cell]:
    if stray := digits.lstrip("0123456789abcdef"):
        raise FormatError(f"The ID's layout holds {stray[0]!r}, which is not a hex digit.")
    needed = (len(grid) + 3) // 4
    if len(digits) != needed:
        size = f"{grid.cols}x{grid.rows}"
        raise FormatError(f"The ID of a {size} board has {needed} hex digits, not {len(digits)}.")
    bits = bytes.fromhex(digits + "0" * (needed % 2))
    if masked:
        bits = _unmask(bits, len(grid))
    return frozenset(grid.cell(at) for at in range(len(grid)) if bits[at // 8] & 0x80 >> at % 8)


def _unmask(bits: bytes, count: int) -> bytes:
    half = len(bits) // 2
    second = _masked(bits[half:], bits[:half])
    padding = -count % 8
    second = second[:-1] + bytes([second[-1] >> padding << padding])
    return _masked(bits[:half], second) + second


def _masked(data: bytes, key: bytes) -> bytes:
    mask = b"".join(
        hashlib.sha1(key + str(block).encode(), usedforsecurity=False).digest()
        for block in range(len(data) // _DIGEST_BYTES + 1)
    )
    return bytes(byte ^ flip for byte, flip in zip(data, mask, strict=False))
