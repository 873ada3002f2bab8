"""Why a cell is safe or mined: the fewest clues that show it."""

import operator
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from minogram.rules import Cell, Position
from minogram.solver.budget import DEFAULT_BUDGET, Budget
from minogram.solver.clues import Clues
from minogram.solver.errors import SolverError
from minogram.solver.inquiry import Clue, Inquiry
from minogram.solver.kernels.board import UNKNOWN
from minogram.solver.kernels.workspace import MAX_PROOF_CLUES
from minogram.solver.odds import solve
from minogram.text import quoted


@dataclass(frozen=True, slots=True)
class Proof:
    """`clues` settle `cell`, given that the `known` cells are mines, and `known_safe` safe.

    The step's difficulty is `len(clues)`, and whether it needs `clues.total`. `pared` is False if
    the budget ran out, so that some of the clues may be spare.
    """

    cell: Cell
    mined: bool
    clues: Clues
    known: tuple[Cell, ...] = ()
    pared: bool = field(default=True, repr=False, compare=False)
    known_safe: tuple[Cell, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class Finding:
    cell: Cell
    clues: list[Clue]
    total: bool = False
    pared: bool = True


def prove(
    position: Position,
    cell: Cell,
    *,
    known: Collection[Cell] = (),
    budget: int | Budget = DEFAULT_BUDGET,
) -> Proof | None:
    """A proof for a hidden cell, or None if it is not settled. It may lean on `known` mines.

    Up to three clues, the set is a smallest one. Beyond that, none of its clues is spare.
    """
    budget = Budget.of(budget)
    odds = solve(position, budget=budget)
    cell, *known = (checked_cell(position, given) for given in (cell, *known))
    if cell not in odds.safe and cell not in odds.mined:
        return None
    mines = {mine: True for mine in known if mine in odds.mined and mine != cell}
    inquiry = Inquiry(position, budget)
    inquiry.reload(mines)
    short = (inquiry.small_proof(cell, size) for size in range(1, MAX_PROOF_CLUES + 1))
    step = next((Finding(cell, c) for c in short if c), None) or long_step(inquiry, [cell])
    if step is None:  # all the clues together do settle it
        step = Finding(cell, inquiry.live_clues, total=True, pared=False)
    return as_proof(inquiry, position, step, cell in odds.mined, mines)


def checked_cell(position: Position, given: Any) -> Cell:
    """A cell from any pair of whole numbers, such as a list from JSON."""
    try:
        row, col = map(operator.index, given)
    except (TypeError, ValueError):
        raise SolverError(f"A cell is a pair of whole numbers, not {quoted(given)}.") from None
    if (row, col) not in position.grid:
        size = f"{position.rows} × {position.cols}"
        raise SolverError(f"The cell {(row, col)} is off the {size} board.")
    return row, col


def long_step(inquiry: Inquiry, cells: list[Cell]) -> Finding | None:
    """The one of fewest clues for any of the cells, without the total if it can be."""
    for total in (False, True):
        found = ((cell, inquiry.long_proof(cell, total)) for cell in cells)
        steps = [
            Finding(cell, clues, total, not inquiry.budget.spent)
            for cell, clues in found
            if clues is not None
        ]
        if steps:
            return min(steps, key=lambda step: len(step.clues))
    return None


def as_proof(
    inquiry: Inquiry,
    position: Position,
    step: Finding,
    mined: bool,
    known: Mapping[Cell, bool],
    kept: Collection[Cell] = (),
) -> Proof:
    """It leans on as few of the `known` cells as it can, but on all of them that are `kept`.

    A known cell is True if it is a mine.
    """
    proof = Proof(step.cell, mined, inquiry.named(step.clues, step.total), pared=step.pared)
    if not step.total:  # or else every mine found counts towards it
        near = {near for cell in proof.clues.cells for near in position.grid.around(cell)}
        near.update(cell for line in proof.clues.lines for cell in line.cells(position.grid))
        known = {cell: is_mine for cell, is_mine in known.items() if cell in near}
        for spare in [cell for cell in reversed(known) if cell not in kept]:  # the costliest first
            if inquiry.budget.spent:
                break
            others = {cell: is_mine for cell, is_mine in known.items() if cell != spare}
            inquiry.reload(others)
            if inquiry.verdict(step.cell, step.clues, False) != UNKNOWN:
                known = others
    mines, safe = (
        [cell for cell in sorted(known) if known[cell] == side] for side in (True, False)
    )
    return replace(proof, known=tuple(mines), known_safe=tuple(safe))
