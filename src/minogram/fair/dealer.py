"""Deals that a person can finish by logic alone."""

from dataclasses import replace
from typing import Any

from minogram.fair.bands import ANY_BAND
from minogram.fair.errors import UnfairError
from minogram.fair.kernels.band import Band
from minogram.fair.kernels.search import DealerMemory, find_fair_layout
from minogram.fair.kernels.trial import Trial
from minogram.jit import one, per_thread
from minogram.jit.bits import signed
from minogram.rules import FLAG, HIDDEN, Cell, Deal, Grade, Position, RandomDealer, Rules
from minogram.rules.grid import Cells
from minogram.rules.lines import all_lines
from minogram.rules.stream import Source
from minogram.solver import TECHNIQUES, Budget, Technique
from minogram.solver.kernels.layout import Setup, setup_of
from minogram.solver.memory import workspace
from minogram.text import Message, _, n_

dealer_memory = per_thread(lambda: one(DealerMemory))


class FairDealer(RandomDealer):
    """A step needs at most three clues, or the mine total near the end. Reshuffles are random."""

    def __init__(
        self,
        source: Source | None,
        band: Band,
        budget: Budget | None = None,
        grade: Grade | None = None,
    ) -> None:
        """Without a `grade` to report, a deal is graded by its hardest step."""
        super().__init__(source)
        self._band, self._budget, self._grade = band, budget, grade

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        own, memory, budget = workspace(), dealer_memory(), self._budget or Budget.unlimited()
        setup, state = fair_setup(rules), signed(self._source.below(2**64))
        own.meter.left = budget.work_left
        found = find_fair_layout(
            own.memory, own.arena, memory, setup, self._band, first or (0, 0), state
        )
        budget.work_left = own.meter.left
        if not found:
            raise UnfairError(_refusal(rules, self._band), "mines")
        return _dealt(rules, memory, self._grade or _grade(memory.trial))

    def deal_with_steps(
        self, rules: Rules, first: Cell | None
    ) -> tuple[Deal, list[tuple[Technique, Position]]]:
        """The deal, and each position of its trial play at which the band's technique or a harder
        one is needed. All that is proven there is open or flagged."""
        deal = self.deal(rules, first)
        trial, board = dealer_memory().trial, workspace().memory.board
        cells, done, steps = bytearray([HIDDEN]) * len(rules.grid), 0, []
        for step in range(trial.named_steps):
            for spot in board.settled[done : trial.settled_before[step]]:
                row, col = divmod(spot, rules.cols + 2)
                at = (row - 1) * rules.cols + col - 1
                cells[at], done = FLAG if deal.marks[at] else deal.faces[at], done + 1
            if trial.techniques[step] >= self._band.needed:
                position = Position(rules.rows, rules.cols, rules.mines, bytes(cells), deal.clues)
                steps.append((TECHNIQUES[trial.techniques[step]], position))
        return deal, steps


def fair_setup(rules: Rules) -> Setup:
    """A lone number leads nowhere, so a safe first reveal is made an empty one where it can be."""
    room = len(rules.grid) - min(3, rules.rows) * min(3, rules.cols)
    opens_wide = rules.opening == "safe" and rules.mines <= room
    return setup_of(replace(rules, opening="zero") if opens_wide else rules)


def _dealt(rules: Rules, memory: DealerMemory, grade: Grade) -> Deal:
    grid, stride = rules.grid, rules.cols + 2
    layout: Any = memory.layout
    firsts = range(stride + 1, (rules.rows + 1) * stride, stride)
    mines = Cells(grid, b"".join(layout.mined[first : first + rules.cols] for first in firsts))
    lines = all_lines(grid) if layout.line_count else []
    chosen = tuple(lines[line] for line in layout.lines[: layout.line_count])
    row, col = divmod(memory.trial.start, stride)
    return Deal(grid, mines, chosen, (row - 1, col - 1), grade)


def _grade(trial: Trial) -> Grade:
    return "hard" if trial.hard_steps else "medium" if trial.pair_steps else "easy"


def _refusal(rules: Rules, band: Band) -> Message:
    if band != ANY_BAND:
        return n_(
            "No fair deal of that grade was found for {count} mine on {rows} × {cols}.",
            "No fair deal of that grade was found for {count} mines on {rows} × {cols}.",
            rules.mines,
            rows=rules.rows,
            cols=rules.cols,
        ).then(_("Choose another grade, or another number of mines."))
    return n_(
        "No fair deal was found for {count} mine on {rows} × {cols}: "
        "every layout tried needs a guess.",
        "No fair deal was found for {count} mines on {rows} × {cols}: "
        "every layout tried needs a guess.",
        rules.mines,
        rows=rules.rows,
        cols=rules.cols,
    ).then(_("Use fewer mines, or a random deal."))
