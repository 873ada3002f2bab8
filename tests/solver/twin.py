"""A brute-force twin of the solver, and the small positions to compare them on."""

import itertools
import random

from minogram.rules import EXPOSED, FLAG, HIDDEN, QUESTION, Position, RandomDealer, Rules
from minogram.rules.stream import Stream
from minogram.solver import ContradictionError, solve


def blocks(signs):
    return tuple(len(run) for run in "".join(signs).split("*") if run)


def fitting(position, cells=None, lines=None, total=True, known=()):
    """Every set of hidden cells that can be the mines, by the given clues or else by all."""
    grid = position.grid
    hidden = [cell for cell in position.where(HIDDEN, FLAG) if cell not in known]
    given = {*position.where(EXPOSED), *known}
    cells = position.where(*range(QUESTION + 1)) if cells is None else cells
    numbers = [(position[cell], set(grid.around(cell))) for cell in cells]
    clues = [(line.cells(grid), b) for line, b in position.clues if lines is None or line in lines]
    counts = [position.mines - len(given)] if total else range(len(hidden) + 1)
    for count in (count for count in counts if count >= 0):
        for chosen in itertools.combinations(hidden, count):
            mines = given.union(chosen)
            if all(
                bool(near & mines) if face == QUESTION else len(near & mines) == face
                for face, near in numbers
            ) and all(blocks(".*"[cell in mines] for cell in line) == b for line, b in clues):
                yield mines


def small_position(seed, most_hidden=10, spoil=0.15):
    """A position with every kind of clue. Some are spoiled, and most of those fit no layout."""
    draw = random.Random(seed)
    rows, cols = draw.randint(1, 5), draw.randint(2, 6)
    lines = draw.choice([0, 0, 1, 2, 3, rows + cols])
    mines = draw.randint(0, min(rows * cols - 1, draw.choice([3, 6, 12])))
    rules = Rules(rows, cols, mines, lines=(lines, lines), opening="any")
    deal = RandomDealer(Stream(seed)).deal(rules, None)
    cells = [EXPOSED if cell in deal.mines else deal.face(cell) for cell in deal.grid]
    order = sorted(deal.grid, key=lambda cell: draw.random() - 0.4 * (cell in deal.mines))
    for cell in order[: draw.randint(most_hidden // 2, most_hidden)]:
        cells[deal.grid.index(cell)] = draw.choice([HIDDEN, HIDDEN, HIDDEN, FLAG])
    if draw.random() < spoil:
        cells[draw.randrange(len(cells))] = draw.randrange(4)
        mines = draw.choice([mines, draw.randrange(rows * cols)])
    return Position(rows, cols, mines, bytes(cells), deal.clues)


def compare(seeds):
    """Hold the solver to the twin, and return how many positions had no layout."""
    impossible = 0
    for seed in seeds:
        position, total = small_position(seed), seed % 4 > 0
        layouts = list(fitting(position, total=total))
        try:
            odds = solve(position, use_total=total, budget=5000)
        except ContradictionError as error:
            clues = error.clues
            assert not layouts, position
            assert not list(fitting(position, clues.cells, clues.lines, clues.total)), position
            impossible += 1
            continue
        assert odds.exact and odds.layouts == len(layouts), position
        counts = {c: sum(c in mines for mines in layouts) for c in position.where(HIDDEN, FLAG)}
        assert odds.safe == {cell for cell, count in counts.items() if count == 0}, position
        assert odds.mined == {c for c, count in counts.items() if count == len(layouts)}, position
        for cell in position.grid:
            chance = odds.probabilities[cell]
            if cell in counts:
                assert abs(chance - counts[cell] / len(layouts)) < 1e-12, position
            else:
                assert chance != chance, position
    return impossible
