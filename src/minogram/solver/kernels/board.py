"""What is known about a position, kept up to date as cells are settled and opened.

A spot is a cell's index in a grid with a border one cell wide, so every cell has eight neighbours
at fixed steps. Step `7 - way` is the opposite of step `way`.
"""

from typing import Annotated

from minogram.jit import Ints, inline, int8, int16, int32, int64, kernel, unsigned
from minogram.jit.bits import count_bits
from minogram.rules.faces import QUESTION
from minogram.rules.grid import MAX_SIDE

MAX_SPOTS = (MAX_SIDE + 2) ** 2
MAX_LINES = 2 * MAX_SIDE
LINE_ROOM = MAX_SIDE + 4
RUN = 32  # a scan for rare spots tests this many at a time, into a word with a bit for each
_RECIPROCAL_BITS = 32

# What is known of a spot. SAFE is proven safe but not yet open.
UNKNOWN, MINE, SAFE, OPEN, BORDER = range(5)
# The clue on a spot: none, a number, or a `?`.
NO_CLUE, NUMBER, SOME = range(3)

SpotBytes = Annotated[Ints, int8, MAX_SPOTS]
SpotInts = Annotated[Ints, int32, MAX_SPOTS]
LineInts = Annotated[Ints, int32, MAX_LINES]
AlongLine = Annotated[Ints, int32, LINE_ROOM]


class SolverBoard:
    rows: int
    cols: int
    stride: int
    per_stride: int  # its reciprocal in fixed point, since dividing is slow
    spots: int
    steps: Annotated[Ints, int64, 8]
    mines_left: int  # among the unknown cells
    unknown: int
    known: SpotBytes
    clue: SpotBytes
    need: SpotBytes  # the clue's number (1 for a `?`, 0 for none), less the known mines around
    around: Annotated[Ints, int16, MAX_SPOTS]  # a bit for each way to an unknown neighbour
    on_line: SpotBytes
    spare: SpotBytes

    queue: Annotated[Ints, int32, 9 * MAX_SPOTS]  # clues that may now decide their cells
    queued: int
    settled: SpotInts  # the cells settled so far, in order
    settled_count: int

    lines: int
    line_start: LineInts
    line_step: LineInts
    line_length: LineInts
    line_unknown: LineInts  # its unknown cells when it was last followed
    pattern: Annotated[Ints, int8, MAX_LINES, LINE_ROOM]
    pattern_length: LineInts

    # What `lines.trace` found for the latest line.
    reach: Annotated[Ints, int8, LINE_ROOM, LINE_ROOM]
    lowest: AlongLine
    highest: AlongLine
    values: AlongLine
    can_finish: Annotated[Ints, int64, LINE_ROOM]


@inline
def spot_of(board: SolverBoard, row: int, col: int) -> int:
    return (row + 1) * board.stride + col + 1


@inline
def row_of(board: SolverBoard, spot: int) -> int:
    """The spot's row, counting the border as row 0."""
    return spot * board.per_stride >> _RECIPROCAL_BITS


@inline
def index_of(board: SolverBoard, spot: int) -> int:
    """The spot's cell, as its place in reading order."""
    return spot - 2 * row_of(board, spot) - board.cols - 1


@inline
def spot_at(board: SolverBoard, index: int) -> int:
    return spot_of(board, index // board.cols, index % board.cols)


@kernel
def clear(board: SolverBoard, rows: int, cols: int, mines: int) -> None:
    """Start a board on which every cell is hidden."""
    frame(board, rows, cols)
    for row in range(rows):
        first = spot_of(board, row, 0)
        for col in range(cols):
            board.known[first + col] = UNKNOWN
    survey(board, mines)


@kernel
def frame(board: SolverBoard, rows: int, cols: int) -> None:
    board.rows, board.cols, board.stride = rows, cols, cols + 2
    board.spots = (rows + 2) * board.stride
    board.per_stride = (1 << _RECIPROCAL_BITS) // board.stride + 1
    board.queued = board.settled_count = board.lines = 0
    for way in range(8):
        place = way + (way >= 4)
        board.steps[way] = (place // 3 - 1) * board.stride + place % 3 - 1
    for spot in range(board.spots):
        board.known[spot] = BORDER
        board.clue[spot] = board.need[spot] = board.around[spot] = board.on_line[spot] = 0


@kernel
def survey(board: SolverBoard, mines: int) -> None:
    """Count the unknown cells and known mines, in all and around each spot."""
    first, span = board.stride + 1, board.spots - 2 * board.stride - 2
    unknown = exposed = 0
    for spot in range(board.spots):
        unknown += board.known[spot] == UNKNOWN
        exposed += board.known[spot] == MINE
    board.unknown, board.mines_left = unknown, mines - exposed
    for way in range(8):  # slices let these loops run on many spots at a time
        near = board.known[first + board.steps[way] :]
        around, need = board.around[first:], board.need[first:]
        for at in range(span):
            around[at] |= (near[at] == UNKNOWN) << way
        for at in range(span if exposed else 0):
            need[at] -= near[at] == MINE


@kernel
def copy(source: SolverBoard, board: SolverBoard) -> None:
    """Make `board` know what `source` does, with no record of how."""
    board.rows, board.cols, board.stride = source.rows, source.cols, source.stride
    board.spots, board.lines, board.per_stride = source.spots, source.lines, source.per_stride
    board.mines_left, board.unknown = source.mines_left, source.unknown
    board.queued = board.settled_count = 0
    _copy_items(source.steps, board.steps, 8)
    _copy_items(source.known, board.known, source.spots)
    _copy_items(source.clue, board.clue, source.spots)
    _copy_items(source.need, board.need, source.spots)
    _copy_items(source.around, board.around, source.spots)
    _copy_items(source.on_line, board.on_line, source.spots)
    for line in range(source.lines):
        board.line_start[line] = source.line_start[line]
        board.line_step[line] = source.line_step[line]
        board.line_length[line] = source.line_length[line]
        board.line_unknown[line] = source.line_unknown[line]
        board.pattern_length[line] = source.pattern_length[line]
        for place in range(source.pattern_length[line] + 1):
            board.pattern[line, place] = source.pattern[line, place]


@inline
def _copy_items(source: Ints, target: Ints, count: int) -> None:
    for at in range(count):
        target[at] = source[at]


@inline
def _may_decide(clue: int, need: int, ways: int) -> bool:
    return (clue != NO_CLUE) & ((need <= 0) | (need >= count_bits(ways)))


@inline
def is_live(board: SolverBoard, spot: int) -> bool:
    """Whether the spot has a clue that still says something about unknown cells."""
    at = unsigned(spot)  # spares the check for a negative index, which would keep scans serial
    says = (board.clue[at] == NUMBER) | (board.need[at] > 0)
    return says & (board.around[at] != 0)


@kernel
def settle(board: SolverBoard, spot: int, mined: int) -> None:
    """Record that an unknown cell is a mine (1) or safe (0)."""
    board.known[spot] = MINE if mined else SAFE
    board.unknown -= 1
    board.mines_left -= mined
    board.settled[board.settled_count] = spot
    board.settled_count += 1
    queued, stride = board.queued, board.stride
    for way in range(8):  # `steps` would be read again after each store
        place = way + (way >= 4)
        near = unsigned(spot + (place // 3 - 1) * stride + place % 3 - 1)
        ways, need = board.around[near] & ~(128 >> way), board.need[near] - mined
        board.around[near], board.need[near], board.queue[unsigned(queued)] = ways, need, near
        queued += _may_decide(board.clue[near], need, ways)
    board.queued = queued


@kernel
def show(board: SolverBoard, spot: int, face: int) -> None:
    """Record that a hidden cell is open, and shows 0–8 or QUESTION."""
    at = unsigned(spot)
    if board.known[at] == UNKNOWN:
        settle(board, spot, 0)
    board.known[at] = OPEN
    board.clue[at] = SOME if face == QUESTION else NUMBER
    board.need[at] += 1 if face == QUESTION else face
    board.queue[unsigned(board.queued)] = spot
    board.queued += _may_decide(board.clue[at], board.need[at], board.around[at])
