import json

import pytest

from minogram.formats import Replay, write_replay
from minogram.solver import TECHNIQUES
from tests.rules.drawn import game_on, play
from tests.terminal.command import minogram


def save(file, drawing, *moves):
    game = game_on(drawing)
    for kind, cell in moves:
        play(game, kind, cell)
    file.write_text(write_replay(Replay.of(game, [0.0] * game.turn, 0.0)))


@pytest.fixture
def folder(tmp_path):
    opening = ("reveal", (1, 0)), ("reveal", (1, 1))
    (tmp_path / "more").mkdir()
    save(tmp_path / "risk.json", "*.... ....*", *opening, ("reveal", (0, 0)))
    save(tmp_path / "more" / "flag.JSON", "*.... ....*", *opening, ("flag", (1, 2)))
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "other.json").write_text("{}")
    return tmp_path


def test_summary_counts_each_replay_of_a_folder_once_and_names_what_it_left_out(folder):
    done = minogram("replay", folder, folder / "risk.json", "--summary", "--json")
    found = json.loads(done.out)
    assert [found[name] for name in ("games", "proven", "forced", "needless")] == [2, 0, 4, 1]
    assert found["missed"] == dict.fromkeys(TECHNIQUES, 0) | {"subset": 2}
    assert "other.json" in done.err and "notes.txt" not in done.err


def test_summary_gives_an_example_of_the_commonest_technique(folder):
    out = minogram("replay", folder, "--summary").out
    assert "2  Subset" in out and "move 3 of" in out
    assert out.rstrip().endswith("So row 2, column 3 is safe.")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([""], "add --summary"),
        (["risk.json", "other.json"], "add --summary"),
        (["other.json", "--summary"], "other.json"),
        (["missing", "--summary"], "No such file"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_with_its_cause(folder, arguments, words):
    done = minogram("replay", *(a if a[:2] == "--" else folder / a for a in arguments))
    assert done.status == 2 and words in done.err


def test_review_as_json_holds_the_verdicts(folder):
    review = json.loads(minogram("replay", folder / "risk.json", "--review", "--json").out)[
        "review"
    ]
    assert [(move["verdict"], move["technique"]) for move in review["moves"]][1:] == [
        ("forced guess", None),
        ("needless risk", "subset"),
    ]
    assert review["needless"] == 1
