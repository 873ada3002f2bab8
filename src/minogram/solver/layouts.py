"""One layout that fits a position, to show that a cell is not settled."""

from dataclasses import replace
from random import Random

from minogram.rules import EXPOSED, FLAG, HIDDEN, Cell, Position
from minogram.solver.budget import Budget
from minogram.solver.odds import solve


def layout_with(position: Position, cell: Cell, mined: bool, budget: Budget) -> set[Cell] | None:
    """All the mines of a layout in which a hidden cell is `mined`, or safe.

    None if there is none, or the budget runs out. It depends on the position alone. Mines are
    placed one at a time, each where it leaves such a layout possible.
    """
    odds = solve(position, budget=budget)
    if cell in (odds.safe if mined else odds.mined):
        return None
    others = [other for other in position.where(HIDDEN, FLAG) if other != cell]
    Random(0).shuffle(others)  # or the mines that no clue sees would pile up in the top rows
    for other in [cell, *others] if mined else others:
        if not odds.exact:
            return None
        if other not in odds.safe and other not in odds.mined:
            cells = bytearray(position.cells)
            cells[position.grid.index(other)] = EXPOSED
            tried = replace(position, cells=bytes(cells))
            if cell not in (after := solve(tried, budget=budget)).mined or mined:
                position, odds = tried, after
    return {*position.where(EXPOSED), *odds.mined} if odds.exact else None
