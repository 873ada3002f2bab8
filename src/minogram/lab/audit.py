"""Where an agent's reasoning fails: what it claims without proof, and what it fails to see."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from minogram.coach import judge
from minogram.lab.courses import Claim
from minogram.rules import EXPOSED, HIDDEN, Cell, Move, Position
from minogram.solver import TECHNIQUES, Odds, Technique, solve

# A guess that was made while a safe cell could be proven has the missed technique as its kind.
UNPROVEN_MINE, UNPROVEN_SAFE = "unproven-mine", "unproven-safe"
OPENED_MINE, LEFT_EARLY = "opened-mine", "left-early"
KINDS = (UNPROVEN_MINE, UNPROVEN_SAFE, OPENED_MINE, *TECHNIQUES, LEFT_EARLY)


class Fault(NamedTuple):
    """Found at `move`, from 1, of `game`. `position` is from before it. `command` replays it."""

    kind: str
    game: int
    move: int
    position: str
    cell: Cell
    command: str


@dataclass(frozen=True)
class Audit:
    """How many faults there were of each kind, and the first of each."""

    counts: Counter[str] = field(default_factory=Counter)
    firsts: dict[str, Fault] = field(default_factory=dict)

    def __add__(self, later: "Audit") -> "Audit":
        return Audit(self.counts + later.counts, later.firsts | self.firsts)

    @property
    def unproven(self) -> int:
        return self.counts[UNPROVEN_MINE] + self.counts[UNPROVEN_SAFE]

    def missed(self, techniques: Iterable[Technique]) -> int:
        return sum(self.counts[technique] for technique in techniques)

    def figures(self) -> dict[str, Any]:
        return {
            "unproven": self.unproven,
            "missed": {technique: self.counts[technique] for technique in TECHNIQUES},
            "opened_mines": self.counts[OPENED_MINE],
            "left_early": self.counts[LEFT_EARLY],
        }

    def to_data(self) -> list[Any]:
        return [dict(self.counts), list(self.firsts.values())]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Audit":
        faults = (Fault(*fault)._replace(cell=tuple(fault[4])) for fault in data[1])
        return cls(Counter(data[0]), {fault.kind: fault for fault in faults})


class Auditor:
    """Judges one layout's moves. What was proven stays so, which spares most moves the solver."""

    def __init__(self, expected: Iterable[Technique]) -> None:
        self._expected, self._claimed = tuple(expected), set[Claim]()
        self._solved: tuple[Position, Odds] | None = None

    def unproven(self, position: Position, claims: Iterable[Claim]) -> Iterator[tuple[str, Cell]]:
        """A claim counts once, however often it is made."""
        for claim in claims:
            cell, mined = claim
            is_doubtful = claim not in self._claimed and not self._proves(position, cell, mined)
            if is_doubtful and self._odds(position).exact:
                yield UNPROVEN_MINE if mined else UNPROVEN_SAFE, cell
            self._claimed.add(claim)

    def is_guess(self, position: Position, move: Move) -> bool:
        opened = position.neighbours(move.cell, HIDDEN) if move.kind == "chord" else [move.cell]
        opens = move.kind in ("reveal", "chord")
        return opens and not all(self._proves(position, cell, False) for cell in opened)

    def missed(self, position: Position, guess: Move) -> Iterator[tuple[str, Cell]]:
        odds = self._odds(position)
        if odds.exact and (odds.safe or guess.kind == "chord" or guess.cell in odds.mined):
            technique = judge(position, guess).technique
            if technique and (odds.safe or technique in self._expected):
                yield technique if odds.safe else OPENED_MINE, guess.cell

    def _proves(self, position: Position, cell: Cell, mined: bool) -> bool:
        if not position.is_hidden(cell):
            return mined == (position[cell] == EXPOSED)
        if self._solved and cell in (self._solved[1].mined if mined else self._solved[1].safe):
            return True
        odds = self._odds(position)
        return cell in (odds.mined if mined else odds.safe)

    def _odds(self, position: Position) -> Odds:
        if not self._solved or self._solved[0] is not position:
            self._solved = position, solve(position)
        return self._solved[1]
