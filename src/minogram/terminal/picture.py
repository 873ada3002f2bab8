"""Solved positions as an SVG picture, in the colours of the terminal's boards."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from minogram.rules import Cell, Position
from minogram.terminal.colours import FAINT, GROUND, INK, LINE_CLUE, SIGN_COLOURS, heat
from minogram.terminal.printed import PROVEN_MINE, PROVEN_SAFE, SIGNS, odds_sign
from minogram.terminal.solved import summary

if TYPE_CHECKING:
    from minogram.solver import Odds

_CELL, _LINE, _MARGIN = 30, 18, 16
_LETTER = 8  # the widest that a letter of the captions and clues is likely to be
_OPEN, _OPEN_ON_LINE = "#222a3c", "#352e5c"
_WORDS = {PROVEN_SAFE: "safe", PROVEN_MINE: "mine"}


def picture(solved: Sequence[tuple[Position, "Odds"]]) -> str:
    """One picture, with the positions one under another."""
    groups, width, height = [], 0, _MARGIN
    for position, odds in solved:
        shapes, wide, high = _board(position, odds)
        groups.append(f'<g transform="translate({_MARGIN} {height})">\n{shapes}\n</g>')
        width, height = max(width, wide + 2 * _MARGIN), height + high + _MARGIN
    size = f'width="{width}" height="{height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}"'
            ' font-family="sans-serif" font-size="13" text-anchor="middle" role="img">',
            "<title>The chance of a mine in each hidden cell</title>",
            f'<rect {size} fill="{GROUND}"/>',
            *groups,
            "</svg>\n",
        ]
    )


def _board(position: Position, odds: "Odds") -> tuple[str, int, int]:
    wide = [len(clue.text) for clue in position.clues if clue.line.axis == "row"]
    tall = [len(clue.text.split()) for clue in position.clues if clue.line.axis == "col"]
    left, top = _LETTER * max(wide, default=0) + _CELL, _LINE * (1 + max(tall, default=0))
    bottom, captions = top + position.rows * _CELL, summary(odds)
    shapes = [
        f'<g transform="translate({left} {top})">',
        *_edges(position),
        *(_cell(position, odds, cell) for cell in position.grid),
        "</g>",
        *(
            _text(0, bottom + _LINE * (at + 1) + 4, caption, INK, ' text-anchor="start"')
            for at, caption in enumerate(captions)
        ),
    ]
    width = max(left + position.cols * _CELL, *(_LETTER * len(caption) for caption in captions))
    return "\n".join(shapes), width, bottom + _LINE * len(captions) + _LETTER


def _edges(position: Position) -> Iterator[str]:
    for row in range(position.rows):
        yield _text(-_CELL // 2, _baseline(row), str(row + 1), FAINT)
    for col in range(position.cols):
        yield _text(_middle(col), -6, str(col + 1), FAINT)
    for clue in position.clues:
        if clue.line.axis == "row":
            extra = ' text-anchor="end" font-weight="bold"'
            yield _text(-_CELL, _baseline(clue.line.index), clue.text, LINE_CLUE, extra)
            continue
        for level, block in enumerate(reversed(clue.text.split()), start=1):
            x, y = _middle(clue.line.index), -6 - level * _LINE
            yield _text(x, y, block, LINE_CLUE, ' font-weight="bold"')


def _cell(position: Position, odds: "Odds", cell: Cell) -> str:
    row, col = cell
    if position.is_hidden(cell):
        sign = odds_sign(odds, cell)
        text = _WORDS.get(sign, f"{sign.lstrip('0')}%")
        ground, colour, font = heat(float(odds.probabilities[cell])), GROUND, ' font-size="10"'
    else:
        text = SIGNS[position[cell]]
        ground = _OPEN_ON_LINE if any(c.line.holds(cell) for c in position.clues) else _OPEN
        colour, font = SIGN_COLOURS.get(text, INK), ' font-size="16" font-weight="bold"'
    ring = ' stroke="#2f6bff" stroke-width="3"' if cell == odds.best else ""
    place = f'x="{col * _CELL + 1}" y="{row * _CELL + 1}" width="{_CELL - 2}" height="{_CELL - 2}"'
    square = f'<rect {place} rx="3" fill="{ground}"{ring}/>'
    return square + _text(_middle(col), _baseline(row), text, colour, font) * (text != " ")


def _text(x: int, y: int, text: str, colour: str, extra: str = "") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}"{extra}>{escape(text)}</text>'


def _middle(col: int) -> int:
    return col * _CELL + _CELL // 2


def _baseline(row: int) -> int:
    return _middle(row) + 5
