"""Game IDs of Simon Tatham's Mines: `WxH:x,y,m<hex>`.

`x,y` is the first reveal. The hex is one bit a cell in reading order, high bit first, and is
masked after `m`, and plain after `u` or with no letter.
"""

import hashlib
import re
from urllib.parse import unquote

from minogram.formats.bits import bytes_of_digits, mines_of_bits
from minogram.formats.errors import FormatError, checked_grid
from minogram.rules import Deal, cell_name
from minogram.text import _

_LINK = re.compile(r"^https?://[^#]*#")
_ID = re.compile(
    r"(?![0-9]+(?:#|:(?![mur]|[0-9]+,)))"  # with one side alone, that is a row or a time of day
    r"(?P<cols>[0-9]{1,9})(?:[x×\ufffd](?P<rows>[0-9]{1,9}))?(?:n[0-9]{1,9})?a?"
    r"(?P<mark>[:#])(?P<rest>.*)"
)
_LAYOUT = re.compile(r"(?:(?P<x>[0-9]{1,9}),(?P<y>[0-9]{1,9}),)?(?P<form>[mu]?)(?P<hex>[^,]+)")
_EXAMPLE = "9x9:4,4,m00b7d48a3e0231c419200"
_DIGEST_BYTES = hashlib.sha1(usedforsecurity=False).digest_size


def is_id(text: str) -> bool:
    return _ID.match(_tidy(text)) is not None


def read_id(text: str) -> Deal:
    found = _ID.match(_tidy(text))
    if found and (found["mark"] == "#" or found["rest"].startswith("r")):
        raise FormatError(
            _(
                "This game ID holds only a seed, not the mines. Make the first reveal in Mines,"
                " then copy the ID from Game > Specific, or from the link 'by game ID'."
            )
        )
    layout = found and _LAYOUT.fullmatch(found["rest"])
    if not found or not layout:
        raise FormatError(_("A game ID looks like {example}.", example=_EXAMPLE))
    grid = checked_grid(int(found["rows"] or found["cols"]), int(found["cols"]))
    bits = bytes_of_digits(layout["hex"], 4, grid)
    mines = mines_of_bits(_unmask(bits, len(grid)) if layout["form"] == "m" else bits, grid)
    start = (int(layout["y"]), int(layout["x"])) if layout["x"] else None
    if start and (start not in grid or start in mines):
        raise FormatError(
            _(
                "The ID's first reveal, at {cell}, is a mine or is off the board, "
                "so it may have been copied wrongly.",
                cell=cell_name(start),
            )
        )
    return Deal(grid, mines, start=start)


def _tidy(text: str) -> str:
    return unquote(_LINK.sub("", "".join(text.split()).strip("\"'<>\ufffd").lower()))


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
