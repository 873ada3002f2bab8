"""The compiled game loop is a second copy of the rules. These tests hold it to the first."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minogram.agents import AGENTS, AgentError, play_batch
from minogram.fair import dealer_for
from minogram.rules import PRESETS, Game, Move, Rules
from tests.agents.playing import identified, play


@st.composite
def any_rules(draw):
    rows, cols = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    opening = draw(st.sampled_from(["any", "safe", "zero"]))
    room = rows * cols - (min(3, rows) * min(3, cols) if opening == "zero" else 1)
    most_lines = draw(st.sampled_from([0, 0, 1, 2]))
    return Rules(
        rows,
        cols,
        min(room, round(rows * cols * draw(st.sampled_from([0, 0.1, 0.15, 0.2, 0.3, 0.5, 1])))),
        flood=draw(st.sampled_from(["four", "eight", "none"])),
        lines=(min(1, most_lines), most_lines),
        opening=opening,
        on_mine=draw(st.sampled_from(["end", "continue"])),
    )


def hold_to_the_rules(name, rules, seed, index):
    dealers = partial(dealer_for, rules, seed) if rules.fair else None
    batch = play_batch(name, rules, seed, index, 1, dealers=dealers)
    replay = Game(rules, dealer_for(rules, seed, index))
    for cell in batch.last_reveals:
        assert replay.play(Move("reveal", cell)).changed
    assert replay.status == ("won" if batch.won[0] else "lost")

    game, guesses = play(name, rules, seed, index)
    assert (game.status, game.deal) == (replay.status, replay.deal)
    assert [cell for cell in batch.last_reveals if cell in guesses] == guesses
    assert (len(guesses), identified(game)) == (batch.guesses[0], batch.identified[0])


@settings(max_examples=400)
@given(st.sampled_from(AGENTS), any_rules(), st.integers(-(2**64), 2**65), st.integers(0, 10**9))
def test_compiled_game_is_the_python_game_move_for_move(name, rules, seed, index):
    hold_to_the_rules(name, rules, seed, index)


@pytest.mark.parametrize("preset", ["expert", "minogram"])
@pytest.mark.parametrize("name", ["safest", "sapper"])
def test_compiled_game_is_the_python_game_at_full_size(name, preset):
    for index in range(8):
        hold_to_the_rules(name, replace(PRESETS[preset], fair=False), 5, index)


@pytest.mark.parametrize("preset", ["beginner", "mini"])
@pytest.mark.parametrize("name", AGENTS)
def test_compiled_game_is_the_python_game_on_fair_deals(name, preset):
    for index in range(8):
        hold_to_the_rules(name, replace(PRESETS[preset], fair=True), 5, index)


@pytest.mark.parametrize("name", AGENTS)
def test_result_of_a_game_does_not_depend_on_its_batch(name):
    whole = play_batch(name, PRESETS["expert"], 2, 0, 60)
    tail = play_batch(name, PRESETS["expert"], 2, 35, 25)
    assert whole.identified[35:].tolist() == tail.identified.tolist()


def test_games_are_the_same_with_the_compiler_off():
    """Without the fitted value, whose 32-bit sums round differently in plain NumPy."""
    script = (
        "from minogram.agents import *; from minogram import Rules\n"
        "effort = EFFORTS['default']._replace(trust=0.0)\n"
        "for rules in Rules(6, 6, 7), Rules(5, 5, 6, lines=(1, 2)):\n"
        "  for name in AGENTS: print(play_batch(name, rules, 3, 0, 2, effort))"
    )
    compiled, plain = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"NUMBA_DISABLE_JIT": off}, text=True
        )
        for off in "01"
    )
    assert compiled == plain and compiled.count("Batch") == 2 * len(AGENTS)


@pytest.mark.parametrize("rules", [PRESETS["minogram"], Rules(9, 9, 10, lives=2)])
def test_rules_that_the_loop_lacks_are_refused(rules):
    with pytest.raises(AgentError, match="one life, and fair ones need their dealers"):
        play_batch("basic", rules, 0, 0, 1)
