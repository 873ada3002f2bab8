"""Dead cells and unavoidable 50/50s, seen by comparing sets of neighbours.

A set of nearby cells is a word with a bit for each cell of an 8 × 8 window.
"""

from minogram.jit import constants, inline, kernel
from minogram.rules.grid import EIGHT_WAYS
from minogram.solver.kernels.board import NUMBER, UNKNOWN, SolverBoard
from minogram.solver.kernels.workspace import Network

_SHIFTS = constants(8 * down + right + 9 for down, right in EIGHT_WAYS)
_STILL = 9  # the shift of the cell itself
_SETS = constants(
    sum(1 << _SHIFTS[way] for way in range(8) if ways >> way & 1) for ways in range(256)
)


@inline
def _with_neighbours(board: SolverBoard, spot: int) -> int:
    return _SETS[board.around[spot]] | 1 << _STILL


@inline
def must_show_question(board: SolverBoard, spot: int) -> bool:
    """Whether a covered cell is on a clue line and beside a known mine."""
    return board.on_line[spot] != 0 and board.need[spot] < 0


@inline
def is_dead(board: SolverBoard, spot: int) -> bool:
    """Whether the cell can plainly show only one number, and so can tell nothing.

    That is so when it has no unknown neighbour, or it and they are just what some number counts.
    """
    if must_show_question(board, spot):
        return True
    own = _with_neighbours(board, spot) << _STILL
    for way in range(8):
        near = spot + board.steps[way]
        if _SETS[board.around[near]] << _SHIFTS[way] == own and board.clue[near] == NUMBER:
            return True
    return board.around[spot] == 0


@kernel
def find_fifty_fifty(board: SolverBoard, net: Network) -> int:
    """One of two cells that nothing can ever tell apart and that are not both mines, or 0.

    One of them has to be guessed some time at the same risk, and its number may help now.
    """
    for at in range(net.lines.boxes, net.boxes.frontier_count):
        spot = net.boxes.frontier[at]
        box = net.boxes.of_spot[spot]
        if net.boxes.size[box] > 1 and _holds_one_at_most(net, box):
            own = _with_neighbours(board, spot) << _STILL
            for way in range(4, 8):
                twin = spot + board.steps[way]
                is_boxed = board.known[twin] == UNKNOWN and net.boxes.of_spot[twin] == box
                if is_boxed and _with_neighbours(board, twin) << _SHIFTS[way] == own:
                    return spot
    return 0


@inline
def _holds_one_at_most(net: Network, box: int) -> bool:
    for at in range(net.boxes.tie_count[box]):
        tie = net.boxes.ties[box, at]
        if net.ties.kind[tie] == NUMBER and net.ties.need[tie] == 1:
            return True
    return False
