"""`minogram lab trace`: one game's steps as text or JSON."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial

from minogram.cli._lab_console import printing_to_stderr
from minogram.cli._lab_output import wrapped
from minogram.lab.agent_game import AgentGame, PlayedMove
from minogram.lab.audit import Fault
from minogram.lab.audit_text import example, is_beyond, title
from minogram.lab.basic_steps import CellCounts
from minogram.lab.courses import Course
from minogram.lab.experiment import Experiment
from minogram.lab.knowledge import KnowledgeBase
from minogram.lab.trace import TracedMove, trace
from minogram.lab.words import rules_text
from minogram.rules import Cell, MinogramError, Position, cell_name
from minogram.terminal.printed import (
    ODDS_KEY,
    PROVEN_MINE,
    PROVEN_SAFE,
    SIGNS,
    board_text,
    chance_sign,
    game_text,
)
from minogram.text import quoted
from minogram.text.english import count

_COLUMNS = "  {:<10}{:<8}{:>4}{:>12}{:>6}{:>7}{:>8}  {}"


def show_trace(
    experiment: Experiment, index: int, *, until: str | None, wait: bool, as_json: bool
) -> None:
    if until not in (None, "fault") and not re.fullmatch("[1-9][0-9]{0,8}", until or ""):
        raise MinogramError(f"--until takes fault or a move's number, not {quoted(until)}.")
    with printing_to_stderr():
        played = AgentGame(experiment, experiment.agents[0], index)
    if not as_json:
        print(_heading(experiment, index))
    steps = trace(played)
    while not played.game.over:
        with printing_to_stderr():
            step = next(steps)
        print(
            json.dumps(step.to_data()) if as_json else _step_text(step, played.course), flush=True
        )
        faults = [fault for fault in step.turn.faults if not is_beyond(fault.kind, played.course)]
        if until == str(step.number) or (faults and until == "fault"):
            return
        wait = wait and not played.game.over and _pause()
    result = played.result()
    ending = {"status": played.game.status, "score": result.score, "guesses": result.guesses}
    game = {"agent": experiment.names[0], "game": index} | experiment.to_data()
    print(json.dumps(ending | game) if as_json else _ending(played))


def _pause() -> bool:
    """False once there is no more input, and so nobody to wait for."""
    print("Press Enter for the next move. ", end="", file=sys.stderr, flush=True)
    return bool(sys.stdin and sys.stdin.readline())


def _heading(experiment: Experiment, index: int) -> str:
    title = f"{experiment.names[0]} plays game {index} of seed {experiment.seed}"
    key = f"Cells are (row,column), from 1. A dot is hidden, F is a flag, {ODDS_KEY}"
    return "\n".join(map(wrapped, (f"{title}: {rules_text(experiment)}.", key)))


def _step_text(step: TracedMove, course: Course | None) -> str:
    position, move = step.turn.position, step.turn.move
    known = [wrapped(line) for line in _knowledge_lines(step.knowledge, position)]
    return "\n".join(
        [
            f"\nMove {step.number}",
            board_text(position, partial(_sign, position, step.knowledge)),
            "Knowledge base:",
            *(known or ["  Nothing yet."]),
            wrapped(f"Reason: {step.reason}"),
            f"{move.kind.capitalize()} {cell_name(move.cell)}{_outcome(step.turn)}."
            if move
            else "Stop.",
            *([wrapped(f"Audit: {step.verdict.text}")] if step.verdict else []),
            *(_fault_text(fault, course, at == 0) for at, fault in enumerate(step.turn.faults)),
        ]
    )


def _fault_text(fault: Fault, course: Course | None, in_full: bool) -> str:
    if is_beyond(fault.kind, course):
        return f"Beyond the course, and no fault: {title(fault.kind).lower()}."
    if not in_full:
        return f"FAULT: {title(fault.kind)}, at {cell_name(fault.cell)}."
    shown = example(fault, course)
    return f"{wrapped(f'FAULT: {shown.title}. {shown.text}')}\n{shown.board}"


def _sign(position: Position, knowledge: KnowledgeBase, cell: Cell) -> str:
    if cell in knowledge.chances:
        return chance_sign(knowledge.chances[cell])
    if cell in knowledge.safe or cell in knowledge.mined:
        return PROVEN_SAFE if cell in knowledge.safe else PROVEN_MINE
    return SIGNS[position[cell]]


def _knowledge_lines(knowledge: KnowledgeBase, position: Position) -> Iterator[str]:
    if knowledge.entries:
        yield _COLUMNS.format(
            "cell", "status", "clue", "neighbours", "safe", "mined", "hidden", "so"
        )
        yield from map(_entry_line, knowledge.entries)
    else:
        for source, cells, mines, at_least in knowledge.constraints:
            holds = f"{'at least ' * at_least}{count(mines, 'mine')}"
            yield f"  {_cells([source])}: {holds} in {_cells(cells)}"
    for clue in position.clues:
        yield f"  {clue.line}: blocks of {clue.text} safe cells"
    if knowledge.total:
        yield f"  total: {count(knowledge.total[0], 'mine')} in {count(knowledge.total[1], 'cell')}"
    for at, group in enumerate(knowledge.groups, start=1):
        chances = (f"{_cells([cell])}={knowledge.chances[cell]:.3f}" for cell in group)
        yield f"  group {at}: {' '.join(chances)}"
    for name, proven in (("safe", knowledge.safe), ("mines", knowledge.mined)):
        if proven:
            yield f"  proven {name}: {_cells(proven)}"


def _entry_line(entry: CellCounts) -> str:
    clue = "?" if entry.clue is None else entry.clue
    counts = entry.neighbours, entry.safe, entry.mined, len(entry.hidden)
    follows = f"{entry.verdict}: {_cells(entry.hidden)}" if entry.verdict else ""
    return _COLUMNS.format(_cells([entry.cell]), "open", clue, *counts, follows)


def _outcome(turn: PlayedMove) -> str:
    guess, outcome = ", a guess" * turn.guessed, turn.outcome
    if outcome.hit:
        return (
            f"{guess}: a mine{'. A life goes, and the mines are reshuffled' * outcome.reshuffled}"
        )
    return f"{guess}: it opens {count(len(outcome.opened), 'cell')}" if outcome.opened else ""


def _ending(played: AgentGame) -> str:
    game, result = played.game, played.result()
    moves = f"{count(game.turn, 'move')} and {count(result.guesses, 'guess', 'guesses')}"
    share = f" ({result.score / game.rules.mines:.1%})" if game.rules.mines else ""
    score = f"{result.score} of {count(game.rules.mines, 'mine')} safely identified{share}"
    return f"\n{game_text(game)}\n{game.status.capitalize()} after {moves}.\nScore: {score}."


def _cells(cells: Iterable[Cell]) -> str:
    return " ".join(f"({row + 1},{col + 1})" for row, col in cells)
