"""The kernels that Python calls."""

import numpy as np

from minogram.solver.kernels.board import MINE, UNKNOWN, Board, load, settle, spot_of
from minogram.solver.kernels.compiler import entry, inline
from minogram.solver.kernels.count import count_all, count_chosen, estimate
from minogram.solver.kernels.few import choose, find_few
from minogram.solver.kernels.lines import add_lines
from minogram.solver.kernels.records import Floats, Ints, Records
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.workspace import (
    CONFLICT,
    ESTIMATE_BUDGET_A_SPOT,
    EXACT,
    IMPRECISE,
    OVER_BUDGET,
    REST,
    Arena,
    Network,
)

Tally = tuple[float, int, float, int, int, int]

ASSUME_MINE, FIND_FEW, JUDGE, JUDGE_WITH_TOTAL = range(4)
NO_LAYOUT = -1


@entry
def find_odds(
    boards: Records[Board],
    nets: Records[Network],
    arena: Arena,
    budget: int,
    may_estimate: bool,
    codes: bytes,
    lines: Ints,
    shape: tuple[int, int, int],
    use_total: bool,
    chances: Floats,
    verdicts: Ints,
) -> tuple[int, Tally]:
    """Fill in each hidden cell's chance and verdict, and return the status and the tally."""
    board, net = boards[0], nets[0]
    load(board, shape[0], shape[1], shape[2], codes)
    add_lines(board, lines)
    net.budget = budget
    status = count_all(board, net, arena, use_total) if follow_single_clues(board) else CONFLICT
    if status == OVER_BUDGET and may_estimate:
        net.budget = max(budget, ESTIMATE_BUDGET_A_SPOT * board.spots)
        status = CONFLICT if estimate(board, net, arena, use_total) == CONFLICT else IMPRECISE
    if status in (EXACT, IMPRECISE):
        _write(board, net, chances, verdicts)
    on_rest = net.rest_mines if use_total else -1  # without the total, REST may hold any number
    return status, (
        net.mass,
        net.exponent,
        net.tilt,
        board.mines_left - on_rest,
        net.size[REST],
        on_rest,
    )


@inline
def _write(board: Board, net: Network, chances: Floats, verdicts: Ints) -> None:
    for row in range(board.rows):
        first = spot_of(board, row, 0)
        for col in range(board.cols):
            chances[row, col], verdicts[row, col] = np.nan, UNKNOWN
            if board.known[first + col] == UNKNOWN:
                box = net.box_of[first + col]
                chances[row, col], verdicts[row, col] = net.chance[box], net.verdict[box]
    for at in range(board.settled_count):
        spot = board.settled[at]
        row, col = spot // board.stride - 1, spot % board.stride - 1
        chances[row, col], verdicts[row, col] = board.known[spot] == MINE, board.known[spot]


@entry
def ask(
    boards: Records[Board],
    nets: Records[Network],
    arena: Arena,
    question: int,
    spot: int,
    clues: Ints,
    count: int,
) -> int:
    """Put a question to the loaded board, of which no cell is settled but by ASSUME_MINE.

    One kernel takes every question, so that the code under them is compiled once.
    """
    board, net = boards[0], nets[0]
    if question == ASSUME_MINE:
        settle(board, spot, 1)
        return MINE
    if question == FIND_FEW:
        return find_few(board, net, arena, spot, count, clues)
    choose(net, clues, count)
    status = count_chosen(board, net, arena, question == JUDGE_WITH_TOTAL)
    if status == CONFLICT:
        return NO_LAYOUT
    return UNKNOWN if status == OVER_BUDGET else net.verdict[net.box_of[spot]]


@entry
def load_bare(
    boards: Records[Board],
    nets: Records[Network],
    codes: bytes,
    lines: Ints,
    shape: tuple[int, int, int],
    budget: int,
) -> None:
    load(boards[0], shape[0], shape[1], shape[2], codes)
    add_lines(boards[0], lines)
    nets[0].budget = budget
