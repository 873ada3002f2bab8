"""Carry a count's verdicts back to the board."""

from minogram.solver.kernels.board import MINE, UNKNOWN, Board, settle
from minogram.solver.kernels.compiler import kernel
from minogram.solver.kernels.workspace import REST, Network


@kernel
def settle_verdicts(board: Board, net: Network) -> int:
    """Settle every cell that the latest count proved, and return how many there were."""
    before = board.unknown
    for at in range(net.frontier_count):
        spot = net.frontier[at]
        if net.verdict[net.box_of[spot]] != UNKNOWN:
            settle(board, spot, net.verdict[net.box_of[spot]] == MINE)
    if net.size[REST] and net.verdict[REST] != UNKNOWN:
        for spot in range(board.spots):
            if board.known[spot] == UNKNOWN and net.box_of[spot] == REST:
                settle(board, spot, net.verdict[REST] == MINE)
    return before - board.unknown
