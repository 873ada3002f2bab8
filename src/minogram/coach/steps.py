"""A hint and its steps."""

from dataclasses import dataclass
from typing import Any, Literal

from minogram.rules import Cell, Line
from minogram.solver import Technique


@dataclass(frozen=True)
class Step:
    """A sentence and what to light with it.

    `area` is where to look. `cells`, `lines` and `total` are the clues, and `mines` the proven
    mines that the sentence finds or leans on. `target` is the cell that it settles.
    """

    stage: Literal["look", "why", "cell"]
    text: str
    area: tuple[Cell, ...] = ()
    cells: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()
    total: bool = False
    mines: tuple[Cell, ...] = ()
    target: Cell | None = None

    def to_data(self) -> dict[str, Any]:
        return {
            "stage": self.stage,
            "text": self.text,
            "area": [list(cell) for cell in self.area],
            "cells": [list(cell) for cell in self.cells],
            "lines": [[line.axis, line.index] for line in self.lines],
            "total": self.total,
            "mines": [list(cell) for cell in self.mines],
            "target": self.target and list(self.target),
        }


@dataclass(frozen=True)
class Hint:
    """What to do next, in steps that give away a little more each. `chance` is of a mine."""

    kind: Literal["safe", "wrong flag", "guess"]
    cell: Cell
    move: Literal["reveal", "unflag"]
    steps: tuple[Step, ...]
    chance: float = 0.0
    exact: bool = True
    technique: Technique | None = None

    def to_data(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "cell": list(self.cell),
            "move": self.move,
            "chance": self.chance,
            "exact": self.exact,
            "technique": self.technique,
            "steps": [step.to_data() for step in self.steps],
        }
