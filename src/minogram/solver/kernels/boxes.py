"""Turn the chosen clues into boxes and the ties between them."""

from minogram.solver.kernels.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import NUMBER, RUN, UNKNOWN, Board, is_live
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.lines import ON_A_PATH, line_spot, run_on, trace
from minogram.solver.kernels.workspace import (
    CONFLICT,
    EXACT,
    LINK,
    MAX_CHOICES,
    MAX_TIES,
    NO_TIE,
    OVER_BUDGET,
    REST,
    Network,
)


@kernel
def choose_every_clue(board: Board, net: Network) -> None:
    count = 0
    for first in range(0, board.spots, RUN):
        live = 0
        for at in range(min(RUN, board.spots - first)):
            live |= is_live(board, first + at) << at
        while live:
            net.clues[count] = first + lowest_bit(live)
            count, live = count + 1, live & (live - 1)
    net.clue_count, net.line_count = count, board.lines
    for line in range(board.lines):
        net.lines[line] = line


@kernel
def build(board: Board, net: Network) -> int:
    for at in range(net.frontier_count):
        net.box_of[net.frontier[at]] = REST
    net.frontier_count = net.choice_count = 0
    net.boxes, net.ties = 1, 1 + net.clue_count
    for at in range(net.line_count):
        status = _add_line(board, net, net.lines[at])
        if status != EXACT:
            return status
    net.line_boxes = net.boxes - 1
    _split_by_clues(board, net)
    _number_the_boxes(net)
    net.size[REST] = board.unknown - net.frontier_count
    for tie in range(1, net.clue_count + 1):
        if not _add_clue(board, net, tie):
            return CONFLICT
    return EXACT


@inline
def _split_by_clues(board: Board, net: Network) -> None:
    """Leave in `box_of` a group for each cell, shared only by cells that touch the same clues."""
    groups = net.boxes
    net.split_by[REST] = -1
    for at in range(net.clue_count):
        clue = net.clues[at]
        ways = board.around[clue]
        while ways:
            spot = clue + board.steps[lowest_bit(ways)]
            ways &= ways - 1
            group = net.box_of[spot]
            net.frontier[net.frontier_count] = spot
            net.frontier_count += group == REST
            if group == REST or group > net.line_boxes:
                if net.split_by[group] != at:
                    net.split_by[group], net.split_to[group] = at, groups
                    net.split_by[groups] = -1
                    groups += 1
                net.box_of[spot] = net.split_to[group]


@inline
def _number_the_boxes(net: Network) -> None:
    numbered = -2
    for at in range(net.line_boxes, net.frontier_count):
        spot = net.frontier[at]
        group = net.box_of[spot]
        if net.split_by[group] != numbered:
            net.split_by[group], net.split_to[group] = numbered, _new_box(net)
        _put(net, net.split_to[group], spot)


@inline
def _new_box(net: Network) -> int:
    box = net.boxes
    net.boxes += 1
    net.size[box] = net.first_cell[box] = net.tie_count[box] = net.placed[box] = 0
    return box


@inline
def _put(net: Network, box: int, spot: int) -> None:
    net.box_of[spot] = box
    net.size[box] += 1
    net.next_cell[spot], net.first_cell[box] = net.first_cell[box], spot


@inline
def _join(net: Network, tie: int, box: int) -> None:
    net.ties_of[box, net.tie_count[box]] = tie
    net.tie_count[box] += 1
    net.boxes_of[tie, net.box_count[tie]] = box
    net.box_count[tie] += 1


@inline
def _add_clue(board: Board, net: Network, tie: int) -> bool:
    clue = net.clues[tie - 1]
    ways, need = board.around[clue], board.need[clue]
    net.kind[tie], net.need[tie], net.cells[tie] = board.clue[clue], need, count_bits(ways)
    net.box_count[tie] = 0
    if need <= 0 and board.clue[clue] != NUMBER:
        return True
    while ways:
        spot = clue + board.steps[lowest_bit(ways)]
        ways &= ways - 1
        if net.next_cell[spot] == 0:  # one cell speaks for its box
            _join(net, tie, net.box_of[spot])
    return 0 <= need <= net.cells[tie]


@kernel
def _add_line(board: Board, net: Network, line: int) -> int:
    """Give each unknown cell its choices, and link it to the next by the automaton's place."""
    if not trace(board, line):
        return CONFLICT
    axis, link = 1 if board.line_step[line] > 1 else 0, NO_TIE
    for at in range(board.line_length[line]):
        spot = line_spot(board, line, at)
        if board.known[spot] == UNKNOWN:
            if net.choice_count > MAX_CHOICES - 2 * board.pattern_length[line]:
                return OVER_BUDGET
            if net.ties == MAX_TIES:
                return OVER_BUDGET
            box = _line_box(net, spot)
            net.choice_range[box, axis, 0] = net.choice_count
            after = _add_choices(board, net, line, at)
            net.choice_range[box, axis, 1] = net.choice_count
            _attach(net, link, box, axis, 0)
            is_last = after == board.line_length[line]
            link = _new_link(net, 0 if is_last else board.highest[after] - board.lowest[after])
            _attach(net, link, box, axis, 1)
    return EXACT


@inline
def _line_box(net: Network, spot: int) -> int:
    if net.box_of[spot] == REST:
        box = _new_box(net)
        _put(net, box, spot)
        net.frontier[net.frontier_count] = spot
        net.frontier_count += 1
        for axis in range(2):  # until a line says otherwise, the first two choices allow anything
            net.choice_range[box, axis, 0], net.choice_range[box, axis, 1] = 0, 2
            net.links[box, axis, 0] = net.links[box, axis, 1] = NO_TIE
        if net.choice_count == 0:
            _add_choice(net, 0, 0, 0)
            _add_choice(net, 0, 0, 1)
    return net.box_of[spot]


@inline
def _add_choices(board: Board, net: Network, line: int, at: int) -> int:
    """Add the ways through cell `at`, and return the line's next unknown cell."""
    after = at
    for place in range(board.lowest[at], board.highest[at] + 1):
        for mined in range(2 if board.reach[at, place] == ON_A_PATH else 0):
            after, next_place = run_on(board, line, at, place, mined)
            if next_place >= 0:
                value = next_place - board.lowest[after] if after < board.line_length[line] else 0
                _add_choice(net, place - board.lowest[at], value, mined)
    return after


@inline
def _add_choice(net: Network, before: int, after: int, mined: int) -> None:
    at = net.choice_count
    net.choices[at, 0], net.choices[at, 1], net.choices[at, 2] = before, after, mined
    net.choice_count += 1


@inline
def _new_link(net: Network, highest: int) -> int:
    if highest == 0:
        return NO_TIE
    tie = net.ties
    net.ties += 1
    net.kind[tie], net.need[tie], net.cells[tie], net.box_count[tie] = LINK, highest, 2, 0
    return tie


@inline
def _attach(net: Network, link: int, box: int, axis: int, side: int) -> None:
    net.links[box, axis, side] = link
    if link != NO_TIE:
        _join(net, link, box)
