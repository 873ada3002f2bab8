"""Why a line clue, by itself, settles a cell."""

from minogram.coach.demands import Pattern
from minogram.rules import Cell, Line, cell_name
from minogram.rules.fitting import OPEN, UNKNOWN, block_ranges
from minogram.text import Message, _, n_


def why_safe(pattern: Pattern, cell: Cell) -> Message:
    at, blocks = pattern.places.index(cell), pattern.clue.blocks
    for index, (earliest, latest) in enumerate(block_ranges(blocks, pattern.signs) or ()):
        last = earliest + blocks[index] - 1
        if latest <= at <= last:
            return _room(pattern).then(_place(pattern, index, latest, last, earliest == latest))
    return _(
        "However {clue} is fitted to its line, a block covers {cell}.",
        clue=pattern.name,
        cell=cell_name(cell),
    )


def why_mined(pattern: Pattern, cell: Cell) -> Message:
    at, blocks, signs = pattern.places.index(cell), pattern.clue.blocks, pattern.signs
    if not blocks:
        return _("{clue} means a line of mines only.", clue=pattern.name)
    if pattern.shows_all and signs.count(OPEN) == sum(blocks):
        return _(
            "Every block in {clue} is already open, and the rest of the line is mines.",
            clue=pattern.name,
        )
    for index, (first, latest) in enumerate(block_ranges(blocks, signs) or ()):
        last = first + blocks[index] - 1
        if first == latest and at in (first - 1, last + 1):
            place = _place(pattern, index, first, last, True)
            return _room(pattern).then(place, _("A block ends at a mine."))
    before, after = signs[:at], signs[at + 1 :]
    run = len(before) - len(before.rstrip(OPEN)) + 1 + len(after) - len(after.lstrip(OPEN))
    if run > max(blocks):
        return _(
            "A safe cell at {cell} would make a block of at least {length}, longer than any in"
            " {clue}.",
            cell=cell_name(cell),
            length=run,
            clue=pattern.name,
        )
    return _(
        "No block in {clue} can cover {cell} and let the rest of the line fit.",
        clue=pattern.name,
        cell=cell_name(cell),
    )


def _room(pattern: Pattern) -> Message:
    blocks, length, clue = pattern.clue.blocks, len(pattern.signs), pattern.name
    spare = length - sum(blocks) - (len(blocks) - 1)
    if pattern.signs != UNKNOWN * length:
        return _("{clue} has to fit what is known of its line.", clue=clue)
    if not spare and len(blocks) == 1:
        return _("{clue} fills its line, which has no mine.", clue=clue)
    if not spare:
        return _("{clue} fills its line exactly, with one mine between blocks.", clue=clue)
    if len(blocks) == 1:
        return n_(
            "{clue} leaves only {count} cell to spare.",
            "{clue} leaves only {count} cells to spare.",
            spare,
            clue=clue,
        )
    return n_(
        "With a mine between blocks, {clue} leaves only {count} cell to spare.",
        "With a mine between blocks, {clue} leaves only {count} cells to spare.",
        spare,
        clue=clue,
    )


def _place(pattern: Pattern, index: int, first: int, last: int, fixed: bool) -> Message:
    blocks = pattern.clue.blocks
    block = _("its block of {length}", length=blocks[index])
    if blocks.count(blocks[index]) > 1:
        block = _("its block number {place}", place=index + 1)
    span = _span(pattern.clue.line, first, last)
    if fixed:
        return _("{block} can only lie on {span}.", block=block, span=span)
    return _("{block} must cover {span}.", block=block, span=span)


def _span(line: Line, first: int, last: int) -> Message:
    if first == last:
        return Line("col" if line.axis == "row" else "row", first).name
    if line.axis == "row":
        return _("columns {first} to {last}", first=first + 1, last=last + 1)
    return _("rows {first} to {last}", first=first + 1, last=last + 1)
