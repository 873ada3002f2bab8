"""Name the reasoning that settles a cell, and find the steps that lead to it.

Steps are taken easiest first, and open nothing. So a cell's technique, the hardest one taken by
the time that it is settled, is the easiest with which it can be reached at all.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from minogram.jit import one, per_thread
from minogram.rules import Cell, Position
from minogram.solver.budget import Budget
from minogram.solver.inquiry import Clue, Inquiry
from minogram.solver.kernels.entry import take_steps
from minogram.solver.kernels.techniques import CHAIN, LAST_CELL, MINE_COUNT, SUBSET, Findings
from minogram.solver.kernels.workspace import MAX_PROOF_CLUES
from minogram.solver.odds import Odds, solve
from minogram.solver.proofs import Finding, Proof, as_proof, long_step

Technique = Literal[
    "full-number",
    "satisfied-number",
    "exact-fit",
    "overlap",
    "anchor",
    "last-cell",
    "subset",
    "difference",
    "question-and-number",
    "line-feeds-number",
    "number-steers-line",
    "question-steers-line",
    "chain",
    "mine-count",
]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)  # easiest first, as the kernels number them
CROSS_STEPS = TECHNIQUES[8:12]

_LONG_PROOFS = 12  # of the cells that need more than a few clues, this many are compared
_WORK_A_CELL = 100  # Python's, to look at one that is settled, in the meter's units

_findings = per_thread(lambda: one(Findings))


class Deduction(NamedTuple):
    technique: Technique | None  # None for a proof that was not sought by technique
    proof: Proof


class Route(NamedTuple):
    """The steps to a cell, each leaning only on earlier ones, and the hardest that is needed."""

    technique: Technique
    steps: list[Deduction]


class _Round(NamedTuple):
    """Steps of one technique that were there together. A long step's clues are found later."""

    technique: int
    hardest: int
    clues: Mapping[Cell, Sequence[Clue] | None]


def easiest_technique(
    position: Position, cells: Collection[Cell], budget: Budget
) -> Technique | None:
    """The easiest that reaches one of some settled cells. None if the budget runs out."""
    return _Reasoning(position, budget).technique(cells, 1)


def hardest_technique(
    position: Position, cells: Collection[Cell], budget: Budget
) -> Technique | None:
    """The easiest that reaches all of some settled cells. None if the budget runs out."""
    return _Reasoning(position, budget).technique(cells, len(cells))


def route(
    position: Position,
    odds: Odds,
    cells: Collection[Cell],
    budget: Budget,
    *,
    near: Cell = (0, 0),
    mines: Collection[Cell] = (),
) -> Route | None:
    """The way to the easiest of some settled cells, and of several, to the nearest to `near`.

    It takes the `mines` as known. None if the budget runs out.
    """
    return _Reasoning(position, budget, mines).route(odds, set(cells), near)


class _Reasoning(Inquiry):
    def __init__(self, position: Position, budget: Budget, mines: Collection[Cell] = ()) -> None:
        super().__init__(position, budget)
        self._known = dict.fromkeys(mines, True)  # True for a mine
        self._rounds: list[_Round] = []
        self._hardest, self._leans_on_safe = 0, True
        self._found: Any = _findings()
        self._found.count = 0
        if mines:
            self.reload(self._known)

    @property
    def _mines(self) -> dict[Cell, bool]:
        return {cell: True for cell, mined in self._known.items() if mined}

    def technique(self, cells: Collection[Cell], wanted: int) -> Technique | None:
        """`wanted` is how many of the cells must be reached."""
        spots, missing = set(map(self._spot, cells)), wanted
        while missing > 0 and (taken := self._take(CHAIN - 1)):
            missing -= len(spots.intersection(self._found.spots[taken]))
        if missing > 0:
            without = self._without_total()
            reached = sum(cell in without.safe or cell in without.mined for cell in cells)
            self._hardest = CHAIN if reached >= wanted or not without.exact else MINE_COUNT
        return None if self.budget.spent else TECHNIQUES[self._hardest]

    def route(self, odds: Odds, cells: set[Cell], near: Cell) -> Route | None:
        def distance(cell: Cell) -> tuple[int, Cell]:
            return (cell[0] - near[0]) ** 2 + (cell[1] - near[1]) ** 2, cell

        latest = next((r for r in self._all_rounds(odds) if not cells.isdisjoint(r.clues)), None)
        if not latest:
            return None
        reached = sorted(cells.intersection(latest.clues), key=distance)
        if latest.clues[reached[0]] is None:
            step = self._long_step(reached[:_LONG_PROOFS], latest)
            return self._leaned_on(step.cell) if step else None
        if len(cells) > 1 and cells == odds.safe:
            self._find_more_safe_cells()
        return self._leaned_on(min(cells.intersection(self._known), key=distance))

    def _take(self, hardest: int, safe_too: bool = True) -> slice | None:
        """Take a round of steps of one or two clues, and tell where the findings have them."""
        found, first = self._found, self._found.count
        self._counting.run(lambda *_: take_steps(self._memory, found, hardest, safe_too))
        taken = slice(first, found.count)
        self._hardest = max([self._hardest, *found.techniques[taken]])
        return taken if found.count > first and not self.budget.spent else None

    def _short_rounds(self, hardest: int, safe_too: bool = True) -> Iterator[_Round]:
        found = self._found
        while taken := self._take(hardest, safe_too):
            cells = list(map(self._cell, found.spots[taken]))
            pairs = zip(found.first_clues[taken], found.second_clues[taken], strict=True)
            clues = dict(zip(cells, (pair if pair[1] else pair[:1] for pair in pairs), strict=True))
            clues = {cell: some for cell, some in clues.items() if cell not in self._known}
            self._known.update(zip(cells, map(bool, found.mined[taken]), strict=True))
            yield self._keep(found.techniques[taken.start], clues)

    def _all_rounds(self, odds: Odds) -> Iterator[_Round]:
        yield from self._short_rounds(CHAIN - 1)
        without = self._without_total()
        for technique, settled in (CHAIN, without), (MINE_COUNT if without.exact else CHAIN, odds):
            while rest := sorted((settled.safe | settled.mined) - self._known.keys()):
                if self.budget.spent:
                    return
                self.reload(self._known)
                tried = rest if settled is without else []
                short = {c: p for c in tried if (p := self.small_proof(c, MAX_PROOF_CLUES))}
                self._known.update((cell, cell in settled.mined) for cell in short or rest)
                yield self._keep(technique, short or dict.fromkeys(rest))
                self.reload(self._known)
                yield from self._short_rounds(CHAIN - 1)

    def _find_more_safe_cells(self) -> None:
        """Those that are as easy once more mines are found. None leans on another."""
        self._leans_on_safe = False
        self.reload(self._mines)
        for _round in self._short_rounds(min(self._hardest, LAST_CELL), safe_too=False):
            pass

    def _keep(self, technique: int, clues: Mapping[Cell, Sequence[Clue] | None]) -> _Round:
        self.budget.work_left -= _WORK_A_CELL * len(clues)
        self._hardest = max(self._hardest, technique)
        self._rounds.append(_Round(technique, self._hardest, clues))
        return self._rounds[-1]

    def _without_total(self) -> Odds:
        """This unloads the position."""
        return solve(self._position, use_total=False, budget=self.budget)

    def _long_step(self, cells: list[Cell], among: _Round) -> Finding | None:
        """It leans on mines alone, since all that it says of other cells is that they fit."""
        self.reload({mine: True for mine in self._mines if mine not in among.clues})
        return long_step(self, cells)

    def _outside(self, outer: Clue, inner: Clue) -> set[Cell]:
        """A subset is one only while these cells are known."""
        around = self._position.grid.around
        return set(around(self._cell(inner))).difference(around(self._cell(outer)))

    def _leaned_on(self, cell: Cell) -> Route | None:
        """The cell's step, and only those before it that it rests on."""
        hardest = next(each.hardest for each in self._rounds if cell in each.clues)
        steps, wanted = [], {cell}
        for each in reversed(self._rounds):
            mined = {cell: self._known.pop(cell) for cell in each.clues}
            for settled in sorted(wanted.intersection(mined), reverse=True):
                clues = each.clues[settled]
                step = Finding(settled, list(clues)) if clues else self._long_step([settled], each)
                if not step or self.budget.spent:
                    return None
                self.budget.work_left -= _WORK_A_CELL * len(self._known)
                known = self._known if clues and self._leans_on_safe else self._mines
                kept = self._outside(*step.clues) if each.technique == SUBSET else ()
                proof = as_proof(self, self._position, step, mined[settled], known, kept)
                steps.append(Deduction(TECHNIQUES[each.technique], proof))
                wanted.update(proof.known, proof.known_safe)
        return Route(TECHNIQUES[hardest], steps[::-1])
