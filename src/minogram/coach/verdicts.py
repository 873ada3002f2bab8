"""Game review: what the player could have known at each move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from minogram.coach.hints import is_blank
from minogram.coach.proofs import why_steps
from minogram.coach.steps import Step
from minogram.coach.words import cell_names, percent
from minogram.rules import (
    EXPOSED,
    FLAG,
    HIDDEN,
    Cell,
    Deal,
    Game,
    Move,
    Position,
    Rules,
)

if TYPE_CHECKING:
    from minogram.solver import Odds


@dataclass(frozen=True)
class Verdict:
    """A move, judged on the `position` before it.

    `chance` is the move's chance of a mine and `least` the safest cell's. A `fatal` move hit a
    mine. `safe` holds the cells that were proven, where the move passed them over, and after a
    fatal move `steps` shows why one of them was.
    """

    turn: int
    move: Move
    position: Position
    verdict: Literal["proven", "forced guess", "needless risk", "flag"]
    text: str
    chance: float = 0.0
    least: float = 0.0
    exact: bool = True
    fatal: bool = False
    safe: tuple[Cell, ...] = ()
    steps: tuple[Step, ...] = ()

    def to_data(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "kind": self.move.kind,
            "cell": list(self.move.cell),
            "verdict": self.verdict,
            "chance": self.chance,
            "least": self.least,
            "exact": self.exact,
            "fatal": self.fatal,
            "text": self.text,
            "position": str(self.position),
            "safe": [list(cell) for cell in self.safe],
            "steps": [step.to_data() for step in self.steps],
        }


def review(
    rules: Rules,
    deals: Sequence[Deal],
    moves: Sequence[Move],
    *,
    start: int = 0,
    stop: int | None = None,
    budget: int | None = None,
) -> list[Verdict]:
    """A verdict on each of `moves[start:stop]`."""
    game = Game.restore(rules, deals, moves[:start])
    return [judge(game, move, budget=budget) for move in moves[start:stop]]


def judge(game: Game, move: Move, *, budget: int | None = None) -> Verdict:
    """Play a move of a stored game, and judge it by what the player could see."""
    from minogram import solver

    budget = budget or solver.DEFAULT_BUDGET
    turn, position = game.turn, game.position
    fatal = bool(game.play(move).hit)
    if move.kind == "reveal" and is_blank(position) and _was_spared(game, move.cell):
        return Verdict(turn, move, position, "proven", "The first reveal was sure to be safe.")
    odds = solver.solve(position, budget=budget)
    least = 0.0 if odds.best is None else float(odds.probabilities[odds.best])
    base = Verdict(turn, move, position, "proven", "", least=least, exact=odds.exact, fatal=fatal)
    if move.kind in ("flag", "unflag"):
        return _flag(base, odds)
    around = [near for near in position.grid.around(move.cell) if position[near] == HIDDEN]
    opened = [move.cell] if move.kind == "reveal" else around
    if odds.safe.issuperset(opened):
        return replace(base, text="Proven: the clues ruled out a mine.")
    risk = _risk(replace(base, chance=_chance(position, move, odds, budget)), odds, opened)
    if fatal and (proofs := odds.safe and solver.steps_to_safe(position, budget=budget)):
        return replace(risk, steps=tuple(why_steps(position, proofs, name_last=True)))
    return risk


def _was_spared(game: Game, cell: Cell) -> bool:
    return len(game.deals) == 1 and (game.rules.opening != "any" or game.deals[0].start == cell)


def _flag(base: Verdict, odds: "Odds") -> Verdict:
    cell = base.move.cell
    chance = float(odds.probabilities[cell])
    known = "a proven mine" if cell in odds.mined else "a cell that was proven safe"
    if cell not in odds.mined and cell not in odds.safe:
        known = f"a cell whose chance of a mine was {_odds(chance, odds)}"
    action = "A flag on" if base.move.kind == "flag" else "A flag taken off"
    return replace(base, verdict="flag", chance=chance, text=f"{action} {known}.")


def _risk(base: Verdict, odds: "Odds", opened: list[Cell]) -> Verdict:
    risk = f"the chance of a mine was {_odds(base.chance, odds)}"
    if odds.safe:
        safe = (
            f"{len(odds.safe)} cells were" if len(odds.safe) > 1 else f"{cell_names(odds.safe)} was"
        )
        text = f"A needless risk: {risk}, while {safe} proven safe."
        return replace(base, verdict="needless risk", text=text, safe=tuple(sorted(odds.safe)))
    if odds.mined.intersection(opened):
        text = "A needless risk: no cell was safe, but this move opened a proven mine."
        return replace(base, verdict="needless risk", text=text)
    safest = f"The safest cell's was {_odds(base.least, odds)}."
    if percent(base.least) == percent(base.chance):
        safest = "No cell was safer."
    return replace(base, verdict="forced guess", text=f"A forced guess: {risk}. {safest}")


def _chance(position: Position, move: Move, odds: "Odds", budget: int) -> float:
    """A chord is safe just when all its flags are right: each, given the ones before it."""
    from minogram import solver

    if move.kind == "reveal":
        return float(odds.probabilities[move.cell])
    right = 1.0
    for near in position.grid.around(move.cell):
        if position[near] == FLAG and near not in odds.mined:
            if near in odds.safe:
                return 1.0
            right *= float(odds.probabilities[near])
            cells = bytearray(position.cells)
            cells[position.grid.index(near)] = EXPOSED
            position = replace(position, cells=bytes(cells))
            odds = solver.solve(position, budget=budget)
    return 1 - right


def _odds(chance: float, odds: "Odds") -> str:
    return percent(chance) if odds.exact else f"about {percent(chance)}"
