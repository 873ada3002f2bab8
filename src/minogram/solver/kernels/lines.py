"""A line clue as an automaton that reads the line's cells in order.

The pattern of `2 1` is `* . . * . *`. A place in the pattern is the last sign matched; each `*`
matches a run of mines, and the border stands in for a mine at both ends. The automaton is
deterministic, so each layout of the line is exactly one path through it.
"""

from minogram.jit import Ints, inline, kernel
from minogram.jit.bits import bit_length, lowest_bit
from minogram.solver.kernels.board import MINE, OPEN, SAFE, UNKNOWN, SolverBoard, spot_of

CAN_BE_SAFE, CAN_BE_MINE = 1, 2
_BLOCK, _GAP, _END = range(3)  # a block matches a safe cell (0), and a gap a mine (1)
_DEAD, _CAN_FINISH, ON_A_PATH = range(3)
_WORD_PLACES = 62


@kernel
def add_lines(board: SolverBoard, packed: Ints) -> None:
    """Add clues packed as their count, then each one's axis, index, block count and blocks."""
    at = 1
    for _ in range(packed[0]):
        line = add_line(board, packed[at], packed[at + 1])
        for block in range(packed[at + 2]):
            add_block(board, line, packed[at + 3 + block])
        at += 3 + packed[at + 2]


@kernel
def add_line(board: SolverBoard, is_column: int, index: int) -> int:
    """Add a line that has no blocks yet."""
    line = board.lines
    board.lines += 1
    board.line_start[line] = spot_of(board, index * (1 - is_column), index * is_column)
    board.line_step[line] = board.stride if is_column else 1
    board.line_length[line] = board.rows if is_column else board.cols
    board.line_unknown[line] = -1
    board.pattern[line, 0], board.pattern[line, 1] = _GAP, _END
    board.pattern_length[line] = 1
    for at in range(board.line_length[line]):
        board.on_line[line_spot(board, line, at)] = 1
    return line


@kernel
def add_block(board: SolverBoard, line: int, length: int) -> None:
    first = board.pattern_length[line]
    for place in range(first, first + length):
        board.pattern[line, place] = _BLOCK
    board.pattern[line, first + length], board.pattern[line, first + length + 1] = _GAP, _END
    board.pattern_length[line] += length + 1


@inline
def line_spot(board: SolverBoard, line: int, at: int) -> int:
    return board.line_start[line] + at * board.line_step[line]


@inline
def advance(board: SolverBoard, line: int, place: int, mined: int) -> int:
    """The place after reading one cell, or -1 if the pattern has no such cell next."""
    if mined and board.pattern[line, place] == _GAP:
        return place
    return place + 1 if board.pattern[line, place + 1] == mined else -1


@kernel
def trace(board: SolverBoard, line: int) -> bool:
    """Leave what each cell can be in `values`. False if no path fits the known cells."""
    if board.pattern_length[line] <= _WORD_PLACES:
        return _trace_in_words(board, line, False)
    return trace_paths(board, line)


@kernel
def trace_paths(board: SolverBoard, line: int) -> bool:
    """As `trace`, and it marks the paths too.

    Before cell `at`, the places on a path are marked in `reach`, and lie from `lowest[at]` to
    `highest[at]`.
    """
    cells, last = board.line_length[line] + 1, board.pattern_length[line] - 1
    slack = cells - last
    if last < _WORD_PLACES:
        return _trace_in_words(board, line, True)
    board.reach[cells, last] = _CAN_FINISH
    for at in range(cells - 1, -1, -1):
        for place in range(max(0, at - slack), min(at, last) + 1):
            ways = _next_place(board, line, at, place, 0), _next_place(board, line, at, place, 1)
            board.reach[at, place] = _CAN_FINISH if max(ways) >= 0 else _DEAD
    if board.reach[0, 0] == _DEAD:
        return False
    board.reach[0, 0] = ON_A_PATH
    board.lowest[0] = board.highest[0] = 0
    for at in range(cells):
        _extend_paths(board, line, at)
    return True


@inline
def _trace_in_words(board: SolverBoard, line: int, marks: bool) -> bool:
    """The same for a short pattern, whose places are the bits of one word."""
    cells, last = board.line_length[line] + 1, board.pattern_length[line] - 1
    gaps, places = 0, 1 << last
    for place in range(last + 1):
        gaps |= board.pattern[line, place] << place
    for at in range(cells - 1, -1, -1):
        known = board.known[line_spot(board, line, at)]
        by_mine = places & gaps * (known not in (SAFE, OPEN))
        by_safe = places & ~gaps * (known in (UNKNOWN, SAFE, OPEN))
        board.can_finish[at], places = by_mine | by_safe, by_mine | (by_mine | by_safe) >> 1
    places &= 1
    for at in range(cells + 1 if places else 0):
        if marks:
            board.lowest[at], board.highest[at] = lowest_bit(places), bit_length(places) - 1
            for place in range(max(0, at + last - cells), min(at, last) + 1):
                board.reach[at, place] = ON_A_PATH * (places >> place & 1)
        if at < cells:
            places = (places & gaps | places << 1) & board.can_finish[at]
            board.values[at] = CAN_BE_MINE * (places & gaps != 0) + (places & ~gaps != 0)
    return places != 0


@inline
def cost_of_trace(board: SolverBoard, line: int) -> int:
    length, signs = board.line_length[line], board.pattern_length[line]
    return 20 * length + 8 * signs * (length + 3 - signs)


@inline
def _extend_paths(board: SolverBoard, line: int, at: int) -> None:
    values, lowest, highest = 0, board.pattern_length[line], 0
    for place in range(board.lowest[at], board.highest[at] + 1):
        if board.reach[at, place] == ON_A_PATH:
            for mined in range(2):
                after = _next_place(board, line, at, place, mined)
                if after >= 0:
                    board.reach[at + 1, after] = ON_A_PATH
                    values |= CAN_BE_MINE if mined else CAN_BE_SAFE
                    lowest, highest = min(lowest, after), max(highest, after)
    board.values[at], board.lowest[at + 1], board.highest[at + 1] = values, lowest, highest


@inline
def _next_place(board: SolverBoard, line: int, at: int, place: int, mined: int) -> int:
    """As `advance`, but also -1 if the cell is known otherwise or the line could not end."""
    known = board.known[line_spot(board, line, at)]
    if known != UNKNOWN and (known in (SAFE, OPEN)) == mined:
        return -1
    after = advance(board, line, place, mined)
    signs_left = board.pattern_length[line] - 1 - after
    if after < 0 or signs_left > board.line_length[line] - at:
        return -1
    return after if board.reach[at + 1, after] != _DEAD else -1


@kernel
def run_on(board: SolverBoard, line: int, at: int, place: int, mined: int) -> tuple[int, int]:
    """Read cell `at` as `mined`, then the known cells after it: the next cell and the place there.

    The place is -1 if no traced path goes that way.
    """
    place = _next_place(board, line, at, place, mined)
    at += 1
    while at < board.line_length[line] and board.known[line_spot(board, line, at)] != UNKNOWN:
        if place >= 0:
            place = advance(board, line, place, board.known[line_spot(board, line, at)] == MINE)
        at += 1
    return at, place
