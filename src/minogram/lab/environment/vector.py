"""Many boards as one Gymnasium environment, which gives what `SyncVectorEnv` would."""

import secrets
import sys
import threading
import warnings
from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from minogram.agents import can_play_compiled
from minogram.game import whole
from minogram.lab.environment.games import CompiledGames
from minogram.lab.environment.options import Baselines, odds_info
from minogram.lab.environment.single import MinogramEnv
from minogram.lab.errors import LabError
from minogram.rules import HIDDEN, MoveError, Position
from minogram.text import quoted

_Method = TypeVar("_Method", bound=Callable[..., Any])


def make_vector(
    num_envs: int = 1,
    *,
    max_episode_steps: int | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    disable_env_checker: bool | None = None,
    **keywords: Any,
) -> VectorEnv[Any, Any, Any]:
    """What `gymnasium.make_vec` calls. The other keywords are those of `MinogramEnv`."""
    count, single = whole("num_envs", num_envs, 1), MinogramEnv(**keywords)
    unlimited = max_episode_steps in (None, -1)  # as `gymnasium.make` takes it
    steps = None if unlimited else whole("max_episode_steps", max_episode_steps, 1)
    modes = [mode.value for mode in AutoresetMode]
    if (mode := getattr(autoreset_mode, "value", autoreset_mode)) not in modes:
        raise LabError(f"autoreset_mode takes {', '.join(modes)}, not {quoted(mode)}.")
    if can_play_compiled(single.rules):
        return CompiledVectorEnv(single, count, steps or sys.maxsize, AutoresetMode(mode))
    warnings.warn(
        "Minogram-v1 has no compiled form for spare lives, so it falls back to stepping each board "
        "in Python, which is much slower.",
        stacklevel=3,
    )
    make = partial(gymnasium.make, "Minogram-v1", steps, disable_env_checker, **keywords)
    return PlainVectorEnv([make] * count, autoreset_mode=AutoresetMode(mode))


class _Turns:
    """A lock that pickles, as a new one."""

    def __init__(self) -> None:
        self.lock = threading.RLock()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Turns, ()


def _in_turn(method: _Method) -> _Method:
    """Threads that share an environment take turns, a whole call at a time."""

    @wraps(method)
    def locked(self: Any, *arguments: Any, **keywords: Any) -> Any:
        with self.turns.lock:
            return method(self, *arguments, **keywords)

    return cast(_Method, locked)


class PlainVectorEnv(SyncVectorEnv):
    step = _in_turn(SyncVectorEnv.step)
    reset = _in_turn(SyncVectorEnv.reset)
    call = _in_turn(SyncVectorEnv.call)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self.turns = _Turns()
        super().__init__(*arguments, **keywords)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack(self.call("action_masks"))

    def agent_action(self, name: str = "sapper", effort: str = "default") -> NDArray[np.int64]:
        return np.array(self.call("agent_action", name, effort))


class CompiledVectorEnv(VectorEnv[Any, Any, Any]):
    """Its methods are those of `MinogramEnv`, with a first axis for the boards."""

    def __init__(
        self, single: MinogramEnv, count: int, most_steps: int, mode: AutoresetMode
    ) -> None:
        self.options, self.rules, self.num_envs = single.options, single.rules, count
        self.metadata = single.metadata | {"autoreset_mode": mode}
        self.autoreset_mode, self.turns = mode, _Turns()
        self.render_mode = single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, count)
        self.observation_space = batch_space(single.observation_space, count)
        self._games = CompiledGames(self.options, count, most_steps)
        self._baselines: dict[int, Baselines] = {}
        self._is_reset = False

    @property
    @_in_turn
    def position(self) -> tuple[Position, ...]:
        return tuple(map(self._started.position, range(self.num_envs)))

    @_in_turn
    def action_masks(self) -> NDArray[np.bool_]:
        return self._started.codes["cells"].reshape(self.num_envs, -1) == HIDDEN  # type: ignore[no-any-return]

    @_in_turn
    def agent_action(self, name: str = "sapper", effort: str = "default") -> NDArray[np.int64]:
        games, actions = self._started, np.zeros(self.num_envs, np.int64)
        for board in np.flatnonzero(games.episodes["terminated"] == 0).tolist():
            baselines = self._baselines.setdefault(board, Baselines())
            game, position = games.seed_and_index(board), games.position(board)
            actions[board] = baselines.action(name, effort, self.rules, game, position)
        return actions

    @_in_turn
    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Board `i` gets `seed + i`, or its own from a list. The option "reset_mask" picks some."""
        chosen = np.array((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise LabError(f"reset_mask must be {self.num_envs} bools, one for each board.")
        games, seeds = self._games if chosen.all() else self._started, self._seeds(seed)
        for board in np.flatnonzero(chosen).tolist():
            if seeds[board] is not None or not self._is_reset:
                games.seed(board, secrets.randbits(63) if seeds[board] is None else seeds[board])
                self._baselines.pop(board, None)
        games.restart(np.flatnonzero(chosen))
        self._is_reset = True
        return self.options.observation(games.codes), self._info(chosen)

    @_in_turn
    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        games, episodes, info = self._started, self._games.episodes, {}
        if self.autoreset_mode is AutoresetMode.DISABLED and episodes["ended"].any():
            board = int(episodes["ended"].argmax())
            raise LabError(f"Board {board} has ended and autoreset is disabled, so reset it first.")
        games.step(self._checked(actions))
        ends = episodes["terminated"] == 1, episodes["truncated"] == 1
        rewards = episodes["reward"].copy()
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (ended := ends[0] | ends[1]).any():
            info = self._final_info(ended)
            games.restart(np.flatnonzero(ended))
        return self.options.observation(games.codes), rewards, *ends, info | self._info(None)

    def render(self) -> tuple[Any, ...]:
        return tuple(map(self.options.render, self.position))

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """A value for each board, as `SyncVectorEnv.call` gives."""
        found = getattr(self, name)
        if callable(found) or name == "position":
            return tuple(found(*arguments, **keywords) if callable(found) else found)
        return (getattr(self, f"single_{name}", found),) * self.num_envs

    get_attr = call

    @property
    def _started(self) -> CompiledGames:
        if not self._is_reset:
            raise LabError("Call reset() first, to deal the games.")
        return self._games

    def _seeds(self, seed: Any) -> list[Any]:
        if seed is None:
            return [None] * self.num_envs
        if not (isinstance(seed, list | tuple | range) or np.ndim(seed)):
            return list(range(first := whole("seed", seed, 0), first + self.num_envs))
        if len(seed) != self.num_envs:
            raise LabError(f"Give one seed, or one for each of {self.num_envs}, not {len(seed)}.")
        return [None if each is None else whole("seed", each, 0) for each in seed]

    def _checked(self, actions: Any) -> NDArray[np.int64]:
        """Kernels trust an action. That of a board which is about to restart is not looked at."""
        try:
            given = np.asarray(actions)
        except ValueError:  # rows of several lengths
            given = np.asarray(actions, object)
        if given.shape != (self.num_envs,):
            raise MoveError(
                f"The actions must have the shape {(self.num_envs,)}, not {given.shape}."
            )
        if given.dtype.kind not in "iu":
            raise MoveError(f"The actions must be ints, not {given.dtype}.")
        checked, cells = given.astype(np.int64), len(self.rules.grid)
        outside = checked.view(np.uint64) >= cells
        if outside.any() and (wrong := outside & (self._games.episodes["ended"] == 0)).any():
            board = int(wrong.argmax())
            raise MoveError(
                f"An action is from 0 to {cells - 1}, but board {board} got {given[board]}."
            )
        return checked

    def _final_info(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """The last observation and info of the boards that are about to restart."""
        last = self.options.observation({name: a[ended] for name, a in self._games.codes.items()})
        if isinstance(last, dict):
            last = (
                {"cells": cells, "row_clues": rows, "col_clues": cols, "lives": lives}
                for cells, rows, cols, lives in zip(*last.values(), strict=True)
            )
        observations = np.full(self.num_envs, None, object)
        observations[ended] = np.fromiter(last, object)
        finals = {"final_obs": observations, "final_info": self._info(ended)}
        return finals | {f"_{name}": ended.copy() for name in finals}

    def _info(self, chosen: NDArray[np.bool_] | None) -> dict[str, Any]:
        """Each value has a mask of the boards that give it, and is zero for the others."""
        games, extras = self._games, self.options.info
        values = {"action_mask": self.action_masks().view(np.int8)}
        values["is_success"] = games.episodes["won"] == 1
        if "odds" in extras:
            each = [odds_info(self.rules, position) for position in self.position]
            values |= {name: np.array([odds[name] for odds in each]) for name in each[0]}
        if "start" in extras:
            values["start"] = games.starts.copy()
        info: dict[str, Any] = {}
        for name, value in values.items():
            if chosen is not None:
                value[~chosen] = 0
            given = np.ones(self.num_envs, bool) if chosen is None else chosen.copy()
            info |= {name: value, f"_{name}": given}
        if "layout" in extras and (over := games.have_ended() & given).any():
            info |= {"layout": games.layouts(over), "_layout": over}
        return info
