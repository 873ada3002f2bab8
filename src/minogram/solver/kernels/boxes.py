"""Turn the chosen clues into boxes and the ties between them."""

from minogram.jit import inline, kernel
from minogram.jit.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import NUMBER, RUN, UNKNOWN, SolverBoard, is_live
from minogram.solver.kernels.lines import ON_A_PATH, cost_of_trace, line_spot, run_on, trace_paths
from minogram.solver.kernels.meter import charge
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
def choose_every_clue(board: SolverBoard, net: Network) -> None:
    charge(net.meter, board.spots)
    count = 0
    for first in range(0, board.spots, RUN):
        live = 0
        for at in range(min(RUN, board.spots - first)):
            live |= is_live(board, first + at) << at
        while live:
            net.question.clues[count] = first + lowest_bit(live)
            count, live = count + 1, live & (live - 1)
    net.question.clue_count, net.question.line_count = count, board.lines
    for line in range(board.lines):
        net.question.lines[line] = line


@kernel
def build(board: SolverBoard, net: Network) -> int:
    for at in range(net.boxes.frontier_count):
        net.boxes.of_spot[net.boxes.frontier[at]] = REST
    net.boxes.frontier_count = net.lines.choice_count = 0
    net.boxes.count, net.ties.count = 1, 1 + net.question.clue_count
    for at in range(net.question.line_count):
        status = _add_line(board, net, net.question.lines[at])
        if status != EXACT:
            return status
    net.lines.boxes = net.boxes.count - 1
    charge(net.meter, 200 + 40 * net.ties.count)
    _split_by_clues(board, net)
    _number_the_boxes(net)
    net.boxes.size[REST] = board.unknown - net.boxes.frontier_count
    for tie in range(1, net.question.clue_count + 1):
        if not _add_clue(board, net, tie):
            return CONFLICT
    return EXACT


@inline
def _split_by_clues(board: SolverBoard, net: Network) -> None:
    """Leave in `box_of` a group for each cell, shared only by cells that touch the same clues."""
    groups = net.boxes.count
    net.boxes.split_by[REST] = -1
    for at in range(net.question.clue_count):
        clue = net.question.clues[at]
        ways = board.around[clue]
        while ways:
            spot = clue + board.steps[lowest_bit(ways)]
            ways &= ways - 1
            group = net.boxes.of_spot[spot]
            net.boxes.frontier[net.boxes.frontier_count] = spot
            net.boxes.frontier_count += group == REST
            if group == REST or group > net.lines.boxes:
                if net.boxes.split_by[group] != at:
                    net.boxes.split_by[group], net.boxes.split_to[group] = at, groups
                    net.boxes.split_by[groups] = -1
                    groups += 1
                net.boxes.of_spot[spot] = net.boxes.split_to[group]


@inline
def _number_the_boxes(net: Network) -> None:
    numbered = -2
    for at in range(net.lines.boxes, net.boxes.frontier_count):
        spot = net.boxes.frontier[at]
        group = net.boxes.of_spot[spot]
        if net.boxes.split_by[group] != numbered:
            net.boxes.split_by[group], net.boxes.split_to[group] = numbered, _new_box(net)
        _put(net, net.boxes.split_to[group], spot)


@inline
def _new_box(net: Network) -> int:
    box = net.boxes.count
    net.boxes.count += 1
    net.boxes.size[box] = net.boxes.first_cell[box] = net.boxes.tie_count[box] = net.order.placed[
        box
    ] = 0
    return box


@inline
def _put(net: Network, box: int, spot: int) -> None:
    net.boxes.of_spot[spot] = box
    net.boxes.size[box] += 1
    net.boxes.next_cell[spot], net.boxes.first_cell[box] = net.boxes.first_cell[box], spot


@inline
def _join(net: Network, tie: int, box: int) -> None:
    net.boxes.ties[box, net.boxes.tie_count[box]] = tie
    net.boxes.tie_count[box] += 1
    net.ties.boxes[tie, net.ties.box_count[tie]] = box
    net.ties.box_count[tie] += 1


@inline
def _add_clue(board: SolverBoard, net: Network, tie: int) -> bool:
    clue = net.question.clues[tie - 1]
    ways, need = board.around[clue], board.need[clue]
    net.ties.kind[tie], net.ties.need[tie], net.ties.cells[tie] = (
        board.clue[clue],
        need,
        count_bits(ways),
    )
    net.ties.box_count[tie] = 0
    if need <= 0 and board.clue[clue] != NUMBER:
        return True
    while ways:
        spot = clue + board.steps[lowest_bit(ways)]
        ways &= ways - 1
        if net.boxes.next_cell[spot] == 0:  # one cell speaks for its box
            _join(net, tie, net.boxes.of_spot[spot])
    return 0 <= need <= net.ties.cells[tie]


@kernel
def _add_line(board: SolverBoard, net: Network, line: int) -> int:
    """Give each unknown cell its choices, and link it to the next by the automaton's place."""
    charge(net.meter, 2 * cost_of_trace(board, line))
    if not trace_paths(board, line):
        return CONFLICT
    axis, link = 1 if board.line_step[line] > 1 else 0, NO_TIE
    for at in range(board.line_length[line]):
        spot = line_spot(board, line, at)
        if board.known[spot] == UNKNOWN:
            if net.lines.choice_count > MAX_CHOICES - 2 * board.pattern_length[line]:
                return OVER_BUDGET
            if net.ties.count == MAX_TIES:
                return OVER_BUDGET
            box = _line_box(net, spot)
            net.lines.choice_range[box, axis, 0] = net.lines.choice_count
            after = _add_choices(board, net, line, at)
            net.lines.choice_range[box, axis, 1] = net.lines.choice_count
            _attach(net, link, box, axis, 0)
            is_last = after == board.line_length[line]
            link = _new_link(net, 0 if is_last else board.highest[after] - board.lowest[after])
            _attach(net, link, box, axis, 1)
    return EXACT


@inline
def _line_box(net: Network, spot: int) -> int:
    if net.boxes.of_spot[spot] == REST:
        box = _new_box(net)
        _put(net, box, spot)
        net.boxes.frontier[net.boxes.frontier_count] = spot
        net.boxes.frontier_count += 1
        for axis in range(2):  # until a line says otherwise, the first two choices allow anything
            net.lines.choice_range[box, axis, 0], net.lines.choice_range[box, axis, 1] = 0, 2
            net.lines.links[box, axis, 0] = net.lines.links[box, axis, 1] = NO_TIE
        if net.lines.choice_count == 0:
            _add_choice(net, 0, 0, 0)
            _add_choice(net, 0, 0, 1)
    return net.boxes.of_spot[spot]


@inline
def _add_choices(board: SolverBoard, net: Network, line: int, at: int) -> int:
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
    at = net.lines.choice_count
    net.lines.choices[at, 0], net.lines.choices[at, 1], net.lines.choices[at, 2] = (
        before,
        after,
        mined,
    )
    net.lines.choice_count += 1


@inline
def _new_link(net: Network, highest: int) -> int:
    if highest == 0:
        return NO_TIE
    tie = net.ties.count
    net.ties.count += 1
    net.ties.kind[tie], net.ties.need[tie], net.ties.cells[tie], net.ties.box_count[tie] = (
        LINK,
        highest,
        2,
        0,
    )
    return tie


@inline
def _attach(net: Network, link: int, box: int, axis: int, side: int) -> None:
    net.lines.links[box, axis, side] = link
    if link != NO_TIE:
        _join(net, link, box)
