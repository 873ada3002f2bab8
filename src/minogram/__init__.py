"""Minogram: Minesweeper crossed with Picross.

The names in `__all__`, and `minogram.lab.gym`, are the public library. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from minogram.rules import Line, MinogramError, Move, Position, Rules, preset

if TYPE_CHECKING:
    from minogram.agents import make_agent
    from minogram.solver import Clues, ContradictionError, Odds, Proof, prove, solve

__version__ = "1.0.0"
__all__ = [
    "Clues",
    "ContradictionError",
    "Line",
    "MinogramError",
    "Move",
    "Odds",
    "Position",
    "Proof",
    "Rules",
    "make_agent",
    "preset",
    "prove",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The solver and the agents load Numba, so they are imported at first use."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        layer = "agents" if name == "make_agent" else "solver"
        globals()[name] = getattr(import_module(f"minogram.{layer}"), name)
        return globals()[name]
