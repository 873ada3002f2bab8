"""Describe a counted position as numbers for the fitted value, room by room.

Most features count how often some small situation occurs, so they mean the same on any board. A
board with no clue lines is one room.
"""

import math

from minogram.agents.sapper.cell_features import (
    describe_clue,
    describe_every_cell,
    describe_part,
    mark_frontier,
)
from minogram.agents.sapper.feature_names import first_of
from minogram.agents.sapper.memory import Features
from minogram.agents.sapper.room_features import describe_room, note_clearings
from minogram.agents.sapper.rooms import find_rooms
from minogram.agents.sapper.tally import (
    NUDGE,
    add,
    begin_room,
    chance_band,
    clear_next_move,
    end_room,
    note_chance,
)
from minogram.jit import inline, kernel
from minogram.jit.bits import bit_length, lowest_bit
from minogram.solver.kernels.board import UNKNOWN, SolverBoard
from minogram.solver.kernels.weights import end_of_part, width
from minogram.solver.kernels.workspace import REST, Arena, Network

_SAFE_COUNT, _NEXT_GUESS = first_of("safe_count"), first_of("next_guess")
_BREAKTHROUGH, _OPENING = first_of("breakthrough"), first_of("opening")
_LOWEST, _NEXT_LOWEST = first_of("lowest_chance"), first_of("next_lowest_chance")
_PROMISE, _WAY_IN = first_of("promise"), first_of("way_in")
_ENTROPY, _WHOLE = first_of("entropy"), first_of("constant")


@kernel
def describe(
    board: SolverBoard, net: Network, arena: Arena, features: Features, log_layouts: float
) -> None:
    """Fill in `features`. The count's verdicts must have been settled on the board."""
    rooms = features.rooms
    rooms.count, features.present_count, features.safe_on_lines = 1, 0, 0
    clear_next_move(features.on_board)
    mark_frontier(board, net, features)
    if board.lines:
        find_rooms(board, rooms)
        note_clearings(board, net, features)
    for room in range(rooms.count):
        begin_room(net, features)
        if board.lines:
            describe_room(board, net, features, room)
        else:
            describe_every_cell(board, net, features)
        for at in range(net.question.clue_count):
            spot = net.question.clues[at]
            if not board.lines or rooms.of_spot[_first_neighbour(board, spot)] == room:
                describe_clue(board, features, spot)
        for part in range(net.parts.count):
            describe_part(features, part, width(end_of_part(net, arena, part)) == 1)
        if features.untouched and net.answer.verdict[REST] == UNKNOWN:
            note_chance(features.in_room, net.answer.chance[REST])
        _describe_next_move(board, features)
        _describe_whole(board, net, features, log_layouts)
        end_room(features, room)


@inline
def _first_neighbour(board: SolverBoard, spot: int) -> int:
    return spot + board.steps[lowest_bit(board.around[spot] | 128)]


@inline
def _describe_next_move(board: SolverBoard, features: Features) -> None:
    move = features.in_room
    stuck = move.safe_cells == 0
    add(features, _SAFE_COUNT + min(move.safe_cells, 4) + (move.safe_cells > 6), 1.0)
    add(features, _NEXT_GUESS + features.prospect, 0.5 * stuck)
    add(features, _BREAKTHROUGH, features.breakthrough)
    add(features, _OPENING + stuck, features.opening)
    add(features, _LOWEST + stuck, 4 * min(move.lowest, 0.6))
    add(features, _NEXT_LOWEST + stuck, 4 * min(move.next_lowest, 0.6))
    add(features, _PROMISE + stuck, 4 * max(features.promise - 0.6, 0.0))
    if board.lines:
        way_in = (1 - stuck) * 8 + chance_band(move.lowest)
        add(features, _WAY_IN + way_in * 2 + (features.untouched < features.unknown), 1.0)


@inline
def _describe_whole(
    board: SolverBoard, net: Network, features: Features, log_layouts: float
) -> None:
    rest = net.boxes.size[REST]
    density = net.answer.chance[REST] if rest else 0.0
    add(features, _ENTROPY + min(bit_length(int(log_layouts**1.5 + NUDGE)), 11), 1.0)
    amounts = (  # in the order of their names
        1.0,
        log_layouts / 100,
        math.log(1 + log_layouts) / 3,
        min(log_layouts, 8) / 4,
        math.log(1 + features.unknown) / 3,
        math.log(1 + board.mines_left) / 3,
        math.log(1 + features.untouched) / 3,
        4 * density,
        features.untouched * density**3,
        2 * features.shore * density**3,
        min(rest * density, 4) / 2,
        1.0 * (rest == 0),
        board.lines / 4,
    )
    for at in range(len(amounts)):
        add(features, _WHOLE + at, amounts[at])
