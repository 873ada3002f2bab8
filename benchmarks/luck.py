"""Compare policies with less noise, by taking the luck of each guess out of a game's result.

A guess that survives is charged, and one that fails is credited, so that the two cancel on average
whatever stake is put on it; the fitted value makes a good stake. An ending that is searched in full
is credited with its exact chance. The mean is the plain win rate, with about half its error.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from minogram.agents.kernels.choice import guess, wake
from minogram.agents.kernels.loop import Table, open_safe_cells, start_game, take_guess
from minogram.agents.kernels.mind import ENDING, Mind, chance_at
from minogram.agents.memory import agent_number, own_mind, own_plan, own_table
from minogram.agents.sapper.effort import Effort
from minogram.agents.sapper.features import describe
from minogram.agents.sapper.memory import Plan
from minogram.agents.sapper.value import fitted_value
from minogram.rules import Rules
from minogram.solver.kernels.compiler import entry, inline
from minogram.solver.kernels.count import count_all, log_layouts
from minogram.solver.kernels.records import Floats
from minogram.solver.kernels.workspace import EXACT


def steady_results(
    name: str, effort: Effort, rules: Rules, seed: int, games: int
) -> NDArray[np.float64]:
    results: Any = np.zeros(games)
    _play(own_mind(), own_plan(effort), own_table(rules), agent_number(name), seed, games, results)
    return np.asarray(results)


@entry
def _play(
    mind: Mind, plan: Plan, table: Table, agent: int, seed: int, games: int, results: Floats
) -> None:
    wake(mind, agent, table.setup.opening)
    for game in range(games):
        start_game(mind, plan, table, seed, game)
        results[game] = _play_out(mind, plan, table)


@inline
def _play_out(mind: Mind, plan: Plan, table: Table) -> float:
    board, net, luck = mind.board, mind.net, 0.0
    while open_safe_cells(mind, table):
        spot = guess(mind, plan)
        if mind.notes.why == ENDING:
            return plan.lookahead.worth - luck
        if count_all(board, net, mind.arena, True) == EXACT:
            describe(board, net, mind.arena, plan.sight, log_layouts(board, net))
            safety = 1 - chance_at(net, spot)
            stake = min(fitted_value(plan.sight, plan.weights[min(board.lines, 1)]) / safety, 1.0)
            luck += stake * (1 - table.layout.mined[spot] - safety)
        if not take_guess(board, table, spot):
            return -luck
    return 1 - luck
