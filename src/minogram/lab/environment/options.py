"""An environment's keywords, checked, and all that its plain and compiled forms do alike."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces

from minogram.agents import Agent
from minogram.fair import dealer_for
from minogram.game import graded_rules
from minogram.lab.environment import observations
from minogram.lab.environment.frames import frame
from minogram.lab.environment.rewards import Rewards, rewards_of
from minogram.lab.errors import LabError
from minogram.rules import EXPOSED, HIDDEN, Deal, Dealer, Position, Rules
from minogram.solver import solve
from minogram.text import quoted

RENDER_MODES = ("ansi", "rgb_array")
NO_START = -1


@dataclass(frozen=True)
class EnvOptions:
    rules: Rules
    preset: str | None
    grade: str | None
    render_mode: str | None
    is_one_hot: bool
    rewards: Rewards
    info: tuple[str, ...]

    @classmethod
    def of(
        cls,
        rules: object,
        settings: Mapping[str, object],
        grade: str | None,
        render_mode: str | None,
        observation: str,
        reward: object,
        info: Collection[str],
    ) -> "EnvOptions":
        _check("render_mode", render_mode, (None, *RENDER_MODES))
        _check("observation", observation, ("codes", "one_hot"))
        extras: Any = tuple(info) if isinstance(info, list | tuple | set | frozenset) else (info,)
        for extra in extras:
            _check("info", extra, ("odds", "start", "layout"))
        preset = rules if isinstance(rules, str) else None
        chosen, is_one_hot = graded_rules(rules, settings, grade), observation == "one_hot"
        options = cls(chosen, preset, grade, render_mode, is_one_hot, rewards_of(reward), extras)
        options.dealer(0, 0)  # refuses a grade that there is not
        return options

    def dealer(self, seed: int, index: int) -> Dealer:
        return dealer_for(self.rules, seed, index, preset=self.preset, grade=self.grade)

    def observation_space(self) -> spaces.Space[Any]:
        space = observations.one_hot_space if self.is_one_hot else observations.codes_space
        return space(self.rules)

    def observation(self, codes: observations.Codes) -> Any:
        """In new arrays, which the caller may keep."""
        if self.is_one_hot:
            return observations.one_hot(self.rules, codes)
        return {name: array.copy() for name, array in codes.items()}

    def render(self, position: Position) -> Any:
        if self.render_mode == "rgb_array":
            return frame(position, self.rules.has_lines)
        return str(position) if self.render_mode else None


class Baselines:
    """The built-in agents on one board. Each draws as it does in that game of the lab."""

    def __init__(self) -> None:
        self._agents: dict[tuple[str, str], tuple[tuple[int, int], Agent]] = {}

    def action(
        self, name: str, effort: str, rules: Rules, game: tuple[int, int], position: Position
    ) -> int:
        """`game` is the seed and the index."""
        key = str(name), str(effort)
        if key not in self._agents or self._agents[key][0] != game:
            self._agents[key] = game, Agent(name, game[0], rules.opening, effort, game[1])
        return rules.grid.index(self._agents[key][1].next_reveal(position))


def odds_info(rules: Rules, position: Position) -> dict[str, Any]:
    """The chance that each reveal hits a mine. An open cell's is 0, as NaN would spoil a loss."""
    if rules.opening != "any" and position.cells.count(HIDDEN) == len(position.cells):
        return {"odds": np.zeros((rules.rows, rules.cols)), "odds_exact": True}
    odds = solve(position)
    chances = np.where(np.asarray(position) == EXPOSED, 1, np.nan_to_num(odds.probabilities))
    return {"odds": chances, "odds_exact": odds.exact}


def fair_start(deal: Deal | None) -> int:
    """The action that a fair deal's clue lines prove safe. Without lines, any first one is."""
    return deal.grid.index(deal.start) if deal and deal.lines and deal.start else NO_START


def _check(name: str, value: object, choices: tuple[str | None, ...]) -> None:
    if not isinstance(value, str | None) or value not in choices:
        named = [repr(choice) for choice in choices if choice]
        raise LabError(f"{name} takes {', '.join(named[:-1])} or {named[-1]}, not {quoted(value)}.")
