from minogram import Position, solve
from minogram.agents.sapper.memory import MOST_ROOMS, Rooms
from minogram.agents.sapper.rooms import find_rooms
from minogram.agents.sapper.shapes import is_dead
from minogram.jit import entry, one
from minogram.solver.kernels.board import SolverBoard
from minogram.solver.kernels.entry import load_bare
from minogram.solver.memory import pack_lines, workspace


@entry
def _find_rooms(board: SolverBoard, rooms: Rooms) -> None:
    find_rooms(board, rooms)


@entry
def _is_dead(board: SolverBoard, spot: int) -> bool:
    return is_dead(board, spot)


def loaded(text):
    """The board, and its spots by row."""
    position, memory = Position.parse(text), workspace().memory
    solve(position)
    rows, cols = position.rows, position.cols
    load_bare(memory, position.cells, pack_lines(position.clues), (rows, cols, position.mines))
    stride = memory.board.stride
    return memory.board, [[(r + 1) * stride + c + 1 for c in range(cols)] for r in range(rows)]


def rooms_of(text):
    (board, spots), rooms = loaded(text), one(Rooms)
    _find_rooms(board, rooms)
    for room in range(rooms.count):
        listed = [rooms.spots[at] for at in range(rooms.start[room], rooms.start[room + 1])]
        assert sorted(listed) == [s for row in spots for s in row if rooms.of_spot[s] == room]
    return [[rooms.of_spot[spot] for spot in row] for row in spots]


def test_clue_lines_are_walls_and_their_own_cells_the_last_room():
    text = "4x3x3\nHHHH\nHHHH\nHHHH\nrow 2: 1 2\ncol 2: 1 1"
    assert rooms_of(text) == [[0, 4, 1, 1], [4, 4, 4, 4], [2, 4, 3, 3]]


def test_rooms_past_the_limit_count_as_one():
    walls = range(2, 2 * MOST_ROOMS + 9, 2)
    cols = walls[-1] + 1
    (row,) = rooms_of(f"{cols}x1x1\n{'H' * cols}\n" + "\n".join(f"col {c}: 1" for c in walls))
    assert row[::2] == [min(room, MOST_ROOMS - 2) for room in range(len(walls) + 1)]
    assert set(row[1::2]) == {MOST_ROOMS - 1}


def test_cell_on_a_line_is_dead_only_beside_a_known_mine():
    board, spots = loaded("5x3x4\n*HHHH\nHHHHH\nHHHHH\nrow 2: 1 2")
    assert [_is_dead(board, spot) for spot in spots[1]] == [True, True, False, False, False]
