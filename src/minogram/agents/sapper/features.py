"""Describe a counted position as numbers for the fitted value.

Most features count how often some small situation occurs, so they mean the same on any board.
"""

import math

from minogram.agents.kernels.mind import chance_at
from minogram.agents.sapper.memory import FEATURES, Sight
from minogram.agents.sapper.shapes import is_dead
from minogram.solver.kernels.bits import bit_length, count_bits, lowest_bit
from minogram.solver.kernels.board import NUMBER, OPEN, SAFE, UNKNOWN, Board
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.weights import end_of_part, width
from minogram.solver.kernels.workspace import REST, Arena, Network

# Where each family of features starts, with what it is counted by.
_FRONTIER = 0  # chance (8) × unknown neighbours (7) × kind of box (4) × beside a safe cell (2)
_DEAD = _FRONTIER + 8 * 7 * 4 * 2  # chance (8)
_UNTOUCHED = _DEAD + 8  # unknown neighbours (9) × beside the frontier (2) × beside a safe cell (2)
_CLUES = _UNTOUCHED + 9 * 2 * 2  # mines needed, or a `?` (5) × unknown neighbours (6)
_SAFE = _CLUES + 5 * 6  # untouched neighbours (5) × frontier neighbours (5) × on a line (2)
_PARTS = _SAFE + 5 * 5 * 2  # cells (6) × fixed mines (2) × ways out (4) × beside a safe cell (2)
_PAIRS = _PARTS + 6 * 2 * 4 * 2  # unknown cells that could tell them apart (4) × kind (3)
_SAFE_COUNT = _PAIRS + 4 * 3  # (6)
_ENTROPY = _SAFE_COUNT + 6  # (12)
_WHOLE = _ENTROPY + 12  # see `_describe_whole`
assert _WHOLE + 20 <= FEATURES

_ALL_WAYS = 255
_NUDGE = 1e-9  # a chance of just 1/2 or 1/5 falls on one side of a boundary, however it rounds


@kernel
def describe(board: Board, net: Network, arena: Arena, sight: Sight, log_layouts: float) -> None:
    """Fill in `sight`. The count's verdicts must have been settled on the board."""
    for feature in range(FEATURES):
        sight.features[feature] = 0.0
    for part in range(net.parts):
        sight.part_cells[part] = sight.part_outside[part] = sight.part_helped[part] = 0
    sight.safe_cells, sight.lowest, sight.next_lowest = 0, 1.0, 1.0
    _mark_surroundings(board, net, sight)
    inland = 0
    for spot in range(board.stride, board.spots - board.stride):
        if board.known[spot] == UNKNOWN:
            if board.around[spot] == _ALL_WAYS and not sight.beside[spot]:
                inland += 1
            else:
                _describe_unknown(board, net, sight, spot)
    sight.features[_UNTOUCHED + 8 * 4] = inland / 100
    for at in range(net.clue_count):
        _describe_clue(board, sight, net.clues[at])
    for part in range(net.parts):
        _describe_part(sight, part, width(end_of_part(net, arena, part)) == 1)
    if net.size[REST] and net.verdict[REST] == UNKNOWN:
        _note_chance(sight, net.chance[REST])
    _describe_whole(board, net, sight, log_layouts)


_BESIDE_FRONTIER, _BESIDE_SAFE = 1, 2


@inline
def _mark_surroundings(board: Board, net: Network, sight: Sight) -> None:
    for spot in range(board.spots):
        sight.beside[spot] = 0
    for at in range(net.frontier_count):
        spot = net.frontier[at]
        if board.known[spot] == UNKNOWN:
            sight.beside[spot] |= _BESIDE_FRONTIER
            for way in range(8):
                sight.beside[spot + board.steps[way]] |= _BESIDE_FRONTIER
    for spot in range(board.stride, board.spots - board.stride):
        if board.known[spot] == SAFE:
            _describe_safe(board, net, sight, spot)


@inline
def _describe_safe(board: Board, net: Network, sight: Sight, spot: int) -> None:
    ways, untouched, empty, full = board.around[spot], 0, 1.0, 1.0
    if ways == 0:
        return
    while ways:
        near = spot + board.steps[lowest_bit(ways)]
        ways &= ways - 1
        sight.beside[near] |= _BESIDE_SAFE
        untouched += net.box_of[near] == REST
        empty, full = empty * (1 - chance_at(net, near)), full * chance_at(net, near)
    touched = count_bits(board.around[spot]) - untouched
    kind = (min(untouched, 4) * 5 + min(touched, 4)) * 2 + board.on_line[spot]
    sight.features[_SAFE + kind] += 0.5
    sight.features[_WHOLE] += (1 - sight.features[_WHOLE]) * min(empty + full, 1.0)
    sight.safe_cells += 1


@inline
def _describe_unknown(board: Board, net: Network, sight: Sight, spot: int) -> None:
    box, neighbours = net.box_of[spot], count_bits(board.around[spot])
    chance, helped = net.chance[box], sight.beside[spot] >> 1
    _describe_pair(board, net, sight, spot, 1, board.stride)
    _describe_pair(board, net, sight, spot, board.stride, 1)
    if box == REST:
        sight.features[_UNTOUCHED + neighbours * 4 + sight.beside[spot]] += 0.1
        if neighbours <= 3:
            _note_opening(sight, (1 - chance) ** (neighbours + 1))
        return
    _add_to_part(board, net, sight, spot, helped)
    band = _chance_band(chance)
    if neighbours <= 4 and is_dead(board, spot):
        sight.features[_DEAD + band] += 0.3
        return
    _note_chance(sight, chance)
    kind = 3 if board.on_line[spot] else min(net.size[box], 3) - 1
    sight.features[_FRONTIER + ((band * 7 + min(neighbours, 7) - 1) * 4 + kind) * 2 + helped] += 0.3


@inline
def _chance_band(chance: float) -> int:
    low = chance + _NUDGE
    return (
        (low > 0.06)
        + (low > 0.12)
        + (low > 0.19)
        + (low > 0.29)
        + (low > 0.42)
        + (low > 0.58)
        + (low > 0.8)
    )


@inline
def _note_chance(sight: Sight, chance: float) -> None:
    sight.next_lowest = min(sight.next_lowest, max(sight.lowest, chance))
    sight.lowest = min(sight.lowest, chance)


@inline
def _note_opening(sight: Sight, chance: float) -> None:
    """A nook of untouched cells is where the next guess would most likely open something."""
    sight.features[_WHOLE + 1] = max(sight.features[_WHOLE + 1], chance)


@inline
def _describe_pair(
    board: Board, net: Network, sight: Sight, spot: int, along: int, across: int
) -> None:
    """The chance that this cell and the next end as a 50/50, with mines all that could tell."""
    twin = spot + along
    if board.known[twin] != UNKNOWN:
        return
    risk, watchers = 1.0, 0
    for place in range(6):
        near = (spot - along if place < 3 else twin + along) + (place % 3 - 1) * across
        if board.known[near] == UNKNOWN:
            risk, watchers = risk * chance_at(net, near), watchers + 1
        elif board.known[near] == SAFE or (
            board.known[near] == OPEN and board.clue[near] == NUMBER
        ):
            return
    own, other = chance_at(net, spot), chance_at(net, twin)
    box = net.box_of[spot]
    kind = 0 if box != net.box_of[twin] else 1 if box == REST else 2
    one_of_two = 2 * min(own, 1 - own) if kind == 2 else own + other - 2 * own * other
    sight.features[_PAIRS + min(watchers, 3) * 3 + kind] += 2 * risk * one_of_two


@inline
def _add_to_part(board: Board, net: Network, sight: Sight, spot: int, helped: int) -> None:
    part, ways = net.part_of[net.box_of[spot]], board.around[spot]
    sight.part_cells[part] += 1
    sight.part_helped[part] |= helped
    while ways and sight.part_outside[part] < 8:
        box = net.box_of[spot + board.steps[lowest_bit(ways)]]
        ways &= ways - 1
        sight.part_outside[part] += box == REST or net.part_of[box] != part


@inline
def _describe_part(sight: Sight, part: int, fixed: int) -> None:
    cells, outside = sight.part_cells[part], sight.part_outside[part]
    if cells > 1:
        size = cells - 2 if cells <= 4 else 3 + (cells > 6) + (cells > 12)
        ways_out = (outside > 0) + (outside > 2) + (outside > 6)
        sight.features[
            _PARTS + ((size * 2 + fixed) * 4 + ways_out) * 2 + sight.part_helped[part]
        ] += 1


@inline
def _describe_clue(board: Board, sight: Sight, spot: int) -> None:
    neighbours = count_bits(board.around[spot])
    if neighbours > 1 and board.need[spot] > 0:
        need = min(board.need[spot], 4) if board.clue[spot] == NUMBER else 0
        sight.features[_CLUES + need * 6 + min(neighbours, 7) - 2] += 0.3


@inline
def _describe_whole(board: Board, net: Network, sight: Sight, log_layouts: float) -> None:
    features, stuck = sight.features, sight.safe_cells == 0
    features[_SAFE_COUNT + min(sight.safe_cells, 4) + (sight.safe_cells > 6)] = 1
    features[_ENTROPY + min(bit_length(int(log_layouts**1.5 + _NUDGE)), 11)] = 1
    density = net.chance[REST] if net.size[REST] else 0.0
    features[_WHOLE + 2] = 1
    features[_WHOLE + 3] = log_layouts / 100
    features[_WHOLE + 4] = math.log(1 + log_layouts) / 3
    features[_WHOLE + 5] = math.log(1 + board.unknown) / 3
    features[_WHOLE + 6] = math.log(1 + board.mines_left) / 3
    features[_WHOLE + 7] = math.log(1 + net.size[REST]) / 3
    features[_WHOLE + 8] = 4 * density
    features[_WHOLE + 9] = net.size[REST] * density**3
    features[_WHOLE + 10] = math.sqrt(net.size[REST]) * density**2
    features[_WHOLE + 11] = net.size[REST] == 0
    features[_WHOLE + 12 + stuck] = 4 * min(sight.lowest, 0.6)
    features[_WHOLE + 14 + stuck] = 4 * min(sight.next_lowest, 0.6)
    features[_WHOLE + 16] = stuck * features[_WHOLE + 1]
    features[_WHOLE + 17] = board.lines / 4
    features[_WHOLE + 18] = min(log_layouts, 8) / 4
    features[_WHOLE + 19] = min(net.size[REST] * density, 4) / 2
