"""Settle the cells that one clue decides alone."""

from minogram.jit import inline, kernel, unsigned
from minogram.jit.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import SOME, UNKNOWN, SolverBoard, settle
from minogram.solver.kernels.lines import CAN_BE_MINE, CAN_BE_SAFE, cost_of_trace, line_spot, trace
from minogram.solver.kernels.meter import Meter, charge, is_spent


@kernel
def follow_single_clues(board: SolverBoard, meter: Meter) -> bool:
    """Go on until no clue decides anything. False if a clue cannot be met.

    Once the meter is spent, the lines are left out.
    """
    while True:
        if not follow_numbers(board):
            return False
        before = board.unknown
        for line in range(board.lines):
            if not is_spent(meter) and not _follow_line(board, meter, line):
                return False
        if board.unknown == before:
            return True


@kernel
def follow_numbers(board: SolverBoard) -> bool:
    """As `follow_single_clues`, but without the lines, which cost more."""
    while board.queued:
        board.queued -= 1
        spot = unsigned(board.queue[unsigned(board.queued)])
        need, ways = board.need[spot], board.around[spot]
        if need <= 0 and board.clue[spot] == SOME:
            continue
        if need < 0 or need > count_bits(ways):
            return False
        if need == 0 or need == count_bits(ways):
            _settle_ways(board, board.queue[board.queued], ways, need > 0)
    return True


@inline
def _settle_ways(board: SolverBoard, spot: int, ways: int, mined: int) -> None:
    """Settle the neighbours of `spot` that have their bit in `ways`."""
    while ways:
        settle(board, spot + board.steps[lowest_bit(ways)], mined)
        ways &= ways - 1


@kernel
def _follow_line(board: SolverBoard, meter: Meter, line: int) -> bool:
    charge(meter, 10 + board.line_length[line])
    unknown = 0
    for at in range(board.line_length[line] if board.line_unknown[line] else 0):
        unknown += board.known[line_spot(board, line, at)] == UNKNOWN
    if unknown == board.line_unknown[line]:
        return True
    charge(meter, cost_of_trace(board, line))
    if not trace(board, line):
        return False
    for at in range(board.line_length[line]):
        spot, values = line_spot(board, line, at), board.values[at]
        if board.known[spot] == UNKNOWN and values != CAN_BE_SAFE | CAN_BE_MINE:
            settle(board, spot, values == CAN_BE_MINE)
            unknown -= 1
    board.line_unknown[line] = unknown
    return True
