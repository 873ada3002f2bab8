"""Part a board with clue lines into rooms, which the value judges one by one.

A cell on a line says little of those beside it, so the lines are walls. A room is a connected
stretch of covered cells between them. The covered cells of the lines themselves are the last room.
"""

from minogram.agents.sapper.memory import MOST_ROOMS, Rooms
from minogram.jit import inline, kernel
from minogram.solver.kernels.board import SAFE, UNKNOWN, SolverBoard

_UNPLACED, _NO_ROOM = -1, -2


@kernel
def find_rooms(board: SolverBoard, rooms: Rooms) -> None:
    """Past MOST_ROOMS, the last ones count as one."""
    for spot in range(board.spots):
        in_room = _may_matter(board, spot) & (board.on_line[spot] == 0)
        rooms.of_spot[spot] = _UNPLACED if in_room else _NO_ROOM
    rooms.count = end = 0
    for spot in range(board.spots):
        if rooms.of_spot[spot] == _UNPLACED:
            rooms.count = min(rooms.count + 1, MOST_ROOMS - 1)
            end = rooms.start[rooms.count] = _flood(board, rooms, spot, end)
    for spot in range(board.spots):
        if _may_matter(board, spot) & (board.on_line[spot] != 0):
            rooms.of_spot[spot], rooms.spots[end] = rooms.count, spot
            end += 1
    rooms.count += 1
    rooms.start[rooms.count] = end


@inline
def _may_matter(board: SolverBoard, spot: int) -> bool:
    known = board.known[spot]
    return (known == UNKNOWN) | (known == SAFE) & (board.around[spot] != 0)


@inline
def _flood(board: SolverBoard, rooms: Rooms, first: int, at: int) -> int:
    """List the newest room's spots from `at` on, and return where they end."""
    rooms.of_spot[first], rooms.spots[at], end = rooms.count - 1, first, at + 1
    while at < end:
        for way in range(8):
            near = rooms.spots[at] + board.steps[way]
            if rooms.of_spot[near] == _UNPLACED:
                rooms.of_spot[near], rooms.spots[end] = rooms.count - 1, near
                end += 1
        at += 1
    return end
