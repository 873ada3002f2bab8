"""Finish a deal from what a player sees. It shares no code with the dealer or the solver.

A clue is a set of unknown cells and the list of ways to mine them, all as bit masks, and its kind.
"""

import copy
import itertools
from functools import cache

NEAR_THE_END = 8


@cache
def placements(blocks, length):
    """Each way to mine a line so that its safe cells form these blocks, as a string."""
    if not blocks:
        return ["*" * length]
    first, rest = "." * blocks[0], blocks[1:]
    ways = []
    for lead in range(length - sum(blocks) - len(rest) + 1):
        head = "*" * lead + first + "*" * bool(rest)
        ways += [head + tail for tail in placements(rest, length - len(head))]
    return ways


def bits(mask):
    while mask:
        yield mask & -mask
        mask &= mask - 1


class Player:
    def __init__(self, layout, lines):
        rows, cols = len(layout), len(layout[0])
        self.bit = {(r, c): 1 << r * cols + c for r in range(rows) for c in range(cols)}
        self.truth = sum(bit for (r, c), bit in self.bit.items() if layout[r][c] == "*")
        self.unknown, self.found = sum(self.bit.values()), 0
        self.clues, self.on_lines = [], 0
        self.finishes_from = {}  # shared by its copies
        self.steps = []  # the clues in each step beyond one; 0 for the mine total
        for axis, index in lines:
            cells = [bit for cell, bit in self.bit.items() if cell[axis == "col"] == index]
            signs = "".join("*" if self.truth & bit else "." for bit in cells)
            blocks = tuple(len(run) for run in signs.split("*") if run)
            ways = placements(blocks, len(cells))
            masks = {sum(b for b, s in zip(cells, way, strict=True) if s == "*") for way in ways}
            self.clues.append((sum(cells), masks, "line"))
            self.on_lines |= sum(cells)
        steps = list(itertools.product((-1, 0, 1), repeat=2))
        self.near = {
            bit: sum(self.bit.get((r + down, c + right), 0) for down, right in steps) - bit
            for (r, c), bit in self.bit.items()
        }

    def lines_prove_safe(self, cell):
        return any(self.bit[cell] & settled(clue)[0] for clue in self.clues)

    def finishes(self, start, most_clues=3):
        self.learn(self.bit[start], 0)
        while self.unknown & ~self.truth:
            if not (self.single_steps() or self.joint_step(most_clues) or self.total_step()):
                return False
        return True

    def ways_to_finish(self):
        """The counts of cross steps and of two-clue steps, for each way in which a player can
        finish who takes a step only when the easier ones are stuck."""
        while self.unknown & ~self.truth and self.single_steps():
            pass
        if not self.unknown & ~self.truth:
            return {(0, 0)}
        if self.unknown in self.finishes_from:
            return self.finishes_from[self.unknown]
        steps = {
            (one[2] != "number" or other[2] != "number", settled(join(one, other)))
            for one, other in itertools.combinations(self.clues, 2)
            if one[0] & other[0]
        }
        steps = [(is_cross, found) for is_cross, found in steps if any(found)]
        counts = self.finishes_from[self.unknown] = set()
        for is_cross, found in steps:
            if is_cross == min(steps)[0]:
                after = copy.copy(self)
                after.learn(*found)
                counts |= {(cross + is_cross, pairs + 1) for cross, pairs in after.ways_to_finish()}
        return counts

    def learn(self, safe, mined):
        assert not safe & self.truth and not mined & ~self.truth
        known = safe | mined
        self.unknown, self.found = self.unknown & ~known, self.found | mined
        self.clues = [
            (cells & ~known, {way & ~known for way in ways if way & known == mined & cells}, kind)
            if cells & known
            else (cells, ways, kind)
            for cells, ways, kind in self.clues
            if cells & ~known
        ]
        self.clues += [self.clue_at(bit) for bit in bits(safe) if self.near[bit] & self.unknown]
        return bool(known)

    def clue_at(self, bit):
        cells = self.near[bit] & self.unknown
        number, had = ((self.near[bit] & m).bit_count() for m in (self.truth, self.found))
        is_question = bit & self.on_lines and number
        counts = range(0 if had else 1, 9) if is_question else [number - had]
        ways = {sum(way) for n in counts for way in itertools.combinations(bits(cells), n)}
        return cells, ways, "?" if is_question else "number"

    def single_steps(self):
        safe = mined = 0
        for clue_safe, clue_mined in map(settled, self.clues):
            safe, mined = safe | clue_safe, mined | clue_mined
        return self.learn(safe, mined)

    def joint_step(self, most_clues):
        groups = {frozenset([at]): clue for at, clue in enumerate(self.clues)}
        for size in range(2, most_clues + 1):
            larger = {}
            for (group, joint), (at, clue) in itertools.product(
                groups.items(), enumerate(self.clues)
            ):
                if joint[0] & clue[0] and at not in group and group | {at} not in larger:
                    larger[group | {at}] = both = join(joint, clue)
                    if any(settled(both)):
                        self.steps.append(size)
                        return self.learn(*settled(both))
            groups = larger
        return False

    def total_step(self):
        if self.unknown.bit_count() > NEAR_THE_END:
            return False
        left = (self.truth & self.unknown).bit_count()
        joint = self.unknown, {sum(way) for way in itertools.combinations(bits(self.unknown), left)}
        for clue in self.clues:
            joint = join(joint, clue)
        self.steps.append(0)
        return self.learn(*settled(joint))


def join(one, other):
    shared = one[0] & other[0]
    return one[0] | other[0], {a | b for a in one[1] for b in other[1] if a & shared == b & shared}


def settled(clue):
    cells, ways, *_kind = clue
    ever, always = 0, cells
    for way in ways:
        ever, always = ever | way, always & way
    return cells & ~ever, always
