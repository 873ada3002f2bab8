"""What a report is asked to be, and the study that it needs."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from minogram.agents import AGENTS
from minogram.lab.experiment import Experiment, at_densities, course_among, find_agents
from minogram.lab.limits import Limits
from minogram.lab.study import Study
from minogram.rules import PRESETS, Rules

_DENSITIES = [step / 20 for step in range(1, 11)]
_LINE_COUNTS = range(9)


@dataclass(frozen=True)
class ReportPlan:
    """`agents` are all that are built in unless some are chosen, and `added` come after them."""

    games: int
    size: int
    seed: int
    agents: Sequence[str] = ()
    added: Sequence[str] = ()
    densities: Sequence[float] = ()
    clue_lines: bool = True
    title: str = ""
    author: str = ""
    move_limit: float = math.inf

    def study(self) -> Study:
        """Each density with the first mine ending the game, each with play going on, then lines."""
        players = find_agents([*(self.agents or AGENTS), *self.added])
        square = Rules(self.size, self.size, 0, opening="any")
        if course := course_among(players):
            square = replace(square, flood=course.rules.flood, opening=course.rules.opening)
        settings = at_densities(square, self.densities or _DENSITIES)
        settings += [replace(rules, on_mine="continue") for rules in settings]
        if self.clue_lines and not course:
            hybrid = replace(PRESETS["minogram"], fair=False)
            settings += [replace(hybrid, lines=(count, count)) for count in _LINE_COUNTS]
        limits = Limits(self.move_limit)
        experiments = (Experiment(players, rules, self.seed, limits=limits) for rules in settings)
        return Study(tuple(experiments), self.games)

    def command(self) -> str:
        """The command that plays the same games."""
        words = f"minogram lab report --out report --games {self.games} --size {self.size}".split()
        words += ["--seed", str(self.seed)]
        densities = [f"{share:.10f}".rstrip("0").rstrip(".") for share in self.densities]
        for flag, items in ("agents", self.agents), ("agent", self.added), ("densities", densities):
            words += [f"--{flag}", ",".join(items)] if items else []
        if self.clue_lines == bool(self.agents):
            words.append("--clue-lines" if self.clue_lines else "--no-clue-lines")
        return shlex.join(words)
