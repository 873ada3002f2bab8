"""How fast puzzles are made, what blind shortcuts score on them, and what the splits share."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

import minogram
from minogram import FLAG, HIDDEN, Position, Puzzle
from minogram.rules import Cell
from minogram.solver import TECHNIQUES

Rank = Callable[[Position, Cell], object]
OPEN = range(10)


def numbers(position: Position, cell: Cell) -> list[int]:
    return [position[near] for near in position.neighbours(cell, *range(9))]


# A shortcut names the hidden cell that ranks highest, with ties at random, and one fixed verdict.
SHORTCUTS: dict[str, Rank] = {
    "any cell": lambda p, cell: 0,
    "the first cell": lambda p, cell: (-cell[0], -cell[1]),
    "a corner": lambda p, cell: -len(p.neighbours(cell)),
    "beside an open cell": lambda p, cell: bool(p.neighbours(cell, *OPEN)),
    "away from open cells": lambda p, cell: not p.neighbours(cell, *OPEN),
    "on a clue line": lambda p, cell: any(cell in c.line.cells(p.grid) for c in p.clues),
    "most open neighbours": lambda p, cell: len(p.neighbours(cell, *OPEN)),
    "fewest hidden neighbours": lambda p, cell: -len(p.neighbours(cell, HIDDEN)),
    "most flags around": lambda p, cell: len(p.neighbours(cell, FLAG)),
    "beside the highest number": lambda p, cell: max(numbers(p, cell), default=-1),
    "beside the lowest number": lambda p, cell: -min(numbers(p, cell), default=9),
    # The search does not guard against these.
    "the largest sum of numbers": lambda p, cell: sum(numbers(p, cell)),
    "beside most 1s": lambda p, cell: numbers(p, cell).count(1),
    "beside most ?s": lambda p, cell: len(p.neighbours(cell, minogram.QUESTION)),
    "the middle": lambda p, cell: -abs(2 * cell[0] + 1 - p.rows) - abs(2 * cell[1] + 1 - p.cols),
}


def shortcut_score(rank: Rank, puzzles: list[Puzzle]) -> float:
    """With the better of the two verdicts."""
    hits, dice = Counter[bool](), random.Random(0)
    for puzzle in puzzles:
        hidden = list(puzzle.position.where(HIDDEN))
        dice.shuffle(hidden)
        cell = max(hidden, key=lambda cell: rank(puzzle.position, cell))  # type: ignore[arg-type,return-value]
        hits[True] += cell in puzzle.mined
        hits[False] += cell in puzzle.safe
    return max(hits.values()) / len(puzzles)


def chance(puzzles: list[Puzzle]) -> float:
    """Of a random hidden cell with a random verdict."""
    return statistics.mean(
        len(each.safe + each.mined) / 2 / each.position.cells.count(HIDDEN) for each in puzzles
    )


def turned(position: Position) -> Iterator[tuple[object, ...]]:
    """Its eight images, without the line clues, which could only tell more positions apart."""
    for cells in np.asarray(position), np.asarray(position).T:
        for turns in range(4):
            image = np.rot90(cells, turns)
            yield position.mines, image.shape, image.tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=150, help="of each technique")
    count = parser.parse_args().count
    minogram.puzzles(count=1)
    test, seconds = list[Puzzle](), 0.0
    print(f"{'Technique':<22}{'a second':>9}{'chance':>8}  best shortcut")
    for technique in TECHNIQUES:
        before = time.process_time()
        puzzles = minogram.puzzles(technique, count=count, split="test")
        seconds += (took := time.process_time() - before)
        best, name = max((shortcut_score(rank, puzzles), n) for n, rank in SHORTCUTS.items())
        print(f"{technique:<22}{count / took:>9,.0f}{chance(puzzles):>8.1%}  {best:.1%}, {name}")
        test += puzzles
    print(f"{'All':<22}{len(test) / seconds:>9,.0f}{chance(test):>8.1%}")
    for name, rank in SHORTCUTS.items():
        print(f"  {name}: {shortcut_score(rank, test):.1%}")
    train = {image for each in minogram.puzzles(count=len(test)) for image in turned(each.position)}
    shared = sum(next(turned(each.position)) in train for each in test)
    print(f"{shared} of {len(test):,} test positions are among as many for training.")


if __name__ == "__main__":
    main()
