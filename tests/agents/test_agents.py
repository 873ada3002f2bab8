import random
from dataclasses import replace

import pytest

from minogram import ContradictionError, MinogramError, Move, Position, Rules, make_agent, solve
from minogram.agents import AGENTS, play_batch
from minogram.fair import dealer_for
from minogram.rules import FLAG, HIDDEN, PRESETS, Game
from tests.agents.playing import play

HYBRID = Rules(8, 8, 12, flood="four", lines=(1, 3))


def knowledge(name, text):
    known = make_agent(name).knowledge(Position.parse(text))
    return known.safe, known.mined


def guesses(name, text):
    position = Position.parse(text)
    return {make_agent(name, seed, "any").next_reveal(position) for seed in range(80)}


def test_inference_sees_what_basic_cannot():
    text = "4x2x2\n1221\nHHHH"
    assert knowledge("basic", text) == (set(), set())
    assert knowledge("inference", text) == ({(1, 0), (1, 3)}, {(1, 1), (1, 2)})


def test_global_sees_what_inference_cannot():
    text = "5x1x1\nH1HHH"
    assert knowledge("inference", text) == knowledge("buckets", text) == (set(), set())
    assert knowledge("global", text) == knowledge("safest", text) == ({(0, 3), (0, 4)}, set())


def test_random_guess_is_any_cell_that_is_not_a_proven_mine():
    assert guesses("basic", "6x1x2\n1HHHHH") == {(0, 2), (0, 3), (0, 4), (0, 5)}


def test_buckets_avoids_even_chances_while_it_can():
    assert guesses("buckets", "5x1x2\nH1HHH") == {(0, 3), (0, 4)}
    assert guesses("buckets", "3x1x1\nH1H") == {(0, 0), (0, 2)}


def test_buckets_takes_a_cell_under_an_eighth():
    text = "6x3x3\nHHHHHH\nH1H2HH\nHHHHHH"  # a cell between the clues is in 5 of 65 states
    assert guesses("buckets", text) == {(0, 2)}


def test_safest_takes_the_lowest_chance_then_the_fewest_neighbours():
    assert guesses("safest", "4x3x3\n1HHH\nHHHH\nHHHH") == {(0, 3)}


@pytest.mark.parametrize("rules", [Rules(8, 8, 13), HYBRID, replace(HYBRID, on_mine="continue")])
@pytest.mark.parametrize("name", AGENTS)
def test_agent_flags_no_safe_cell_and_every_proven_mine_before_a_guess(name, rules):
    seen = []

    def watch(game, agent, move):
        position = game.position
        if move.kind == "flag":
            assert move.cell in solve(position).mined
        elif agent.reason.startswith("No cell"):
            known = agent.knowledge(position)
            assert not known.safe and known.mined == set(position.where(FLAG))
            seen.append(move)

    for index in range(8):
        play(name, rules, 1, index, watch)
    assert seen


@pytest.mark.parametrize("name", AGENTS)
def test_agent_finishes_despite_wrong_flags_other_moves_and_reshuffles(name):
    rules, draw = replace(HYBRID, lives=50), random.Random(1)
    for index in range(5):
        game, agent = Game(rules, dealer_for(rules, 2, index)), make_agent(name, 1, rules.opening)
        while not game.over:
            if game.turn % 4 == 0 and game.turn < 60:
                cell = draw.choice(list(game.position.where(HIDDEN, FLAG)))
                game.play(Move(draw.choice(["flag", "flag", "reveal"]), cell))
            if not game.over:
                assert game.play(agent.choose(game.position)).changed
        assert game.status == "won" and game.turn < 400


def test_each_agent_beats_the_one_before_on_the_same_deals():
    names = ["basic", "inference", "global", "safest"]
    wins = [play_batch(name, PRESETS["expert"], 1, 0, 4000).won.mean() for name in names]
    assert wins == sorted(set(wins)) and 0.36 < wins[-1] < 0.41


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"name": "oracle"}, "no agent 'oracle'"),
        ({"name": "basic", "opening": "lucky"}, "no opening 'lucky'"),
        ({"name": "sapper", "effort": "some"}, "no effort 'some'"),
        ({"name": "basic", "seed": "one"}, "whole number"),
    ],
)
def test_bad_agent_is_refused(arguments, cause):
    with pytest.raises(MinogramError, match=cause):
        make_agent(**arguments)


def test_impossible_or_finished_position_is_refused():
    with pytest.raises(ContradictionError):
        make_agent("sapper").choose(Position.parse("3x1x1\n1H0"))
    with pytest.raises(MinogramError, match="game is over"):
        make_agent("sapper").choose(Position.parse("2x1x1\n1H"))
