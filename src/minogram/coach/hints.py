"""Hints: a wrong flag if there is one, else the easiest safe cell, else the best guess."""

from dataclasses import replace

from minogram import agents, solver
from minogram.coach.names import naming
from minogram.coach.odds import chance_text
from minogram.coach.proofs import last_step, look_step, why_steps
from minogram.coach.steps import Hint, Step
from minogram.rules import FLAG, HIDDEN, Cell, Game, Grid, MinogramError, Position, cell_name
from minogram.rules.rules import Opening
from minogram.solver import DEFAULT_BUDGET, Budget, Odds, Technique
from minogram.solver.techniques import route
from minogram.text import _, joined

_BEST_ZERO_START = 3  # the row and the column from which an empty first cell wins most often


def hint_for(game: Game, *, budget: Budget | int = DEFAULT_BUDGET) -> Hint:
    opening, start = game.rules.opening, marked_start(game)
    near = game.moves[-1].cell if game.moves else start
    return hint(game.position, opening=opening, start=start, near=near, budget=budget)


def hint(
    position: Position,
    *,
    opening: Opening = "any",
    start: Cell | None = None,
    near: Cell | None = None,
    budget: Budget | int = DEFAULT_BUDGET,
) -> Hint:
    """`start` is a cell that the deal marks as safe. Of equally easy steps, the hint is the one
    nearest to `near`. `budget` is for all the work."""
    if first := sure_start(position, opening, start):
        why = _("The deal marks its start.") if start else _("The first reveal is never a mine.")
        return _safe(position, first, [Step("why", why)])
    budget = Budget.of(budget)
    odds = solver.solve(position, budget=budget)
    if not odds.safe:
        return _guess(position, odds, opening, budget)
    flags = set(position.where(FLAG))
    wanted = odds.safe & flags or odds.safe
    # The player needs no proof of the mines that they have flagged.
    found = route(position, odds, wanted, budget, near=near or (0, 0), mines=odds.mined & flags)
    if not found:
        why = _("All the clues together prove a safe cell, though no short proof was found.")
        return _safe(position, min(wanted), [Step("why", why)])
    steps = why_steps(position, found.steps, name_last=False)
    look = look_step(position, steps)
    look = replace(look, text=joined(look.text, naming(found.technique)))
    return _safe(position, found.steps[-1].proof.cell, [look, *steps], found.technique)


def marked_start(game: Game) -> Cell | None:
    return game.deals[0].start if len(game.deals) == 1 else None


def sure_start(position: Position, opening: Opening, start: Cell | None) -> Cell | None:
    """Where to begin, while the deal marks a start or the rules make the first reveal safe.

    With clue lines, the start is a cell like any other that they prove.
    """
    if start:
        is_news = not position.clues and position.is_hidden(start)
        return start if is_news else None
    return best_start(position.grid, opening) if opening != "any" and is_blank(position) else None


def best_start(grid: Grid, opening: Opening) -> Cell:
    inward = _BEST_ZERO_START if opening == "zero" else 0
    return min(inward, grid.rows - 1), min(inward, grid.cols - 1)


def is_blank(position: Position) -> bool:
    return not position.clues and not position.cells.translate(None, bytes([HIDDEN, FLAG]))


def _safe(
    position: Position, cell: Cell, steps: list[Step], technique: Technique | None = None
) -> Hint:
    if position[cell] == FLAG:
        text = _(
            "The flag at {cell} is wrong: that cell is safe. Take the flag off.",
            cell=cell_name(cell),
        )
        return Hint(
            "wrong flag",
            cell,
            "unflag",
            (*steps, last_step(steps[-1], cell, text)),
            technique=technique,
        )
    text = _("Reveal {cell}: it is safe.", cell=cell_name(cell))
    return Hint(
        "safe", cell, "reveal", (*steps, last_step(steps[-1], cell, text)), technique=technique
    )


def _guess(position: Position, odds: Odds, opening: Opening, budget: Budget) -> Hint:
    if odds.best is None or odds.best in odds.mined:
        raise MinogramError(_("Every safe cell is already open, so there is nothing to hint at."))
    cell = agents.best_guess(position, opening, budget=budget)
    chance = odds.chance(cell)
    why = _("No cell is certainly safe, so you have to guess.")
    if not odds.exact:
        why = _("This position is too hard to count exactly, and no safe cell was found.")
    text = _(
        "The best guess is {cell}, where the chance of a mine is {chance}.",
        cell=cell_name(cell),
        chance=chance_text(chance, odds.exact),
    )
    flagged = position[cell] == FLAG
    last = Step("cell", text.then(_("Take its flag off first.") if flagged else None), target=cell)
    steps = (Step("why", why), last)
    return Hint("guess", cell, "unflag" if flagged else "reveal", steps, chance, odds.exact)
