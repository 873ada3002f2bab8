"""What is kept of any number of games: sums of whole numbers.

They take the same room for ten games as for a billion, and add up alike in any order, so results
cannot depend on how the games were shared out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from minogram.lab.audit import Audit

MEASURES = WON, SCORE, GUESSES, WRONG_FLAGS = range(4)  # the fields of a `GameResult`
MOST_GAMES = 1_000_000_000  # so that the largest board's squared scores fit in 64 bits

Counts = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Sums:
    """`sums[measure, agent]`, and `products[measure, agent, other]` of the two in the same game."""

    games: int
    sums: Counts
    products: Counts
    cpu_nanoseconds: Counts
    audits: tuple[Audit, ...]

    @classmethod
    def empty(cls, agents: int) -> "Sums":
        return cls.of(np.zeros((len(MEASURES), agents, 0), np.int64), np.zeros(agents, np.int64))

    @classmethod
    def of(cls, results: Counts, cpu_nanoseconds: Counts, audits: Sequence[Audit] = ()) -> "Sums":
        """The sums of `results[measure, agent, game]`."""
        products = results @ results.transpose(0, 2, 1)
        audits = tuple(audits or (Audit() for _ in cpu_nanoseconds))
        return cls(results.shape[2], results.sum(axis=2), products, cpu_nanoseconds, audits)

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.games + other.games,
            self.sums + other.sums,
            self.products + other.products,
            self.cpu_nanoseconds + other.cpu_nanoseconds,
            tuple(map(Audit.__add__, self.audits, other.audits)),
        )

    def moments(self, measure: int, agent: int) -> tuple[int, int]:
        """The sum of a measure over the games, and the sum of its squares."""
        return int(self.sums[measure, agent]), int(self.products[measure, agent, agent])

    def gap_moments(self, measure: int, agent: int, other: int) -> tuple[int, int]:
        """The same for the difference, game by game, between two agents."""
        total, squares = self.moments(measure, agent)
        other_total, other_squares = self.moments(measure, other)
        both = int(self.products[measure, agent, other])
        return total - other_total, squares + other_squares - 2 * both

    def to_data(self) -> list[Any]:
        counts = (each.tolist() for each in (self.sums, self.products, self.cpu_nanoseconds))
        return [self.games, *counts, *(audit.to_data() for audit in self.audits)]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Sums":
        """Progress of versions 1 and 2 has no audits."""
        sums, products, cpu = (np.array(counts, np.int64) for counts in data[1:4])
        audits = tuple(map(Audit.from_data, data[4:])) or tuple(Audit() for _ in cpu)
        return cls(data[0], sums, products, cpu, audits)
