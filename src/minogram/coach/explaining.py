"""Why one cell is safe or mined."""

from collections.abc import Set
from dataclasses import dataclass

from minogram import solver
from minogram.coach.proofs import as_one, why_steps
from minogram.coach.steps import Step
from minogram.rules import Cell, Position, cell_name
from minogram.solver import DEFAULT_BUDGET, Budget, Odds, Technique
from minogram.solver.proofs import checked_cell
from minogram.solver.techniques import Deduction, route
from minogram.text import _


@dataclass(frozen=True)
class Explanation:
    """Why a cell is `mined` or safe: in `steps`, each with the clues that it uses, and as `text`.

    `technique` is the hardest that is needed. It is None only if the budget ran out.
    """

    cell: Cell
    mined: bool
    technique: Technique | None
    steps: tuple[Step, ...]

    @property
    def text(self) -> str:
        return as_one(self.steps).text


def explain(
    position: Position, cell: Cell, *, budget: Budget | int = DEFAULT_BUDGET
) -> Explanation | None:
    """The easiest way to settle a hidden cell without opening any, or None if it is not settled.

    Flags count as hidden cells. Raises MinogramError for a cell that is off the board, and
    ContradictionError if no layout fits the position.
    """
    budget = Budget.of(budget)
    odds = solver.solve(position, budget=budget)
    cell = checked_cell(position, cell)
    is_settled = cell in odds.safe or cell in odds.mined
    return explained(position, odds, cell, budget) if is_settled else None


def explained(
    position: Position, odds: Odds, cell: Cell, budget: Budget, known: Set[Cell] = frozenset()
) -> Explanation:
    """The `known` mines need no proof."""
    mined = cell in odds.mined
    if found := route(position, odds, [cell], budget, mines=known):
        steps = why_steps(position, found.steps, name_last=True)
        return Explanation(cell, mined, found.technique, tuple(steps))
    told = _("{cell} is a mine.") if mined else _("{cell} is safe.")
    text = told.fill(cell=cell_name(cell)).then(_("No short proof was found."))
    return Explanation(cell, mined, None, (Step("why", text, target=cell),))


def shortest_proof(
    position: Position, cell: Cell, *, budget: Budget | int = DEFAULT_BUDGET
) -> Step | None:
    """The fewest clues that settle a cell by themselves, in one step, or None if none do."""
    steps = proof_steps(position, cell, budget)
    return as_one(steps) if steps else None


def proof_steps(position: Position, cell: Cell, budget: Budget | int) -> list[Step]:
    proof = solver.prove(position, cell, budget=budget)
    return why_steps(position, [Deduction(None, proof)], name_last=True) if proof else []
