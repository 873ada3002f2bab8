"""What a player could have known of one move."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from minogram import solver
from minogram.coach.hints import is_blank
from minogram.coach.names import naming
from minogram.coach.odds import chance_text
from minogram.coach.proofs import in_short, why_steps
from minogram.coach.steps import Step
from minogram.rules import (
    EXPOSED,
    FLAG,
    HIDDEN,
    QUESTION,
    Cell,
    Move,
    MoveError,
    Position,
    cell_name,
    cell_names,
)
from minogram.rules.rules import Opening
from minogram.solver import DEFAULT_BUDGET, Budget, Odds, Technique
from minogram.solver.proofs import checked_cell
from minogram.solver.techniques import easiest_technique, hardest_technique, route
from minogram.text import Message, _, joined, n_, quoted


@dataclass(frozen=True)
class Verdict:
    """A move, judged on the `position` before it.

    `chance` is the move's chance of a mine and `least` the safest cell's. `safe` holds the cells
    that were proven, where the move passed them over. `technique` is the one that proves the move,
    that settles a flag's cell, or the easiest that a needless risk missed.

    A `fatal` move of a game hit a mine. Its `cause` says in short why the mine was there, and its
    `steps` show that in full if there is more to it, and then why another cell was safe.
    """

    move: Move
    position: Position
    verdict: Literal["proven", "forced guess", "needless risk", "flag"]
    text: str
    technique: Technique | None = None
    chance: float = 0.0
    least: float = 0.0
    exact: bool = True
    safe: tuple[Cell, ...] = ()
    turn: int = 0
    fatal: bool = False
    cause: Step | None = None
    steps: tuple[Step, ...] = ()

    @property
    def is_fault(self) -> bool:
        """A needless risk, or a flag on a cell that was proven safe."""
        wrong_flag = self.move.kind == "flag" and self.move.cell in self.safe
        return wrong_flag or self.verdict == "needless risk"

    def to_data(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "kind": self.move.kind,
            "cell": list(self.move.cell),
            "verdict": self.verdict,
            "technique": self.technique,
            "chance": self.chance,
            "least": self.least,
            "exact": self.exact,
            "fatal": self.fatal,
            "text": self.text,
            "position": str(self.position),
            "safe": [list(cell) for cell in self.safe],
            "cause": self.cause and self.cause.to_data(),
            "steps": [step.to_data() for step in self.steps],
        }


def judge(
    position: Position,
    move: Move | tuple[str, Cell],
    *,
    opening: Opening = "any",
    start: Cell | None = None,
    budget: Budget | int = DEFAULT_BUDGET,
) -> Verdict:
    """Judge a move such as `("reveal", (row, col))` by what the position shows, as the review does.

    A first reveal is proven if the `opening` protects it, and so is a `start` that the deal marks.
    Raises MinogramError for a move that cannot be made, and ContradictionError if no layout fits.
    """
    budget = Budget.of(budget)
    odds = solver.solve(position, budget=budget)
    kind, cell = move = _checked(position, move)
    start = start if start and position.is_hidden(start) and start not in odds.safe else None
    if kind == "reveal" and opening != "any" and is_blank(position):
        return Verdict(move, position, "proven", _("The first reveal was sure to be safe."))
    least = 0.0 if start or odds.safe or odds.best is None else odds.chance(odds.best)
    base = Verdict(move, position, "proven", "", least=least, exact=odds.exact)
    if kind in ("flag", "unflag"):
        return _flag(base, odds, start, budget)
    opened = {cell} if kind == "reveal" else set(position.neighbours(cell, HIDDEN))
    if opened == {start}:
        return replace(base, text=_("The deal marks its start."))
    if odds.safe.issuperset(opened := opened - {start}):
        technique = hardest_technique(position, opened, budget)
        return replace(base, technique=technique, text=_proven(technique))
    base = replace(base, chance=_chance(position, move, odds, budget))
    return _risk(base, odds.safe | {start} if start else odds.safe, odds, opened, budget)


@cache  # nearly every move gets one of these
def _proven(technique: Technique | None) -> Message:
    return _("Proven: the clues ruled out a mine.").then(naming(technique))


def with_cause(verdict: Verdict, hit: Cell, budget: Budget) -> Verdict:
    """The verdict on a move that hit the mine at `hit`."""
    position, (kind, cell) = verdict.position, verdict.move
    odds = solver.solve(position, budget=budget)
    flags = position.neighbours(cell, FLAG) if kind == "chord" else []
    blamed = hit if hit in odds.mined else min(odds.safe.intersection(flags), default=None)
    steps: list[Step] = []
    if blamed:
        told = _("The clues proved that mine.") if blamed == hit else _("{cell} was proven safe.")
        cause = Step("why", told.fill(cell=cell_name(blamed)), target=blamed)
        if found := route(position, odds, [blamed], budget):
            short = in_short(position, found.steps)
            cause = replace(short, text=joined(cause.text, naming(found.technique), short.text))
            steps += why_steps(position, found.steps, name_last=True) if found.steps[1:] else []
    else:
        text = _("That was a guess: the clues did not settle {cell}.", cell=cell_name(hit))
        lines = tuple(line for line, _blocks in position.clues if hit in line.cells(position.grid))
        numbers = tuple(position.neighbours(hit, *range(QUESTION + 1)))
        cause = Step("why", text, cells=numbers, lines=lines, target=hit)
    if blamed not in odds.safe and odds.safe:
        steps += _steps_to(position, odds, odds.safe, hit, budget)
    return replace(verdict, fatal=True, cause=cause, steps=tuple(steps))


def missed_steps(verdict: Verdict, *, budget: Budget | int = DEFAULT_BUDGET) -> list[Step]:
    """The steps of the technique that a needless risk or a wrong flag missed."""
    position, (kind, cell), budget = verdict.position, verdict.move, Budget.of(budget)
    odds = solver.solve(position, budget=budget)
    opened = position.neighbours(cell, HIDDEN) if kind == "chord" else [cell]
    missed = {cell} if kind == "flag" else odds.safe or odds.mined.intersection(opened)
    return _steps_to(position, odds, missed, cell, budget)


def _steps_to(
    position: Position, odds: Odds, cells: set[Cell], near: Cell, budget: Budget
) -> list[Step]:
    found = route(position, odds, cells, budget, near=near)
    return why_steps(position, found.steps, name_last=True) if found else []


def _checked(position: Position, move: Any) -> Move:
    match move:
        case ["reveal" | "flag" | "unflag" | "chord" as kind, given]:
            cell = checked_cell(position, given)
        case _:
            raise MoveError(f'A move is a pair such as ("reveal", (0, 0)), not {quoted(move)}.')
    if kind != "chord" and not position.is_hidden(cell):
        raise MoveError(f"The cell {cell} is not hidden, so there is nothing to {kind}.")
    if kind == "chord" and not (
        position[cell] == len(position.neighbours(cell, FLAG, EXPOSED))
        and position.neighbours(cell, HIDDEN)
    ):
        raise MoveError(f"A chord at {cell} needs a number with its flags set and a cell to open.")
    return Move(kind, cell)


def _flag(base: Verdict, odds: Odds, start: Cell | None, budget: Budget) -> Verdict:
    cell = base.move.cell
    chance, is_safe = 0.0 if cell == start else odds.chance(cell), cell in (start, *odds.safe)
    if cell in odds.mined:
        known = _("That cell was a proven mine.")
    elif is_safe:
        known = _("That cell was proven safe.")
    else:
        known = _("The chance of a mine was {chance}.", chance=chance_text(chance, odds.exact))
    is_settled = cell in odds.mined or cell in odds.safe
    technique = easiest_technique(base.position, [cell], budget) if is_settled else None
    action = _("A flag was set.") if base.move.kind == "flag" else _("A flag was taken off.")
    text, safe = action.then(known, naming(technique)), (cell,) if is_safe else ()
    return replace(base, verdict="flag", technique=technique, chance=chance, safe=safe, text=text)


def _risk(base: Verdict, safe: set[Cell], odds: Odds, opened: set[Cell], budget: Budget) -> Verdict:
    chance, least = chance_text(base.chance, odds.exact), chance_text(base.least, odds.exact)
    if not safe and odds.mined.isdisjoint(opened):
        safest = _("The safest cell's chance was {chance}.", chance=least)
        risk = _("A forced guess: the chance of a mine was {chance}.", chance=chance)
        text = risk.then(_("No cell was safer.") if least == chance else safest)
        return replace(base, verdict="forced guess", text=text)
    if odds.mined.isdisjoint(opened):
        risk = _("An avoidable guess: the chance of a mine was {chance}.", chance=chance)
    else:
        risk = _("That was a certain mine.")
    if not safe:
        text = risk
    elif len(safe) == 1:
        text = risk.then(_("{cell} was proven safe.", cell=cell_names(safe)))
    else:
        text = risk.then(
            n_("{count} cell was proven safe.", "{count} cells were proven safe.", len(safe))
        )
    missed = odds.safe or odds.mined & opened
    technique = easiest_technique(base.position, missed, budget) if missed else None
    return replace(
        base,
        verdict="needless risk",
        technique=technique,
        text=text.then(naming(technique)),
        safe=tuple(sorted(safe)),
    )


def _chance(position: Position, move: Move, odds: Odds, budget: Budget) -> float:
    """A chord is safe just when all its flags are right: each, given the ones before it."""
    if move.kind == "reveal":
        return odds.chance(move.cell)
    right = 1.0
    for near in position.grid.around(move.cell):
        if position[near] == FLAG and near not in odds.mined:
            if near in odds.safe:
                return 1.0
            right *= odds.chance(near)
            cells = bytearray(position.cells)
            cells[position.grid.index(near)] = EXPOSED
            position = replace(position, cells=bytes(cells))
            odds = solver.solve(position, budget=budget)
    return 1 - right
