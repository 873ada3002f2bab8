import pytest

from minogram import HIDDEN, Line, MinogramError, Position
from minogram.rules.lines import LineClue

CELLS = bytes([HIDDEN]) * 4
ROW, COLUMN = LineClue(Line("row", 0), (1,)), LineClue(Line("col", 1), (2,))


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((0, 4, 1, CELLS), "rows and columns"),
        ((2, 2, 4, CELLS), "from 0 to 3 mines"),
        ((2, 2, 1, CELLS[1:]), "4 bytes"),
        ((2, 2, 1, b"\xff" * 4), "code"),
        ((2, 2, 1, CELLS, (ROW, ROW)), "only one clue"),
        ((2, 2, 1, CELLS, (LineClue(Line("row", 2), (1,)),)), "no row 3"),
        ((2, 2, 1, CELLS, (LineClue(Line("row", 0), (1, 1)),)), "does not fit"),
    ],
)
def test_malformed_position_never_reaches_a_kernel(parts, cause):
    with pytest.raises(MinogramError, match=cause):
        Position(*parts)


def test_clues_are_put_in_order_and_a_cell_must_be_a_pair():
    position = Position(2, 2, 1, CELLS, [COLUMN, ROW])
    assert position.clues == (ROW, COLUMN)
    with pytest.raises(TypeError, match=r"A cell is a pair \(row, col\), not 0"):
        position[0]


def test_what_needs_the_total_says_so_where_there_is_none():
    with pytest.raises(MinogramError, match="needs a mine total"):
        Position(2, 2, None, CELLS).mines_left  # noqa: B018
