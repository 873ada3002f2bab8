"""A naive twin of the classifier, written from the table of techniques. It lists layouts."""

import functools
import itertools

from minogram.rules import EXPOSED, FLAG, HIDDEN, QUESTION
from tests.solver.twin import blocks


class Clue:
    """The cells of a number, a `?` or a line, and each way to mine them."""

    def __init__(self, kind, cells, fits):
        self.kind, self.cells = kind, cells
        ways = itertools.product((False, True), repeat=len(cells))
        self.ways = [dict(zip(cells, way, strict=True)) for way in ways if fits(way)]

    def given(self, known):
        return [way for way in self.ways if all(known.get(c, way[c]) == way[c] for c in way)]


def clues_of(position):
    hidden, found = set(position.where(HIDDEN, FLAG)), []
    for cell in position.where(*range(QUESTION + 1)):
        if near := [each for each in position.grid.around(cell) if each in hidden]:
            face, exposed = position[cell], len(position.neighbours(cell, EXPOSED))
            counts = range(1 - exposed, 9) if face == QUESTION else [face - exposed]
            kind = "?" if face == QUESTION else "number"
            found.append(Clue(kind, near, lambda way, counts=counts: sum(way) in counts))
    for line, wanted in position.clues:
        cells = list(line.cells(position.grid))
        found.append(Clue("line", cells, lambda way, b=wanted: blocks(".*"[m] for m in way) == b))
    return found


def agreed(ways, known):
    return {c: m for c, m in ways[0].items() if c not in known and all(w[c] == m for w in ways)}


def joined(ways, others):
    shared = ways[0].keys() & others[0].keys()
    return [a | b for a in ways for b in others if all(a[cell] == b[cell] for cell in shared)]


def steps(clues, known):
    """Every cell that one or two clues settle, with its value and the name of the step."""
    for clue in clues:
        for cell, mined in agreed(clue.given(known), known).items():
            if clue.kind == "number":
                name = "full-number" if mined else "satisfied-number"
            elif clue.kind == "?":
                name = "last-cell"
            elif cell in agreed(clue.ways, {}):
                name = "exact-fit" if len(clue.ways) == 1 else "overlap"
            else:
                name = "anchor"
            yield cell, mined, name
    for one, other in itertools.combinations(sorted(clues, key=lambda clue: clue.kind), 2):
        ours, theirs = (set(clue.cells) - known.keys() for clue in (one, other))
        ways = joined(one.given(known), other.given(known)) if ours & theirs else []
        for cell, mined in agreed(ways, known).items() if ways else []:
            nested = ours <= theirs or theirs <= ours
            names = {
                ("number", "number"): "subset" if nested else "difference",
                ("?", "number"): "question-and-number",
                ("line", "number"): "number-steers-line" if cell in ours else "line-feeds-number",
                ("?", "line"): "question-steers-line",
            }
            yield cell, mined, names.get((one.kind, other.kind), "chain")


def techniques(position, order):
    """Each settled cell's technique: the first in `order` with which it can be reached."""
    shown = (cell for cell in position.grid if not position.is_hidden(cell))
    known = {cell: position[cell] == EXPOSED for cell in shown}
    clues, named = clues_of(position), {}
    for at, technique in enumerate(order[:-2]):
        while new := {c: m for c, m, name in steps(clues, known) if name in order[: at + 1]}:
            known |= new
            named |= dict.fromkeys(new, technique)
    free = [[{cell: False}, {cell: True}] for cell in position.grid if cell not in known]
    layouts = functools.reduce(joined, [*(clue.given(known) for clue in clues), *free], [known])
    counted = [layout for layout in layouts if sum(layout.values()) == position.mines]
    named = dict.fromkeys(agreed(layouts, known), "chain") | named
    return dict.fromkeys(agreed(counted, known), "mine-count") | named
