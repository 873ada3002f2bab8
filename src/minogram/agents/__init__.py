"""The built-in agents, one file each. Importing this loads Numba."""

from minogram.agents.agent import Agent, Knowledge
from minogram.agents.batch import Batch, can_play_compiled, play_batch
from minogram.agents.kernels import choice, loop
from minogram.agents.memory import AgentError
from minogram.agents.sapper.effort import EFFORTS
from minogram.rules import Cell, Position, Rules
from minogram.solver import warm_up as warm_up_solver
from minogram.solver.memory import Announce, announce_compiling

__all__ = [
    "AGENTS",
    "DEFAULT_AGENT",
    "EFFORTS",
    "Agent",
    "AgentError",
    "Batch",
    "Knowledge",
    "best_guess",
    "can_play_compiled",
    "make_agent",
    "play_batch",
    "warm_up",
]

AGENTS = choice.NAMES
DEFAULT_AGENT = "sapper"


def make_agent(
    name: str, seed: int | None = None, opening: str = "safe", effort: str = "default"
) -> Agent:
    """An agent for one game. `opening` is the rules'; `effort`, for `sapper`, may be "max"."""
    return Agent(name, seed, opening, effort)


def best_guess(position: Position, opening: str = "safe") -> Cell:
    """The cell that the default agent would reveal."""
    return make_agent(DEFAULT_AGENT, 0, opening).next_reveal(position)


def warm_up(announce: Announce | None = None) -> None:
    """Load the kernels, or compile them and say so."""
    warm_up_solver(announce)
    announce_compiling(announce, "the agents", choice.guess_after_look, loop.play_games)
    best_guess(Position.parse("2x1x1\nHH"))
    play_batch(DEFAULT_AGENT, Rules(2, 2, 1), 0, 0, 1)
