import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.terminal.command import minogram

EXAMPLE = "6x4x5\n002HHH\n0?HHHH\n0?HHHH\n0?HHHH\nrow 2: 3 2\ncol 2: 4\n"


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "example.mine"
    path.write_text(EXAMPLE, encoding="utf-16")
    return path


def test_json_gives_a_line_for_each_file_and_reads_standard_input(example):
    done = minogram("solve", example, "-", "--json", stdin="4x1x1\nH1HH\n")
    first, second = map(json.loads, done.out.splitlines())
    assert (done.status, first["exact"], first["layouts"]) == (0, True, 36)
    assert [1, 3] in first["mined"]
    assert second["probabilities"] == [[0.5, None, 0.5, 0]]
    assert (second["safe"], second["mined"], second["best"]) == ([[0, 3]], [], [0, 3])


def test_no_total_leaves_the_mine_total_out():
    data = json.loads(minogram("solve", "-", "--json", "--no-total", stdin="4x1x1\nH1HH").out)
    assert (data["safe"], data["probabilities"][0][3]) == ([], 0.5)


@pytest.mark.parametrize(
    ("text", "flags", "total", "safe"),
    [
        ("x1xx", [], None, []),
        ("x1xx", ["--no-total"], None, []),
        ("x1xx", ["--mines", 1], 1, [[0, 3]]),
        ("1\nx1xx", [], 1, [[0, 3]]),
        ("4x1x2\nH1HH", ["--mines", 1], 1, [[0, 3]]),
    ],
)
def test_the_total_comes_from_the_file_or_the_flag_or_is_left_out(text, flags, total, safe):
    data = json.loads(minogram("solve", "-", "--json", *flags, stdin=text).out)
    assert (data["total"], data["safe"]) == (total, safe)


def test_with_no_total_the_proofs_hold_and_the_chances_say_that_it_is_left_out():
    out = minogram("solve", "-", "--proofs", stdin="HHHH\n12H1").out
    assert "The chances leave the mine total out." in out
    assert "no total was given" in out
    assert "So row 1, column 4 is safe." in out
    assert "mine total of" not in out


def test_the_board_shows_the_odds_and_the_best_move():
    out = minogram("solve", "-", stdin="4x1x1\nH1HH").out
    assert " 1 |50  1 50 ok |  1\n" in out
    assert "2 layouts fit." in out
    assert "Best move: reveal row 1, column 4, which is safe." in out
    assert "\x1b" not in out


def test_the_board_is_coloured_for_a_terminal_unless_no_color_is_set(example, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "48;" in minogram("solve", example).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;" not in minogram("solve", example).out


def test_an_answer_past_the_budget_is_marked_as_an_estimate():
    hard = Path(__file__).parents[2] / "benchmarks/positions/hard/lattice_16x16x70.mine"
    data = json.loads(minogram("solve", hard, "--json", "--budget", 10).out)
    assert (data["exact"], data["layouts"]) == (False, None)
    assert "estimates" in minogram("solve", hard, "--budget", 10).out


def test_proofs_come_on_request_for_every_proven_cell_or_for_one(example):
    data = json.loads(minogram("solve", example, "--json", "--proofs").out)
    assert [proof["target"] for proof in data["proofs"]] == data["safe"] + data["mined"]
    assert "So row 2, column 4 is a mine." in minogram("solve", example, "--why", "2,4").out


def test_the_picture_is_printed_or_written_to_the_file_named(example, tmp_path):
    printed = minogram("solve", example, "--svg").out
    texts = [node.text for node in ElementTree.fromstring(printed).findall(".//{*}text")]
    assert (texts.count("?"), texts.count("3 2")) == (3, 1)
    assert minogram("solve", example, "--svg", tmp_path / "odds.svg").out == ""
    assert (tmp_path / "odds.svg").read_text() == printed


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3x1x1\nHZH", "bad.mine: Line 2: 'Z'"), ("3x1x1\n0H1", "No layout fits.*row 1, column 3")],
)
def test_a_bad_file_exits_with_2_and_the_others_are_still_solved(example, tmp_path, text, cause):
    (tmp_path / "bad.mine").write_text(text)
    done = minogram("solve", tmp_path / "bad.mine", example, "--json")
    assert (done.status, json.loads(done.out)["file"]) == (2, str(example))
    assert re.search(cause, done.err)


def test_why_gives_the_chance_of_a_cell_that_is_not_settled(example):
    out = minogram("solve", example, "--why", "4,4").out
    assert "Row 4, column 4 is not settled: its chance of a mine is 22.2%." in out


def test_a_deal_can_be_piped_into_solve():
    dealt = minogram("deal", "--random", "--json").out
    done = minogram("solve", "-", "--json", stdin=dealt)
    assert done == minogram("solve", "-", "--json", stdin=json.loads(dealt)["position"])
    assert done.status == 0
    assert "Give one of them" in minogram("solve", "-", stdin=dealt * 2).err
