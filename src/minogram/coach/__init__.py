"""Hints and game review, as data that any front end can show."""

from minogram.coach.analysis import analyse, odds_for
from minogram.coach.explaining import Explanation, explain, shortest_proof
from minogram.coach.hints import hint, hint_for
from minogram.coach.odds import clues_data, odds_data
from minogram.coach.reviews import Tally, play_and_judge, review
from minogram.coach.steps import Hint, Step
from minogram.coach.ticks import ticked
from minogram.coach.verdicts import Verdict, judge, missed_steps

__all__ = [
    "Explanation",
    "Hint",
    "Step",
    "Tally",
    "Verdict",
    "analyse",
    "clues_data",
    "explain",
    "hint",
    "hint_for",
    "judge",
    "missed_steps",
    "odds_data",
    "odds_for",
    "play_and_judge",
    "review",
    "shortest_proof",
    "ticked",
]
