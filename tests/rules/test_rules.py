from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram.rules import PRESETS, RandomDealer, Rules, RulesError, preset, score
from minogram.rules.stream import AGENT, Stream

seconds = st.floats(0, 10**6)
moves = st.integers(0, 255 * 255)


def test_the_presets_are_as_designed():
    assert {
        name: (rules.rows, rules.cols, rules.mines, rules.flood, rules.lines, rules.opening)
        for name, rules in PRESETS.items()
    } == {
        "minogram": (16, 16, 50, "four", (3, 7), "any"),
        "beginner": (9, 9, 10, "eight", (0, 0), "safe"),
        "intermediate": (16, 16, 40, "eight", (0, 0), "safe"),
        "expert": (16, 30, 99, "eight", (0, 0), "safe"),
        "mini": (8, 8, 12, "four", (2, 4), "any"),
        "midi": (12, 12, 28, "four", (3, 5), "any"),
    }
    assert {rules.lives for rules in PRESETS.values()} == {1}


def test_seventeen_mines_on_5_by_5_with_a_zero_opening_are_refused_naming_16():
    with pytest.raises(RulesError, match="at most 16 mines"):
        Rules(5, 5, 17, opening="zero")


@pytest.mark.parametrize(
    "setting",
    [
        {"rows": 0},
        {"rows": 2.5},
        {"cols": 256},
        {"mines": 25},
        {"mines": -1},
        {"mines": True},
        {"lives": 0},
        {"lines": (3, 11)},
        {"lines": (4, 3)},
        {"flood": "six"},
        {"opening": "kind"},
        {"on_mine": "undo"},
    ],
)
def test_bad_rules_are_refused_naming_the_setting(setting):
    with pytest.raises(RulesError) as refusal:
        replace(Rules(5, 5, 3), **setting)
    assert [refusal.value.field] == list(setting)


def test_a_range_of_clue_lines_from_0_is_refused_as_such():
    with pytest.raises(RulesError, match="starts at 1 or more"):
        Rules(5, 5, 3, lines=(0, 2))


@pytest.mark.parametrize(("rows", "cols"), [(100, 50), (99, 51)])
def test_typed_rules_stop_at_99_rows_and_50_columns(rows, cols):
    Rules(99, 50, 1).check_typed()
    with pytest.raises(RulesError):
        Rules(rows, cols, 1).check_typed()


@given(moves, seconds, moves, seconds)
def test_every_win_beats_every_loss(win_moves, win_seconds, loss_moves, loss_seconds):
    assert score(True, win_moves, win_seconds) > score(False, loss_moves, loss_seconds)


@given(st.floats(0, 3600), moves, moves)
def test_of_two_wins_the_faster_is_better_whatever_its_moves(time, some, others):
    assert score(True, some, time) > score(True, others, time + 0.01)


@given(moves, seconds, seconds)
def test_of_two_losses_the_one_with_more_moves_is_better_whatever_its_time(count, one, other):
    assert score(False, count + 1, one) > score(False, count, other)


def test_each_count_of_clue_lines_is_about_as_likely():
    deals = (RandomDealer(Stream(1, k)).deal(preset("minogram"), None) for k in range(1000))
    counts = Counter(len(set(deal.lines)) for deal in deals)
    assert sorted(counts) == [3, 4, 5, 6, 7]
    assert all(150 < count < 250 for count in counts.values())


def test_every_layout_that_the_opening_allows_is_about_as_likely():
    rules = Rules(1, 5, 2)
    counts = Counter(RandomDealer(Stream(1, k)).deal(rules, (0, 2)).mines for k in range(1200))
    assert len(counts) == 6
    assert all(150 < count < 250 for count in counts.values())


def test_a_reshuffle_may_use_every_hidden_cell_and_no_other():
    hidden = [(0, 0), (0, 2), (0, 4)]
    deals = (RandomDealer(Stream(k)).reshuffle(Rules(1, 5, 1), (), hidden) for k in range(50))
    assert {mine for deal in deals for mine in deal.mines} == set(hidden)


def test_the_stream_is_splitmix64():
    stream = Stream(0)
    stream.state = 0
    assert [stream.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_games_and_purposes_of_one_seed_have_streams_of_their_own():
    streams = [Stream(1), Stream(1, 1), Stream(1, 0, AGENT), Stream(2)]
    assert len({stream.below(2**64) for stream in streams}) == len(streams)
