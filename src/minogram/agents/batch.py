"""Whole games of a built-in agent, played in compiled code."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from minogram.agents.kernels.loop import GUESSES, IDENTIFIED, WON, play_games
from minogram.agents.memory import (
    AgentError,
    agent_number,
    effort_named,
    own_mind,
    own_plan,
    own_table,
)
from minogram.agents.sapper.effort import Effort
from minogram.rules import Cell, Rules
from minogram.solver.kernels.bits import signed


class Batch(NamedTuple):
    """For each game: whether it was won, the mines safely identified, and the guesses.

    A first reveal that the opening protects is no guess. `last_reveals` are the last game's.
    """

    won: NDArray[np.bool_]
    identified: NDArray[np.int64]
    guesses: NDArray[np.int64]
    last_reveals: list[Cell]


def can_play_compiled(rules: Rules) -> bool:
    return not rules.fair and rules.on_mine != "reshuffle"


def play_batch(
    name: str, rules: Rules, seed: int, first: int, count: int, effort: str | Effort = "default"
) -> Batch:
    """Play games `first` to `first + count` of `seed`, on the deals of `Stream(seed, game)`."""
    if not can_play_compiled(rules):
        raise AgentError("Compiled games have random deals and one life.")
    results: Any = np.zeros((count, 3), np.int64)
    reveals: Any = np.empty(len(rules.grid), np.int64)
    memory = own_mind(), own_plan(effort_named(effort)), own_table(rules)
    games = first, first + count
    revealed = play_games(*memory, agent_number(name), signed(seed), games, results, reveals)
    cells = [rules.grid.cell(index) for index in reveals[:revealed].tolist()] if count else []
    return Batch(results[:, WON] == 1, results[:, IDENTIFIED], results[:, GUESSES], cells)
