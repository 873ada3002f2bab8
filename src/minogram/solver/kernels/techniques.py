"""Find the steps of one technique. A clue is named by its spot, or as `~line`.

Each search takes it that no easier technique has a step left. Two lines, or two `?`, then settle
nothing together, and two numbers settle none of the cells that they share.
"""

from minogram.jit import constants, inline, kernel, wide
from minogram.jit.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import (
    MINE,
    NUMBER,
    SAFE,
    SOME,
    UNKNOWN,
    AlongLine,
    SolverBoard,
    SpotBytes,
    SpotInts,
    is_live,
    row_of,
)
from minogram.solver.kernels.boxes import choose_every_clue
from minogram.solver.kernels.lines import (
    CAN_BE_MINE,
    CAN_BE_SAFE,
    cost_of_trace,
    line_spot,
    trace,
)
from minogram.solver.kernels.meter import charge, is_spent
from minogram.solver.kernels.workspace import Network

FULL_NUMBER, SATISFIED_NUMBER, EXACT_FIT, OVERLAP, ANCHOR, LAST_CELL = range(6)
SUBSET, DIFFERENCE, QUESTION_AND_NUMBER = range(6, 9)
LINE_FEEDS_NUMBER, NUMBER_STEERS_LINE, QUESTION_STEERS_LINE, CHAIN, MINE_COUNT = range(9, 14)
_ANY = -1

# The ways that lead onto a row from above it, on it and below it; then the same for a column.
_ONTO_LINE = constants([0b11100000, 0b00011000, 0b00000111, 0b10010100, 0b01000010, 0b00101001])
# Each set of ways as a patch of a board of 8 × 8 bits, on which two clues' cells can be compared.
_PATCHES = constants(w & 7 | (w & 8) << 5 | (w & 16) << 6 | w >> 5 << 16 for w in range(256))


class Findings:
    """The cells that steps have been found for, in order, each with its one or two clues."""

    count: int
    spots: SpotInts
    mined: SpotBytes
    techniques: SpotBytes
    first_clues: SpotInts
    second_clues: SpotInts  # 0 for none
    places: SpotInts  # by spot; one that leads elsewhere is stale, so `count = 0` forgets all
    sought: int  # the technique of the search in hand
    enough: int  # a count at which a search of two clues may stop, or 0
    values: AlongLine


@kernel
def find_steps(board: SolverBoard, net: Network, found: Findings, technique: int) -> bool:
    """Add the new cells that a technique of one or two clues settles. False if there are none."""
    before, found.sought = found.count, technique
    if technique <= SATISFIED_NUMBER:
        _by_numbers(board, net, found)
    elif technique == LAST_CELL or SUBSET <= technique <= QUESTION_AND_NUMBER:
        _by_cells(board, net, found)
    else:
        for line in range(board.lines):
            if technique <= OVERLAP:
                _by_bare_line(board, net, found, line)
            elif technique == ANCHOR:
                _by_line(board, net, found, line)
            else:
                _by_line_and_cells(board, net, found, line)
    return found.count > before


@kernel
def find_by_pair(board: SolverBoard, net: Network, found: Findings, cell: int, other: int) -> None:
    """Add all that two clues settle, of which the first is no line."""
    found.sought = _ANY
    if other < 0:
        _by_line_and_cell(board, net, found, ~other, cell)
    else:
        _by_two_cells(board, found, cell, other)
        _by_two_cells(board, found, other, cell)


@kernel
def _note(found: Findings, spot: int, mined: int, first: int, second: int) -> None:
    if found.places[spot] >= found.count or found.spots[found.places[spot]] != spot:
        at = found.places[spot] = found.count
        found.spots[at], found.mined[at], found.techniques[at] = spot, mined, found.sought
        found.first_clues[at], found.second_clues[at] = first, second
        found.count += 1


@kernel
def _note_ways(
    board: SolverBoard, found: Findings, clue: int, ways: int, mined: int, second: int
) -> None:
    while ways:
        _note(found, clue + board.steps[lowest_bit(ways)], mined, clue, second)
        ways &= ways - 1


@inline
def _by_numbers(board: SolverBoard, net: Network, found: Findings) -> None:
    charge(net.meter, 10 * board.queued)
    mined = int(found.sought == FULL_NUMBER)
    for at in range(board.queued):
        clue = board.queue[at]
        ways = board.around[clue]
        if board.clue[clue] == NUMBER and board.need[clue] == count_bits(ways) * mined:
            _note_ways(board, found, clue, ways, mined, 0)
    board.queued *= mined  # both kinds of number have now seen the queue


@kernel
def _by_cells(board: SolverBoard, net: Network, found: Findings) -> None:
    choose_every_clue(board, net)
    charge(net.meter, 60 * net.question.clue_count)
    clues, nearest = net.question.clues, 0
    for at in range(net.question.clue_count):
        own = clues[at]
        if found.sought == LAST_CELL:
            if board.clue[own] == SOME and count_bits(board.around[own]) == 1:
                _note_ways(board, found, own, board.around[own], 1, 0)
        elif board.clue[own] == NUMBER and (
            found.sought != QUESTION_AND_NUMBER or board.need[own] == 1
        ):
            while clues[nearest] < own - 2 * board.stride - 2:
                nearest += 1
            for near in range(nearest, net.question.clue_count):
                if clues[near] > own + 2 * board.stride + 2:
                    break
                if (board.clue[clues[near]] == SOME) == (found.sought == QUESTION_AND_NUMBER):
                    _by_two_cells(board, found, own, clues[near])
            if 0 < found.enough <= found.count:
                return


@inline
def _by_two_cells(board: SolverBoard, found: Findings, own: int, other: int) -> None:
    """The cells of `own`, if it is a number, that `other` does not touch."""
    down = row_of(board, other) - row_of(board, own)
    right = other - own - down * board.stride
    if max(abs(down), abs(right)) > 2 or board.clue[own] != NUMBER:
        return
    cells = _PATCHES[board.around[own]] << 18
    others = _PATCHES[board.around[other]] << 18 + 8 * down + right
    rest, apart = cells & ~others, count_bits(others & ~cells)
    is_number, more = board.clue[other] == NUMBER, board.need[own] - board.need[other]
    mined = is_number & (more == count_bits(rest))
    if (rest != 0) & (mined | (more + apart == 0)):
        technique = (DIFFERENCE if apart else SUBSET) if is_number else QUESTION_AND_NUMBER
        ways = rest >> 18 & 7 | rest >> 23 & 8 | rest >> 24 & 16 | rest >> 29 & 224
        if found.sought in (technique, _ANY):
            _note_ways(board, found, own, ways, mined, other)


@inline
def _by_bare_line(board: SolverBoard, net: Network, found: Findings, line: int) -> None:
    """A block covers what it covers both when pushed to the line's start and to its end."""
    length, signs, run = board.line_length[line], board.pattern_length[line], 0
    spare = length + 2 - signs if signs > 1 else 0
    charge(net.meter, 4 * length)
    if (spare == 0) == (found.sought == EXACT_FIT):
        for at in range(length):
            run = run + 1 if at + 1 < signs and board.pattern[line, at + 1] == 0 else 0
            if board.known[line_spot(board, line, at)] == UNKNOWN and (run > spare or not spare):
                _note(found, line_spot(board, line, at), run == 0, ~line, 0)


@inline
def _by_line(board: SolverBoard, net: Network, found: Findings, line: int) -> None:
    unknown = 0
    for at in range(board.line_length[line]):
        unknown += board.known[line_spot(board, line, at)] == UNKNOWN
    if unknown and unknown != board.line_unknown[line] and _traced(board, net, line):
        board.line_unknown[line] = unknown
        for at in range(board.line_length[line]):
            spot, values = line_spot(board, line, at), board.values[at]
            if board.known[spot] == UNKNOWN and values != CAN_BE_SAFE | CAN_BE_MINE:
                _note(found, spot, values == CAN_BE_MINE, ~line, 0)


@inline
def _traced(board: SolverBoard, net: Network, line: int) -> bool:
    charge(net.meter, cost_of_trace(board, line))
    return not is_spent(net.meter) and trace(board, line)


@kernel
def _by_line_and_cells(board: SolverBoard, net: Network, found: Findings, line: int) -> None:
    """A clue with only one unknown cell on the line can have it either way, and so says nothing."""
    is_column = board.line_step[line] != 1
    kind = SOME if found.sought == QUESTION_STEERS_LINE else NUMBER
    charge(net.meter, 6 * board.line_length[line])
    for at in range(board.line_length[line] if board.line_unknown[line] else 0):
        for side in range(3):
            clue = line_spot(board, line, at) + (side - 1) * (1 if is_column else board.stride)
            onto = board.around[clue] & _ONTO_LINE[3 * is_column + side]
            if onto & onto - 1 and board.clue[clue] == kind and is_live(board, clue):
                _by_line_and_cell(board, net, found, line, clue)
        if 0 < found.enough <= found.count:
            return


@kernel
def _by_line_and_cell(
    board: SolverBoard, net: Network, found: Findings, line: int, clue: int
) -> None:
    onto = _ways_onto(board, line, clue)
    off, need = board.around[clue] & ~onto, wide(board.need[clue])
    least, most = need - count_bits(off), need if board.clue[clue] == NUMBER else 3
    feeds = off != 0 and found.sought in (LINE_FEEDS_NUMBER, _ANY)
    steers = (least > 0 or most < count_bits(onto)) and found.sought != LINE_FEEDS_NUMBER
    counts = _fit(board, net, found, line, (clue, onto), (least, most)) if feeds or steers else 0
    only = lowest_bit(counts) if count_bits(counts) == 1 else 9
    if feeds and board.clue[clue] == NUMBER and only in (least, need):
        _note_ways(board, found, clue, off, only == least, ~line)
    for at in range(board.line_length[line] if steers and counts else 0):
        spot, values = line_spot(board, line, at), found.values[at]
        if board.known[spot] == UNKNOWN and values != CAN_BE_SAFE | CAN_BE_MINE:
            _note(found, spot, values == CAN_BE_MINE, clue, ~line)


@inline
def _ways_onto(board: SolverBoard, line: int, clue: int) -> int:
    down = row_of(board, clue) - row_of(board, board.line_start[line])
    right = clue - board.line_start[line] - down * board.stride
    return board.around[clue] & _ONTO_LINE[1 + down if board.line_step[line] == 1 else 4 + right]


@inline
def _fit(
    board: SolverBoard,
    net: Network,
    found: Findings,
    line: int,
    cells: tuple[int, int],
    bounds: tuple[int, int],
) -> int:
    """Try each way to mine the `cells`, a clue and its ways onto the line, within the bounds.

    It gives a bit for each count of mines that fits, and leaves what each cell can be in `values`.
    """
    (clue, onto), counts = cells, 0
    for at in range(board.line_length[line]):
        found.values[at] = 0
    mines = onto
    for _ in range(1 << count_bits(onto)):
        if bounds[0] <= count_bits(mines) <= bounds[1]:
            _suppose(board, clue, mines, MINE)
            _suppose(board, clue, onto & ~mines, SAFE)
            if _traced(board, net, line):
                counts |= 1 << count_bits(mines)
                for at in range(board.line_length[line]):
                    found.values[at] |= board.values[at]
        mines = mines - 1 & onto
    _suppose(board, clue, onto, UNKNOWN)
    return 0 if is_spent(net.meter) else counts


@inline
def _suppose(board: SolverBoard, clue: int, ways: int, known: int) -> None:
    while ways:
        board.known[clue + board.steps[lowest_bit(ways)]] = known
        ways &= ways - 1
