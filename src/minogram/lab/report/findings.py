"""The report's results, arranged as its plots and its text look them up."""

from dataclasses import dataclass

from minogram.lab.experiment import Experiment
from minogram.lab.results import Difference, Figures, Results

# A plot's name and title, and its agents. The others are measured against the first.
_COMPARISONS = {
    "basic-inference": ("One clue at a time, or all together", "basic", "inference"),
    "mine-total": ("With and without the mine total", "inference", "global"),
    "guesses": ("Random and better guesses", "global", "buckets", "safest", "sapper"),
}


@dataclass(frozen=True)
class Series:
    """Experiments in order of the one setting that they vary."""

    figures: list[Figures]
    differences: list[Difference]

    @classmethod
    def having(cls, results: Results, **rules: str) -> "Series":
        def has(row: Figures | Difference) -> bool:
            return rules.items() <= row.experiment.rules.to_data().items()

        return cls([*filter(has, results.figures)], [*filter(has, results.differences)])

    @property
    def first(self) -> Experiment:
        return self.figures[0].experiment

    @property
    def agents(self) -> list[str]:
        return self.first.names

    @property
    def games(self) -> int:
        return self.figures[0].games

    @property
    def suffix(self) -> str:
        """Of its plots' names."""
        return "-first-mine" if self.first.rules.on_mine == "end" else ""

    def of(self, agent: str) -> list[Figures]:
        return [row for row in self.figures if row.agent == agent]

    def between(self, agent: str, baseline: str) -> list[Difference]:
        rows = (row for row in self.differences if {row.agent, row.baseline} == {agent, baseline})
        return [row if row.agent == agent else row.reversed() for row in rows]


@dataclass(frozen=True)
class Findings:
    """By density under each rule for a mine, and by the number of clue lines if that was played."""

    ending: Series
    going_on: Series
    by_lines: Series | None

    @classmethod
    def of(cls, results: Results) -> "Findings":
        ending = Series.having(
            results, flood=results.figures[0].experiment.rules.flood, on_mine="end"
        )
        by_lines = Series.having(results, flood="four")
        going_on = Series.having(results, on_mine="continue")
        return cls(ending, going_on, by_lines if by_lines.figures else None)

    @property
    def agents(self) -> list[str]:
        return self.ending.agents

    @property
    def user_agents(self) -> list[str]:
        return list(map(str, self.ending.first.user_agents))

    @property
    def comparisons(self) -> dict[str, tuple[str, list[str]]]:
        """Those that the report's agents allow."""
        return {
            name: (title, [baseline, *present])
            for name, (title, baseline, *others) in _COMPARISONS.items()
            if baseline in self.agents and (present := [a for a in others if a in self.agents])
        }
