"""The report's results, arranged as its plots and its text look them up."""

from dataclasses import dataclass

from minogram.lab.experiment import Experiment
from minogram.lab.results import Difference, Figures, Results


@dataclass(frozen=True)
class Series:
    """One experiment of the report, in order of the setting that it varies."""

    figures: list[Figures]
    differences: list[Difference]

    def of(self, agent: str) -> list[Figures]:
        return [row for row in self.figures if row.agent == agent]

    def between(self, agent: str, baseline: str) -> list[Difference]:
        return [row for row in self.differences if (row.agent, row.baseline) == (agent, baseline)]


@dataclass(frozen=True)
class Findings:
    by_density: Series
    by_lines: Series

    @classmethod
    def of(cls, results: Results) -> "Findings":
        return cls(_series(results, "continue"), _series(results, "end"))

    @property
    def first(self) -> Experiment:
        return self.by_density.figures[0].experiment

    @property
    def agents(self) -> list[str]:
        return self.first.names

    @property
    def games(self) -> int:
        return self.by_density.figures[0].games


def _series(results: Results, on_mine: str) -> Series:
    return Series(
        [row for row in results.figures if row.experiment.rules.on_mine == on_mine],
        [row for row in results.differences if row.experiment.rules.on_mine == on_mine],
    )
