"""Dealers: where a game gets its layouts."""

from collections.abc import Sequence
from itertools import islice
from typing import Protocol

from minogram.rules.deal import Deal
from minogram.rules.grid import Cell
from minogram.rules.lines import Line, all_lines
from minogram.rules.rules import Rules
from minogram.rules.stream import Secret, Source, shuffled


class Dealer(Protocol):
    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        """A game's first deal. `first` is the first reveal, or None under the `any` opening."""

    def reshuffle(self, rules: Rules, lines: tuple[Line, ...], hidden: Sequence[Cell]) -> Deal:
        """All the mines dealt afresh among `hidden`, with the same clue lines."""


class RandomDealer:
    """Every layout equally likely. Without a source of numbers, the deals are secret."""

    def __init__(self, source: Source | None = None) -> None:
        self._source = source or Secret()

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        grid, spared = rules.grid, rules.spared(first)
        cells = map(grid.cell, shuffled(len(grid), self._source))
        mines = frozenset(islice((cell for cell in cells if cell not in spared), rules.mines))
        return Deal(grid, mines, self._draw_lines(rules), first)

    def reshuffle(self, rules: Rules, lines: tuple[Line, ...], hidden: Sequence[Cell]) -> Deal:
        places = islice(shuffled(len(hidden), self._source), rules.mines)
        return Deal(rules.grid, frozenset(hidden[place] for place in places), lines)

    def _draw_lines(self, rules: Rules) -> tuple[Line, ...]:
        if not rules.has_lines:
            return ()
        least, most = rules.lines
        count = least + self._source.below(most - least + 1)
        lines = all_lines(rules.grid)
        return tuple(sorted(lines[at] for at in islice(shuffled(len(lines), self._source), count)))


class FixedDealer:
    """Hands out known deals in order, and turns to `then` when they run out.

    It serves imported boards, stored games and replays.
    """

    def __init__(self, deals: Sequence[Deal], then: Dealer | None = None) -> None:
        self._deals = list(reversed(deals))
        self._then = then or RandomDealer()

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        return self._deals.pop() if self._deals else self._then.deal(rules, first)

    def reshuffle(self, rules: Rules, lines: tuple[Line, ...], hidden: Sequence[Cell]) -> Deal:
        return self._deals.pop() if self._deals else self._then.reshuffle(rules, lines, hidden)
