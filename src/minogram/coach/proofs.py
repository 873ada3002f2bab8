"""The solver's proofs as steps to show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from minogram.coach.demands import Count, Demand, Pattern
from minogram.coach.reasons import Claim, Reason, reason_for
from minogram.coach.steps import Step
from minogram.coach.words import cell_names, listed, sentence
from minogram.rules import FLAG, Cell, Position, cell_name

if TYPE_CHECKING:
    from minogram.solver import Proof

_MOST_MINE_STEPS = 5


def why_steps(position: Position, proofs: Sequence["Proof"], name_last: bool) -> list[Step]:
    """A step for each proof. Mines that the player has flagged need no proving to them."""
    *earlier, last = proofs
    news = [proof for proof in earlier if position[proof.cell] != FLAG]
    steps = []
    for _, alike in groupby(news, lambda proof: _reason(position, proof)):
        first, *others = alike
        steps.append(_why(position, first, [first.cell, *(proof.cell for proof in others)]))
    if len(steps) > _MOST_MINE_STEPS:
        # A count of mines leans on every one alike, so none of them is worth a step of its own.
        cut = len(steps) - (0 if last.clues.total else _MOST_MINE_STEPS - 1)
        steps[:cut] = [_summary(position, steps[:cut])]
    return [*steps, _why(position, last, [last.cell], name_last)]


def look_step(position: Position, steps: Sequence[Step]) -> Step:
    grid = position.grid
    area = {near for step in steps for cell in step.cells for near in [cell, *grid.around(cell)]}
    lines = sorted({line for step in steps for line in step.lines})
    area.update(cell for line in lines for cell in line.cells(grid))
    places = [f"around {cell_name(step.cells[0])}" for step in steps if step.cells][:1]
    places += [f"along {listed(map(str, lines))}"] if lines else []
    total = any(step.total for step in steps)
    places += ["at how many mines are left"] if total else []
    return Step("look", sentence(f"look {listed(places)}"), tuple(sorted(area)), total=total)


def last_step(why: Step, cell: Cell, text: str) -> Step:
    return replace(why, stage="cell", text=text, target=cell)


def _why(position: Position, proof: "Proof", cells: list[Cell], named: bool = True) -> Step:
    cause, effect, fills = _reason(position, proof)
    named = named or not effect
    if named:
        mines = "is a mine" if len(cells) == 1 else "are mines"
        effect = f"{cell_names(cells)} {mines if proof.mined else 'is safe'}"
    if fills > len(cells):
        effect = f"they are all mines, including {cell_names(cells)}"
    clues = proof.clues
    return Step(
        "why",
        sentence(f"{cause}. So {effect}"),
        cells=tuple(clues.cells),
        lines=tuple(clues.lines),
        total=clues.total,
        mines=tuple(sorted({*proof.known, *(cells if proof.mined else ())})),
        target=proof.cell if named else None,
    )


def _summary(position: Position, steps: Sequence[Step]) -> Step:
    mines = sorted({mine for step in steps for mine in step.mines if position[mine] != FLAG})
    text = f"first flag the {len(mines)} mines that the clues prove one by one: {cell_names(mines)}"
    return Step("why", sentence(text), mines=tuple(mines))


def _reason(position: Position, proof: "Proof") -> Reason:
    known = frozenset(proof.known)
    clues: list[Demand] = [Count.of_cell(position, cell, known) for cell in proof.clues.cells]
    clues += [Pattern.of(position, c, known) for c in position.clues if c.line in proof.clues.lines]
    total = Count.of_total(position, known) if proof.clues.total else None
    return reason_for(Claim(proof.cell, proof.mined, clues, total))
