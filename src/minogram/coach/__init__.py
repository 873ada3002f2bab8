"""Hints and game review, as data that any front end can show.

Importing this package loads no Numba: the solver is imported when a hint or a review is asked for.
"""

from minogram.coach.hints import explain, hint, hint_for, warm_up
from minogram.coach.odds import clues_data, odds_data
from minogram.coach.steps import Hint, Step
from minogram.coach.ticks import ticked
from minogram.coach.verdicts import Verdict, judge, review

__all__ = [
    "Hint",
    "Step",
    "Verdict",
    "clues_data",
    "explain",
    "hint",
    "hint_for",
    "judge",
    "odds_data",
    "review",
    "ticked",
    "warm_up",
]
