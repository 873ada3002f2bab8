"""An audit in words, with a small board for each fault."""

import textwrap
from collections.abc import Collection, Iterator
from typing import NamedTuple

from minogram.coach import explain, judge, missed_steps
from minogram.lab.audit import (
    KINDS,
    LEFT_EARLY,
    OPENED_MINE,
    UNPROVEN_MINE,
    UNPROVEN_SAFE,
    Audit,
    Fault,
)
from minogram.lab.courses import Course
from minogram.rules import HIDDEN, Cell, Position, cell_name
from minogram.solver import DEFAULT_BUDGET, TECHNIQUES, Budget
from minogram.solver.layouts import layout_with
from minogram.text.english import listed

KEY = "Rows and columns count from 1. A dot is hidden, F is a flag, and * is a mine."

_SIGNS = "012345678?.F*"
_REACH = 4  # of a board's window, around its marked cell
_TITLES = {
    UNPROVEN_MINE: "Claimed a mine without proof",
    UNPROVEN_SAFE: "Claimed a safe cell without proof",
    OPENED_MINE: "Revealed a proven mine",
    LEFT_EARLY: "Stopped with safe cells left",
}


class Example(NamedTuple):
    title: str
    text: str
    board: str
    command: str


def title(kind: str) -> str:
    return _TITLES.get(kind, f"Guessed, and missed {kind}")


def is_beyond(kind: str, course: Course | None) -> bool:
    return course is not None and kind in TECHNIQUES and kind not in course.expected


def fault_counts(audit: Audit, course: Course | None) -> dict[str, int]:
    return {k: audit.counts[k] for k in KINDS if audit.counts[k] and not is_beyond(k, course)}


def summary(audit: Audit, course: Course | None) -> list[str]:
    """What the counts of faults leave unsaid."""
    sentences = []
    if not fault_counts(audit, course):
        reach = " by what the course expects" if course and course.expected != TECHNIQUES else ""
        sentences.append(
            "No faults of reasoning: every claim was proven, and no guess was made while a safe "
            f"cell could be proven{reach}."
        )
    beyond = [f"{k} {audit.counts[k]:,}" for k in KINDS if audit.counts[k] and is_beyond(k, course)]
    if course and beyond:
        sentences.append(
            f"{course.title} expects {listed(course.expected)}. Beyond the course, and no fault, "
            f"are the guesses that a harder technique would have spared: {listed(beyond)}."
        )
    return sentences


def examples(audit: Audit, course: Course | None) -> Iterator[Example]:
    return (example(audit.firsts[kind], course) for kind in fault_counts(audit, course))


def example(fault: Fault, course: Course | None) -> Example:
    position, cell = Position.parse(fault.position), fault.cell
    own = f" (in its code, {course.own_name(cell, position.rows)})" if course else ""
    name, mined, layout = f"{cell_name(cell)}{own}", fault.kind == UNPROVEN_MINE, None
    if fault.kind == LEFT_EARLY:
        told = "it stopped, or ran out of moves. That loses the game."
    elif fault.kind in TECHNIQUES:
        is_chord = not position.is_hidden(cell)
        steps = missed_steps(judge(position, ("chord" if is_chord else "reveal", cell)))
        proof = " ".join(step.text for step in steps)
        told = f"it guessed at {name}, while the marked cell could be proven safe. {proof}"
        cell = (steps and steps[-1].target) or cell
    else:
        claim = f"it claimed that {name} is {'a mine' if mined else 'safe'}."
        told = f"it revealed {name}." if fault.kind == OPENED_MINE else claim
        if not position.is_hidden(cell):
            told += "" if fault.kind == OPENED_MINE else " That cell was already open."
        elif why := explain(position, cell):
            told += f" The clues prove that it is {'a mine' if why.mined else 'safe'}. {why.text}"
        elif layout := layout_with(position, cell, not mined, Budget(DEFAULT_BUDGET)):
            told += f" This layout fits every clue, and has {'no' if mined else 'a'} mine there."
    board = _board(position, cell, layout, marked=fault.kind != LEFT_EARLY)
    text = f"At move {fault.move} of game {fault.game}, {told}"
    return Example(title(fault.kind), text, board, fault.command)


def audit_text(audit: Audit, course: Course | None, width: int) -> str:
    counts = fault_counts(audit, course)
    rows = [f"  {title(kind):<44}{times:>9,}" for kind, times in counts.items()]
    parts = ["\n".join(["Audit", *rows])]
    parts += [textwrap.fill(text, width) for text in summary(audit, course)]
    parts += [textwrap.fill(f"The first of each kind follows. {KEY}", width)] if counts else []
    for each in examples(audit, course):
        parts += [textwrap.fill(f"{each.title}. {each.text}", width), each.board, each.command]
    return "\n\n".join(parts)


def _board(position: Position, cell: Cell, layout: Collection[Cell] | None, marked: bool) -> str:
    """The part around `cell`, indented."""

    def window(at: int, length: int) -> range:
        first = max(0, min(at - _REACH, length - 2 * _REACH - 1))
        return range(first, min(length, first + 2 * _REACH + 1))

    def sign(shown: Cell) -> str:
        code = HIDDEN if layout and position.is_hidden(shown) else position[shown]
        text = "*" if layout and shown in layout else _SIGNS[code]
        return f"[{text}]" if marked and shown == cell else f" {text} "

    rows, cols = window(cell[0], position.rows), window(cell[1], position.cols)
    lines = ["     " + "".join(f"{col + 1:^3}" for col in cols), "    +" + "---" * len(cols)]
    lines += [f"{row + 1:>3} |" + "".join(sign((row, col)) for col in cols) for row in rows]
    return "\n".join(f"    {line}".rstrip() for line in [*lines, *map(str, position.clues)])
