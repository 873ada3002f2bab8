"""The courses' agents run unchanged, and the audit finds what is wrong with an agent."""

import re
import shlex
from pathlib import Path

import pytest

import minogram
from minogram import Position
from minogram.solver import Budget
from minogram.solver.layouts import layout_with
from tests.lab.helpers import lab, rows
from tests.lab.homework import CS50, IRVINE, NO_SUBSETS, RASH, cs50_doing, hand_in

EXPECTED = ("full-number", "satisfied-number", "subset")


def summary(source, games=30, **rules):
    exec(source, names := {})
    return minogram.lab.run(names["MinesweeperAI"], games=games, **rules).summary


def test_correct_homework_has_no_faults_by_its_courses_rules():
    hand_in("ann/minesweeper.py", CS50)
    told = lab("run --agent ann/minesweeper.py --games 60 --jobs 1").out
    assert "8 × 8, 8 mines, any opening, no flood" in told
    assert "No faults" in told and "Beyond the course" in told and "lab trace" not in told
    found = summary(CS50, 60)
    assert found["unproven"] == sum(found["missed"][name] for name in EXPECTED) == 0
    assert 30 < found["wins"] < 60


def test_homework_without_subsets_misses_those_alone():
    found = summary(NO_SUBSETS)
    assert [found["missed"][name] > 0 for name in EXPECTED] == [False, False, True]
    assert found["unproven"] == 0


def test_a_rash_claim_is_shown_with_a_layout_and_a_command_that_replays_it():
    hand_in("rash one.py", RASH)
    told = lab("run --games 20 --jobs 1 --rows 6 --cols 7 --mines 6 --agent", "rash one.py").out
    shown, command = re.search(
        r"Claimed a mine without proof\. (.*?)minogram lab (.*?)\n", told, re.S
    ).groups()
    assert "has no mine there" in " ".join(shown.split())
    assert (shown.count("*"), shown.count("[.]")) == (6, 1)
    words = shlex.split(command)
    *earlier, last = rows("", *words)
    assert last["faults"][0]["kind"] == "unproven-mine"
    assert not any(move["faults"] for move in earlier)
    assert (
        tuple(last["faults"][0]["cell"])
        not in minogram.solve(Position.parse(last["position"])).mined
    )
    traced = lab("", *words[:-1], "fault").out
    assert traced.count("Audit: ") == last["move"] == int(words[-1])
    assert "FAULT: Claimed a mine" in traced.rpartition("\nMove ")[2]


def test_the_counts_are_those_of_judge_on_each_move():
    seen = []

    class Careless:
        def choose(self, position):
            cell = max(position.where(minogram.HIDDEN), key=lambda cell: hash((cell, len(seen))))
            seen.append((position, ("flag" if len(seen) % 9 == 8 else "reveal", cell)))
            return seen[-1][1]

    found = minogram.lab.run(Careless, minogram.Rules(9, 9, 9, opening="any"), 30).summary
    verdicts = [minogram.judge(*each) for each in seen]
    missed = [v.technique for v in verdicts if v.verdict == "needless risk" and v.safe]
    assert missed and found["missed"] == {name: missed.count(name) for name in found["missed"]}
    assert found["unproven"] == sum(v.verdict == "flag" and v.chance < 1 for v in verdicts) > 0


@pytest.mark.parametrize("mined", [False, True])
def test_a_refuting_layout_fits_every_clue(mined):
    game = minogram.Game.new("mini", seed=3)
    game.play(("reveal", minogram.solve(game.position).best))
    position, odds = game.position, minogram.solve(game.position)
    for cell in position.where(minogram.HIDDEN):
        layout = layout_with(position, cell, mined, Budget.unlimited())
        assert (layout is None) == (cell in (odds.safe if mined else odds.mined))
        if layout:
            deal = minogram.rules.Deal(
                position.grid, layout, [clue.line for clue in position.clues]
            )
            assert (len(layout), cell in layout, deal.clues) == (12, mined, position.clues)
            assert all(deal.face(shown) == position[shown] for shown in position.where(*range(10)))


@pytest.mark.parametrize(
    ("source", "figure"),
    [
        (CS50.replace("if left else", "if not self.moves_made else"), "left_early"),
        (CS50.replace("self.mines", "self.bombs"), "wins"),
        (CS50.replace("- self.moves_made - self.mines)", "- self.mines)"), "wins"),
        (CS50.replace("random.choice(left)", "list(random.choice(left))"), "wins"),
        (cs50_doing("self.safes.add((0, 0))"), "unproven"),
    ],
    ids=["stops", "no mines", "open cells", "lists", "claims a safe cell"],
)
def test_the_oddities_of_real_homework_are_borne(source, figure):
    assert summary(source, 10)[figure] > 0


def test_homework_is_told_of_floods_and_of_mines_that_play_goes_on_after():
    found = summary(CS50, 10, flood="eight", on_mine="continue", mines=16)
    assert found["unproven"] == found["left_early"] == found["missed"]["subset"] == 0


@pytest.mark.parametrize("board", ["", "--rows 5 --cols 9 --mines 5", "--board world.txt"])
def test_an_irvine_agent_plays_without_the_files_that_it_imports(board):
    hand_in("MyAI.py", IRVINE)
    Path("world.txt").write_text("3 4\n1 1\n0 0 0 1\n0 0 0 0\n0 0 0 0\n")
    (row,) = rows(f"run --agent MyAI.py --games 15 --jobs 1 {board}")
    assert row["rules"]["flood"] == "none" and row["wins"] > 2
    assert row["unproven"] == row["missed"]["satisfied-number"] == 0


@pytest.mark.parametrize("action", ["AI.Action.LEAVE", "AI.Action.FLAG, 0, 0", "AI.Action.UNFLAG"])
def test_an_irvine_agent_that_leaves_or_idles_loses(action):
    hand_in("MyAI.py", IRVINE.replace("        assert", f"        return Action({action}) #"))
    *_, stop, ending = rows("trace --agent MyAI.py")
    assert (stop["kind"], stop["faults"][0]["kind"], ending["status"]) == (
        "leave",
        "left-early",
        "lost",
    )


def test_rules_that_a_course_cannot_be_told_are_refused():
    hand_in("MyAI.py", IRVINE)
    assert "--flood none" in lab("run --agent MyAI.py --flood eight").err
    assert "clue lines" in lab("run --agent MyAI.py --lines 2 --opening any").err


def test_two_files_keep_their_own_modules_of_one_name():
    for name, source in ("a", CS50), ("b", RASH):
        hand_in(f"{name}/logic.py", source)
        hand_in(f"{name}/minesweeper.py", "from logic import MinesweeperAI")
    agents = "--agents a/minesweeper.py,b/minesweeper.py,basic"
    good, rash, *_ = rows(f"sweep {agents} --densities 0.15 --games 6 --jobs 1 --out o")
    assert good["unproven"] == 0 < rash["unproven"]
    assert "missed_subset" in Path("o/results.csv").read_text()
