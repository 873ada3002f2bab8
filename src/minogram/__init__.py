"""Minogram: Minesweeper crossed with Picross.

The names in `__all__`, `minogram.lab.run` and `minogram.lab.gym` are the public library. All else
may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from minogram.rules import (
    EXPOSED,
    FLAG,
    HIDDEN,
    QUESTION,
    Line,
    MinogramError,
    Move,
    Position,
    Rules,
    preset,
)

if TYPE_CHECKING:
    from minogram.agents import make_agent
    from minogram.coach import Explanation, Verdict, explain, judge
    from minogram.game import Game
    from minogram.lab.puzzles import Puzzle, puzzles
    from minogram.solver import Clues, ContradictionError, Odds, Proof, prove, solve, solve_many

__version__ = "2.0.0"
__all__ = [
    "EXPOSED",
    "FLAG",
    "HIDDEN",
    "QUESTION",
    "Clues",
    "ContradictionError",
    "Explanation",
    "Game",
    "Line",
    "MinogramError",
    "Move",
    "Odds",
    "Position",
    "Proof",
    "Puzzle",
    "Rules",
    "Verdict",
    "explain",
    "judge",
    "make_agent",
    "preset",
    "prove",
    "puzzles",
    "solve",
    "solve_many",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Every command imports this package, so the upper layers are imported at first use."""
        if name == "lab":
            return import_module("minogram.lab")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        layers = dict.fromkeys(("Explanation", "Verdict", "explain", "judge"), "coach")
        layers |= dict.fromkeys(("Puzzle", "puzzles"), "lab.puzzles")
        layer = (layers | {"make_agent": "agents", "Game": "game"}).get(name, "solver")
        globals()[name] = getattr(import_module(f"minogram.{layer}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
