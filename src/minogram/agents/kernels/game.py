"""One game of one life in compiled code, which the agents' loop and the environment both play.

It is the only second copy of `rules.game`, and tests hold it to the first. A game is a `GameState`
and one byte a spot: what the cell shows once it is open, plus COVERED until then. A spot of the
border is never covered. The solver's board gives only the shape.
"""

from typing import Annotated

from minogram.jit import Ints, inline, int8, kernel, unsigned
from minogram.rules import EXPOSED, QUESTION
from minogram.solver.kernels.board import SolverBoard, spot_at, spot_of
from minogram.solver.kernels.layout import Layout, Setup, change

COVERED = 16

Spots = Annotated[Ints, int8]


class GameState:
    hidden_safe: int
    exposed: int


@kernel
def load_layout(layout: Layout, shape: SolverBoard, marks: bytes, lines: Ints) -> None:
    """Take a deal that was made elsewhere: its `Deal.marks`, and its lines as `Layout` has them."""
    for spot in range(shape.spots):
        layout.mined[spot] = layout.number[spot] = 0
    for index in range(len(marks)):
        if marks[index]:
            change(layout, shape, spot_at(shape, index), 1)
    layout.line_count = len(lines)
    for at in range(len(lines)):
        layout.lines[at] = lines[at]


@kernel
def lay_out(
    game: GameState, spots: Spots, layout: Layout, shape: SolverBoard, setup: Setup
) -> None:
    """Start the game on this layout."""
    game.hidden_safe, game.exposed = setup.rows * setup.cols - setup.mines, 0
    stride, mined, number = shape.stride, layout.mined, layout.number
    for spot in range(shape.spots):
        at = unsigned(spot)
        spots[at] = COVERED + max(number[at], -mined[at] & EXPOSED)
    last_row = spots[shape.spots - stride :]
    for col in range(stride):
        spots[unsigned(col)] = last_row[unsigned(col)] = 0
    for row in range(1, setup.rows + 2):
        spots[unsigned(row * stride - 1)] = spots[unsigned(row * stride)] = 0
    for drawn in range(layout.line_count):
        first, step, length = line_span(shape, layout.lines[drawn])
        for spot in range(first, first + step * length, step):
            if COVERED < spots[spot] < COVERED + QUESTION:
                spots[spot] = COVERED + QUESTION


@inline
def line_span(shape: SolverBoard, line: int) -> tuple[int, int, int]:
    """A line's first spot, the step to the next, and its length."""
    if line < shape.rows:
        return spot_of(shape, line, 0), 1, shape.cols
    return spot_of(shape, 0, line - shape.rows), shape.stride, shape.rows


@inline
def reveal_spot(
    game: GameState, spots: Spots, shape: SolverBoard, setup: Setup, spot: int, opened: Ints
) -> int:
    """Reveal a covered spot, and flood. Lists the safe spots that open, and gives how many."""
    spots[spot] -= COVERED
    if spots[spot] == EXPOSED:
        game.exposed += 1
        return 0
    opened[0], count, at = spot, 1, 0
    while at < count:
        empty = opened[unsigned(at)]
        at += 1
        if spots[unsigned(empty)] == 0:
            for way in range(8):
                near = unsigned(empty + shape.steps[way])
                opens = setup.flood_ways >> way & (spots[near] >= COVERED)  # a branch is slower
                spots[near] -= COVERED * opens
                opened[unsigned(count)] = near
                count += opens
    game.hidden_safe -= count
    return count


@inline
def is_stopped_by_mine(game: GameState, setup: Setup) -> bool:
    return game.exposed > 0 and not setup.goes_on


@inline
def is_won(game: GameState) -> bool:
    return game.hidden_safe == 0 and game.exposed == 0
