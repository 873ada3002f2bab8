"""Solutions to the two courses' assignments, and ways to spoil them."""

import textwrap
from pathlib import Path

CS50 = """
import random

class MinesweeperAI:
    def __init__(self, height=8, width=8):
        self.cells = {(row, col) for row in range(height) for col in range(width)}
        self.moves_made, self.mines, self.safes, self.facts = set(), set(), set(), set()

    def mark_mine(self, cell):
        self.mines.add(cell)

    def add_knowledge(self, cell, count):
        assert cell not in self.moves_made
        self.moves_made.add(cell)
        self.safes.add(cell)
        near = {(cell[0] + i, cell[1] + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & self.cells
        self.facts.add((frozenset(near), count))
        while True:
            before = self.facts, len(self.mines), len(self.safes)
            facts = {(c - self.mines - self.safes, n - len(c & self.mines)) for c, n in self.facts}
            facts = {(c, n) for c, n in facts if c and 0 <= n <= len(c)}
            for cells, mines in facts:
                if mines == 0:
                    self.safes |= cells
                if mines == len(cells):
                    self.mines |= cells
            self.facts = facts | {(b - a, n - m) for a, m in facts for b, n in facts if a < b}
            if before == (self.facts, len(self.mines), len(self.safes)):
                break

    def make_safe_move(self):
        return min(self.safes - self.moves_made, default=None)

    def make_random_move(self):
        left = sorted(self.cells - self.moves_made - self.mines)
        return random.choice(left) if left else None
"""
NO_SUBSETS = CS50.replace("if a < b", "if False")
RASH = CS50.replace("mines == len(cells)", "mines and mines >= len(cells) - 1")

IRVINE = """
import random
from AI import AI
from Action import Action

class MyAI(AI):
    def __init__(self, rows, columns, mines, x, y):
        self.hidden = {(i, j) for i in range(columns) for j in range(rows)}
        self.numbers, self.flags, self.last = {}, set(), (x, y)

    def getAction(self, number):
        assert (number == -1) == (self.last is None) and (self.numbers or number == 0)
        if self.last:
            self.numbers[self.last] = number
            self.hidden.discard(self.last)
        for (x, y), count in self.numbers.items():
            near = {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            left, cells = count - len(near & self.flags), sorted(near & self.hidden)
            if cells and left == len(cells):
                self.flags.add(cells[0])
                self.hidden.remove(cells[0])
                self.last = None
                return Action(AI.Action.FLAG, *cells[0])
            if cells and left == 0:
                self.last = cells[0]
                return Action(AI.Action.UNCOVER, *self.last)
        self.last = random.choice(sorted(self.hidden))
        return Action(AI.Action.UNCOVER, *self.last)
"""


def cs50_doing(statement):
    """It does this in each `make_safe_move`."""
    return CS50.replace("return min(self.safes", f"{statement}\n        return min(self.safes")


def hand_in(path, source):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(textwrap.dedent(source))
