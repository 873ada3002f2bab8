"""A worker's task: every agent of an experiment plays one range of its games."""

import threading
import time
from dataclasses import dataclass

import numpy as np

from minogram import __version__
from minogram.agents import play_batch
from minogram.lab.errors import LabError
from minogram.lab.experiment import Experiment, Player
from minogram.lab.match import Match
from minogram.lab.tally import MEASURES, Counts, Tally

# Users' agents may draw on Python's and NumPy's shared generators, so a process plays one at a
# time. That costs nothing, as such games hold the GIL anyway.
_PYTHON_GAMES = threading.Lock()
_thread = threading.local()


@dataclass(frozen=True)
class Chunk:
    experiment: Experiment
    games: range

    def __str__(self) -> str:
        return f"games {self.games[0]} to {self.games[-1]} of seed {self.experiment.seed}"


def play_chunk(chunk: Chunk) -> tuple[Tally, float]:
    """Its tally, and the seconds that it took."""
    experiment = chunk.experiment
    if experiment.version != __version__:
        raise LabError(f"A worker has Minogram {__version__}, but this is {experiment.version}.")
    if getattr(_thread, "warm_for", None) != experiment:
        experiment.warm_up()
        _thread.warm_for = experiment
    began = time.perf_counter()
    results, cpu = [], []
    for player in experiment.players:
        before = time.thread_time_ns()
        results.append(_play(experiment, player, chunk.games))
        cpu.append(time.thread_time_ns() - before)
    return Tally.of(np.stack(results, axis=1), np.array(cpu, np.int64)), time.perf_counter() - began


def _play(experiment: Experiment, player: Player, games: range) -> Counts:
    """A row for each measure, and a column for each game."""
    results = np.zeros((len(MEASURES), len(games)), np.int64)
    if experiment.is_compiled(player):
        rules, seed, effort = experiment.rules, experiment.seed, experiment.effort
        batch = play_batch(str(player), rules, seed, games.start, len(games), effort)
        results[:3] = batch.won, batch.identified, batch.guesses
        return results
    with _PYTHON_GAMES:
        for column, index in enumerate(games):
            results[:, column] = Match(experiment, player, index).finish()
    return results
