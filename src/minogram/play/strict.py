"""Strict play: a dig that the position does not prove safe stays shut, and is stored as a slip.

Nothing here sees the layout, so a slip tells nothing of it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from minogram import solver
from minogram.coach.explaining import explained
from minogram.coach.hints import marked_start
from minogram.coach.proofs import as_one
from minogram.coach.steps import Step
from minogram.rules import EXPOSED, FLAG, HIDDEN, Cell, Game, Move, Position, cell_name
from minogram.rules.move import SLIP
from minogram.solver import Budget
from minogram.solver.layouts import layout_with
from minogram.text import _


class Refutation(NamedTuple):
    """Why a cell stayed shut. `could_be` is rows of `*` and `.`, with a mine at the step's target.

    Where that mine is `certain`, the step is its proof.
    """

    step: Step
    certain: bool
    could_be: list[str] | None

    def instead(self) -> set[Cell]:
        """The layout's mines, to be shown where there is no proof."""
        rows = [] if self.certain else self.could_be or []
        return {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "*"}


class Referee:
    """For the moves of one request. A cell that is proven stays so, which spares most solving."""

    def __init__(self) -> None:
        self._safe: set[Cell | None] = set()

    def slip_in(self, game: Game, moves: Sequence[Move]) -> Move | None:
        """The first of one gesture's moves that would open a cell with no proof, as a slip."""
        if not (game.rules.strict and game.deals):  # with no deal, the opening protects any cell
            return None
        position = game.position
        opened = {move: _opened_by(position, move) for move in map(game.checked, moves)}
        if not all(map(self._safe.issuperset, opened.values())):
            proven = solver.solve(position, budget=Budget.for_request()).safe
            self._safe = {marked_start(game), *proven}
        unproven = (move for move, cells in opened.items() if not self._safe.issuperset(cells))
        return next((Move(SLIP, move.cell) for move in unproven), None)


def refutation_of(game: Game) -> Refutation | None:
    """Of the latest move, if that was a slip."""
    if game.over or not game.last or game.last[0].kind != SLIP:
        return None
    return refuted(game.position, game.last[0].cell)


@lru_cache(maxsize=64)  # a view and its commentary both ask
def refuted(position: Position, tried: Cell) -> Refutation:
    budget = Budget.for_request()
    odds = solver.solve(position, budget=budget)
    opened = [tried] if position.is_hidden(tried) else position.neighbours(tried, HIDDEN)
    cell = max(opened, key=lambda cell: (cell in odds.mined, cell not in odds.safe), default=tried)
    if cell in odds.mined:
        flagged = odds.mined.intersection(position.where(FLAG)) - {cell}
        step = as_one(explained(position, odds, cell, budget, flagged).steps)
    else:
        text = _(
            "A mine at {cell} would fit every clue, so that was a guess.", cell=cell_name(cell)
        )
        step = Step("why", text, target=cell)
    mines, (rows, cols) = layout_with(position, cell, True, budget), (position.rows, position.cols)
    layout = mines and [
        "".join(".*"[(row, col) in mines] for col in range(cols)) for row in range(rows)
    ]
    return Refutation(step, cell in odds.mined, layout or None)


def _opened_by(position: Position, move: Move) -> list[Cell]:
    kind, cell = move
    if kind == "chord" and position[cell] == len(position.neighbours(cell, FLAG, EXPOSED)) <= 8:
        return position.neighbours(cell, HIDDEN)
    return [cell] if kind == "reveal" and position[cell] == HIDDEN else []
