"""A set of clues, as proofs and contradictions point at them."""

from dataclasses import dataclass

from minogram.rules import Cell, Line, MinogramError, cell_name

_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Clues:
    """Open cells and clue lines, and whether the mine total is needed beside them."""

    cells: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()
    total: bool = False

    def __len__(self) -> int:
        return len(self.cells) + len(self.lines)

    def __str__(self) -> str:
        names = [f"the clue of {line}" for line in self.lines]
        names += [f"the cell at {cell_name(cell)}" for cell in self.cells]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more clues"]
        return "; ".join([*names, "the mine total"] if self.total else names)


class ContradictionError(MinogramError, ValueError):
    """No layout fits a position. `clues` cannot all hold."""

    def __init__(self, clues: Clues) -> None:
        cause = "these cannot all hold" if len(clues) + clues.total > 1 else "this cannot hold"
        super().__init__(f"No layout fits, since {cause}: {clues}.")
        self.clues = clues

    def __reduce__(self) -> tuple[type["ContradictionError"], tuple[Clues]]:
        return type(self), (self.clues,)
