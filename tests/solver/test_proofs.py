import itertools

import numpy as np
import pytest

from benchmarks.peer import positions
from minogram import Clues, Line, MinogramError, Position, prove, solve
from minogram.rules import QUESTION
from tests.solver.twin import fitting, small_position


def shown_by(position, cell, clues, known=()):
    """The values that the cell can take under these clues alone."""
    return {cell in m for m in fitting(position, clues.cells, clues.lines, clues.total, known)}


def subsets(cells, lines, size, total=False):
    for chosen in itertools.combinations([*cells, *lines], size):
        some_lines = tuple(clue for clue in chosen if isinstance(clue, Line))
        yield Clues(tuple(clue for clue in chosen if clue not in some_lines), some_lines, total)


@pytest.mark.parametrize("first", [0, 100])
def test_proof_is_sound_has_no_spare_clue_and_is_smallest_when_short(first):
    proofs = 0
    for seed in range(first, first + 100):
        position = small_position(seed, most_hidden=6, spoil=0)
        odds = solve(position)
        for cell in sorted(odds.safe | odds.mined)[:3]:
            clues = prove(position, cell, budget=5000).clues
            proofs += len(clues) > 1
            assert shown_by(position, cell, clues) == {cell in odds.mined}
            pool = clues.cells, clues.lines
            if len(clues) <= 3 and not clues.total:
                pool = list(position.where(*range(QUESTION + 1))), [c.line for c in position.clues]
            for fewer in subsets(*pool, len(clues) - 1, clues.total) if len(clues) else []:
                assert len(shown_by(position, cell, fewer)) == 2, position
    assert proofs > 10


def test_proof_says_when_it_needs_the_total():
    assert prove(Position.parse("4x1x1\n1HHH"), (0, 3)).clues == Clues(((0, 0),), (), True)


def test_unsettled_cell_has_no_proof():
    assert prove(Position.parse("3x1x1\nH1H"), (0, 0)) is None


def test_cell_off_the_board_is_refused():
    with pytest.raises(MinogramError, match=r"\(1, 0\) is off the 1 × 3 board"):
        prove(Position.parse("3x1x1\nH1H"), (1, 0))


def test_every_settled_cell_of_a_hard_position_has_a_proof():
    position = positions("hard")["lattice_12x12x40"]
    odds = solve(position)
    sizes = [len(prove(position, cell).clues) for cell in odds.safe | odds.mined]
    assert min(sizes) == 1 and 3 < max(sizes) < 36


def test_cell_may_be_any_pair_of_whole_numbers():
    position = Position.parse("3x1x1\n1HH")
    assert prove(position, [0, 1]) == prove(position, np.array([0, 1])) == prove(position, (0, 1))


@pytest.mark.parametrize("cell, known", [(5, ()), ((0, 1.5), ()), ((0, 1), [(30, 3)])])
def test_malformed_cell_is_refused(cell, known):
    with pytest.raises(MinogramError, match=r"pair of whole numbers|30, 3"):
        prove(Position.parse("3x1x1\n1HH"), cell, known=known)
