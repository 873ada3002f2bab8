"""`minogram.Game` and `minogram.lab.run`, as a student meets them in a notebook."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import minogram
from minogram import Game, MinogramError, Rules
from minogram.lab import run
from tests.lab.helpers import BAD, GOOD, LAYERED, manual_example, rows, write_agent
from tests.terminal.command import minogram as command


def test_the_students_start_is_ten_lines_and_runs(capsys):
    source = manual_example("minogram.Game.from_layout")
    exec(source, {})
    scores = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert len(source.splitlines()) <= 10
    assert scores[0] > scores[1] > scores[2]


@pytest.mark.parametrize("given", ["b.csv", Path("b.csv"), "1,0\n0,0", [[True, False], [0.0, 0]]])
def test_a_layout_may_be_a_file_its_text_or_any_zeros_and_ones(given):
    Path("b.csv").write_text("1,0\n0,0")
    assert Game.from_layout(given).layout.tolist() == [[1, 0], [0, 0]]


def test_a_game_from_a_layout_is_played_and_scored():
    game = Game.from_layout(np.array([[0, 0, 1], [0, 0, 0], [0, 0, 1]]))
    game.play(("reveal", (np.int64(1), np.int8(0))))
    game.play(("flag", (0, 2)))
    twin = game.copy()
    twin.play(("reveal", (2, 2)))
    assert (game.status, twin.status, twin.score) == ("playing", "lost", 1)
    assert np.asarray(twin.position)[:, 2].tolist() == [
        minogram.FLAG,
        minogram.HIDDEN,
        minogram.EXPOSED,
    ]
    game.play(("reveal", (1, 2)))
    assert (game.status, game.score, game.layout[:, 2].tolist()) == ("won", 2, [1, 0, 1])
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("flags", "settings"),
    [
        ("--preset expert", {}),
        ("--preset midi --random", {}),
        ("--preset mini", {"fair": True}),
        ("--preset mini --grade hard", {"grade": "hard"}),
    ],
)
def test_a_new_game_is_the_one_that_deal_prints(flags, settings):
    lines = command("deal", *flags.split(), "--seed", 1, "--count", 3, "--json").out.splitlines()
    dealt, game = json.loads(lines[2]), Game.new(flags.split()[1], np.int64(1), 2, **settings)
    assert (game.layout is None) == ("expert" in flags)
    game.play(("reveal", (0, 0)))
    assert ["".join(".*"[cell] for cell in row) for row in game.layout] == dealt["layout"]
    assert dealt["grade"] == settings.get("grade", dealt["grade"])


def test_a_copy_made_before_the_deal_does_not_change_the_game():
    game, untouched = (Game.new("beginner", seed=3) for _ in range(2))
    game.copy().play(("reveal", (4, 4)))
    for each in game, untouched:
        each.play(("reveal", (0, 0)))
    assert (game.layout == untouched.layout).all()


def test_run_gives_the_commands_figures_and_a_row_for_each_game():
    result = run("safest", "beginner", games=np.int64(200), seed=4, jobs=2)
    (row,) = rows("run --agent safest --preset beginner --games 200 --seed 4")
    assert (result.games, result.wins) == (200, row["wins"])
    assert [game["index"] for game in result.rows] == list(range(200))
    assert sum(game["score"] for game in result.rows) / 200 == row["mean_score"]


def test_a_class_with_no_file_plays_alike_on_any_number_of_cores():
    script = f"""{GOOD}
class Mine:
    def choose(self, position): return "reveal", pick(position)
one, two = (minogram.lab.run(Mine, "beginner", 20, jobs=jobs) for jobs in (1, 2))
print(one.rows == two.rows, one.wins > 10)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True True\n"


def test_a_named_agent_is_played_as_it_is_on_disk():
    write_agent("layered", LAYERED)
    wins = []
    for source in GOOD, BAD:
        write_agent("helper", source)
        wins.append(run("layered:Agent", Rules(5, 5, 3), 30).wins)
    assert wins[0] > wins[1]


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Game("expert"), "Game.new"),
        (lambda: Game.new(9), "a preset's name"),
        (lambda: Game.new("expert", seed=1.5), "seed must be"),
        (lambda: Game.new("expert", index=-1), "index must be"),
        (lambda: Game.new("expert", mnies=3), "mnies"),
        (lambda: Game.new("expert", grade="hard", fair=False), "grade"),
        (lambda: Game.from_layout([0, 1]), "rows of 0 and 1"),
        (lambda: Game.from_layout([[0, 1], [0]]), r"layout\[1\] has 1"),
        (lambda: Game.from_layout([[0, 2]]), r"layout\[0\]\[1\]"),
        (lambda: Game.from_layout([[1]]), "one safe cell"),
        (lambda: Game.from_layout([]), "1 × 1"),
        (lambda: Game.from_layout([[0, 1]], mines=0), "mines can only be 1"),
        (lambda: run(minogram.make_agent("basic")), "its class"),
        (lambda: Game.from_layout("my boards/absent.csv"), "absent.csv: No such file"),
        (lambda: Game.new("mini").play(("reveal", (-1, 0))), r"\(-1, 0\) is off the board"),
        (lambda: run(lambda position: None), "An agent is a class"),
        (lambda: run(type("Mute", (), {})), r"Game.new\(rules, seed=0, index=0\)"),
        (lambda: run("basic", games=0), "from 1 to"),
        (lambda: run("basic", jobs=0), "jobs must be"),
    ],
)
def test_misuse_is_refused_with_its_cause(misuse, cause):
    with pytest.raises(MinogramError, match=cause):
        misuse()
