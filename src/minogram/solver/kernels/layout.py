"""A deal in compiled code, for the fair dealer and the agents' games. It mirrors `rules.dealer`."""

from typing import NamedTuple

from minogram.jit import inline, kernel
from minogram.rules import QUESTION, Rules
from minogram.solver.kernels.board import LineInts, SolverBoard, SpotBytes, SpotInts, clear, spot_at
from minogram.solver.kernels.lines import add_block, add_line, line_spot
from minogram.solver.kernels.stream import StreamState, below, next_shuffled

ANY_OPENING, SAFE_OPENING, ZERO_OPENING = range(3)
OPENINGS = {"any": ANY_OPENING, "safe": SAFE_OPENING, "zero": ZERO_OPENING}
EIGHT_WAYS, FOUR_WAYS = 0b11111111, 0b01011010  # a bit for each of the board's steps


class Setup(NamedTuple):
    """`Rules`, in the numbers that kernels take."""

    rows: int
    cols: int
    mines: int
    flood_ways: int
    least_lines: int
    most_lines: int
    opening: int
    goes_on: int  # after a mine


def setup_of(rules: Rules) -> Setup:
    ways = {"four": FOUR_WAYS, "eight": EIGHT_WAYS, "none": 0}[rules.flood]
    opening, goes_on = OPENINGS[rules.opening], int(rules.on_mine == "continue")
    return Setup(rules.rows, rules.cols, rules.mines, ways, *rules.lines, opening, goes_on)


class Layout:
    mined: SpotBytes
    number: SpotBytes
    line_count: int
    lines: LineInts  # rows from 0, then columns
    order: SpotInts


@kernel
def deal_mines(
    layout: Layout, board: SolverBoard, stream: StreamState, setup: Setup, first: int
) -> None:
    """Place the mines, keeping the opening at spot `first`. The board gives only its shape."""
    cells = setup.rows * setup.cols
    for spot in range(board.spots):
        layout.mined[spot] = layout.number[spot] = 0
    for index in range(cells):
        layout.order[index] = index
    placed = drawn = 0
    while placed < setup.mines:
        spot = spot_at(board, next_shuffled(stream, layout.order, drawn, cells))
        drawn += 1
        if not is_spared(board, setup.opening, first, spot):
            change(layout, board, spot, 1)
            placed += 1


@inline
def is_spared(board: SolverBoard, opening: int, first: int, spot: int) -> bool:
    if opening == ZERO_OPENING:
        return abs(spot - first) <= 1 or abs(abs(spot - first) - board.stride) <= 1
    return opening == SAFE_OPENING and spot == first


@inline
def change(layout: Layout, board: SolverBoard, spot: int, by: int) -> None:
    """Put a mine on the spot (1), or take it off (-1)."""
    layout.mined[spot] += by
    for way in range(8):
        layout.number[spot + board.steps[way]] += by


@inline
def draw_line_count(stream: StreamState, setup: Setup) -> int:
    if not setup.most_lines:
        return 0
    return setup.least_lines + below(stream, setup.most_lines - setup.least_lines + 1)


@kernel
def deal_lines(layout: Layout, stream: StreamState, setup: Setup, count: int) -> None:
    choices = setup.rows + setup.cols
    for line in range(choices):
        layout.order[line] = line
    layout.line_count = count
    for drawn in range(count):
        add_drawn_line(layout, drawn, next_shuffled(stream, layout.order, drawn, choices))


@inline
def add_drawn_line(layout: Layout, drawn: int, line: int) -> None:
    """Keep the lines in order, as a position does."""
    place = drawn
    while place and layout.lines[place - 1] > line:
        layout.lines[place] = layout.lines[place - 1]
        place -= 1
    layout.lines[place] = line


@kernel
def begin(layout: Layout, board: SolverBoard, setup: Setup) -> None:
    """Make the board what the player sees before any move."""
    clear(board, setup.rows, setup.cols, setup.mines)
    for drawn in range(layout.line_count):
        is_column = layout.lines[drawn] >= setup.rows
        line = add_line(board, is_column, layout.lines[drawn] - is_column * setup.rows)
        length, run = board.line_length[line], 0
        for at in range(length + 1):
            if at < length and not layout.mined[line_spot(board, line, at)]:
                run += 1
            elif run:
                add_block(board, line, run)
                run = 0


@inline
def face(layout: Layout, board: SolverBoard, spot: int) -> int:
    return QUESTION if board.on_line[spot] and layout.number[spot] else layout.number[spot]
