"""The compiled vector environment gives, step for step, what the plain one does."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st

from minogram import MinogramError, Rules
from minogram.lab.environment.vector import CompiledVectorEnv
from tests.agents.test_loop import any_rules
from tests.lab.helpers import manual_example

NAME = "minogram.lab.gym:Minogram-v1"
VALUES = {"share": 0.3, "win": 9, "mine": -2, "safe": 0.1, "blind": -0.7, "wasted": -0.01}
EXTRAS = ["odds", "start", "layout"]


def hold_to_the_plain_form(seed, steps, mode="NextStep", **keywords):
    compiled = gymnasium.make_vec(NAME, 3, autoreset_mode=mode, **keywords)
    plain = gymnasium.make_vec(NAME, 3, "sync", {"autoreset_mode": mode}, **keywords)
    assert type(compiled) is CompiledVectorEnv
    assert compiled.observation_space == plain.observation_space
    random, given = np.random.default_rng(seed), []

    def both(call):
        given.append((call(compiled), call(plain)))

    both(lambda envs: envs.reset(seed=seed))
    for step in range(steps):
        actions = random.integers(compiled.single_action_space.n, size=3)
        baseline = compiled.agent_action("basic")
        assert baseline.tolist() == list(plain.call("agent_action", "basic"))
        actions[:2] = baseline[0], actions[1] * (step > 3 * steps // 4)
        both(lambda envs, actions=actions: envs.step(actions))
        ended = given[-1][0][2] | given[-1][0][3]
        if mode == "Disabled" and ended.any():
            both(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
        if step == steps // 2:
            both(lambda envs: envs.reset(options={"reset_mask": np.array([False, False, True])}))
    both(lambda envs: envs.reset(seed=[None, 7, None]))
    both(lambda envs: envs.get_attr("position"))
    for ours, theirs in given:  # compared last, so that an array which is used again would show
        assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@settings(max_examples=60)
@given(
    any_rules(),
    st.integers(0, 2**65),
    st.sampled_from(["codes", "one_hot"]),
    st.sampled_from(["progress", "win", VALUES]),
    st.sets(st.sampled_from(EXTRAS)),
    st.sampled_from([None, 4]),
    st.sampled_from(["NextStep", "SameStep", "Disabled"]),
)
def test_random_deals_play_alike(rules, seed, observation, reward, info, most, mode):
    keywords = {"observation": observation, "reward": reward, "max_episode_steps": most}
    hold_to_the_plain_form(seed, 30, mode, rules=rules, info=info, **keywords)


@pytest.mark.parametrize(
    "keywords",
    [
        {"rules": "expert"},
        {"rules": Rules(2, 3, 2, opening="any", on_mine="continue")},
        {"rules": "minogram"},
        {"rules": "mini", "fair": True},
        {"rules": "mini", "fair": True, "mode": "SameStep"},
        {"rules": "beginner", "fair": True, "mode": "SameStep"},
        {"rules": "mini", "grade": "hard", "on_mine": "continue"},
        {"rules": "beginner", "fair": True, "max_episode_steps": 9},
    ],
)
def test_presets_and_fair_deals_play_alike(keywords):
    hold_to_the_plain_form(1, 80, info=EXTRAS, reward=VALUES, **keywords)


def test_what_cannot_be_compiled_falls_back_and_says_so():
    with pytest.warns(UserWarning, match="spare lives, so it falls back"):
        envs = gymnasium.make_vec(NAME, 2, rules="beginner", lives=3)
    envs.reset(seed=0)
    envs.step(envs.agent_action())
    assert (envs.action_masks().sum(axis=1) < 81).all()


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda envs: envs.step([1]), r"shape \(2,\), not \(1,\)"),
        (lambda envs: envs.step([[1], [2, 3]]), "must be ints"),
        (lambda envs: envs.step([0.0, 1.0]), "not float64"),
        (lambda envs: envs.step([0, 81]), "board 1 got 81"),
        (lambda envs: envs.step([-1, 0]), "board 0 got -1"),
        (lambda envs: envs.reset(seed=[1]), "one for each of 2"),
        (lambda envs: envs.reset(seed=[1, "2"]), "seed must be"),
        (lambda envs: envs.reset(options={"reset_mask": [1]}), "2 bools"),
        (lambda envs: gymnasium.make_vec(NAME, 0), "num_envs"),
        (lambda envs: gymnasium.make_vec(NAME, 2, autoreset_mode="x"), "autoreset_mode"),
        (lambda envs: gymnasium.make_vec(NAME, 2).step([0, 0]), "reset"),
    ],
)
def test_misuse_is_named_and_changes_nothing(misuse, cause):
    envs = gymnasium.make_vec(NAME, 2, rules="beginner")
    envs.reset(seed=0)
    with pytest.raises(MinogramError, match=cause):
        misuse(envs)
    assert envs.action_masks().all()


@pytest.mark.filterwarnings("ignore:.*falls back")
@pytest.mark.parametrize("lives", [1, 2])
@pytest.mark.parametrize("twin", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_or_a_pickle_goes_on_apart_and_alike(twin, lives):
    envs = gymnasium.make_vec(NAME, 4, lives=lives)
    envs.reset(seed=0)
    envs.step(envs.agent_action())
    ours, theirs = ([each.step([at] * 4) for at in range(20)] for each in (twin(envs), envs))
    assert data_equivalence(ours, theirs, exact=True)


def test_threads_that_share_an_environment_get_what_one_thread_would():
    shared, alone = (gymnasium.make_vec(NAME, 2048, rules="expert", opening="any") for _ in "ab")

    def step(envs):
        return envs.step(np.zeros(2048, int))[0]["cells"].tobytes()

    for envs in shared, alone:
        envs.reset(seed=0)
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(step, [shared] * 40)) == sorted(map(step, [alone] * 40))


@pytest.mark.parametrize(("opening", "chance"), [("safe", 0), ("zero", 0), ("any", 10 / 81)])
def test_the_odds_of_a_first_reveal_know_the_opening(opening, chance):
    envs = gymnasium.make_vec(NAME, 2, rules="beginner", opening=opening, info=["odds"])
    assert envs.reset(seed=0)[1]["odds"] == pytest.approx(np.full((2, 9, 9), chance))


def test_the_researchers_start_is_ten_lines_and_runs(capsys):
    source = manual_example("gymnasium.make_vec")
    exec(source, names := {})
    assert len(source.splitlines()) <= 10
    assert names["wins"] > 0 and str(names["wins"]) in capsys.readouterr().out
