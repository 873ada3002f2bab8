"""The game as a Gymnasium environment. Users reach it through `minogram.lab.gym`."""

from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from minogram.fair import dealer_for
from minogram.lab.errors import LabError
from minogram.rules import EXPOSED, HIDDEN, Game, Move, MoveError, Position, Rules, preset

Observation = dict[str, NDArray[Any]]
NO_CLUE = -1


class MinogramEnv(gymnasium.Env[Observation, Any]):
    """An action reveals the cell `row * cols + col`.

    `rules` is a `Rules`, or a preset's name for its random deals; `settings` change single rules.
    A reveal earns the share of the safe cells that it opens, and a mine costs 1. A masked action
    changes nothing, and an episode with more of them than the board has cells is truncated.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, rules: Rules | str = "minogram", render_mode: str | None = None, **settings: object
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise LabError(f"The one render mode is 'ansi', not {render_mode!r}.")
        if not isinstance(rules, Rules | str):
            raise LabError(f"rules takes a minogram.Rules or a preset's name, not {rules!r}.")
        base = replace(preset(rules), fair=False) if isinstance(rules, str) else rules
        if isinstance(lines := settings.get("lines"), int):  # as --lines takes it
            settings["lines"] = lines, lines
        self.rules = Rules.from_data(base.to_data() | settings)
        self.render_mode = render_mode
        rows, cols = self.rules.rows, self.rules.cols
        self.action_space = spaces.Discrete(rows * cols)
        self.observation_space: Any = spaces.Dict(
            cells=spaces.Box(0, EXPOSED, (rows, cols), np.int8),
            row_clues=spaces.Box(NO_CLUE, cols, (rows, _most_blocks(cols)), np.int16),
            col_clues=spaces.Box(NO_CLUE, rows, (cols, _most_blocks(rows)), np.int16),
            lives=spaces.Box(0, self.rules.lives, (1,), np.int16),
        )
        self._current: Game | None = None
        self._seed: int | None = None
        self._index = self._wasted = 0

    @property
    def position(self) -> Position:
        """What the observation shows, as `minogram.solve` and the agents take it."""
        return self._game.position

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each hidden cell. The name is the one that maskable policies look for."""
        return np.frombuffer(self.position.cells, np.int8) == HIDDEN  # type: ignore[no-any-return]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed starts on its game 0, as in `lab run`. Each reset after that deals the next."""
        super().reset(seed=seed)
        if seed is None and self._seed is not None:
            self._index += 1
        else:
            self._seed = int(self.np_random.integers(2**63)) if seed is None else seed
            self._index = 0
        self._current = Game(self.rules, dealer_for(self.rules, self._seed, self._index))
        self._wasted = 0
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        grid, game = self.rules.grid, self._game
        if not self.action_space.contains(action):
            raise MoveError(f"An action is one int from 0 to {len(grid) - 1}, not {action!r}.")
        outcome = game.play(Move("reveal", grid.cell(int(action))))
        self._wasted += not outcome.changed
        reward = len(outcome.opened) / (len(grid) - self.rules.mines) - len(outcome.hit)
        return self._observation(), reward, game.over, self._wasted > len(grid), self._info()

    def render(self) -> Any:
        return str(self.position) if self.render_mode == "ansi" else None

    @property
    def _game(self) -> Game:
        if self._current is None:
            raise LabError("Call reset() first, to deal a game.")
        return self._current

    def _observation(self) -> Observation:
        position, rows, cols = self.position, self.rules.rows, self.rules.cols
        clues = {
            "row": np.full((rows, _most_blocks(cols)), NO_CLUE, np.int16),
            "col": np.full((cols, _most_blocks(rows)), NO_CLUE, np.int16),
        }
        for line, blocks in position.clues:
            clues[line.axis][line.index] = 0
            clues[line.axis][line.index, : len(blocks)] = blocks
        return {
            "cells": np.frombuffer(position.cells, np.int8).reshape(rows, cols).copy(),
            "row_clues": clues["row"],
            "col_clues": clues["col"],
            "lives": np.array([self._game.lives], np.int16),
        }

    def _info(self) -> dict[str, Any]:
        mask = self.action_masks().astype(np.int8)  # the type that `action_space.sample` takes
        return {"action_mask": mask, "is_success": self._game.status == "won"}


def _most_blocks(length: int) -> int:
    return (length + 1) // 2
