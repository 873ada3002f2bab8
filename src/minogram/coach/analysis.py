"""The odds of a game, and the analyser's answer for any position, as JSON values."""

from typing import Any

from minogram import solver
from minogram.coach.explaining import proof_steps
from minogram.coach.hints import marked_start, sure_start
from minogram.coach.odds import odds_data
from minogram.coach.proofs import as_one
from minogram.coach.steps import Step
from minogram.rules import Cell, Game, Position
from minogram.solver import Budget


def odds_for(game: Game, *, budget: Budget) -> dict[str, Any]:
    """What the rules and the deal promise of the first reveal counts too."""
    position, opening = game.position, game.rules.opening
    data = odds_data(solver.solve(position, budget=budget))
    start = sure_start(position, opening, marked_start(game))
    if not start:
        return data
    safe = sorted({start, *map(tuple, data["safe"])}) if game.deals else list(position.grid)
    for row, col in safe:
        data["probabilities"][row][col] = 0.0
    return data | {"safe": list(map(list, safe)), "best": list(start)}


def analyse(position: Position, cell: Cell | None, *, budget: Budget) -> dict[str, Any]:
    """The odds and the cell's proof, in one step and in `steps`, or the clues in conflict."""
    answer: dict[str, Any] = {"odds": None, "proof": None, "steps": [], "conflict": None}
    try:
        answer["odds"] = odds_data(solver.solve(position, budget=budget))
    except solver.ContradictionError as error:
        cells, lines, total = error.clues.cells, error.clues.lines, error.clues.total
        conflict = Step("why", error.message, cells=cells, lines=lines, total=total)
        return answer | {"conflict": conflict.to_data()}
    if cell and position.is_hidden(cell) and (steps := proof_steps(position, cell, budget)):
        answer |= {"proof": as_one(steps).to_data(), "steps": [step.to_data() for step in steps]}
    return answer
