"""The plots of a report and a sweep. Each agent keeps its colour and its marker in all of them."""

import io
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from minogram.agents import AGENTS
from minogram.lab.intervals import Estimate
from minogram.lab.report.findings import Findings, Series
from minogram.lab.results import Difference
from minogram.lab.words import ON_MINE, rules_text
from minogram.text.english import count

# Okabe and Ito's colours, which readers with any kind of colour blindness can tell apart.
_COLOURS = ("#d55e00", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#000000", "#56b4e9", "#888888")
_SWAPPED = {"#000000": "#56b4e9", "#56b4e9": "#000000"}  # so that a user's agent gets the black
_MARKERS = "os^DvPX*h"
_DASHED = ("global", "sapper")  # each runs close to the agent before it, which must show through
_SCORE = "Average final score\n(share of mines safely identified)"
_DPI = 160


def plots(findings: Findings) -> Iterator[tuple[str, Figure]]:
    for series in findings.ending, findings.going_on:
        for name, (title, (baseline, *others)) in findings.comparisons.items():
            gaps = {agent: series.between(agent, baseline) for agent in others}
            yield (
                name + series.suffix,
                _comparison(series, title, baseline, gaps, f"over {baseline}"),
            )
        yield f"all-agents{series.suffix}", _all_agents(series, findings.user_agents)
    if findings.by_lines:
        yield "clue-lines", _clue_lines(findings.by_lines)


def sweep_plot(series: Series) -> Figure:
    figure = Figure(figsize=(6.4, 6.4), layout="constrained")
    above, below = figure.subplots(2, sharex=True)
    setting = rules_text(series.first, with_mines=False)
    _draw_scores(above, series, "Score and win rate by density", series.agents, setting)
    for agent in series.agents:
        rows = series.of(agent)
        wins = [row.win_rate for row in rows]
        _draw_band(below, series, agent, [row.experiment.density for row in rows], wins)
    _dress(below, "Mine density", "Win rate")
    below.yaxis.set_major_formatter(_percent)
    above.set_xlabel("")
    return figure


def figure_files(figure: Figure, stem: str) -> dict[str, bytes]:
    """As PNG and as PDF. The PDF has no date, so that a run repeats it byte for byte."""
    files = {}
    for kind, metadata in (("png", None), ("pdf", {"CreationDate": None})):
        content = io.BytesIO()
        figure.savefig(content, format=kind, dpi=_DPI, metadata=metadata)
        files[f"{stem}.{kind}"] = content.getvalue()
    return files


def _comparison(
    series: Series, title: str, first: str, gaps: dict[str, list[Difference]], lead: str
) -> Figure:
    """The scores, and under them the paired differences, which show gaps too small to see above."""
    figure = Figure(figsize=(6.4, 5), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    _draw_scores(above, series, title, [first, *gaps], _setting(series))
    below.axhline(0, color="grey", linewidth=0.8)
    for agent, rows in gaps.items():
        points = [Estimate(*(100 * part for part in row.score_share)) for row in rows]
        _draw_band(below, series, agent, [row.experiment.density for row in rows], points)
    _dress(below, "Mine density", f"{textwrap.fill(f'Lead {lead}', 20)}\n(points)")
    above.set_xlabel("")
    return figure


def _all_agents(series: Series, user_agents: Sequence[str]) -> Figure:
    """A user's agent comes first, with its lead over each of the others."""
    if user_agents and len(series.agents) > 1:
        first = user_agents[0]
        gaps = {other: series.between(first, other) for other in series.agents if other != first}
        return _comparison(
            series, "Score by density", first, gaps, f"of {series.first.user_agents[0].short_name}"
        )
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    _draw_scores(figure.subplots(), series, "Score by density", series.agents, _setting(series))
    return figure


def _clue_lines(series: Series) -> Figure:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for agent in series.agents:
        rows = series.of(agent)
        counts = [row.experiment.rules.lines[0] for row in rows]
        _draw_band(axes, series, agent, counts, [row.win_rate for row in rows])
    rules = series.first.rules
    board = f"{rules.rows} × {rules.cols} with {rules.mines} mines"
    _head(axes, series, "Clue lines on random deals", board, series.agents)
    _dress(axes, "Clue lines", "Win rate")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_ylim(bottom=0)
    return figure


def _setting(series: Series) -> str:
    rules = series.first.rules
    return f"{rules.rows} × {rules.cols}; {ON_MINE[rules.on_mine]}"


def _draw_scores(
    axes: Axes, series: Series, title: str, agents: Sequence[str], setting: str
) -> None:
    for agent in agents:
        rows = series.of(agent)
        densities = [row.experiment.density for row in rows]
        _draw_band(axes, series, agent, densities, [row.score_share for row in rows])
    _head(axes, series, title, setting, agents)
    _dress(axes, "Mine density", _SCORE)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(_percent)


def _draw_band(
    axes: Axes, series: Series, agent: str, xs: Sequence[float], ys: Sequence[Estimate]
) -> None:
    at = list(dict.fromkeys([*AGENTS, *series.agents])).index(agent)
    colour, marker = _COLOURS[at % len(_COLOURS)], _MARKERS[at % len(_MARKERS)]
    if series.first.user_agents:
        colour = _SWAPPED.get(colour, colour)
    values, lows, highs = zip(*ys, strict=True)
    width = 6 if len(xs) == 1 else 0  # a band of one point is all edge
    axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=width)
    style = "--" if agent in _DASHED else "-"
    weight: dict[str, Any] = {"markersize": 4, "lw": 1.2}
    if series.first.user_agents:
        bold = {"markersize": 6, "lw": 2.6, "zorder": 3}
        weight = weight | {"alpha": 0.7} if agent in AGENTS else bold
    axes.plot(xs, values, style, color=colour, marker=marker, **weight)


def _head(axes: Axes, series: Series, title: str, setting: str, agents: Sequence[str]) -> None:
    note = f"{setting}\n{count(series.games, 'game')} a point; bands are 95% intervals"
    axes.set_title(title, loc="left", weight="bold", size=12, pad=30)
    axes.text(0, 1.03, note, transform=axes.transAxes, size=8, color="#555555")
    axes.legend(axes.lines, agents, frameon=False, fontsize=9)
    axes.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent)


def _percent(share: float, place: float) -> str:
    return f"{100 * share:g}%"


def _dress(axes: Axes, across: str, up: str) -> None:
    axes.set(xlabel=across, ylabel=up)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
