"""A worker's task: every agent of an experiment plays one range of its games."""

import os
import threading
import time
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from minogram import __version__
from minogram.agents import play_batch
from minogram.lab.agent_game import AgentGame
from minogram.lab.audit import Audit
from minogram.lab.errors import LabError
from minogram.lab.experiment import AgentName, Experiment
from minogram.lab.inputs import Inputs, watching
from minogram.lab.limits import Place, pulse
from minogram.lab.progress import digest
from minogram.lab.revisions import DEALER, REVISIONS
from minogram.lab.sums import MEASURES, Counts, Sums
from minogram.lab.user_agents import UserAgent

FIRST_GAMES = 3  # a user's agent must play these as it did before its study resumes

# Users' agents may draw on Python's and NumPy's shared generators, so a process plays one at a
# time. That costs nothing, as such games hold the GIL anyway.
_USER_GAMES = threading.Lock()


@dataclass(frozen=True)
class Chunk:
    experiment: Experiment
    games: range
    each_game: bool = False

    def __str__(self) -> str:
        return f"games {self.games[0]} to {self.games[-1]} of seed {self.experiment.seed}"


class PlayedChunk(NamedTuple):
    """`results[measure, game]` are the first agent's, if the chunk asked for each game."""

    sums: Sums
    seconds: float
    inputs: Inputs
    results: Counts | None


def play_chunk(chunk: Chunk) -> PlayedChunk:
    experiment = chunk.experiment
    if experiment.version != __version__:
        raise LabError(f"A worker has Minogram {__version__}, but this is {experiment.version}.")
    if (experiment.revisions, experiment.dealer_revision) != (REVISIONS, DEALER):
        raise LabError("A worker has other revisions of the agents or the dealer. Update Minogram.")
    inputs = Inputs()
    for agent in experiment.user_agents:
        with _USER_GAMES, watching(agent.folder) as seen:
            pulse(Place(f"As it was loaded, {agent}"))
            agent.load()
            pulse(None)
        inputs.add(seen)
    began = time.perf_counter()
    timed = [_play_timed(experiment, agent, chunk.games, inputs) for agent in experiment.agents]
    each_agents, audits, cpu = zip(*timed, strict=True)
    results = np.stack(each_agents, axis=1)
    sums = Sums.of(results, np.array(cpu, np.int64), audits)
    seconds = time.perf_counter() - began
    return PlayedChunk(sums, seconds, inputs, results[:, 0] if chunk.each_game else None)


def _play_timed(
    experiment: Experiment, agent: AgentName, games: range, inputs: Inputs
) -> tuple[Counts, Audit, int]:
    """A row for each measure with a column for each game, the audit, and the nanoseconds of CPU."""
    if not isinstance(agent, UserAgent):
        _play(experiment, agent, range(0), {})  # so that making this thread's memory is not timed
        before = time.thread_time_ns()
        return *_play(experiment, agent, games, {}), time.thread_time_ns() - before
    with _USER_GAMES, watching(agent.folder) as seen:
        before = _process_time_ns()
        timed = *_play(experiment, agent, games, seen.moves), _process_time_ns() - before
    inputs.add(seen)
    return timed


def _play(
    experiment: Experiment, agent: AgentName, games: range, moves: dict[str, str]
) -> tuple[Counts, Audit]:
    results, audit = np.zeros((len(MEASURES), len(games)), np.int64), Audit()
    if experiment.is_compiled(agent):
        rules, seed, effort = experiment.rules, experiment.seed, experiment.effort
        dealers = None if experiment.deals_at_random else experiment.dealer
        batch = play_batch(str(agent), rules, seed, games.start, len(games), effort, dealers)
        results[:3] = batch.won, batch.identified, batch.guesses
        return results, audit
    for column, index in enumerate(games):
        played = AgentGame(experiment, agent, index)
        results[:, column] = played.finish()
        audit += played.audit
        if index < FIRST_GAMES:
            game = digest([str(agent), experiment.rules.to_data(), index])
            moves[game[:16]] = digest(played.game.moves)[:16]
    return results, audit


def _process_time_ns() -> int:
    """Of all this process's threads, and of the programs that it has waited for."""
    times = os.times()
    return time.process_time_ns() + round(1e9 * (times.children_user + times.children_system))
