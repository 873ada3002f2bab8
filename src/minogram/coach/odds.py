"""The solver's answers as JSON values."""

from math import isnan
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minogram.solver import Clues, Odds


def odds_data(odds: "Odds") -> dict[str, Any]:
    rows = odds.probabilities.tolist()
    return {
        "exact": odds.exact,
        "probabilities": [[None if isnan(chance) else chance for chance in row] for row in rows],
        "safe": [list(cell) for cell in sorted(odds.safe)],
        "mined": [list(cell) for cell in sorted(odds.mined)],
        "best": odds.best and list(odds.best),
        "log10_layouts": odds.log10_layouts,
    }


def clues_data(clues: "Clues") -> dict[str, Any]:
    return {
        "cells": [list(cell) for cell in clues.cells],
        "lines": [[line.axis, line.index] for line in clues.lines],
        "total": clues.total,
    }
