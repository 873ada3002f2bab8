"""A study's figures, and the CSV and JSON files that hold them."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import combinations
from pathlib import Path
from typing import Any

from minogram.formats import save
from minogram.lab.audit import Audit
from minogram.lab.experiment import Experiment
from minogram.lab.folder import set_aside
from minogram.lab.intervals import Estimate, mean, paired_rate, rate
from minogram.lab.sums import GUESSES, SCORE, WON, WRONG_FLAGS, Sums
from minogram.lab.words import Announce

GAMES_FILE = "games.csv"
_FILES = "results.json", "results.csv", "differences.csv", GAMES_FILE, "plot.png", "plot.pdf"
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@])")  # Excel may also start a cell after a semicolon
_FORMAT, _FORMAT_VERSION = "minogram-lab", 1


@dataclass(frozen=True)
class _Row:
    experiment: Experiment

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for name in (field.name for field in fields(self)[1:]):
            value = getattr(self, name)
            if isinstance(value, Estimate):
                data |= {name: value.value, f"{name}_low": value.low, f"{name}_high": value.high}
            elif isinstance(value, Audit):
                data |= value.figures()
            elif value is not None:
                data[name] = value
        return data | {"density": self.experiment.density} | self.experiment.to_data()


@dataclass(frozen=True)
class Figures(_Row):
    """How one agent did in one experiment. The speed is that of one core."""

    agent: str
    games: int
    wins: int
    win_rate: Estimate
    mean_score: Estimate
    score_share: Estimate
    guesses_a_game: float
    wrong_flags: int
    cpu_seconds: float
    games_per_cpu_second: float
    audit: Audit | None = None  # of a user's agent

    @classmethod
    def of(cls, experiment: Experiment, sums: Sums, agent: int) -> "Figures":
        games, wins, mines = sums.games, int(sums.sums[WON, agent]), experiment.rules.mines
        score = mean(*sums.moments(SCORE, agent), games).within(0.0, float(mines))
        seconds = max(1, int(sums.cpu_nanoseconds[agent])) / 1e9
        return cls(
            experiment,
            experiment.names[agent],
            games,
            wins,
            rate(wins, games),
            score,
            _share(score, mines, 1.0),
            int(sums.sums[GUESSES, agent]) / games,
            int(sums.sums[WRONG_FLAGS, agent]),
            seconds,
            games / seconds,
            None if isinstance(experiment.agents[agent], str) else sums.audits[agent],
        )


@dataclass(frozen=True)
class Difference(_Row):
    """`agent` less `baseline`, paired game by game on the same deals."""

    agent: str
    baseline: str
    games: int
    win_rate: Estimate
    mean_score: Estimate
    score_share: Estimate

    @classmethod
    def of(cls, experiment: Experiment, sums: Sums, baseline: int, agent: int) -> "Difference":
        games, mines, names = sums.games, experiment.rules.mines, experiment.names
        wins = paired_rate(*sums.gap_moments(WON, agent, baseline), games)
        score = mean(*sums.gap_moments(SCORE, agent, baseline), games)
        score = score.within(float(-mines), float(mines))
        share = _share(score, mines, 0.0)
        return cls(experiment, names[agent], names[baseline], games, wins, score, share)

    def reversed(self) -> "Difference":
        gaps = (self.win_rate, self.mean_score, self.score_share)
        negated = (Estimate(-gap.value, -gap.high, -gap.low) for gap in gaps)
        return Difference(self.experiment, self.baseline, self.agent, self.games, *negated)


@dataclass(frozen=True)
class Results:
    """Each agent's figures, and its differences from each agent named before it."""

    figures: list[Figures]
    differences: list[Difference]

    @classmethod
    def of(cls, experiments: Sequence[Experiment], totals: Sequence[Sums]) -> "Results":
        figures, differences = [], []
        for experiment, sums in zip(experiments, totals, strict=True):
            agents = range(len(experiment.agents))
            figures += [Figures.of(experiment, sums, agent) for agent in agents]
            differences += [Difference.of(experiment, sums, *p) for p in combinations(agents, 2)]
        return cls(figures, differences)

    def write(self, folder: Path, announce: Announce, more: Mapping[str, bytes | str]) -> None:
        set_aside(folder, dict.fromkeys([*_FILES, *more]), announce)
        for name, content in more.items():
            save(folder / name, content)
        figures = [row.to_data() for row in self.figures]
        differences = [row.to_data() for row in self.differences]
        heading = {"format": _FORMAT, "format_version": _FORMAT_VERSION}
        run = {name: figures[0][name] for name in ("version", "seed")}
        run["revisions"] = self.figures[0].experiment.revisions
        whole = heading | run | {"results": figures, "differences": differences}
        save(folder / "results.json", json.dumps(whole, indent=1) + "\n")
        save(folder / "results.csv", csv_text(figures))
        if differences:
            save(folder / "differences.csv", csv_text(differences))


def _share(score: Estimate, mines: int, without_mines: float) -> Estimate:
    return Estimate(*(part / mines if mines else without_mines for part in score))


def csv_text(rows: Sequence[dict[str, Any]]) -> str:
    flat = list(map(_flat, rows))
    text = io.StringIO()
    writer = csv.DictWriter(text, list({name: None for row in flat for name in row}))
    writer.writeheader()
    writer.writerows(flat)
    return text.getvalue()


def _flat(row: dict[str, Any]) -> dict[str, Any]:
    """Each rule gets a column. A range of lines gets two, as spreadsheets read 3-7 as a date."""
    columns: dict[str, Any] = row | row["rules"]
    del columns["rules"]
    columns["least_lines"], columns["most_lines"] = columns.pop("lines")
    columns.pop("board", None)  # too long for a column; the JSON has it
    columns |= {f"missed_{name}": times for name, times in columns.pop("missed", {}).items()}
    return {k: _FORMULA.sub(r"\1'", v) if isinstance(v, str) else v for k, v in columns.items()}
