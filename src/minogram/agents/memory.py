"""The agents' memory, kept for each thread, and the checks on what an agent is asked to be."""

from minogram.agents.errors import AgentError
from minogram.agents.kernels.choice import NAMES
from minogram.agents.kernels.common import BUDGET, AgentMemory, Decision
from minogram.agents.kernels.loop import HiddenSide, PlayState
from minogram.agents.sapper.effort import EFFORTS, Effort
from minogram.agents.sapper.learned import fitted_weights, opening_book
from minogram.agents.sapper.memory import DEPTH, Ending, Features, Lookahead, SapperMemory, Weights
from minogram.jit import Records, allocate, one, per_thread
from minogram.rules import Rules
from minogram.solver.kernels.board import SolverBoard
from minogram.solver.kernels.layout import Layout, setup_of
from minogram.solver.kernels.stream import StreamState
from minogram.solver.kernels.workspace import Arena, new_arena
from minogram.solver.memory import workspace
from minogram.text import Listed, _, quoted

_deciding = per_thread(lambda: (one(StreamState), one(Decision)))
_full_arena = per_thread(lambda: new_arena(BUDGET))
_planning = per_thread(
    lambda: (allocate(SolverBoard, DEPTH), one(Lookahead), one(Ending), one(Features))
)
_dealing = per_thread(lambda: (one(Layout), one(PlayState), one(StreamState)))


def agent_memory(arena: Arena | None = None) -> AgentMemory:
    """It shares the solver's board and network. By default the arena has room for BUDGET."""
    solver = workspace().memory
    return AgentMemory(solver.board, solver.net, *_deciding(), arena or _full_arena())


def sapper_memory(effort: Effort, weights: Records[Weights] | None = None) -> SapperMemory:
    weights = fitted_weights() if weights is None else weights
    return SapperMemory(*_planning(), weights, opening_book(), effort)


def hidden_side(rules: Rules) -> HiddenSide:
    return HiddenSide(*_dealing(), setup_of(rules))


def agent_number(name: str) -> int:
    if name not in NAMES:
        names = Listed(NAMES, either=True)
        raise AgentError(
            _("There is no agent {name}. Choose {names}.", name=quoted(name), names=names)
        )
    return NAMES.index(name)


def effort_named(effort: str | Effort) -> Effort:
    if isinstance(effort, Effort):
        return effort
    if effort not in tuple(EFFORTS):
        raise AgentError(f"There is no effort {quoted(effort)}. Choose {' or '.join(EFFORTS)}.")
    return EFFORTS[effort]
