"""What single clues demand of hidden cells, reasoned as a person would.

The solver says that a cell is settled. This module finds out how, so that every claim in a hint's
sentence has been worked out and none is merely likely.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from minogram.coach.ticks import MINE, OPEN, UNKNOWN, block_starts, line_signs
from minogram.rules import EXPOSED, FLAG, HIDDEN, QUESTION, Cell, LineClue, Position, cell_name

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

    @classmethod
    def of_cell(cls, position: Position, cell: Cell, known: Set[Cell]) -> "Count":
        around = position.grid.around(cell)
        cells = frozenset(near for near in around if position.is_hidden(near)) - known
        found = sum(near in known or position[near] == EXPOSED for near in around)
        number = position[cell]
        if number == QUESTION:
            return cls(f"the ? at {cell_name(cell)}", cells, max(0, 1 - found), len(cells), found)
        name = f"the {number or 'empty cell'} at {cell_name(cell)}"
        return cls(name, cells, number - found, number - found, found)

    @classmethod
    def of_total(cls, position: Position, known: Set[Cell]) -> "Count":
        found = len(known) + position.cells.count(EXPOSED)
        cells, left = frozenset(position.where(HIDDEN, FLAG)) - known, position.mines - found
        return cls(f"the mine total of {position.mines}", cells, left, left, found)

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

    @classmethod
    def of(cls, position: Position, clue: LineClue, known: Set[Cell]) -> "Pattern":
        places = tuple(clue.line.cells(position.grid))
        signs = zip(places, line_signs(position, clue.line), strict=True)
        return cls(clue, places, "".join(MINE if cell in known else sign for cell, sign in signs))

    @property
    def name(self) -> str:
        return f"the clue {self.clue.text} of {self.clue.line}"

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(c for c, s in zip(self.places, self.signs, strict=True) if s == UNKNOWN)

    def forced(self, supposed: Supposed) -> dict[Cell, bool] | None:
        signs = "".join(
            (MINE if supposed[cell] else OPEN) if cell in supposed else sign
            for cell, sign in zip(self.places, self.signs, strict=True)
        )
        blocks = self.clue.blocks
        starts = block_starts(blocks, signs)
        if not all(starts) or (not blocks and OPEN in signs):
            return None
        spans = list(zip(blocks, starts, strict=True))
        may_be_safe = {at + i for length, places in spans for at in places for i in range(length)}
        may_be_mined = _gaps(spans, signs)
        return {
            self.places[at]: at in may_be_mined
            for at in may_be_safe ^ may_be_mined
            if signs[at] == UNKNOWN
        }


Demand = Count | Pattern
Link = tuple[Demand, dict[Cell, bool]]


def follow(demands: Sequence[Demand], supposed: Supposed) -> tuple[list[Link], Demand | None]:
    """What follows from a supposition one clue at a time, and the clue that it breaks, if any."""
    known, links = dict(supposed), list[Link]()
    while True:
        settled = [(demand, demand.forced(known)) for demand in demands]
        if broken := [demand for demand, forced in settled if forced is None]:
            return links, broken[0]
        link = next(((demand, forced) for demand, forced in settled if forced), None)
        if not link:
            return links, None
        links.append(link)
        known |= link[1]


def cannot_all_be_met(demands: Sequence[Demand]) -> bool:
    """True only if a short search shows that no layout meets them all."""
    cells = frozenset[Cell]().union(*(demand.cells for demand in demands))
    order = sorted(cells, key=lambda cell: (-sum(cell in d.cells for d in demands), cell))
    trials: list[Supposed] = [{}]
    for _ in range(_MOST_TRIALS):
        supposed = dict(trials.pop())
        links, broken = follow(demands, supposed)
        if not broken:
            for _, forced in links:
                supposed |= forced
            free = next((cell for cell in order if cell not in supposed), None)
            if free is None:
                return False
            trials += [supposed | {free: True}, supposed | {free: False}]
        if not trials:
            return True
    return False


def _gaps(spans: list[tuple[int, set[int]]], signs: str) -> set[int]:
    """The places that lie before, between or after the blocks in some fit."""
    ends = [{0}, *({at + length for at in places} for length, places in spans)]
    nexts = [*(places for _, places in spans), {len(signs)}]
    gaps: set[int] = set()
    for gap_starts, gap_ends in zip(ends, nexts, strict=True):
        for start in gap_starts:
            limit = (signs + OPEN).index(OPEN, start)
            gaps.update(range(start, max((at for at in gap_ends if at <= limit), default=0)))
    return gaps
