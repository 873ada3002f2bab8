"""The write-up in Markdown: `write_up.md.jinja`, filled in from the run."""

import inspect
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from minogram.lab import audit_text
from minogram.lab.audit import Audit
from minogram.lab.report import sentences
from minogram.lab.report.example import Example
from minogram.lab.report.findings import Findings, Series
from minogram.lab.report.plan import ReportPlan
from minogram.lab.results import Figures
from minogram.lab.user_agents import UserAgent
from minogram.rules import FLAG
from minogram.text.english import count, listed

_TITLE = "Inference and guessing in Minesweeper"


class WriteUp(NamedTuple):
    """The title and the author are plain text, and the body is Markdown."""

    title: str
    author: str
    body: str

    def markdown(self) -> str:
        author = f"By {_escaped(self.author)}\n\n" if self.author else ""
        return f"# {_escaped(self.title)}\n\n{author}{self.body}"


def write_up(plan: ReportPlan, findings: Findings, example: Example) -> WriteUp:
    template = files(__package__).joinpath("write_up.md.jinja").read_text("utf-8")
    environment = Environment(undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {
        "count": count,
        "listed": listed,
        "code": "`{}`".format,
        "text": _escaped,
    }
    played = filter(None, (findings.ending, findings.going_on, findings.by_lines))
    users, flags = findings.ending.first.user_agents, set(example.position.where(FLAG))
    body = environment.from_string(template).render(
        **vars(findings),
        run=findings.ending.first,
        all_games=sum(row.games for series in played for row in series.figures),
        agents=findings.agents,
        user_agents={str(agent): _escaped(_description(agent)) for agent in users},
        audits={agent: _audit(findings.ending, agent) for agent in users},
        audit_text=audit_text,
        comparisons=findings.comparisons,
        example=example,
        settled=len(example.safe | example.mined - flags),
        say=sentences,
        score_table=_score_table,
        cost_table=_cost_table,
        lines_table=_lines_table,
        command=plan.command(),
    )
    usual = f"{users[0].short_name}: an agent for Minesweeper" if users else _TITLE
    body = re.sub(r"\n{3,}", "\n\n", body).strip() + "\n"
    return WriteUp(_one_line(plan.title) or usual, _one_line(plan.author), body)


def _audit(series: Series, agent: UserAgent) -> Audit:
    return sum((row.audit for row in series.of(agent.name) if row.audit), Audit())


def _description(agent: UserAgent) -> str:
    """The first paragraph of its class's docstring."""
    return _one_line(inspect.cleandoc(agent.load().__doc__ or "").partition("\n\n")[0])


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#|~&$]", r"\\\g<0>", text)


def _score_table(series: Series) -> str:
    def cells(rows: Sequence[Figures]) -> list[str]:
        experiment = rows[0].experiment
        shares = (f"{row.score_share.value:.1%}" for row in rows)
        return [f"{experiment.density:.0%}", str(experiment.rules.mines), *shares]

    settings = zip(*map(series.of, series.agents), strict=True)
    return _table(["Density", "Mines", *_names(series)], map(cells, settings))


def _lines_table(series: Series) -> str:
    def cells(rows: Sequence[Figures]) -> list[str]:
        rates = (f"{row.win_rate.value:.1%}" for row in rows)
        return [str(rows[0].experiment.rules.lines[0]), *rates]

    settings = zip(*map(series.of, series.agents), strict=True)
    return _table(["Clue lines", *_names(series)], map(cells, settings))


def _cost_table(series: Series) -> str:
    def cells(agent: str) -> list[str]:
        rows = series.of(agent)
        share = sum(row.score_share.value for row in rows) / len(rows)
        guesses = sum(row.guesses_a_game for row in rows) / len(rows)
        milliseconds = 1000 * sum(row.cpu_seconds / row.games for row in rows) / len(rows)
        return [f"`{agent}`", f"{share:.1%}", f"{guesses:.1f}", f"{milliseconds:.2f}"]

    return _table(["Agent", "Score", "Guesses a game", "CPU ms a game"], map(cells, series.agents))


def _names(series: Series) -> list[str]:
    return [f"`{agent}`" for agent in series.agents]


def _table(names: list[str], rows: Iterable[list[str]]) -> str:
    rule = ["---", *["---:"] * (len(names) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (names, rule, *rows))
