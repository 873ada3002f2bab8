"""The memory of many compiled games, as NumPy sees it. Fair deals come from the one fair dealer."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from minogram import jit
from minogram.agents.batch import line_numbers
from minogram.agents.kernels.game import COVERED
from minogram.jit.bits import signed
from minogram.lab.environment import kernels
from minogram.lab.environment.observations import codes_of, position_of
from minogram.lab.environment.options import NO_START, EnvOptions, fair_start
from minogram.rules import EXPOSED, HIDDEN, Cell, Position
from minogram.solver.kernels.layout import setup_of


class CompiledGames:
    """`episodes` has a row for each board, and `codes` their observations. Steps change both."""

    def __init__(self, options: EnvOptions, count: int, most_steps: int) -> None:
        self._options, self._most_steps, rules = options, most_steps, options.rules
        blank = Position(rules.rows, rules.cols, rules.mines, bytes([HIDDEN]) * len(rules.grid))
        self.codes = {name: np.repeat(a[None], count, 0) for name, a in codes_of(blank, 1).items()}
        self.starts = np.full(count, NO_START)
        self._spots = np.zeros((count, rules.rows + 2, rules.cols + 2), np.int8)
        records, shared = jit.allocate(kernels.Episode, count), jit.one(kernels.SharedMemory)
        self.episodes = jit.as_array(records)
        arrays: Any = self._spots, *(self.codes[n] for n in ("cells", "row_clues", "col_clues"))
        self._boards = kernels.Boards(records, *arrays, shared, setup_of(rules))  # type: ignore[call-arg]
        kernels.set_shape(shared, self._boards.setup)
        self._step_all = jit.bind(kernels.step_all, self._boards)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy gets memory of its own, and then what the arrays hold."""
        return CompiledGames, (self._options, len(self.starts), self._most_steps), self._arrays()

    def __setstate__(self, arrays: list[NDArray[Any]]) -> None:
        for own, given in zip(self._arrays(), arrays, strict=True):
            own[...] = given

    def _arrays(self) -> list[NDArray[Any]]:
        return [self.episodes, self.starts, self._spots, *self.codes.values()]

    def seed(self, board: int, seed: int) -> None:
        self.episodes["seed"][board], self.episodes["index"][board] = signed(seed), -1

    def seed_and_index(self, board: int) -> tuple[int, int]:
        return int(self.episodes["seed"][board]), int(self.episodes["index"][board])

    def restart(self, boards: Any) -> None:
        self.episodes["dealt"][boards] = 0
        if self._options.rules.fair and self._options.rules.has_lines:
            for board in boards.tolist():
                self._deal_fairly(board, None)
        kernels.restart(self._boards, boards)
        self.codes["lives"][boards] = 1

    def step(self, actions: Any) -> None:
        rules, episodes = self._options.rules, self.episodes
        if rules.fair:  # with clue lines as a game starts, and without them at its first reveal
            waiting = (episodes["dealt"] == 0) & (episodes["ended"] == rules.has_lines)
            for board in np.flatnonzero(waiting).tolist():
                first = None if rules.has_lines else rules.grid.cell(int(actions[board]))
                self._deal_fairly(board, first)
        self._step_all(actions, self._options.rewards, self._most_steps)
        if rules.on_mine == "end":
            self.codes["lives"][:, 0] = episodes["terminated"] == episodes["won"]

    def position(self, board: int) -> Position:
        return position_of(self._options.rules, self.codes, board)

    def have_ended(self) -> NDArray[np.bool_]:
        """By the game's own rules. A limit on steps is a wrapper's doing, and reveals nothing."""
        wasted = self.episodes["wasted"] > len(self._options.rules.grid)
        return wasted | (self.episodes["terminated"] == 1)  # type: ignore[no-any-return]

    def layouts(self, shown: NDArray[np.bool_]) -> NDArray[np.int8]:
        """1 for each mine of the boards that are `shown`, and 0 for all else."""
        layouts = np.zeros_like(self.codes["cells"])
        layouts[shown] = self._spots[shown, 1:-1, 1:-1] % COVERED == EXPOSED
        return layouts

    def _deal_fairly(self, board: int, first: Cell | None) -> None:
        seed, index = self.seed_and_index(board)
        index += first is None  # the game that is about to start
        deal = self._options.dealer(seed, index).deal(self._options.rules, first)
        kernels.take_deal(self._boards, board, deal.marks, line_numbers(deal))
        self.starts[board] = fair_start(deal)
