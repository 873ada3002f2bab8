"""Settle the cells that one clue decides alone."""

from minogram.solver.kernels.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import SOME, UNKNOWN, Board, settle
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.lines import CAN_BE_MINE, CAN_BE_SAFE, line_spot, trace


@kernel
def follow_single_clues(board: Board) -> bool:
    """Go on until no clue decides anything. False if a clue cannot be met."""
    while True:
        if not follow_numbers(board):
            return False
        before = board.unknown
        for line in range(board.lines):
            if not _follow_line(board, line):
                return False
        if board.unknown == before:
            return True


@kernel
def follow_numbers(board: Board) -> bool:
    """As `follow_single_clues`, but without the lines, which cost more."""
    while board.queued:
        board.queued -= 1
        spot = board.queue[board.queued]
        need, ways = board.need[spot], board.around[spot]
        if need <= 0 and board.clue[spot] == SOME:
            continue
        if need < 0 or need > count_bits(ways):
            return False
        if need == 0 or need == count_bits(ways):
            _settle_ways(board, spot, ways, need > 0)
    return True


@inline
def _settle_ways(board: Board, spot: int, ways: int, mined: int) -> None:
    """Settle the neighbours of `spot` that have their bit in `ways`."""
    while ways:
        settle(board, spot + board.steps[lowest_bit(ways)], mined)
        ways &= ways - 1


@kernel
def _follow_line(board: Board, line: int) -> bool:
    unknown = 0
    for at in range(board.line_length[line]):
        unknown += board.known[line_spot(board, line, at)] == UNKNOWN
    if unknown == board.line_unknown[line]:
        return True
    if not trace(board, line):
        return False
    for at in range(board.line_length[line]):
        spot, values = line_spot(board, line, at), board.values[at]
        if board.known[spot] == UNKNOWN and values != CAN_BE_SAFE | CAN_BE_MINE:
            settle(board, spot, values == CAN_BE_MINE)
            unknown -= 1
    board.line_unknown[line] = unknown
    return True
