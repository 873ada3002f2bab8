"""What single clues demand of hidden cells, reasoned as a person would.

The solver says that a cell is settled. This module finds out how, so that every claim in a hint's
sentence has been worked out and none is merely likely.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from minogram.rules import EXPOSED, FLAG, HIDDEN, QUESTION, Cell, LineClue, Position, cell_name
from minogram.rules.fitting import MINE, OPEN, UNKNOWN, line_signs, settled
from minogram.text import Fixed, Message, _

Supposed = Mapping[Cell, bool]  # True for a mine
_MOST_TRIALS = 400


@dataclass(frozen=True)
class Count:
    """From `least` to `most` more mines among `cells`, beside the `found` ones already known."""

    name: str
    cells: frozenset[Cell]
    least: int
    most: int
    found: int = 0
    cell: Cell | None = None  # the open cell that demands it
    is_total: bool = False
    is_question: bool = False

    @classmethod
    def of_cell(
        cls, position: Position, cell: Cell, known: Set[Cell], safe: Set[Cell] = frozenset()
    ) -> "Count":
        around = position.grid.around(cell)
        cells = frozenset(near for near in around if position.is_hidden(near)) - known - safe
        found = sum(near in known or position[near] == EXPOSED for near in around)
        number = position[cell]
        if number == QUESTION:
            name = _("the ? at {cell}", cell=cell_name(cell))
            return cls(name, cells, max(0, 1 - found), len(cells), found, cell, is_question=True)
        name = _("the {number} at {cell}") if number else _("the empty cell at {cell}")
        name = name.fill(number=number, cell=cell_name(cell))
        return cls(name, cells, number - found, number - found, found, cell)

    @classmethod
    def of_total(cls, position: Position, known: Set[Cell]) -> "Count":
        found = len(known) + position.cells.count(EXPOSED)
        cells, left = frozenset(position.where(HIDDEN, FLAG)) - known, position.total - found
        name = _("the mine total of {total}", total=position.mines)
        return cls(name, cells, left, left, found, is_total=True)

    def forced(self, supposed: Supposed) -> dict[Cell, bool] | None:
        """The cells that this clue then settles, or None if it cannot be met."""
        free = self.cells - supposed.keys()
        mines = sum(mined for cell, mined in supposed.items() if cell in self.cells)
        if mines > self.most or mines + len(free) < self.least:
            return None
        if mines == self.most:
            return dict.fromkeys(free, False)
        return dict.fromkeys(free, True) if mines + len(free) == self.least else {}


@dataclass(frozen=True)
class Pattern:
    """A line clue, with the `places` of its line and the `signs` of what is known of them."""

    clue: LineClue
    places: tuple[Cell, ...]
    signs: str
    shows_all: bool = True  # whether all the cells that are known to be safe are open

    @classmethod
    def of(
        cls, position: Position, clue: LineClue, known: Set[Cell], safe: Set[Cell] = frozenset()
    ) -> "Pattern":
        places = tuple(clue.line.cells(position.grid))
        proven = dict.fromkeys(known, MINE) | dict.fromkeys(safe, OPEN)
        signs = map(proven.get, places, line_signs(position, clue.line))
        return cls(clue, places, "".join(signs), safe.isdisjoint(places))

    def bare(self) -> "Pattern":
        """The clue with nothing known of its line."""
        return Pattern(self.clue, self.places, UNKNOWN * len(self.places))

    @property
    def name(self) -> Message:
        return _(
            "the clue {blocks} of {line}", blocks=Fixed(self.clue.text), line=self.clue.line.name
        )

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(c for c, s in zip(self.places, self.signs, strict=True) if s == UNKNOWN)

    def forced(self, supposed: Supposed) -> dict[Cell, bool] | None:
        signs = "".join(
            (MINE if supposed[cell] else OPEN) if cell in supposed else sign
            for cell, sign in zip(self.places, self.signs, strict=True)
        )
        found = settled(self.clue.blocks, signs)
        return None if found is None else {self.places[at]: mine for at, mine in found.items()}


Demand = Count | Pattern
Forcing = tuple[Demand, dict[Cell, bool]]


class Claim(NamedTuple):
    """That `cell` is mined or safe, by the `clues` and, if it is needed, the mine `total`."""

    cell: Cell
    mined: bool
    clues: Sequence[Demand]
    total: Count | None = None


class Link(NamedTuple):
    """One step of a longer argument, with the clues and the cells that it speaks of."""

    text: str
    clues: Sequence[Demand]
    cells: Set[Cell]


def follow(demands: Sequence[Demand], supposed: Supposed) -> tuple[list[Forcing], Demand | None]:
    """What follows from a supposition one clue at a time, and the clue that it breaks, if any."""
    known, links = dict(supposed), list[Forcing]()
    while True:
        tried = [(demand, demand.forced(known)) for demand in demands]
        if broken := [demand for demand, forced in tried if forced is None]:
            return links, broken[0]
        link = next(((demand, forced) for demand, forced in tried if forced), None)
        if not link:
            return links, None
        links.append(link)
        known |= link[1]


def cannot_all_be_met(demands: Sequence[Demand]) -> bool:
    """True only if a short search shows that no layout meets them all."""
    cells = frozenset[Cell]().union(*(demand.cells for demand in demands))
    order = sorted(cells, key=lambda cell: (-sum(cell in d.cells for d in demands), cell))
    trials: list[Supposed] = [{}]
    for _trial in range(_MOST_TRIALS):
        supposed = dict(trials.pop())
        links, broken = follow(demands, supposed)
        if not broken:
            for _demand, forced in links:
                supposed |= forced
            free = next((cell for cell in order if cell not in supposed), None)
            if free is None:
                return False
            trials += [supposed | {free: True}, supposed | {free: False}]
        if not trials:
            return True
    return False
