"""Positions as puzzles for language models: a prompt, the whole key, and the proof."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from minogram.coach.proofs import as_one, why_steps
from minogram.fair.positions import Question, deal_question
from minogram.lab.answers import final_answer
from minogram.lab.errors import LabError
from minogram.rules import FLAG, Cell, Position
from minogram.rules.stream import Stream
from minogram.solver import TECHNIQUES, Budget, Technique, solve
from minogram.solver.techniques import route
from minogram.text import quoted

SPLITS = ("train", "test")

_SIGNS = "012345678?.F"
_RULES = (
    "This is a Minesweeper position of {rows} rows and {cols} columns, with {mines} mines in all, "
    "flagged ones included. A digit is an open cell, which is safe and counts the mines among the "
    "up to eight cells around it. A dot is a hidden cell. F is a flag, on a cell that is known to "
    "be a mine. Rows count from 1 at the top, and columns from 1 at the left."
)
_LINE_RULES = (
    " Some rows or columns have a clue, as in Picross: the lengths of the line's unbroken blocks "
    "of safe cells, open or hidden, in order from the left or the top. At least one mine lies "
    "between two blocks, and the line's other cells are all mines. An open cell on such a line "
    "shows ? in place of a digit from 1 to 8: it is safe, and touches at least one mine."
)
_TASK = (
    "Find one hidden cell, with no flag, that is certainly safe or certainly a mine. End with one "
    'line in the form "Answer: row R, column C is safe" or "Answer: row R, column C is a mine".'
)


@dataclass(frozen=True)
class Puzzle:
    """A position in which `technique` is the easiest that settles a cell.

    Its flags are mines that easier steps proved. `safe` and `mined` hold every other cell that is
    settled. `explanation` proves one of them.
    """

    position: Position
    technique: Technique
    safe: list[Cell]
    mined: list[Cell]
    prompt: str
    explanation: str

    def score(self, reply: str | None) -> float:
        """1.0 if the reply's last answer is in the key, and otherwise 0.0.

        Its cells count from 1, as the prompt's do. A list of answers must be right throughout.
        """
        claims = final_answer(reply) if isinstance(reply, str) else []
        right = (cell in (self.mined if mined else self.safe) for cell, mined in claims)
        return float(bool(claims) and all(right))

    def to_data(self) -> dict[str, Any]:
        """The line that `minogram puzzles --json` prints."""
        return vars(self) | {"position": str(self.position)}


def puzzles(
    technique: str | None = None, *, seed: int = 0, count: int = 100, split: str = "train"
) -> list[Puzzle]:
    """The first `count` puzzles of a seed: of one technique, or of each in turn.

    `split` is "train" or "test", and no position is in both, even turned or mirrored. Raises
    MinogramError for a technique or a split that there is not.
    """
    return list(each_puzzle(technique, seed, count, split))


def each_puzzle(technique: str | None, seed: int, count: int, split: str) -> Iterator[Puzzle]:
    for name, value, choices in ("technique", technique, TECHNIQUES), ("split", split, SPLITS):
        if value not in choices and (name, value) != ("technique", None):
            raise LabError(f"There is no {name} {quoted(value)}. Choose {', '.join(choices)}.")
    try:
        seed, count = operator.index(seed), operator.index(count)
    except TypeError:
        raise LabError("The seed and the count must be whole numbers.") from None
    for index in range(count):
        chosen: Any = technique or TECHNIQUES[(seed + index) % len(TECHNIQUES)]
        half, place = SPLITS.index(split), index * len(TECHNIQUES) + TECHNIQUES.index(chosen)
        yield _puzzle(deal_question(chosen, Stream(seed, 2 * place + half), half))


def _puzzle(question: Question) -> Puzzle:
    position, technique, safe, mined = question
    flags = list(position.where(FLAG))
    found = route(position, solve(position), safe | mined, Budget.unlimited(), mines=flags)
    assert found
    proof = as_one(why_steps(position, found.steps, name_last=True)).text
    return Puzzle(position, technique, sorted(safe), sorted(mined), _prompt(position), str(proof))


def _prompt(position: Position) -> str:
    rules = _RULES.format(rows=position.rows, cols=position.cols, mines=position.mines)
    board = [f"column  {' '.join(str(col + 1) for col in range(position.cols))}"]
    for row in range(position.rows):
        signs = " ".join(_SIGNS[position[row, col]] for col in range(position.cols))
        board.append(f"row {row + 1}:  {signs}")
    board += [f"The clue of {clue.line}: {clue.text}" for clue in position.clues]
    return "\n\n".join([rules + (_LINE_RULES if position.clues else ""), "\n".join(board), _TASK])
