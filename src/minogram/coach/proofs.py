"""The solver's proofs as steps to show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from minogram.coach.demands import Claim, Count, Demand, Link, Pattern
from minogram.coach.reasons import Reason, reason_for
from minogram.coach.steps import Step
from minogram.rules import Cell, Position, cell_name, cell_names
from minogram.solver import TECHNIQUES, Proof
from minogram.solver.techniques import Deduction
from minogram.text import Listed, Message, _, joined, n_

_MOST_EARLIER_STEPS = 5
_MOST_REASONED = 24
_MOST_LINES_NAMED = 3


def why_steps(position: Position, route: Sequence[Deduction], name_last: bool) -> list[Step]:
    """The steps of each proof. Of a long route, only the hardest and the latest are told."""
    *earlier, last = route
    hardest = max(route, key=lambda step: TECHNIQUES.index(step.technique or TECHNIQUES[0]))
    latest = [
        s for at, s in enumerate(earlier) if s is hardest or len(earlier) - at <= _MOST_REASONED
    ]
    groups = [
        (reason, [step.proof for step in alike])
        for (reason, _mined), alike in groupby(
            latest, lambda s: (_reason(position, s), s.proof.mined)
        )
    ]
    steps = []
    if len(groups) > _MOST_EARLIER_STEPS or len(latest) < len(earlier):
        # A count of mines leans on every one alike, so none of them is worth a step of its own.
        kept = [] if last.proof.clues.total else groups[1 - _MOST_EARLIER_STEPS :]
        groups = [group for group in groups if group in kept or hardest.proof in group[1]]
        told = {proof.cell for _cause, alike in groups for proof in alike}
        steps.append(_summary([step.proof for step in earlier if step.proof.cell not in told]))
    for reason, alike in groups:
        steps += _why(reason, alike[0], [proof.cell for proof in alike], True)
    return steps + _why(_reason(position, last), last.proof, [last.proof.cell], name_last)


def as_one(steps: Sequence[Step]) -> Step:
    """A proof's steps as one, which lights all its clues."""
    return replace(steps[-1], text=joined(*(step.text for step in steps)))


def in_short(position: Position, route: Sequence[Deduction]) -> Step:
    """A route as one step, which lights all its clues but tells only the last proof."""
    last = as_one(why_steps(position, route[-1:], name_last=True))
    return replace(
        last,
        text=joined(_ruled_out(route[-1].proof.known_safe), last.text),
        cells=tuple(sorted({cell for step in route for cell in step.proof.clues.cells})),
        lines=tuple(sorted({line for step in route for line in step.proof.clues.lines})),
    )


def look_step(position: Position, steps: Sequence[Step]) -> Step:
    grid = position.grid
    area = {near for step in steps for cell in step.cells for near in [cell, *grid.around(cell)]}
    lines = sorted({line for step in steps for line in step.lines})
    area.update(cell for line in lines for cell in line.cells(grid))
    total = any(step.total for step in steps)
    around = next((step.cells[0] for step in reversed(steps) if step.cells), None)
    names = Listed([line.name for line in lines[:_MOST_LINES_NAMED]])
    text = joined(
        around and _("Look around {cell}.", cell=cell_name(around)),
        _("Look along {lines}.", lines=names) if lines else None,
        _("Look at how many mines are left.") if total else None,
    )
    return Step("look", text, tuple(sorted(area)), total=total)


def last_step(why: Step, cell: Cell, text: str) -> Step:
    return replace(why, stage="cell", text=text, target=cell)


def _why(reason: Reason, proof: Proof, cells: list[Cell], named: bool) -> list[Step]:
    named = named or not reason.effect
    effect = _effect(reason, proof.mined, cells) if named else reason.effect
    last = Step(
        "why",
        joined(reason.cause, effect),
        area=proof.known_safe,
        cells=tuple(proof.clues.cells),
        lines=tuple(proof.clues.lines),
        total=proof.clues.total,
        mines=tuple(sorted({*proof.known, *(cells if proof.mined else ())})),
        target=proof.cell if named else None,
    )
    return [*(_link_step(link, proof) for link in reason.links), last]


def _effect(reason: Reason, mined: bool, cells: list[Cell]) -> Message:
    names = cell_names(cells)
    if reason.fills > len(cells):
        return _("So they are all mines, including {cells}.", cells=names)
    if len(cells) > 1:
        told = _("So {cells} are mines.") if mined else _("So {cells} are safe.")
        return told.fill(cells=names)
    return _("So {cell} is a mine.", cell=names) if mined else _("So {cell} is safe.", cell=names)


def _link_step(link: Link, proof: Proof) -> Step:
    counts = [clue for clue in link.clues if isinstance(clue, Count)]
    return Step(
        "why",
        link.text,
        area=tuple(sorted(link.cells)),
        cells=tuple(count.cell for count in counts if count.cell),
        lines=tuple(clue.clue.line for clue in link.clues if isinstance(clue, Pattern)),
        total=any(count.is_total for count in counts),
        mines=proof.known,
    )


def _summary(proofs: list[Proof]) -> Step:
    mines, safe = (
        [proof.cell for proof in proofs if proof.mined == side] for side in (True, False)
    )
    flag = n_(
        "First flag the {count} mine that the clues prove: {cells}.",
        "First flag the {count} mines that the clues prove one by one: {cells}.",
        len(mines),
        cells=cell_names(mines) if mines else "",
    )
    text = joined(flag if mines else None, _ruled_out(safe))
    return Step("why", text, area=tuple(sorted(safe)), mines=tuple(sorted(mines)))


def _ruled_out(safe: Sequence[Cell]) -> Message | None:
    return _("Earlier steps rule out a mine at {cells}.", cells=cell_names(safe)) if safe else None


def _reason(position: Position, step: Deduction) -> Reason:
    proof = step.proof
    known, safe = frozenset(proof.known), frozenset(proof.known_safe)
    clues: list[Demand] = [Count.of_cell(position, cell, known, safe) for cell in proof.clues.cells]
    lines = [
        Pattern.of(position, c, known, safe) for c in position.clues if c.line in proof.clues.lines
    ]
    clues += [line.bare() if step.technique in ("exact-fit", "overlap") else line for line in lines]
    total = Count.of_total(position, known) if proof.clues.total else None
    return reason_for(Claim(proof.cell, proof.mined, clues, total))
