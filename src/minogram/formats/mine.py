"""Position files (`.mine`)."""

from minogram.formats.decoding import decode
from minogram.rules import Position


def read_position(data: bytes | str) -> Position:
    return Position.parse(decode(data))
