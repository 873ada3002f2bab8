"""The opening book: where to make a first reveal that the rules protect."""

from minogram.solver.kernels.board import Board, spot_of
from minogram.solver.kernels.compiler import inline
from minogram.solver.kernels.layout import ZERO_OPENING

_DENSE = 0.18


@inline
def opening_spot(board: Board, opening: int) -> int:
    """A corner is the likeliest cell to be empty. A cell sure to be empty opens more further in."""
    if opening != ZERO_OPENING:
        return spot_of(board, 0, 0)
    inset = 3 if board.mines_left > _DENSE * board.unknown else 2
    return spot_of(board, min(inset, board.rows // 2), min(inset, board.cols // 2))
