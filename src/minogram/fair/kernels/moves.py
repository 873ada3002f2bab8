"""Move mines about the places that a play has shown to matter, and take the moves back."""

from minogram.fair.kernels.trial import TrialMemory
from minogram.jit import inline, kernel
from minogram.solver.kernels.board import (
    BORDER,
    MINE,
    OPEN,
    UNKNOWN,
    SolverBoard,
    SpotInts,
    spot_at,
)
from minogram.solver.kernels.layout import Setup, change, is_spared
from minogram.solver.kernels.stream import StreamState, below

_CELLS_A_MOVE = 1500  # a large board is stuck in many places, so several mines move at once
_PICKS = 40
_MOST_CLEARED = 3


class Moves:
    stream: StreamState
    places: SpotInts  # where to move mines, in the layout that is kept
    place_count: int
    moved_from: SpotInts
    moved_to: SpotInts
    count: int
    plays: int  # of the steered search, for this deal


@kernel
def note_where_stuck(board: SolverBoard, moves: Moves) -> None:
    """The places are the unknown cells beside known ones."""
    moves.place_count = 0
    for spot in range(board.spots):
        if board.known[spot] == UNKNOWN:
            beside_known = False
            for way in range(8):
                beside_known |= board.known[spot + board.steps[way]] in (OPEN, MINE)
            moves.places[moves.place_count] = spot
            moves.place_count += beside_known


@kernel
def keep_by_lines(board: SolverBoard, moves: Moves) -> None:
    """Keep only the places on or beside a clue line, if there are any."""
    kept = 0
    for at in range(moves.place_count):
        spot, by_line = moves.places[at], 0
        for way in range(8):
            by_line |= board.on_line[spot + board.steps[way]]
        if by_line:
            moves.places[kept], kept = spot, kept + 1
    moves.place_count = kept or moves.place_count


@kernel
def note_late_cells(board: SolverBoard, moves: Moves, since: int) -> None:
    """The places are the cells from `since` on in the play; with clue lines, those on them."""
    moves.place_count = 0
    for at in range(since, board.settled_count):
        spot = moves.places[moves.place_count] = board.settled[at]
        moves.place_count += board.on_line[spot] or not board.lines or at == since


@kernel
def move_away(trying: TrialMemory, moves: Moves, setup: Setup, first: int) -> None:
    """Move a mine from about one of the places to a random cell."""
    cells = setup.rows * setup.cols
    moves.count = 0
    for _ in range(_PICKS * (1 + cells // _CELLS_A_MOVE)):
        source = _near_a_place(trying.board, moves)
        target = spot_at(trying.board, below(moves.stream, cells))
        _move(trying, moves, setup.opening, first, source, target)
        if moves.count > min(cells // _CELLS_A_MOVE, moves.place_count // 8):
            return


@kernel
def move_in(trying: TrialMemory, moves: Moves, setup: Setup, first: int) -> None:
    """Move a mine from a random cell to about one of the places."""
    board = trying.board
    moves.count = 0
    for _ in range(_PICKS):
        target = _near_a_place(board, moves)
        source = spot_at(board, below(moves.stream, setup.rows * setup.cols))
        if board.known[target] != BORDER:
            _move(trying, moves, setup.opening, first, source, target)
        if moves.count:
            return


@kernel
def open_up(trying: TrialMemory, moves: Moves, setup: Setup, first: int) -> None:
    """Make a `?` about one of the places an empty cell. Only those let a play across a line."""
    layout, board = trying.layout, trying.board
    moves.count = 0
    for _ in range(_PICKS):
        spot = _near_a_place(board, moves)
        if (
            board.on_line[spot]
            and not layout.mined[spot]
            and 0 < layout.number[spot] <= _MOST_CLEARED
        ):
            for way in range(8):
                target = spot_at(board, below(moves.stream, setup.rows * setup.cols))
                _move(trying, moves, setup.opening, first, spot + board.steps[way], target)
            return


@inline
def take_back(trying: TrialMemory, moves: Moves) -> None:
    for move in range(moves.count):
        change(trying.layout, trying.board, moves.moved_from[move], 1)
        change(trying.layout, trying.board, moves.moved_to[move], -1)


@inline
def _near_a_place(board: SolverBoard, moves: Moves) -> int:
    place, way = moves.places[below(moves.stream, moves.place_count)], below(moves.stream, 12)
    return place + (board.steps[way] if way < 8 else 0)


@inline
def _move(
    trying: TrialMemory, moves: Moves, opening: int, first: int, source: int, target: int
) -> None:
    """It does nothing unless the source has a mine, and the target may take one."""
    layout, board = trying.layout, trying.board
    if layout.mined[source] > layout.mined[target] + is_spared(board, opening, first, target):
        change(layout, board, source, -1)
        change(layout, board, target, 1)
        moves.moved_from[moves.count], moves.moved_to[moves.count] = source, target
        moves.count += 1
