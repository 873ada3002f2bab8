"""One board as a Gymnasium environment, played through the plain rules."""

from collections.abc import Collection, Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from minogram.game import layout_array, whole
from minogram.lab.environment.observations import codes_of
from minogram.lab.environment.options import (
    RENDER_MODES,
    Baselines,
    EnvOptions,
    fair_start,
    odds_info,
)
from minogram.lab.environment.rewards import earned
from minogram.lab.errors import LabError
from minogram.rules import HIDDEN, Game, Move, MoveError, Position, Rules
from minogram.text import quoted


class MinogramEnv(gymnasium.Env[Any, Any]):
    """An action reveals the cell `row * cols + col`.

    `rules`, `grade` and further keywords are those of `minogram.Game.new`. `observation` is "codes"
    or "one_hot". `reward` is "progress" (the share of the safe cells opened, and -1 for a mine),
    "win", or a dict of values. `info` names extras: "odds", "start" and "layout". A masked action
    changes nothing, and an episode with more of them than the board has cells is truncated.
    Raises MinogramError for a bad keyword, seed or action.
    """

    metadata: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "minogram",
        render_mode: str | None = None,
        *,
        observation: str = "codes",
        reward: str | Mapping[str, float] = "progress",
        info: Collection[str] = (),
        grade: str | None = None,
        **settings: object,
    ) -> None:
        self.options = EnvOptions.of(rules, settings, grade, render_mode, observation, reward, info)
        self.rules, self.render_mode = self.options.rules, render_mode
        self.action_space = spaces.Discrete(len(self.rules.grid))
        self.observation_space = self.options.observation_space()
        self._current: Game | None = None
        self._seed = self._index = self._wasted = 0
        self._baselines = Baselines()

    @property
    def position(self) -> Position:
        """What the observation shows, as `minogram.solve` and the agents take it."""
        return self._game.position

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each hidden cell. The name is the one that maskable policies look for."""
        return np.frombuffer(self.position.cells, np.int8) == HIDDEN  # type: ignore[no-any-return]

    def agent_action(self, name: str = "sapper", effort: str = "default") -> int:
        """The action that a built-in agent takes now, or 0 once the game is over."""
        if self._game.over:
            return 0
        game = self._seed, self._index
        return self._baselines.action(name, effort, self.rules, game, self.position)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """A seed starts on its game 0, as in `lab run`. Each reset after that deals the next."""
        seed = None if seed is None else whole("seed", seed, 0)
        super().reset(seed=seed)
        if seed is None and self._current:
            self._index += 1
        else:
            self._seed = int(self.np_random.integers(2**63)) if seed is None else seed
            self._index, self._baselines = 0, Baselines()
        self._current = Game(self.rules, self.options.dealer(self._seed, self._index))
        self._wasted = 0
        return self._observation(), self._info(is_last=False)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        grid, game, rewards = self.rules.grid, self._game, self.options.rewards
        number = np.asarray(action, object if isinstance(action, list | tuple) else None)
        if number.shape or number.dtype.kind not in "iu" or not 0 <= number < len(grid):
            raise MoveError(
                f"An action is one int from 0 to {len(grid) - 1}, not {quoted(action)}."
            )
        cell, before = grid.cell(int(number)), game.position
        outcome, reward = game.play(Move("reveal", cell)), rewards.wasted
        if outcome.changed:
            blind = all(before[near] == HIDDEN for near in grid.around(cell))
            safe_cells, won = len(grid) - self.rules.mines, game.status == "won"
            reward = earned(rewards, len(outcome.opened), safe_cells, won, blind)
        self._wasted += not outcome.changed
        truncated = self._wasted > len(grid)
        return self._observation(), reward, game.over, truncated, self._info(game.over or truncated)

    def render(self) -> Any:
        return self.options.render(self.position) if self.render_mode else None

    @property
    def _game(self) -> Game:
        if self._current is None:
            raise LabError("Call reset() first, to deal a game.")
        return self._current

    def _observation(self) -> Any:
        return self.options.observation(codes_of(self.position, self._game.lives))

    def _info(self, is_last: bool) -> dict[str, Any]:
        mask = self.action_masks().astype(np.int8)  # the type that `action_space.sample` takes
        info: dict[str, Any] = {"action_mask": mask, "is_success": self._game.status == "won"}
        extras, deal = self.options.info, self._game.deal
        if "odds" in extras:
            info |= odds_info(self.rules, self.position)
        if "start" in extras:
            info["start"] = fair_start(deal)
        if "layout" in extras and is_last and deal:
            info["layout"] = layout_array(deal).astype(np.int8)
        return info
