"""An experiment: some agents play the games of one seed, under one set of rules."""

import math
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from minogram import __version__
from minogram.agents import AGENTS, EFFORTS, can_play_compiled
from minogram.fair import dealer_for
from minogram.fair.bands import band_for, is_revised
from minogram.formats import Board
from minogram.lab.courses import Course
from minogram.lab.errors import LabError
from minogram.lab.limits import Limits
from minogram.lab.revisions import DEALER, REVISIONS
from minogram.lab.user_agents import FILE, HOW_TO_NAME, UserAgent
from minogram.rules import PRESETS, Dealer, FixedDealer, Rules
from minogram.text import quoted

AgentName = str | UserAgent  # a built-in agent's name, or a user's class

_BANDED = ("mini", "midi")  # the presets whose fair deals differ from those of their rules


@dataclass(frozen=True)
class Experiment:
    """`preset` and `grade` choose among fair deals. With a `board`, every game is on that one.

    `version` and the revisions travel with the work, so that a worker with others can refuse it.
    """

    agents: tuple[AgentName, ...]
    rules: Rules
    seed: int
    effort: str = "default"
    preset: str | None = None
    grade: str | None = None
    board: Board | None = None
    board_file: str = ""
    limits: Limits = field(default_factory=Limits)
    version: str = __version__
    revisions: dict[str, int] = field(default_factory=lambda: dict(REVISIONS), hash=False)
    dealer_revision: int = DEALER

    def __post_init__(self) -> None:
        if self.effort not in tuple(EFFORTS):
            choices = " or ".join(EFFORTS)
            raise LabError(f"There is no effort {quoted(self.effort)}. Choose {choices}.")
        self.dealer(0)  # refuses a grade that there is not
        for course in filter(None, (agent.course for agent in self.user_agents)):
            course.check(self.rules, bool(self.board and self.board.first_reveal))

    @property
    def names(self) -> list[str]:
        return list(map(str, self.agents))

    @property
    def user_agents(self) -> list[UserAgent]:
        return [agent for agent in self.agents if isinstance(agent, UserAgent)]

    @property
    def density(self) -> float:
        return self.rules.mines / len(self.rules.grid)

    @property
    def deals_at_random(self) -> bool:
        return not (self.rules.fair or self.board)

    @property
    def has_revised_deals(self) -> bool:
        is_dealt = self.rules.fair and not self.board
        return is_dealt and is_revised(band_for(self.rules, self.preset, self.grade))

    def dealer(self, index: int) -> Dealer:
        dealer = dealer_for(self.rules, self.seed, index, preset=self.preset, grade=self.grade)
        return FixedDealer([self.board.deal], dealer) if self.board else dealer

    def is_compiled(self, agent: AgentName) -> bool:
        return isinstance(agent, str) and can_play_compiled(self.rules)

    def trace_command(self, agent: AgentName, index: int) -> str:
        """The command that plays one game again. It names the rules that are not the default."""
        rules, course = self.rules, course_among([agent])
        given: dict[str, Any] = {"agent": agent}
        if self.board:
            given |= {"board": self.board_file, "flood": rules.flood, "on-mine": rules.on_mine}
        elif rules.fair and rules == PRESETS.get(self.preset or ""):
            given["preset"] = self.preset
        elif not (course and rules == course.rules):
            given |= {n: getattr(rules, n) for n in ("rows", "cols", "mines", "flood", "opening")}
            given["lines"] = "{}-{}".format(*rules.lines) if rules.has_lines else None
            given["on-mine"] = "continue" if rules.on_mine == "continue" else None
        given |= {"lives": rules.lives if rules.lives > 1 else None, "grade": self.grade}
        given["effort"] = None if self.effort == "default" else self.effort
        words = [w for n, v in given.items() if v is not None for w in (f"--{n}", str(v))]
        words += ["--fair"] if rules.fair else []
        return f"minogram lab trace {shlex.join(words)} --seed {self.seed} --game {index}"

    def to_data(self) -> dict[str, Any]:
        """What it takes, beside an agent's name, to play the same games again."""
        rules = self.rules.to_data()
        choices = {
            "preset": self.preset if self.rules.fair and self.preset in _BANDED else None,
            "grade": self.grade,
            "board": self.board and self.board.deal.to_data(),
        }
        data = {"version": self.version, "seed": self.seed, "effort": self.effort, "rules": rules}
        return data | {name: choice for name, choice in choices.items() if choice}


def find_agents(names: Iterable[str]) -> tuple[AgentName, ...]:
    """The agents of these names, each once."""
    return tuple(dict.fromkeys(_find_agent(name.strip()) for name in names))


def course_among(agents: Iterable[AgentName]) -> Course | None:
    """The course whose rules are the defaults. Of two, the one that needs an empty start."""
    courses = [agent.course for agent in agents if isinstance(agent, UserAgent) and agent.course]
    return max(courses, key=lambda course: course.rules.opening == "zero", default=None)


def at_densities(rules: Rules, densities: Sequence[float]) -> list[Rules]:
    """The rules with the nearest mine count to each density, in order and each count once."""
    counts = {math.floor(round(density * len(rules.grid), 9) + 0.5) for density in densities}
    return [replace(rules, mines=mines) for mines in sorted(counts)]


def _find_agent(name: str) -> AgentName:
    if ":" in name or FILE.fullmatch(name):
        return UserAgent.find(name)
    if name.lower() not in AGENTS:
        known = f"The built-in ones are {', '.join(AGENTS)}."
        raise LabError(f"There is no agent {quoted(name)}. {known} {HOW_TO_NAME}")
    return name.lower()
