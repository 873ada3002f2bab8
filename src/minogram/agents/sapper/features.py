"""Describe a counted position as numbers for the fitted value.

Most features count how often some small situation occurs, so they mean the same on any board.
"""

import math

import numpy as np

from minogram.agents.kernels.mind import chance_at
from minogram.agents.sapper.memory import FEATURES, Sight
from minogram.agents.sapper.shapes import is_dead
from minogram.solver.kernels.bits import bit_length, count_bits, lowest_bit
from minogram.solver.kernels.board import NUMBER, OPEN, RUN, SAFE, UNKNOWN, Board
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.weights import end_of_part, width
from minogram.solver.kernels.workspace import REST, Arena, Network

# What surrounds a cell: untouched neighbours (5) × frontier neighbours (5) × whether those hold
# a whole number of mines (2) × the chance that it settles them all (5).
_PROSPECTS = 5 * 5 * 2 * 5

# Where each family of features starts, with what it is counted by.
_FRONTIER = 0  # chance (8) × unknown neighbours (7) × kind of box (4) × beside a safe cell (2)
_DEAD = _FRONTIER + 8 * 7 * 4 * 2  # chance (8)
_UNTOUCHED = _DEAD + 8  # unknown neighbours (9) × beside the frontier (2) × beside a safe cell (2)
_CLUES = _UNTOUCHED + 9 * 2 * 2  # mines needed, or a `?` (5) × unknown neighbours (6)
_SAFE = _CLUES + 5 * 6  # prospect
_SAFE_ON_LINE = _SAFE + _PROSPECTS  # unknown neighbours (9)
_NEXT_GUESS = _SAFE_ON_LINE + 9  # prospect
_PARTS = _NEXT_GUESS + _PROSPECTS  # cells (6) × fixed (2) × ways out (4) × beside a safe cell (2)
_PAIRS = _PARTS + 6 * 2 * 4 * 2  # unknown cells that could tell them apart (4) × kind (3)
_SAFE_COUNT = _PAIRS + 4 * 3  # (6)
_ENTROPY = _SAFE_COUNT + 6  # (12)
_WHOLE = _ENTROPY + 12  # see `_describe_whole`
assert _WHOLE + 22 <= FEATURES

_BESIDE_FRONTIER, _BESIDE_SAFE = 1, 2
_SHORE, _INLAND = 5, 8  # the unknown neighbours of a cell along a wall, and of one away from it
_LIKELY_GUESS = 0.26  # a cell with a higher chance than this is seldom the next guess
_NUDGE = 1e-9  # a chance of just 1/2 or 1/5 falls on one side of a boundary, however it rounds


@kernel
def describe(board: Board, net: Network, arena: Arena, sight: Sight, log_layouts: float) -> None:
    """Fill in `sight`. The count's verdicts must have been settled on the board."""
    _clear(net, sight)
    _mark_surroundings(board, net, sight)
    shore = inland = 0
    for first in range(0, board.spots, RUN):
        others = 0
        for at in range(min(RUN, board.spots - first)):
            spot = np.uint64(first + at)
            unknown, neighbours = board.known[spot] == UNKNOWN, count_bits(board.around[spot])
            far = unknown & (sight.beside[spot] == 0)
            is_shore, is_inland = far & (neighbours == _SHORE), far & (neighbours == _INLAND)
            shore, inland = shore + is_shore, inland + is_inland
            others |= (unknown ^ is_shore ^ is_inland) << at
        while others:
            _describe_unknown(board, net, sight, first + lowest_bit(others))
            others &= others - 1
    _add(sight, _UNTOUCHED + _SHORE * 4, shore / 30)
    _add(sight, _UNTOUCHED + _INLAND * 4, inland / 100)
    for at in range(net.clue_count):
        _describe_clue(board, sight, net.clues[at])
    for part in range(net.parts):
        _describe_part(sight, part, width(end_of_part(net, arena, part)) == 1)
    if net.size[REST] and net.verdict[REST] == UNKNOWN:
        _note_chance(sight, net.chance[REST])
    _describe_next_move(sight)
    _describe_whole(board, net, sight, log_layouts, shore)


@inline
def _clear(net: Network, sight: Sight) -> None:
    for at in range(sight.present_count):
        sight.features[sight.present[at]] = 0.0
    for part in range(net.parts):
        sight.part_cells[part] = sight.part_outside[part] = sight.part_helped[part] = 0
    sight.present_count = sight.safe_cells = sight.prospect = 0
    sight.lowest = sight.next_lowest = 1.0
    sight.breakthrough = sight.opening = sight.promise = 0.0


@inline
def _add(sight: Sight, feature: int, amount: float) -> None:
    was_absent = sight.features[feature] == 0
    sight.features[feature] += amount
    sight.present[sight.present_count] = feature
    sight.present_count += was_absent & (sight.features[feature] != 0)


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
    for first in range(0, board.spots, RUN):
        safe = 0
        for at in range(min(RUN, board.spots - first)):
            place = np.uint64(first + at)
            safe |= ((board.known[place] == SAFE) & (board.around[place] != 0)) << at
        while safe:
            _describe_safe(board, net, sight, first + lowest_bit(safe))
            safe &= safe - 1


@inline
def _prospect(board: Board, net: Network, spot: int) -> tuple[int, float]:
    """What surrounds a cell, and roughly the chance that its number settles all its neighbours."""
    ways, untouched, mines, empty, full = board.around[spot], 0, 0.0, 1.0, 1.0
    while ways:
        box = net.box_of[spot + board.steps[lowest_bit(ways)]]
        ways &= ways - 1
        chance = net.chance[box]
        untouched, mines = untouched + (box == REST), mines + (box != REST) * chance
        empty, full = empty * (1 - chance), full * chance
    touched, settles = count_bits(board.around[spot]) - untouched, min(empty + full, 1.0)
    is_whole = mines + _NUDGE - int(mines + _NUDGE) < 2 * _NUDGE
    kind = (min(untouched, 4) * 5 + min(touched, 4)) * 2 + is_whole
    return kind * 5 + min(int(8 * settles + _NUDGE), 4), settles


@inline
def _describe_safe(board: Board, net: Network, sight: Sight, spot: int) -> None:
    for way in range(8):
        sight.beside[spot + board.steps[way]] |= _BESIDE_SAFE
    prospect, settles = _prospect(board, net, spot)
    if board.on_line[spot]:
        _add(sight, _SAFE_ON_LINE + count_bits(board.around[spot]), 0.5)
    else:
        _add(sight, _SAFE + prospect, 0.5)
    sight.breakthrough += (1 - sight.breakthrough) * settles
    sight.safe_cells += 1


@inline
def _describe_unknown(board: Board, net: Network, sight: Sight, spot: int) -> None:
    box, neighbours = net.box_of[spot], count_bits(board.around[spot])
    chance, helped = net.chance[box], sight.beside[spot] >> 1
    _describe_pair(board, net, sight, spot, 1, board.stride)
    _describe_pair(board, net, sight, spot, board.stride, 1)
    if box == REST:
        _add(sight, _UNTOUCHED + neighbours * 4 + sight.beside[spot], 0.1)
        if neighbours <= 3:
            sight.opening = max(sight.opening, (1 - chance) ** (neighbours + 1))
        return
    _add_to_part(board, net, sight, spot, helped)
    band = _chance_band(chance)
    if neighbours <= 4 and is_dead(board, spot):
        _add(sight, _DEAD + band, 0.3)
        return
    _note_chance(sight, chance)
    if chance < _LIKELY_GUESS and not helped:
        _note_guess(board, net, sight, spot, chance)
    kind = 3 if board.on_line[spot] else min(net.size[box], 3) - 1
    _add(sight, _FRONTIER + ((band * 7 + min(neighbours, 7) - 1) * 4 + kind) * 2 + helped, 0.3)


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
def _note_guess(board: Board, net: Network, sight: Sight, spot: int, chance: float) -> None:
    if 1 - chance > sight.promise:  # else not even a sure breakthrough would make it the best
        prospect, settles = _prospect(board, net, spot)
        promise = (1 - chance) * (0.85 + 0.15 * settles)
        if promise > sight.promise + _NUDGE:
            sight.promise, sight.prospect = promise, prospect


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
    _add(sight, _PAIRS + min(watchers, 3) * 3 + kind, 2 * risk * one_of_two)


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
        _add(sight, _PARTS + ((size * 2 + fixed) * 4 + ways_out) * 2 + sight.part_helped[part], 1.0)


@inline
def _describe_clue(board: Board, sight: Sight, spot: int) -> None:
    neighbours = count_bits(board.around[spot])
    if neighbours > 1 and board.need[spot] > 0:
        need = min(board.need[spot], 4) if board.clue[spot] == NUMBER else 0
        _add(sight, _CLUES + need * 6 + min(neighbours, 7) - 2, 0.3)


@inline
def _describe_next_move(sight: Sight) -> None:
    stuck = sight.safe_cells == 0
    _add(sight, _SAFE_COUNT + min(sight.safe_cells, 4) + (sight.safe_cells > 6), 1.0)
    _add(sight, _NEXT_GUESS + sight.prospect, 0.5 * stuck)
    _add(sight, _WHOLE, sight.breakthrough)
    _add(sight, _WHOLE + 1 + stuck, sight.opening)
    _add(sight, _WHOLE + 3 + stuck, 4 * min(sight.lowest, 0.6))
    _add(sight, _WHOLE + 5 + stuck, 4 * min(sight.next_lowest, 0.6))
    _add(sight, _WHOLE + 7 + stuck, 4 * max(sight.promise - 0.6, 0.0))


@inline
def _describe_whole(
    board: Board, net: Network, sight: Sight, log_layouts: float, shore: int
) -> None:
    rest = net.size[REST]
    density = net.chance[REST] if rest else 0.0
    _add(sight, _ENTROPY + min(bit_length(int(log_layouts**1.5 + _NUDGE)), 11), 1.0)
    amounts = (
        1.0,
        log_layouts / 100,
        math.log(1 + log_layouts) / 3,
        min(log_layouts, 8) / 4,
        math.log(1 + board.unknown) / 3,
        math.log(1 + board.mines_left) / 3,
        math.log(1 + rest) / 3,
        4 * density,
        rest * density**3,
        2 * shore * density**3,
        min(rest * density, 4) / 2,
        1.0 * (rest == 0),
        board.lines / 4,
    )
    for at in range(len(amounts)):
        _add(sight, _WHOLE + 9 + at, amounts[at])
