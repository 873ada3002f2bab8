"""Exact odds and proofs for any position."""

from minogram.solver.budget import DEFAULT_BUDGET, Budget
from minogram.solver.clues import Clues, ContradictionError
from minogram.solver.errors import SolverError
from minogram.solver.many import solve_many
from minogram.solver.odds import Odds, solve
from minogram.solver.proofs import Proof, prove
from minogram.solver.techniques import CROSS_STEPS, TECHNIQUES, Technique

__all__ = [
    "CROSS_STEPS",
    "DEFAULT_BUDGET",
    "TECHNIQUES",
    "Budget",
    "Clues",
    "ContradictionError",
    "Odds",
    "Proof",
    "SolverError",
    "Technique",
    "prove",
    "solve",
    "solve_many",
]
