"""The features of a room between clue lines: its cells, its walls and its size."""

import math

from minogram.agents.kernels.common import chance_at
from minogram.agents.sapper.cell_features import (
    INLAND,
    SHORE,
    describe_far_cells,
    describe_safe,
    describe_unknown,
)
from minogram.agents.sapper.feature_names import first_of
from minogram.agents.sapper.memory import Features
from minogram.agents.sapper.tally import add
from minogram.jit import inline, kernel
from minogram.jit.bits import bit_length, count_bits, lowest_bit
from minogram.solver.kernels.board import SAFE, UNKNOWN, SolverBoard, row_of
from minogram.solver.kernels.workspace import REST, Network

_ROOM, _BESIDE_LINE, _IS_LINES = first_of("room"), first_of("beside_line"), first_of("is_lines")
_CLEARING, _DOUBT, _ROOMS = first_of("clearing"), first_of("doubt"), first_of("rooms")


@kernel
def note_clearings(board: SolverBoard, net: Network, features: Features) -> None:
    """A safe cell on a line helps the rooms beside it only if it is empty."""
    rooms = features.rooms
    for room in range(rooms.count):
        rooms.clearing[room] = 0.0
    for at in range(rooms.start[rooms.count - 1], rooms.start[rooms.count]):
        spot = rooms.spots[at]
        if board.known[spot] == SAFE and board.need[spot] == 0:
            features.safe_on_lines += 1
            ways, empty, cleared = board.around[spot], 1.0, 0
            while ways:
                near = spot + board.steps[lowest_bit(ways)]
                ways &= ways - 1
                empty *= 1 - chance_at(net, near)
                cleared |= 1 << rooms.of_spot[near]
            while cleared:
                room = lowest_bit(cleared)
                cleared &= cleared - 1
                rooms.clearing[room] += (1 - rooms.clearing[room]) * empty


@kernel
def describe_room(board: SolverBoard, net: Network, features: Features, room: int) -> None:
    rooms, is_lines = features.rooms, room == features.rooms.count - 1
    for at in range(rooms.start[room], rooms.start[room + 1]):
        if board.known[rooms.spots[at]] == SAFE and not is_lines:
            describe_safe(board, net, features, rooms.spots[at])
    shore, inland, doubt = 0, 0, 0.0
    for at in range(rooms.start[room], rooms.start[room + 1]):
        spot = rooms.spots[at]
        if board.known[spot] != UNKNOWN:
            continue
        is_untouched, neighbours = net.boxes.of_spot[spot] == REST, count_bits(board.around[spot])
        features.unknown += 1
        features.untouched += is_untouched
        if features.beside[spot] == 0 and neighbours == SHORE:
            shore += 1
        elif features.beside[spot] == 0 and neighbours == INLAND:
            inland += 1
        else:
            describe_unknown(board, net, features, spot)
            doubt += (not is_untouched) * chance_at(net, spot) * (1 - chance_at(net, spot))
            if not is_lines:
                _describe_wall(board, features, spot, is_untouched)
    describe_far_cells(features, shore, inland)
    if features.unknown and not is_lines:
        _describe_extent(board, features, room)
    add(features, _IS_LINES, 1.0 * is_lines)
    add(features, _CLEARING, 2 * rooms.clearing[room])
    add(features, _DOUBT, math.log(1 + doubt))
    add(features, _ROOMS, rooms.count / 8)


@inline
def _describe_wall(board: SolverBoard, features: Features, spot: int, is_untouched: bool) -> None:
    on_line = 0
    for way in range(8):
        on_line += board.around[spot] >> way & board.on_line[spot + board.steps[way]]
    if on_line:
        kind = (min(on_line, 3) - 1) * 6 + min(count_bits(board.around[spot]) - on_line, 5)
        add(features, _BESIDE_LINE + kind * 2 + is_untouched, 0.2)


@inline
def _describe_extent(board: SolverBoard, features: Features, room: int) -> None:
    """The box round the room's unknown cells."""
    top, left, bottom, right = board.rows, board.cols, 0, 0
    for at in range(features.rooms.start[room], features.rooms.start[room + 1]):
        spot = features.rooms.spots[at]
        if board.known[spot] == UNKNOWN:
            row = row_of(board, spot)
            col = spot - row * board.stride
            top, bottom = min(top, row), max(bottom, row)
            left, right = min(left, col), max(right, col)
    narrow, long = min(bottom - top, right - left), max(bottom - top, right - left)
    add(features, _ROOM + min(narrow, 4) * 6 + min(bit_length(long * long) * 3 // 4, 5), 1.0)
