"""Exact odds and proofs for any position. Importing this loads Numba."""

from minogram.rules import Position
from minogram.solver.clues import Clues, ContradictionError
from minogram.solver.kernels import entry
from minogram.solver.memory import DEFAULT_BUDGET, Announce, SolverError, announce_compiling
from minogram.solver.odds import Odds, solve
from minogram.solver.proofs import Proof, prove, steps_to_safe

__all__ = [
    "DEFAULT_BUDGET",
    "Clues",
    "ContradictionError",
    "Odds",
    "Proof",
    "SolverError",
    "prove",
    "solve",
    "steps_to_safe",
    "warm_up",
]


def warm_up(announce: Announce | None = None) -> None:
    """Load the kernels, or compile them and say so."""
    announce_compiling(announce, "the solver", entry.find_odds, entry.ask, entry.load_bare)
    steps_to_safe(Position.parse("3x1x1\n0HH"), budget=100)
