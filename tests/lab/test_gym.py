import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from minogram import MinogramError, Rules, make_agent
from minogram.agents import play_batch
from minogram.lab.gym import MinogramEnv
from tests.lab.helpers import manual_example

NAME = "minogram.lab.gym:Minogram-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"fair": True},
        {"rules": "expert", "opening": "zero"},
        {"rules": "beginner", "lives": 3},
        {"rules": Rules(3, 200, 90, lines=(9, 9), on_mine="continue")},
        {"rules": Rules(1, 1, 0)},
    ],
)
def test_gymnasiums_checker_passes_with_no_warning(settings):
    check_env(gymnasium.make(NAME, **settings).unwrapped)


def test_the_manuals_example_plays_a_game_to_its_end():
    names = {}
    exec(manual_example("gymnasium.make"), names)
    assert names["over"]


def test_episodes_are_the_labs_games_and_a_win_earns_one():
    rules = Rules(6, 6, 6)
    env, agent, wins = MinogramEnv(rules), make_agent("safest"), []
    for game in range(12):
        env.reset(seed=None if game else 8)
        over, earned = False, 0.0
        while not over:
            row, col = agent.next_reveal(env.position)
            _, reward, over, _, info = env.step(row * 6 + col)
            earned += reward
        assert earned == pytest.approx(1) if info["is_success"] else earned < 0
        wins.append(info["is_success"])
    assert wins == play_batch("safest", rules, 8, 0, 12).won.tolist()
    assert len(set(wins)) == 2


def test_the_observation_shows_the_line_clues_and_nothing_of_the_layout():
    env = MinogramEnv()
    observation, info = env.reset(seed=1)
    shown = {
        (axis, index): tuple(blocks[blocks > 0])
        for axis in ("row", "col")
        for index, blocks in enumerate(observation[f"{axis}_clues"])
        if blocks[0] >= 0
    }
    assert shown == {(line.axis, line.index): blocks for line, blocks in env.position.clues}
    assert (observation["cells"] == 10).all()
    assert info.keys() == {"action_mask", "is_success"}


def test_masked_actions_change_nothing_and_cannot_go_on_for_ever():
    env = MinogramEnv(Rules(4, 4, 8))
    env.reset(seed=1)
    observation, *_, info = env.step(5)
    assert np.flatnonzero(info["action_mask"] == 0).tolist() == [5]
    assert env.action_masks().tolist() == (observation["cells"].ravel() == 10).tolist()
    steps = [env.step(5) for _ in range(17)]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 16 + [(0, False, True)]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: MinogramEnv("huge"),
        lambda: MinogramEnv(mnies=3),
        lambda: MinogramEnv(render_mode="human"),
        lambda: MinogramEnv().step(0),
        lambda: [env := MinogramEnv(), env.reset(), env.step(256)],
        lambda: [env := MinogramEnv(), env.reset(), env.step(1.5)],
    ],
)
def test_misuse_is_refused(misuse):
    with pytest.raises(MinogramError):
        misuse()


def test_lines_may_be_one_count():
    env = MinogramEnv(lines=5)
    env.reset(seed=1)
    assert (env.rules.lines, len(env.position.clues)) == ((5, 5), 5)
