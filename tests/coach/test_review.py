import json
from dataclasses import replace

import pytest

from minogram import MinogramError, Move, Position, explain, judge, preset
from minogram.coach import Tally, review
from minogram.fair import dealer_for
from minogram.play import help as helping
from minogram.rules import FixedDealer, Game
from minogram.solver import Budget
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


SUBSET = Position.parse("5x2x3\nHHHHH\n11HHH")


@pytest.mark.parametrize(
    ("move", "verdict", "technique", "is_fault"),
    [
        (("reveal", (0, 2)), "proven", "subset", False),
        (("reveal", [0, 0]), "needless risk", "subset", True),
        (("flag", (1, 2)), "flag", "subset", True),
        (("flag", (0, 0)), "flag", None, False),
    ],
)
def test_a_move_is_judged_on_a_position_alone(move, verdict, technique, is_fault):
    judged = judge(SUBSET, move)
    assert (judged.verdict, judged.technique, judged.is_fault) == (verdict, technique, is_fault)
    assert ("Technique: Subset." in judged.text) == bool(technique)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (("dig", (0, 0)), "A move is a pair"),
        ((0, 0), "A move is a pair"),
        (("reveal", (9, 0)), "off the 2 × 5 board"),
        (("reveal", (1, 0)), "is not hidden"),
        (("chord", (1, 0)), "needs a number with its flags"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused(move, words):
    with pytest.raises(MinogramError, match=words):
        judge(SUBSET, move)


def test_only_a_settled_cell_is_explained():
    assert explain(SUBSET, (0, 0)) is None is explain(SUBSET, (1, 0))
    assert explain(SUBSET, [0, 2]).text.endswith("So row 1, column 3 is safe.")


def test_a_loss_says_first_why_that_cell_was_a_mine_or_that_it_was_a_guess():
    game = game_on(".*...*..")
    play(game, "reveal", (0, 0), (0, 2), (0, 1))
    cause = reviewed(game)[-1].cause
    assert cause.text.startswith("The clues proved that mine. Technique: Full number. The 1 at")
    assert (cause.cells, cause.target) == (((0, 0),), (0, 1))
    game = game_on("..*..*..")
    play(game, "reveal", (0, 3), (0, 2))
    cause = reviewed(game)[-1].cause
    assert (cause.text[:16], cause.cells) == ("That was a guess", ((0, 3),))


def test_a_second_try_of_a_classic_deal_knows_its_marked_start():
    first = Game(preset("beginner"), dealer_for(preset("beginner"), 1))
    first.play(Move("reveal", (4, 4)))
    again = Game(replace(first.rules, opening="any"), FixedDealer(first.deals))
    assert helping.agent_move(again, "sapper", Budget(10**6))["cell"] == (4, 4)
    numbered = next(c for c in again.rules.grid if c not in first.deal.mines and first.deal.face(c))
    play(again, "reveal", numbered, (4, 4))
    assert [(v.verdict, v.safe) for v in reviewed(again)] == [
        ("needless risk", ((4, 4),)),
        ("proven", ()),
    ]


def test_a_tally_counts_faults_by_technique_and_names_the_hardest_step():
    game = game_on("*.... ....*")
    play(game, "reveal", (1, 0), (1, 1))
    play(game, "flag", (1, 2))
    play(game, "reveal", (0, 2))
    tally = Tally.of(reviewed(game))
    assert (tally.missed, tally.wrong_flags, tally.hardest) == ({"subset": 1}, 1, "subset")
    assert tally.text.endswith("Mistakes: 0. Hardest step: Subset.")


def test_a_tally_is_whole_without_a_budget_and_says_so_where_it_is_not(monkeypatch):
    monkeypatch.setattr(helping, "_TALLY_CELLS", 2000)
    game = game_on(".*...*..")
    play(game, "reveal", (0, 0), (0, 2), (0, 5))
    whole, cut = helping.tally(game), helping.tally(game, Budget.for_request())
    assert (whole["complete"], whole["needless"]) == (True, 1)
    assert (cut["complete"], cut["needless"], cut["cause"]) == (False, 0, whole["cause"])
    assert cut["text"].endswith("That is up to move 2.")
