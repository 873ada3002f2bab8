import json
import subprocess
import sys
from dataclasses import replace

import pytest

from minogram import MinogramError, Move, Position, Rules, preset, solve
from minogram.coach import hint, hint_for, shortest_proof
from minogram.fair import dealer_for
from minogram.formats import read_board
from minogram.rules import Game, Line
from tests.rules.drawn import game_on, play

TATHAM = "9x9:4,4,m00b7d48a3e0231c419200"
FAIR = [
    preset("minogram"),
    replace(preset("intermediate"), fair=True),
    Rules(8, 8, 14, lines=(2, 3), fair=True),
    Rules(9, 9, 18, flood="four", opening="zero", fair=True),
]


def position(text):
    return Position.parse(text.replace(" / ", "\n"))


def follow_hints(game):
    while not game.over:
        given = hint_for(game)
        assert given.kind != "guess"
        assert all(len(step.text) <= 240 for step in given.steps)
        assert all(set(step.mines) <= game.deal.mines for step in given.steps if step.mines)
        assert game.play(Move(given.move, given.cell)).changed
    return game.status


@pytest.mark.parametrize("index", range(5))
@pytest.mark.parametrize("rules", FAIR)
def test_hints_alone_finish_a_fair_deal(rules, index):
    assert follow_hints(Game(rules, dealer_for(rules, 1, index))) == "won"


def test_hints_alone_finish_the_game_id_even_under_wrong_flags():
    assert follow_hints(read_board(TATHAM).game()) == "won"
    game = read_board(TATHAM).game()
    for cell in list(game.rules.grid)[::3]:
        game.play(Move("flag", cell))
    assert follow_hints(game) == "won"


def test_a_hint_says_where_to_look_then_why_then_which_cell():
    given = hint(position("5x1x1 / 1H1HH"))
    assert [(step.stage, step.text) for step in given.steps] == [
        ("look", "Look around row 1, column 3. Technique: Satisfied number."),
        (
            "why",
            "The 1 at row 1, column 1 needs 1 mine. It has only 1 hidden neighbour left."
            " So row 1, column 2 is a mine.",
        ),
        (
            "why",
            "The 1 at row 1, column 3 already touches its mine. So its other neighbours are safe.",
        ),
        ("cell", "Reveal row 1, column 4: it is safe."),
    ]
    assert [step.target for step in given.steps] == [None, (0, 1), None, (0, 3)]
    assert json.loads(json.dumps(given.to_data()))["steps"][2]["cells"] == [[0, 2]]


def test_a_mine_that_the_player_has_flagged_is_not_proven_again():
    assert [step.stage for step in hint(position("5x1x1 / 1F1HH")).steps] == ["look", "why", "cell"]


def test_a_hint_takes_the_easiest_step_and_of_those_the_nearest_to_the_last_move():
    seen = position("13x2x3 / 0HHHHHHHHHHH0 / HHHHHH1HHHHHH")
    assert hint(seen, near=(0, 0)).cell == (0, 1)
    assert hint(seen, near=(1, 12)).cell == (1, 12)
    seen = position("8x2x2 / HHHHHHH0 / 11HHHHHH")
    given = hint(seen, near=(0, 2))
    assert (0, 2) in solve(seen).safe
    assert (given.technique, given.cell) == ("satisfied-number", (0, 6))


def test_a_hint_follows_the_player_about_the_board():
    game = game_on(".*.......*.")
    play(game, "reveal", (0, 0), (0, 2), (0, 10), (0, 8))
    assert hint_for(game).cell == (0, 7)
    play(game, "flag", (0, 1))
    assert hint_for(game).cell == (0, 3)


def test_a_flag_that_the_clues_disprove_is_pointed_out_first():
    given = hint(position("7x1x1 / 0HH1H1F"))
    assert (given.kind, given.move, given.cell) == ("wrong flag", "unflag", (0, 6))
    assert "flag at row 1, column 7 is wrong" in given.steps[-1].text


def test_a_flag_that_the_clues_do_not_disprove_is_left_alone():
    assert hint(position("5x1x1 / 0HHFH")).kind == "safe"


def test_with_no_safe_cell_it_says_so_and_offers_the_best_guess():
    given = hint(position("9x1x2 / H1HHHHHHH"))
    assert (given.kind, given.chance) == ("guess", pytest.approx(1 / 6))
    assert "No cell is certainly safe" in given.steps[0].text
    assert "16.7%" in given.steps[1].text


@pytest.mark.parametrize(("opening", "cell"), [("safe", (0, 0)), ("zero", (3, 3))])
def test_a_protected_first_reveal_is_not_called_a_guess(opening, cell):
    given = hint(position("5x5x3" + " / HHHHH" * 5), opening=opening)
    assert (given.kind, given.cell) == ("safe", cell)


def test_a_finished_position_gets_a_refusal():
    with pytest.raises(MinogramError, match="already open"):
        hint(position("2x1x1 / 1H"))


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        ("3x1x1 / 0HH", (0, 1), "The empty cell at row 1, column 1 touches no mine"),
        (
            "3x1x1 / ?HH / col 1: 1",
            (0, 1),
            "The ? at row 1, column 1 needs at least one mine. It has only 1",
        ),
        (
            "6x1x2 / HHHHHH / row 1: 4",
            (0, 2),
            "only 2 cells to spare. Its block of 4 must cover columns 3 to 4",
        ),
        (
            "5x1x1 / HHHHH / row 1: 2 2",
            (0, 2),
            "can only lie on columns 1 to 2. A block ends at a mine",
        ),
        (
            "3x2x1 / HHH / HHH / row 1: 3",
            (0, 1),
            "The clue 3 of row 1 fills its line, which has no mine",
        ),
        ("2x2x2 / HH / HH / row 1: 0", (0, 0), "means a line of mines only"),
        ("5x1x4 / HH?HH / row 1: 1", (0, 0), "Every block in the clue 1 of row 1 is already open"),
        (
            "7x1x4 / HH?HHHH / row 1: 3",
            (0, 6),
            "No block in the clue 3 of row 1 can cover row 1, column 7",
        ),
        (
            "4x2x2 / HHHH / 11HH",
            (0, 2),
            "Every cell that could hold one also touches the 1 at row 2, column 2",
        ),
        ("4x2x1 / HHHH / ?1HH / row 2: 4", (0, 2), "The ? at row 2, column 1 needs at least one"),
        ("4x2x2 / HHHH / 1221", (0, 2), "they share, the 1 at row 2, column 1 allows only 1"),
        (
            "5x1x1 / H1HHH",
            (0, 4),
            "1 mine is still to be found. It takes that many to satisfy the 1",
        ),
        ("5x1x3 / H1HHH", (0, 4), "At most 1 can lie in reach of the 1"),
        (
            "3x2x1 / HHH / H1H / row 1: 2",
            (1, 0),
            "However you satisfy the clue 2 of row 1, it gets that many",
        ),
    ],
)
def test_the_sentence_gives_the_reason(text, cell, words):
    assert words in shortest_proof(position(text), cell).text


def test_a_proof_lights_its_clues_and_an_open_question_has_none():
    seen = position("3x2x1 / HHH / H1H / row 1: 2")
    step = shortest_proof(seen, (1, 0))
    assert (step.cells, step.lines, step.target) == (((1, 1),), (Line("row", 0),), (1, 0))
    assert shortest_proof(seen, (0, 0)) is None


def test_importing_the_coach_loads_no_numba():
    check = "import sys, minogram.coach; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
