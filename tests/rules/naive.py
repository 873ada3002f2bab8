"""A second reading of the rules, as slow and literal as can be. It shares no code with the first.

It keeps only sets of cells, and works out everything that shows from those, afresh each time.
"""


class NaiveGame:
    def __init__(self, rows, cols, flood, lives, continues):
        self.rows, self.cols, self.flood = rows, cols, flood
        self.cells = [(row, col) for row in range(rows) for col in range(cols)]
        self.lives, self.continues = lives, continues
        self.mines, self.lines = set(), []
        self.open, self.flags, self.exposed = set(), set(), set()
        self.status, self.safe_moves = "playing", 0

    def near(self, cell):
        return {c for c in self.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}

    def beside(self, cell):
        return {c for c in self.cells if abs(c[0] - cell[0]) + abs(c[1] - cell[1]) == 1}

    def number(self, cell):
        return len(self.near(cell) & self.mines)

    def hidden(self):
        return set(self.cells) - self.open - self.flags - self.exposed

    def sign(self, cell):
        if cell in self.open:
            on_a_line = ("row", cell[0]) in self.lines or ("col", cell[1]) in self.lines
            return "?" if on_a_line and self.number(cell) else str(self.number(cell))
        return "*" if cell in self.exposed else "F" if cell in self.flags else "H"

    def clue(self, axis, index):
        line = [cell for cell in self.cells if cell[0 if axis == "row" else 1] == index]
        blocks = "".join(" " if cell in self.mines else "s" for cell in line).split()
        return f"{axis} {index + 1}: " + (" ".join(str(len(block)) for block in blocks) or "0")

    def text(self, mines):
        rows = ["".join(self.sign((r, c)) for c in range(self.cols)) for r in range(self.rows)]
        lines = sorted(self.lines, key=lambda line: (line[0] == "col", line[1]))
        clues = [self.clue(*line) for line in lines]
        return "\n".join([f"{self.cols}x{self.rows}x{mines}", *rows, *clues]) + "\n"

    def play(self, kind, cell, reshuffled):
        """`reshuffled()` gives the next layout."""
        if kind == "flag" and cell in self.hidden():
            self.flags.add(cell)
        elif kind == "unflag":
            self.flags.discard(cell)
        elif kind == "reveal" and cell in self.hidden():
            self.dig({cell}, reshuffled)
        elif kind == "chord" and self.sign(cell) == str(self.marked_near(cell)):
            self.dig(self.near(cell) & self.hidden(), reshuffled)

    def marked_near(self, cell):
        return len(self.near(cell) & (self.flags | self.exposed))

    def dig(self, cells, reshuffled):
        if cells & self.mines:
            self.hit(cells & self.mines, reshuffled)
        elif cells:
            self.safe_moves += 1
            self.open |= self.flooded(cells)
            if self.open == set(self.cells) - self.mines:
                self.status = "lost" if self.exposed else "won"

    def flooded(self, cells):
        reach = {"four": self.beside, "eight": self.near, "none": lambda cell: ()}[self.flood]
        more = {near for cell in cells if not self.number(cell) for near in reach(cell)}
        more = cells | (more & self.hidden())
        return cells if more == cells else self.flooded(more)

    def hit(self, mines, reshuffled):
        if self.continues:
            self.exposed |= mines
        elif self.lives > 1:
            self.lives, self.flags, self.mines = self.lives - 1, set(), reshuffled()
        else:
            self.lives, self.status, self.exposed = 0, "lost", mines
