import json

import pytest

from minogram import Position, Rules, preset
from minogram.cli._rules import build_rules
from minogram.fair import dealer_for
from tests.terminal.command import minogram


def deals(*arguments):
    done = minogram("deal", *arguments, "--json")
    assert done.status == 0
    return [json.loads(line) for line in done.out.splitlines()]


def test_game_k_of_a_seed_is_the_dealers_game_k():
    rules = preset("minogram")
    expected = [dealer_for(rules, 5, k).deal(rules, None) for k in range(3)]
    assert [
        (deal["layout"], Position.parse(deal["position"]), deal["start"], deal["grade"])
        for deal in deals("--preset", "minogram", "--seed", 5, "--count", 3)
    ] == [(deal.layout(), deal.position(), None, deal.grade) for deal in expected]


def test_deals_with_no_seed_differ_and_random_ones_have_no_grade():
    first, second = deals("--random") + deals("--random")
    assert first["layout"] != second["layout"]
    assert first["grade"] is None


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["--preset", "beginner"], [0, 0]),
        (["--preset", "beginner", "--fair"], [3, 3]),
        (["--rows", 2, "--cols", 9, "--mines", 3, "--opening", "zero"], [1, 3]),
        (["--preset", "beginner", "--start", "2,9"], [1, 8]),
    ],
)
def test_a_classic_deal_names_a_safe_start(arguments, start):
    for deal in deals(*arguments, "--seed", 1, "--count", 5):
        assert (deal["start"], deal["layout"][start[0]][start[1]]) == (start, ".")


def test_without_json_the_board_is_drawn():
    out = minogram("deal", "--preset", "beginner").out
    assert (out.count("*"), out.splitlines()[0]) == (
        10,
        "9 rows, 9 columns and 10 mines. Start at row 1, column 1.",
    )


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ({}, preset("minogram")),
        ({"preset": "Expert", "lives": 3}, Rules(16, 30, 99, lives=3)),
        ({"rows": 5, "cols": 6, "mines": 7}, Rules(5, 6, 7)),
        ({"rows": 8}, Rules(8, 8, 10)),
        ({"lines": "0", "fair": False}, Rules(16, 16, 50, flood="four")),
        ({"preset": "beginner", "lines": "2-4", "flood": "4"}, Rules(9, 9, 10, "four", (2, 4))),
        ({"default": "expert", "on_mine": "continue"}, Rules(16, 30, 99, on_mine="continue")),
    ],
)
def test_flags_are_laid_over_a_preset(flags, rules):
    assert build_rules(**flags) == rules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--preset", "impossible"], "There is no preset"),
        (["--rows", 5, "--cols", 5, "--mines", 17, "--opening", "zero"], "at most 16"),
        (["--lines", "many"], "such as 5 or 3-7"),
        (["--opening", "zero"], "clue lines are on show first"),
        (["--start", "1,1"], "no clue lines"),
        (["--preset", "beginner", "--start", "10,1"], "off the board"),
        (["--count", 0], "count"),
    ],
)
def test_bad_flags_exit_with_2(arguments, cause):
    done = minogram("deal", *arguments, "--json")
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
