import json

import pytest

from minogram import Move, preset
from minogram.coach import review
from minogram.fair import dealer_for
from minogram.rules import Game
from tests.rules.drawn import game_on, play


def reviewed(game, **part):
    return list(review(game.rules, game.deals, game.moves, **part))


def test_each_move_is_proven_a_forced_guess_or_a_needless_risk_with_its_odds():
    game = game_on(".*...*..")
    play(game, "reveal", (0, 0), (0, 2), (0, 6))
    play(game, "flag", (0, 1))
    play(game, "reveal", (0, 3))
    assert [(v.verdict, v.chance, v.fatal) for v in reviewed(game)] == [
        ("forced guess", pytest.approx(2 / 8), False),
        ("forced guess", pytest.approx(1 / 6), False),
        ("needless risk", pytest.approx(1 / 4), False),
        ("flag", 1, False),
        ("proven", 0, False),
    ]
    assert reviewed(game, start=2, stop=4) == reviewed(game)[2:4]


def test_the_fatal_move_shows_what_was_safe_and_why():
    game = game_on(".*...*..")
    play(game, "reveal", (0, 0), (0, 2), (0, 5))
    data = json.loads(json.dumps(reviewed(game)[-1].to_data()))
    assert (data["fatal"], data["safe"], data["position"]) == (True, [[0, 3]], "8x1x2\n1H1HHHHH\n")
    assert data["steps"][-1]["text"].endswith(
        "already touches its mine. So row 1, column 4 is safe."
    )


def test_a_protected_first_reveal_is_proven():
    game = Game(preset("expert"), dealer_for(preset("expert"), 1))
    game.play(Move("reveal", (5, 5)))
    assert reviewed(game)[0].verdict == "proven"


def test_a_chord_risks_the_chance_that_any_of_its_flags_is_wrong():
    game = game_on("**. ... ...")
    play(game, "reveal", (1, 1))
    play(game, "flag", (0, 0), (0, 1))
    play(game, "chord", (1, 1))
    assert reviewed(game)[-1].chance == pytest.approx(1 - 1 / 28)


def test_opening_a_proven_mine_is_needless_even_when_no_cell_is_safe():
    game = game_on(".*.*.")
    play(game, "reveal", (0, 0), (0, 1))
    assert reviewed(game)[-1].verdict == "needless risk"


def test_moves_after_a_reshuffle_are_judged_on_the_new_numbers():
    game = game_on(".*...", "...*.", lives=2)
    play(game, "reveal", (0, 0), (0, 1), (0, 1))
    assert [(v.verdict, v.fatal) for v in reviewed(game)[1:]] == [
        ("needless risk", True),
        ("proven", False),
    ]
