import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from minogram import Game, MinogramError, Rules, make_agent, solve
from minogram.agents import AGENTS, play_batch
from minogram.lab import run
from minogram.lab.gym import MinogramEnv

NAME = "minogram.lab.gym:Minogram-v1"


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
        {"rules": "mini", "grade": "easy", "info": ["odds", "start", "layout"], "lives": 2},
        {"observation": "one_hot", "reward": "win", "render_mode": "rgb_array"},
    ],
)
def test_gymnasiums_checker_passes_with_no_warning(settings):
    check_env(gymnasium.make(NAME, **settings).unwrapped)


def test_the_plain_vector_takes_wrappers_and_renders_the_same_pixels():
    wrappers = [gymnasium.wrappers.RecordEpisodeStatistics]
    plain = gymnasium.make_vec(NAME, 2, "sync", wrappers=wrappers, render_mode="rgb_array")
    compiled = gymnasium.make_vec(NAME, 2, render_mode="rgb_array")
    for envs in plain, compiled:
        envs.reset(seed=3)
    assert data_equivalence(plain.step([5, 9])[:4], compiled.step([5, 9])[:4], exact=True)
    assert data_equivalence(plain.render(), compiled.render(), exact=True)


def test_frames_keep_their_size_and_show_each_change():
    env, frames = MinogramEnv("mini", "rgb_array"), []
    for seed in range(3):
        env.reset(seed=seed)
        frames += [env.render(), (env.step(9), env.render())[1]]
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((288, 288, 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == 6


@pytest.mark.parametrize("name", AGENTS)
@pytest.mark.parametrize("rules", ["mini", Rules(6, 6, 7, opening="any", on_mine="continue")])
def test_each_built_in_agent_plays_the_labs_games_as_a_baseline(name, rules):
    env, wins = MinogramEnv(rules), []
    for game in range(10):
        env.reset(seed=None if game else 4)
        over = False
        while not over:
            action = env.agent_action(name)
            assert env.action_masks()[action]
            _, _, over, _, info = env.step(action)
        wins.append(info["is_success"])
    assert wins == [row["won"] for row in run(name, rules, 10, 4).rows]


def test_a_users_rewards_are_given_for_their_events():
    values = {"win": 7, "mine": -5, "safe": 2, "blind": -1, "wasted": -3}
    env = MinogramEnv(Rules(1, 5, 2, opening="any"), reward=values)
    seed = next(s for s in range(99) if Game.new(env.rules, s).layout.tolist() == [[1, 0, 0, 1, 0]])
    for actions, rewards in ([1, 1, 2, 4], [-1, -3, 2, 7]), ([4, 3], [-1, -5]):
        env.reset(seed=seed)
        assert [env.step(action)[1] for action in actions] == rewards


def test_info_gives_the_odds_and_the_fair_start_and_the_layout_only_at_the_end():
    env = MinogramEnv("mini", fair=True, info=["odds", "start", "layout"])
    _, info = env.reset(seed=2)
    assert info["odds"].ravel()[info["start"]] == 0
    action, over = info["start"], False
    while not over:
        assert "layout" not in info
        assert info["odds"] == pytest.approx(np.nan_to_num(solve(env.position).probabilities))
        _, _, over, _, info = env.step(action)
        action = env.agent_action()
    assert (info["layout"] == Game.new("mini", 2, fair=True).layout).all()
    assert MinogramEnv("beginner", info="start").reset(seed=2)[1]["start"] == -1


def test_one_hot_planes_hold_the_codes_and_the_clues():
    plain, hot = (MinogramEnv(observation=kind) for kind in ("codes", "one_hot"))
    codes, planes = ((env.reset(seed=5), env.step(40))[1][0] for env in (plain, hot))
    assert planes.shape == (17, 16, 16)
    assert (planes[:13].sum(0) == 1).all() and (planes[:13].argmax(0) == codes["cells"]).all()
    assert (planes[14, :, :8] * 16 == codes["row_clues"].clip(0)).all()
    assert (codes["col_clues"].clip(0) == planes[16, :8].T * 16).all()
    assert planes[13].sum() + planes[15].sum() == 16 * len(plain.position.clues)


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
        lambda: MinogramEnv(observation="pixels"),
        lambda: MinogramEnv(reward={"lose": -1}),
        lambda: MinogramEnv(reward={"win": "1"}),
        lambda: MinogramEnv(info=["mines"]),
        lambda: MinogramEnv(grade="evil"),
        lambda: MinogramEnv().reset(seed=-1),
        lambda: MinogramEnv().step(0),
        lambda: [env := MinogramEnv(), env.reset(), env.step((1, 2))],
        lambda: [env := MinogramEnv(), env.reset(), env.agent_action("clever")],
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
