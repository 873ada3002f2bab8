"""The features of single cells, pairs, clues and parts."""

from minogram.agents.kernels.common import chance_at
from minogram.agents.sapper.feature_names import first_of
from minogram.agents.sapper.memory import Features
from minogram.agents.sapper.shapes import is_dead
from minogram.agents.sapper.tally import NUDGE, add, chance_band, note_chance
from minogram.jit import inline, unsigned
from minogram.jit.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import MINE, NUMBER, OPEN, RUN, SAFE, UNKNOWN, SolverBoard
from minogram.solver.kernels.workspace import REST, Network

_FRONTIER, _DEAD, _UNTOUCHED = first_of("frontier"), first_of("dead"), first_of("untouched")
_CLUES, _SAFE = first_of("clue"), first_of("safe")
_PARTS, _PAIRS = first_of("part"), first_of("pair")

_BESIDE_FRONTIER, _BESIDE_SAFE = 1, 2
SHORE, INLAND = 5, 8  # the unknown neighbours of a cell along a wall, and of one away from it
_LIKELY_GUESS = 0.26  # a cell with a higher chance than this is seldom the next guess


@inline
def mark_frontier(board: SolverBoard, net: Network, features: Features) -> None:
    for spot in range(board.spots):
        features.beside[spot] = 0
    for at in range(net.boxes.frontier_count):
        spot = net.boxes.frontier[at]
        if board.known[spot] == UNKNOWN:
            features.beside[spot] |= _BESIDE_FRONTIER
            for way in range(8):
                features.beside[unsigned(spot + board.steps[way])] |= _BESIDE_FRONTIER


@inline
def describe_every_cell(board: SolverBoard, net: Network, features: Features) -> None:
    for first in range(0, board.spots, RUN):
        safe = 0
        for at in range(min(RUN, board.spots - first)):
            place = unsigned(first + at)
            safe |= ((board.known[place] == SAFE) & (board.around[place] != 0)) << at
        while safe:
            describe_safe(board, net, features, first + lowest_bit(safe))
            safe &= safe - 1
    shore = inland = 0
    for first in range(0, board.spots, RUN):
        others = 0
        for at in range(min(RUN, board.spots - first)):
            spot = unsigned(first + at)
            unknown, neighbours = board.known[spot] == UNKNOWN, count_bits(board.around[spot])
            far = unknown & (features.beside[spot] == 0)
            is_shore, is_inland = far & (neighbours == SHORE), far & (neighbours == INLAND)
            shore, inland = shore + is_shore, inland + is_inland
            others |= (unknown ^ is_shore ^ is_inland) << at
        while others:
            describe_unknown(board, net, features, first + lowest_bit(others))
            others &= others - 1
    features.unknown, features.untouched = board.unknown, net.boxes.size[REST]
    describe_far_cells(features, shore, inland)


@inline
def describe_far_cells(features: Features, shore: int, inland: int) -> None:
    features.shore = shore
    add(features, _UNTOUCHED + SHORE * 4, shore / 30)
    add(features, _UNTOUCHED + INLAND * 4, inland / 100)


@inline
def _prospect(board: SolverBoard, net: Network, spot: int) -> tuple[int, float]:
    """What surrounds a cell, and roughly the chance that its number settles all its neighbours."""
    ways, untouched, mines, empty, full = board.around[spot], 0, 0.0, 1.0, 1.0
    while ways:
        box = net.boxes.of_spot[unsigned(spot + board.steps[lowest_bit(ways)])]
        ways &= ways - 1
        chance = net.answer.chance[box]
        untouched, mines = untouched + (box == REST), mines + (box != REST) * chance
        empty, full = empty * (1 - chance), full * chance
    touched, settles = count_bits(board.around[spot]) - untouched, min(empty + full, 1.0)
    is_whole = mines + NUDGE - int(mines + NUDGE) < 2 * NUDGE
    kind = (min(untouched, 4) * 5 + min(touched, 4)) * 2 + is_whole
    return kind * 5 + min(int(8 * settles + NUDGE), 4), settles


@inline
def describe_safe(board: SolverBoard, net: Network, features: Features, spot: int) -> None:
    for way in range(8):
        features.beside[unsigned(spot + board.steps[way])] |= _BESIDE_SAFE
    prospect, settles = _prospect(board, net, spot)
    add(features, _SAFE + prospect, 0.5)
    features.breakthrough += (1 - features.breakthrough) * settles
    features.in_room.safe_cells += 1


@inline
def describe_unknown(board: SolverBoard, net: Network, features: Features, spot: int) -> None:
    box, neighbours = net.boxes.of_spot[spot], count_bits(board.around[spot])
    chance, helped = net.answer.chance[box], features.beside[spot] >> 1
    _describe_pair(board, net, features, spot, 1, board.stride)
    _describe_pair(board, net, features, spot, board.stride, 1)
    if box == REST:
        add(features, _UNTOUCHED + neighbours * 4 + features.beside[spot], 0.1)
        if neighbours <= 3:
            features.opening = max(features.opening, (1 - chance) ** (neighbours + 1))
        return
    _add_to_part(board, net, features, spot, helped)
    band = chance_band(chance)
    if (neighbours <= 4 or board.on_line[spot]) and is_dead(board, spot):
        add(features, _DEAD + band, 0.3)
        return
    note_chance(features.in_room, chance)
    if chance < _LIKELY_GUESS and not helped:
        _note_guess(board, net, features, spot, chance)
    kind = 3 if board.on_line[spot] else min(net.boxes.size[box], 3) - 1
    add(features, _FRONTIER + ((band * 7 + min(neighbours, 7) - 1) * 4 + kind) * 2 + helped, 0.3)


@inline
def _note_guess(
    board: SolverBoard, net: Network, features: Features, spot: int, chance: float
) -> None:
    if 1 - chance > features.promise:  # else not even a sure breakthrough would make it the best
        prospect, settles = _prospect(board, net, spot)
        promise = (1 - chance) * (0.85 + 0.15 * settles)
        if promise > features.promise + NUDGE:
            features.promise, features.prospect = promise, prospect


@inline
def _describe_pair(
    board: SolverBoard, net: Network, features: Features, spot: int, along: int, across: int
) -> None:
    """The chance that this cell and the next end as a 50/50, with mines all that could tell."""
    twin = spot + along
    if board.known[twin] != UNKNOWN or board.on_line[spot] | board.on_line[twin]:
        return
    risk, watchers = 1.0, 0
    for place in range(6):
        near = unsigned((spot - along if place < 3 else twin + along) + (place % 3 - 1) * across)
        if board.on_line[near]:
            risk *= 1 - _may_be_told(board, net, near)
        elif board.known[near] == UNKNOWN:
            risk, watchers = risk * chance_at(net, near), watchers + 1
        elif board.known[near] == SAFE or (
            board.known[near] == OPEN and board.clue[near] == NUMBER
        ):
            return
    own, other = chance_at(net, spot), chance_at(net, twin)
    box = net.boxes.of_spot[spot]
    kind = 0 if box != net.boxes.of_spot[twin] else 1 if box == REST else 2
    one_of_two = 2 * min(own, 1 - own) if kind == 2 else own + other - 2 * own * other
    add(features, _PAIRS + min(watchers, 3) * 3 + kind, 2 * risk * one_of_two)


@inline
def _may_be_told(board: SolverBoard, net: Network, spot: int) -> float:
    """Roughly the chance that a cell on a line comes to tell whether one neighbour is a mine."""
    if board.known[spot] == MINE or board.need[spot] < (board.known[spot] == OPEN):
        return 0.0
    safety = 1 - chance_at(net, spot) if board.known[spot] == UNKNOWN else 1.0
    return safety * 3 / (2 + count_bits(board.around[spot]))


@inline
def _add_to_part(
    board: SolverBoard, net: Network, features: Features, spot: int, helped: int
) -> None:
    part, ways = net.parts.of_box[net.boxes.of_spot[spot]], board.around[spot]
    features.part_cells[part] += 1
    features.part_helped[part] |= helped
    while ways and features.part_outside[part] < 8:
        box = net.boxes.of_spot[unsigned(spot + board.steps[lowest_bit(ways)])]
        ways &= ways - 1
        features.part_outside[part] += box == REST or net.parts.of_box[box] != part


@inline
def describe_part(features: Features, part: int, fixed: int) -> None:
    cells, outside = features.part_cells[part], features.part_outside[part]
    if cells > 1:
        size = cells - 2 if cells <= 4 else 3 + (cells > 6) + (cells > 12)
        ways_out = (outside > 0) + (outside > 2) + (outside > 6)
        add(
            features,
            _PARTS + ((size * 2 + fixed) * 4 + ways_out) * 2 + features.part_helped[part],
            1.0,
        )


@inline
def describe_clue(board: SolverBoard, features: Features, spot: int) -> None:
    neighbours = count_bits(board.around[spot])
    if neighbours > 1 and board.need[spot] > 0:
        need = min(board.need[spot], 4) if board.clue[spot] == NUMBER else 0
        add(features, _CLUES + need * 6 + min(neighbours, 7) - 2, 0.3)
