"""The report's plots. Each agent keeps its colour and its marker in all of them."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from minogram.formats import save
from minogram.lab.intervals import Estimate
from minogram.lab.report.findings import Findings

# Okabe and Ito's colours, which readers with any kind of colour blindness can tell apart.
_COLOURS = ("#d55e00", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#000000", "#56b4e9", "#888888")
_MARKERS = "os^DvPX*h"
_DASHED = ("global", "sapper")  # each runs close to the agent before it, which must show through
_COMPARISONS = {
    "basic-inference": ("One clue at a time, or all together", "basic", "inference"),
    "mine-total": ("With and without the mine total", "inference", "global"),
    "guesses": ("Random and better guesses", "global", "buckets", "safest", "sapper"),
}
_SCORE = "Average final score\n(share of mines safely identified)"
_DPI = 160


def plots(findings: Findings) -> Iterator[tuple[str, Figure]]:
    for name, (title, *agents) in _COMPARISONS.items():
        yield name, _comparison(findings, title, agents)
    yield "all-agents", _all_agents(findings)
    yield "clue-lines", _clue_lines(findings)


def save_figure(figure: Figure, stem: Path) -> None:
    """As PNG and as PDF. The PDF has no date, so that a run repeats it byte for byte."""
    for kind, metadata in (("png", None), ("pdf", {"CreationDate": None})):
        content = io.BytesIO()
        with rc_context({"pdf.fonttype": 42}):  # publishers refuse the default, Type 3 fonts
            figure.savefig(content, format=kind, dpi=_DPI, metadata=metadata)
        save(stem.with_suffix(f".{kind}"), content.getvalue())


def _comparison(findings: Findings, title: str, agents: Sequence[str]) -> Figure:
    """The scores, and under them the paired differences, which show gaps too small to see above."""
    figure = Figure(figsize=(6.4, 5), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    _draw_scores(above, findings, title, agents)
    baseline, *others = agents
    below.axhline(0, color="grey", linewidth=0.8)
    for agent in others:
        rows = findings.by_density.between(agent, baseline)
        points = [Estimate(*(100 * part for part in row.score_share)) for row in rows]
        _draw_band(below, findings, agent, [row.experiment.density for row in rows], points)
    _dress(below, "Mine density", f"Lead over {baseline}\n(points)")
    above.set_xlabel("")
    return figure


def _all_agents(findings: Findings) -> Figure:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    _draw_scores(figure.subplots(), findings, "All agents", findings.agents)
    return figure


def _clue_lines(findings: Findings) -> Figure:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for agent in findings.agents:
        rows = findings.by_lines.of(agent)
        counts = [row.experiment.rules.lines[0] for row in rows]
        _draw_band(axes, findings, agent, counts, [row.win_rate for row in rows])
    rules = findings.by_lines.figures[0].experiment.rules
    board = f"{rules.rows} × {rules.cols} with {rules.mines} mines"
    _head(axes, findings, "Clue lines on random deals", board)
    _dress(axes, "Clue lines", "Win rate")
    axes.legend(axes.lines, findings.agents, loc="upper right", frameon=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_ylim(bottom=0)
    return figure


def _draw_scores(axes: Axes, findings: Findings, title: str, agents: Sequence[str]) -> None:
    for agent in agents:
        rows = findings.by_density.of(agent)
        densities = [row.experiment.density for row in rows]
        _draw_band(axes, findings, agent, densities, [row.score_share for row in rows])
    _head(axes, findings, title, f"{findings.first.rules.rows} × {findings.first.rules.cols}")
    _dress(axes, "Mine density", _SCORE)
    axes.legend(axes.lines, agents, loc="lower left", frameon=False)
    axes.xaxis.set_major_formatter(_percent)


def _draw_band(
    axes: Axes, findings: Findings, agent: str, xs: Sequence[float], ys: Sequence[Estimate]
) -> None:
    at = findings.agents.index(agent)
    colour, marker = _COLOURS[at % len(_COLOURS)], _MARKERS[at % len(_MARKERS)]
    values, lows, highs = zip(*ys, strict=True)
    axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
    style = "--" if agent in _DASHED else "-"
    axes.plot(xs, values, style, color=colour, marker=marker, markersize=4, lw=1.2)


def _head(axes: Axes, findings: Findings, title: str, board: str) -> None:
    note = f"{board}; {findings.games:,} games a point; bands are 95% intervals"
    axes.set_title(title, loc="left", weight="bold", size=12, pad=20)
    axes.text(0, 1.03, note, transform=axes.transAxes, size=9, color="#555555")
    axes.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent)


def _percent(share: float, place: float) -> str:
    return f"{100 * share:g}%"


def _dress(axes: Axes, across: str, up: str) -> None:
    axes.set(xlabel=across, ylabel=up)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
