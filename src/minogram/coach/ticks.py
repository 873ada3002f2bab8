"""Which blocks of a line clue the player has certainly finished."""

from functools import lru_cache

from minogram.rules import EXPOSED, FLAG, HIDDEN, Line, Position
from minogram.rules.lines import Blocks

OPEN, MINE, UNKNOWN = "o", "*", "."
_KNOWN = {HIDDEN: UNKNOWN, FLAG: UNKNOWN, EXPOSED: MINE}
_TO_SIGNS = "".join(_KNOWN.get(code, OPEN) for code in range(256)).encode()


def ticked(position: Position) -> dict[Line, tuple[bool, ...]]:
    """For each block of each line clue, whether it has one possible place and is open there.

    Only the line itself is read, and flags are not trusted: a tick is never wrong, and gives away
    nothing that the numbers around the line would have to tell.
    """
    return {line: _ticks(blocks, line_signs(position, line)) for line, blocks in position.clues}


def line_signs(position: Position, line: Line) -> str:
    """The line as OPEN, MINE and UNKNOWN signs."""
    at, cols = line.index, position.cols
    places = slice(at * cols, (at + 1) * cols) if line.axis == "row" else slice(at, None, cols)
    return position.cells[places].translate(_TO_SIGNS).decode()


def block_starts(blocks: Blocks, signs: str) -> list[set[int]]:
    """Where each block may start, over all the ways to fit the clue to the signs."""
    forwards = _starts_from_the_left(blocks, signs)
    backwards = _starts_from_the_left(blocks[::-1], signs[::-1])[::-1]
    return [
        starts & {len(signs) - length - start for start in mirrored}
        for length, starts, mirrored in zip(blocks, forwards, backwards, strict=True)
    ]


@lru_cache(maxsize=4096)
def _ticks(blocks: Blocks, signs: str) -> tuple[bool, ...]:
    return tuple(
        len(starts) == 1 and signs.startswith(OPEN * length, min(starts))
        for length, starts in zip(blocks, block_starts(blocks, signs), strict=True)
    )


def _starts_from_the_left(blocks: Blocks, signs: str) -> list[set[int]]:
    """Where each block may start, given only that the blocks before it must fit."""
    found = []
    earliest = {0}
    for length in blocks:
        starts, reachable = set(), False
        for at in range(len(signs) - length + 1):
            reachable = at in earliest or (reachable and signs[at - 1] != OPEN)
            end = at + length
            if reachable and MINE not in signs[at:end] and signs[end : end + 1] != OPEN:
                starts.add(at)
        found.append(starts)
        earliest = {start + length + 1 for start in starts}
    return found
