"""The lab's results as text."""

import shutil
import textwrap
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from minogram.lab.audit_text import audit_text
from minogram.lab.experiment import Experiment, course_among
from minogram.lab.results import Difference, Figures, Results
from minogram.lab.words import gap, number, percent, rules_text
from minogram.text.english import count

_WIDEST = 100
_WRONG_FLAGS = "Flags were left on safe cells, which the protocol forbids: {}."


def wrapped(text: str) -> str:
    return textwrap.fill(text, _width(), subsequent_indent="    ", break_on_hyphens=False)


def _width() -> int:
    return min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns)


def run_text(figures: Figures, seconds: float) -> str:
    speed = f"{figures.games_per_cpu_second:,.1f} games a CPU second"
    rows = [
        ("Wins", f"{figures.wins:,} of {figures.games:,}"),
        ("Win rate", percent(figures.win_rate, 2)),
        ("Mean score", f"{number(figures.mean_score)} mines safely identified"),
        ("As a share", percent(figures.score_share, 2)),
        ("Guesses", f"{figures.guesses_a_game:.2f} a game"),
        ("Speed", f"{speed} ({figures.cpu_seconds:.2f} s of CPU; {seconds:.1f} s in all)"),
    ]
    heading = wrapped(f"{figures.agent} on {rules_text(figures.experiment)}.")
    lines = [f"{name:<12}{value}" for name, value in rows]
    lines += _warnings([figures])
    if figures.audit:
        lines += ["", audit_text(figures.audit, course_among(figures.experiment.agents), _width())]
    return "\n".join([heading, _key(figures.experiment), "", *lines])


def sweep_text(results: Results) -> str:
    first = results.figures[0].experiment
    heading = wrapped(f"{rules_text(first, with_mines=False)}.")
    games = f"{count(results.figures[0].games, 'game')} a row."
    names = ("Agent", "Win rate, %", "Mean score", "Share", "Guesses", "Games/s")
    lines = [heading, f"{games} {_key(first)}", "", *_table(names, [*map(_row, results.figures)])]
    if steps := [_gap_row(each) for each in results.differences if _is_next(each)]:
        names_of_gaps = ("Agents", "Win rate, points", "Mean score")
        lines += ["", "Each agent less the one before it, on the same deals:", ""]
        lines += _table(names_of_gaps, steps)
    return "\n".join([*lines, *_warnings(results.figures)])


def sweep_lines(results: Results) -> list[dict[str, Any]]:
    figures = [{"kind": "result"} | row.to_data() for row in results.figures]
    return figures + [{"kind": "difference"} | row.to_data() for row in results.differences]


def _key(experiment: Experiment) -> str:
    effort = f", effort {experiment.effort}" * (experiment.effort != "default")
    return f"Seed {experiment.seed}{effort}. In brackets: 95% intervals."


def _mines(experiment: Experiment) -> str:
    return f"{count(experiment.rules.mines, 'mine')} ({experiment.density:.0%})"


def _row(row: Figures) -> tuple[str, ...]:
    wins = "{:.1f} ({:.1f}-{:.1f})".format(*(100 * part for part in row.win_rate))
    score = "{:.2f} ({:.2f}-{:.2f})".format(*row.mean_score)
    estimates = wins, score, f"{row.score_share.value:.1%}"
    speed = f"{row.games_per_cpu_second:,.0f}"
    return _mines(row.experiment), row.agent, *estimates, f"{row.guesses_a_game:.2f}", speed


def _gap_row(row: Difference) -> tuple[str, ...]:
    pair = f"{row.agent} - {row.baseline}"
    return _mines(row.experiment), pair, gap(row.win_rate, 100), gap(row.mean_score)


def _is_next(row: Difference) -> bool:
    names = row.experiment.names
    return names.index(row.agent) == names.index(row.baseline) + 1


def _table(names: tuple[str, ...], rows: list[tuple[str, ...]]) -> list[str]:
    """Plain text, which no narrow window cuts short. A row's first text heads its group of rows."""
    widths = [max(map(len, column)) for column in zip(names, *(r[1:] for r in rows), strict=True)]

    def line(texts: Sequence[str]) -> str:
        figures = map(str.rjust, texts[1:], widths[1:])
        return "  ".join([texts[0].ljust(widths[0]), *figures])

    lines = [line(names)]
    for heading, group in groupby(rows, itemgetter(0)):
        lines += [f"-- {heading}", *(line(row[1:]) for row in group)]
    return lines


def _warnings(figures: Sequence[Figures]) -> list[str]:
    agents = dict.fromkeys(row.agent for row in figures if row.wrong_flags)
    return ["", _WRONG_FLAGS.format(", ".join(agents))] if agents else []
