"""Why a line clue, by itself, settles a cell."""

from minogram.coach.demands import Pattern
from minogram.coach.ticks import OPEN, UNKNOWN, block_starts
from minogram.coach.words import count
from minogram.rules import Cell, cell_name

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def why_safe(pattern: Pattern, cell: Cell) -> str:
    at, blocks = pattern.places.index(cell), pattern.clue.blocks
    for index, starts in enumerate(block_starts(blocks, pattern.signs)):
        first, last = max(starts), min(starts) + blocks[index] - 1
        if first <= at <= last:
            covers = "must cover" if len(starts) > 1 else "can only lie on"
            return (
                f"{_room(pattern)}, {_block(pattern, index)} {covers} {_span(pattern, first, last)}"
            )
    return f"however {pattern.name} is fitted to its line, a block covers {cell_name(cell)}"


def why_mined(pattern: Pattern, cell: Cell) -> str:
    at, blocks, signs = pattern.places.index(cell), pattern.clue.blocks, pattern.signs
    if not blocks:
        return f"{pattern.name} means a line of mines only"
    if signs.count(OPEN) == sum(blocks):
        return f"every block in {pattern.name} is already open, and the rest of the line is mines"
    for index, starts in enumerate(block_starts(blocks, signs)):
        first, last = min(starts), min(starts) + blocks[index] - 1
        if len(starts) == 1 and at in (first - 1, last + 1):
            place = f"{_block(pattern, index)} can only lie on {_span(pattern, first, last)}"
            return f"{_room(pattern)}, {place}, and a block ends at a mine"
    before, after = signs[:at], signs[at + 1 :]
    run = len(before) - len(before.rstrip(OPEN)) + 1 + len(after) - len(after.lstrip(OPEN))
    if run > max(blocks):
        joined = f"a safe cell at {cell_name(cell)} would make a block of at least {run}"
        return f"{joined}, longer than any in {pattern.name}"
    return (
        f"no block in {pattern.name} can cover {cell_name(cell)} and let the rest of the line fit"
    )


def _room(pattern: Pattern) -> str:
    blocks, length = pattern.clue.blocks, len(pattern.signs)
    if pattern.signs != UNKNOWN * length:
        return f"for {pattern.name} to fit what is known of its line"
    spare = length - sum(blocks) - (len(blocks) - 1)
    gaps = ", with a mine between blocks," if len(blocks) > 1 else ""
    room = f"only {count(spare, 'cell')}" if spare else "no cell"
    return f"since {pattern.name}{gaps} leaves {room} to spare"


def _block(pattern: Pattern, index: int) -> str:
    blocks = pattern.clue.blocks
    length, earlier = blocks[index], blocks[:index].count(blocks[index])
    if blocks.count(length) == 1:
        return f"its block of {length}"
    if earlier < len(_ORDINALS):
        return f"its {_ORDINALS[earlier]} block of {length}"
    return f"its block number {index + 1}"


def _span(pattern: Pattern, first: int, last: int) -> str:
    across = "column" if pattern.clue.line.axis == "row" else "row"
    if first == last:
        return f"{across} {first + 1}"
    return f"{across}s {first + 1} {'and' if last == first + 1 else 'to'} {last + 1}"
