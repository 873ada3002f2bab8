"""Deals that a person can finish by logic alone. Importing this loads Numba."""

import threading
from dataclasses import replace

import numpy as np

from minogram.fair.errors import UnfairError
from minogram.fair.kernels.length import Flood
from minogram.fair.kernels.search import Band, Memory, Search, deal_fairly
from minogram.fair.kernels.trial import Trial
from minogram.rules import PRESETS, Cell, Deal, Grade, RandomDealer, Rules
from minogram.rules.lines import all_lines
from minogram.solver.kernels.bits import signed
from minogram.solver.kernels.layout import Layout, setup_of
from minogram.solver.kernels.records import allocate
from minogram.solver.kernels.stream import Stream
from minogram.solver.memory import memory

_UNBOUNDED = 1 << 30
ANY_BAND = Band(3, 0, _UNBOUNDED, 0, _UNBOUNDED)
# Times compare only on like deals, so a preset's deals are held to the middle of what it deals.
RANKED_BANDS = {
    PRESETS["minogram"]: Band(2, 2, 6, 96, 112),
}

_MOST_WORK = 80_000_000  # about two seconds
_MOST_WORK_A_CELL = 500_000


class _DealerMemory(threading.local):
    def __init__(self) -> None:
        records = map(allocate, (Layout, Trial, Search, Flood, Stream))
        self.memory = Memory(*records, np.zeros(3, np.int64))  # type: ignore[arg-type, call-arg]


_own = _DealerMemory()


class FairDealer(RandomDealer):
    """A step needs at most three clues, or the mine total near the end. Reshuffles are random."""

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        grid, band = rules.grid, RANKED_BANDS.get(rules, ANY_BAND)
        found = np.empty(rules.mines + rules.lines[1], np.int64)
        fair, line_count, start, pair_steps, hard_steps = deal_fairly(
            memory.boards,
            memory.nets,
            memory.arena,
            _own.memory,
            setup_of(_with_room_to_start(rules)),
            band,
            (int(first[0]), int(first[1])) if first else (0, 0),
            signed(self._source.below(2**64)),
            min(_MOST_WORK, _MOST_WORK_A_CELL * len(grid)),
            found,
        )
        if not fair:
            raise UnfairError(
                f"No fair deal was found for {rules.mines} mines on {rules.rows} × {rules.cols}: "
                "every layout tried needs a guess. Use fewer mines, or a random deal.",
                "mines",
            )
        mines = frozenset(map(grid.cell, found[: rules.mines].tolist()))
        lines = all_lines(grid) if line_count else []
        chosen = tuple(lines[line] for line in found[rules.mines :][:line_count])
        return Deal(grid, mines, chosen, grid.cell(int(start)), _grade(pair_steps, hard_steps))


def _with_room_to_start(rules: Rules) -> Rules:
    """A lone number leads nowhere, so a safe first reveal is made an empty one where it can be."""
    room = len(rules.grid) - min(3, rules.rows) * min(3, rules.cols)
    return (
        replace(rules, opening="zero") if rules.opening == "safe" and rules.mines <= room else rules
    )


def _grade(pair_steps: int, hard_steps: int) -> Grade:
    return "hard" if hard_steps else "medium" if pair_steps else "easy"
