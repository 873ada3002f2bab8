"""A move, and what came of it."""

from collections.abc import Set
from typing import Literal, NamedTuple

from minogram.rules.grid import Cell

Made = Literal["reveal", "chord", "flag", "unflag"]
Kind = Literal[Made, "slip"]
SLIP: Kind = "slip"  # what strict play stores in place of a reveal or a chord that had no proof
Ignored = Literal["open", "flagged", "not flagged", "hidden", "question", "flags differ", "done"]


class Move(NamedTuple):
    kind: Kind
    cell: Cell


class Outcome(NamedTuple):
    """What a move did.

    `ignored` says why it changed nothing: the cell was open, flagged or not flagged; or a chord
    was on a hidden cell, on a `?`, on a number that its flags differ from, or on one that is done.
    `hit` holds the mines that the move touched. After a reshuffle, `renumbered` holds the open
    cells whose face changed. `wrong_flags` are those that made a chord hit a mine.
    """

    ignored: Ignored | None = None
    opened: Set[Cell] = frozenset()
    hit: Set[Cell] = frozenset()
    reshuffled: bool = False
    renumbered: Set[Cell] = frozenset()
    wrong_flags: Set[Cell] = frozenset()

    @property
    def changed(self) -> bool:
        return self.ignored is None
