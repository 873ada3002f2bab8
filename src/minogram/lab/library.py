"""An experiment from Python."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from minogram.game import graded_rules, whole
from minogram.lab.errors import LabError
from minogram.lab.experiment import AgentName, Experiment, course_among, find_agents
from minogram.lab.study import Hardware, Listener, Study
from minogram.lab.sums import Counts
from minogram.lab.user_agents import UserAgent
from minogram.rules import Rules


@dataclass(frozen=True)
class Run:
    """What `run` found.

    `rows` has a dict for each game, with `index`, `won`, `score`, `guesses` and `wrong_flags`.
    `summary` has the figures and intervals that `minogram lab run --json` prints.
    """

    games: int
    wins: int
    rows: list[dict[str, int]] = field(repr=False)
    summary: dict[str, Any] = field(repr=False)


def run(
    agent: str | Callable[..., Any],
    rules: Rules | str | None = None,
    games: int = 1000,
    seed: int = 0,
    jobs: int | None = 1,
    *,
    effort: str = "default",
    grade: str | None = None,
    **settings: Any,
) -> Run:
    """Have an agent play games 0 to `games - 1` of a seed, which `Game.new` deals too.

    `agent` is a built-in agent's name, a class with `choose(position)` or of a course, "FILE.py"
    or "module:Class". `rules`, `grade` and further keywords are those of `Game.new`. The default
    is "minogram", or a course's rules.
    `jobs` is how many cores to
    use, or None for all, and changes no result. Raises MinogramError for a bad argument, and for
    an agent that raises or makes an illegal move.
    """
    player = _agent(agent)
    if (course := course_among([player])) and isinstance(rules, str):
        settings = {"flood": course.rules.flood, "opening": course.rules.opening} | settings
    if rules is None:
        rules = course.rules if course else "minogram"
    preset = rules if isinstance(rules, str) else None
    chosen = graded_rules(rules, settings, grade)
    experiment = Experiment((player,), chosen, whole("seed", seed), effort, preset, grade)
    study = Study((experiment,), whole("games", games), each_game=True)
    # This process may hold a module as it was before an edit. A new one imports it as it is.
    hardware = Hardware(
        jobs if jobs is None else whole("jobs", jobs, 1), apart=isinstance(agent, str)
    )
    rows: list[dict[str, int]] = []

    def keep(first: int, results: Counts) -> None:
        for index, (won, score, guesses, wrong) in enumerate(results.T.tolist(), first):
            row = {"index": index, "won": won == 1, "score": score, "guesses": guesses}
            rows.append(row | {"wrong_flags": wrong})

    listener = Listener(lambda message: print(message, file=sys.stderr), games=keep)
    (figures,) = study.run(hardware, listener).figures
    return Run(figures.games, figures.wins, rows, figures.to_data())


def _agent(agent: object) -> AgentName:
    if isinstance(agent, str):
        return find_agents([agent])[0]
    if not callable(agent) or (hasattr(agent, "choose") and not isinstance(agent, type)):
        raise LabError(
            f"run takes an agent's name or its class, not an object of type {type(agent).__name__}."
            " Each game gets a new instance."
        )
    return UserAgent.of(agent)
