"""Dead cells and unavoidable 50/50s, seen by comparing sets of neighbours.

A set of nearby cells is a word with a bit for each cell of an 8 × 8 window.
"""

import numpy as np

from minogram.rules.grid import EIGHT_WAYS
from minogram.solver.kernels.board import NUMBER, UNKNOWN, Board
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.workspace import Network

_SHIFTS = np.array([8 * down + right + 9 for down, right in EIGHT_WAYS])
_STILL = 9  # the shift of the cell itself
_SETS = np.array(
    [sum(1 << int(_SHIFTS[way]) for way in range(8) if ways >> way & 1) for ways in range(256)]
)


@inline
def _with_neighbours(board: Board, spot: int) -> int:
    return int(_SETS[board.around[spot]]) | 1 << _STILL


@inline
def is_dead(board: Board, spot: int) -> bool:
    """Whether the cell can plainly show only one number, and so can tell nothing.

    That is so when it has no unknown neighbour, or it and they are just what some number counts.
    """
    own = _with_neighbours(board, spot) << _STILL
    for way in range(8):
        near = spot + board.steps[way]
        if _SETS[board.around[near]] << _SHIFTS[way] == own and board.clue[near] == NUMBER:
            return True
    return board.around[spot] == 0


@kernel
def find_fifty_fifty(board: Board, net: Network) -> int:
    """One of two cells that nothing can ever tell apart and that are not both mines, or 0.

    One of them has to be guessed some time at the same risk, and its number may help now.
    """
    for at in range(net.line_boxes, net.frontier_count):
        spot = net.frontier[at]
        box = net.box_of[spot]
        if net.size[box] > 1 and _holds_one_at_most(net, box):
            own = _with_neighbours(board, spot) << _STILL
            for way in range(4, 8):
                twin = spot + board.steps[way]
                is_boxed = board.known[twin] == UNKNOWN and net.box_of[twin] == box
                if is_boxed and _with_neighbours(board, twin) << _SHIFTS[way] == own:
                    return spot
    return 0


@inline
def _holds_one_at_most(net: Network, box: int) -> bool:
    for at in range(net.tie_count[box]):
        tie = net.ties_of[box, at]
        if net.kind[tie] == NUMBER and net.need[tie] == 1:
            return True
    return False
