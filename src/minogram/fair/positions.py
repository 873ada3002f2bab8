"""Single positions that need a technique, for practice and for puzzles."""

from array import array
from typing import Any, NamedTuple

from minogram.fair.kernels.position import PositionMemory, Wanted, find_position
from minogram.jit import one, per_thread
from minogram.jit.bits import signed
from minogram.rules import FLAG, Cell, Deal, LineClue, Position, Rules
from minogram.rules.grid import Cells
from minogram.rules.lines import all_lines
from minogram.rules.stream import Source
from minogram.solver import CROSS_STEPS, TECHNIQUES, Budget, Technique, solve
from minogram.solver.kernels.layout import setup_of
from minogram.solver.memory import workspace

_LAYOUTS = 200  # of one size, before another is drawn
_LEAST_HIDDEN, _MOST_HIDDEN_PERCENT = 12, 88

_memory = per_thread(lambda: one(PositionMemory))


class _Recipe(NamedTuple):
    """Each of `side`, the mines and any `lines` may be one more."""

    side: int = 6
    mined_percent: int = 38
    lines: int = 0
    alike_a_key_cell: int = 4


# Easy steps soon clear a sparse board. The rarest techniques would take too long to hide as well.
_RECIPES: dict[str, _Recipe] = {
    **dict.fromkeys(map(str, (*TECHNIQUES[2:6], *CROSS_STEPS)), _Recipe(lines=2)),
    "question-and-number": _Recipe(6, 40, 3, 3),
    "question-steers-line": _Recipe(6, 40, 3, 3),
    "mine-count": _Recipe(5, 32, 0, 3),
}


class Question(NamedTuple):
    """The flags are the mines that easier techniques prove, and they prove no more than that.

    `safe` and `mined` hold every other cell that is settled, and neither is empty.
    """

    position: Position
    technique: Technique
    safe: set[Cell]
    mined: set[Cell]


def deal_question(technique: Technique, source: Source, half: int | None = None) -> Question:
    """A position of 5 × 5 to 7 × 7 in which `technique` is the easiest that has a step.

    `half` is 0 or 1, and no position is in both halves, however it is turned or mirrored.
    """
    own, memory, recipe = workspace(), _memory(), _RECIPES.get(technique, _Recipe())
    while True:
        rules = _rules(recipe, source, half)
        cells: Any = array("b", bytes(len(rules.grid)))
        hidden = _LEAST_HIDDEN, len(cells) * _MOST_HIDDEN_PERCENT // 100
        wanted = Wanted(TECHNIQUES.index(technique), *hidden, recipe.alike_a_key_cell)
        memory.stream.state = signed(source.below(2**64))
        own.meter.left = Budget.unlimited().work_left
        if find_position(own.memory, own.arena, memory, setup_of(rules), wanted, _LAYOUTS, cells):
            position = Position(rules.rows, rules.cols, rules.mines, cells.tobytes(), _clues(rules))
            odds = solve(position)
            return Question(position, technique, odds.safe, odds.mined - set(position.where(FLAG)))


def _rules(recipe: _Recipe, source: Source, half: int | None) -> Rules:
    """The halves differ in the parity of rows + columns + mines, which no turn changes."""
    rows, cols = recipe.side + source.below(2), recipe.side + source.below(2)
    mines = rows * cols * recipe.mined_percent // 100
    mines += source.below(2) if half is None else (rows + cols + mines + half) % 2
    lines = recipe.lines and recipe.lines + source.below(2)
    return Rules(rows, cols, mines, lines=(lines, lines), opening="any")


def _clues(rules: Rules) -> tuple[LineClue, ...]:
    layout: Any = _memory().layout
    firsts = range(rules.cols + 3, (rules.rows + 1) * (rules.cols + 2), rules.cols + 2)
    mines = Cells(rules.grid, b"".join(layout.mined[at : at + rules.cols] for at in firsts))
    lines = all_lines(rules.grid)
    return Deal(
        rules.grid, mines, tuple(lines[at] for at in layout.lines[: layout.line_count])
    ).clues
