"""The agents' memory, kept for each thread, and the checks on what an agent is asked to be."""

import threading

from minogram.agents.kernels.choice import NAMES
from minogram.agents.kernels.loop import Progress, Table
from minogram.agents.kernels.mind import BUDGET, Mind, Notes
from minogram.agents.sapper.effort import EFFORTS, Effort
from minogram.agents.sapper.learned import fitted_weights, opening_book
from minogram.agents.sapper.memory import DEPTH, Ending, Lookahead, Plan, Sight
from minogram.rules import MinogramError, Rules
from minogram.solver.kernels.board import Board
from minogram.solver.kernels.layout import Layout, setup_of
from minogram.solver.kernels.records import allocate, one
from minogram.solver.kernels.stream import Stream
from minogram.solver.kernels.workspace import Network, new_arena


class AgentError(MinogramError, ValueError):
    """An agent was asked for something that it cannot do."""


class _Own(threading.local):
    def __init__(self) -> None:
        self.mind = Mind(one(Board), one(Network), one(Stream), one(Notes), new_arena(BUDGET))
        self.planning = allocate(Board, DEPTH), one(Lookahead), one(Ending), one(Sight)
        self.dealing = one(Layout), one(Progress), one(Stream)


_own = _Own()


def own_mind() -> Mind:
    return _own.mind


def own_plan(effort: Effort) -> Plan:
    return Plan(*_own.planning, fitted_weights(), opening_book(), effort)


def own_table(rules: Rules) -> Table:
    return Table(*_own.dealing, setup_of(rules))


def agent_number(name: str) -> int:
    if name not in NAMES:
        raise AgentError(f"There is no agent {name!r}. Choose {', '.join(NAMES)}.")
    return NAMES.index(name)


def effort_named(effort: str | Effort) -> Effort:
    if isinstance(effort, Effort):
        return effort
    if effort not in tuple(EFFORTS):
        raise AgentError(f"There is no effort {effort!r}. Choose {' or '.join(EFFORTS)}.")
    return EFFORTS[effort]
