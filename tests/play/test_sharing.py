import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram.fair import dealer_for
from minogram.play import sharing
from minogram.play.errors import FieldsError
from minogram.rules import Game, Rules


@given(st.integers(0, 1000), st.sampled_from(["four", "eight", "none"]), st.integers(1, 3))
def test_a_share_code_reads_back_to_its_deal(seed, flood, lives):
    rules = Rules(7, 9, 12, flood, lines=(1, 3), lives=lives)
    game = Game(rules, dealer_for(rules, seed))
    board = sharing.read_code(sharing.write_code(game))
    assert (board.deal, board.rules.flood, board.rules.lives) == (game.deal, flood, lives)


def test_a_share_code_that_was_cut_short_is_refused():
    rules = Rules(7, 9, 12, lines=(1, 3))
    code = sharing.write_code(Game(rules, dealer_for(rules, 1)))
    for length in range(len(code)):
        with pytest.raises(FieldsError, match="copy all of it"):
            sharing.read_code(code[:length])
