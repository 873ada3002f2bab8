"""A study: experiments that are played together, saved as they go, and written out at the end."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from minogram.lab import runner
from minogram.lab.chunk import FIRST_GAMES, Chunk
from minogram.lab.cluster import cluster_pool
from minogram.lab.errors import LabError
from minogram.lab.experiment import Experiment
from minogram.lab.folder import holding, make_folder, set_aside
from minogram.lab.inputs import Inputs
from minogram.lab.progress import ProgressFile, StudyProgress, digest
from minogram.lab.results import GAMES_FILE, Results
from minogram.lab.revisions import AUDIT
from minogram.lab.sums import MOST_GAMES, Counts, Sums
from minogram.lab.words import Announce
from minogram.lab.workers import ChunkPool, local_pool, usable_cores

_Present = Callable[[Results], Mapping[str, bytes | str]]
_SAVE_SECONDS = 1.0
_KEY_VERSION = "1.0.0"  # keys once held the package's version, and must stay what they were


class Hardware(NamedTuple):
    """Who plays: `jobs` local cores, all of them by default, or the cluster of a `scheduler`.

    `apart` keeps a user's agent out of this process even with one job.
    """

    jobs: int | None = None
    scheduler: str | None = None
    apart: bool = True

    def pool(
        self, announce: Announce, most_jobs: int, experiments: Sequence[Experiment]
    ) -> AbstractContextManager[ChunkPool]:
        if self.scheduler is None:
            return local_pool(experiments, min(self.jobs or usable_cores(), most_jobs), self.apart)
        if self.jobs is not None:
            raise LabError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
        return cluster_pool(self.scheduler, announce)


class Listener(NamedTuple):
    """Who is told, and asked.

    `progress` gets the games done and the games in all, over all the agents. `games` gets a first
    index and `results[measure, game]`. `resumes` is told a doubt, and answers whether to go on.
    With `restart`, a stopped study is set aside unasked.
    """

    announce: Announce = lambda message: None
    progress: Callable[[int, int], None] = lambda done, total: None
    games: Callable[[int, Counts], None] = lambda first, results: None
    resumes: Callable[[str], bool] = lambda doubt: False
    restart: bool = False


def check_games(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise LabError(f"Play from 1 to {MOST_GAMES:,} games, not {games:,}.")


@dataclass(frozen=True)
class Study:
    """Each agent of each experiment plays `games`. `each_game` is for one agent and experiment."""

    experiments: tuple[Experiment, ...]
    games: int
    each_game: bool = False

    def __post_init__(self) -> None:
        check_games(self.games)

    def key(self, *, of_code: bool = True) -> str:
        """The same for two studies only if they play the same games with the same agents.

        With `of_code`, the revisions and a user's source are part of it.
        """
        plan = []
        for each in self.experiments:
            revised = {name: at for name, at in each.revisions.items() if of_code and at > 1}
            names = [f"{name}@{revised[name]}" if name in revised else name for name in each.names]
            sources = [f"{agent.fingerprint}@{AUDIT}" for agent in each.user_agents if of_code]
            if of_code and each.has_revised_deals:
                sources.append(f"dealer@{each.dealer_revision}")
            plan.append((names, each.to_data() | {"version": _KEY_VERSION}, sources))
        return digest([plan, self.games])[:12]

    def run(
        self,
        hardware: Hardware,
        listener: Listener,
        folder: Path | None = None,
        present: _Present = lambda results: {},
    ) -> Results:
        """With a folder, go on from any progress that is there, and leave the results there.

        `present` gives more files for the folder. The progress stays until it has done so.
        """
        with holding(make_folder(folder), listener.announce) if folder else nullcontext():
            return self._run(hardware, listener, folder, present)

    def _run(
        self, hardware: Hardware, listener: Listener, folder: Path | None, present: _Present
    ) -> Results:
        file = ProgressFile(folder, self.key()) if folder else None
        saved = file.read() if file else None
        for other in file.others() if file else ():
            listener.announce(
                f"{other} is a stopped study with other settings, or with an agent or deals as "
                "they were before a change. It is kept, and is no part of this one."
            )
        most_jobs = self.games * len(self.experiments)
        with hardware.pool(listener.announce, most_jobs, self.experiments) as pool:
            progress = self._start(saved, file, pool, listener)
            try:
                self._play(progress, pool, listener, file)
            finally:
                if file and any(sums.games for sums in progress.sums):
                    file.write(progress)
                elif file:
                    file.remove()
        results = Results.of(self.experiments, progress.sums)
        if folder and file:
            results.write(folder, listener.announce, present(results))
            if progress.row_bytes:
                file.move_rows(progress.row_bytes, folder / GAMES_FILE)
            elif self.each_game:
                listener.announce(f"There is no {GAMES_FILE}: the stopped study kept no rows.")
            file.remove()
        return results

    def _start(
        self,
        saved: StudyProgress | None,
        file: ProgressFile | None,
        pool: ChunkPool,
        listener: Listener,
    ) -> StudyProgress:
        if saved and file and any(sums.games for sums in saved.sums):
            if not listener.restart and self._is_current(saved, pool, listener):
                done, total = self._count(saved)
                listener.announce(f"Resuming: {done:,} of {total:,} games are done.")
                saved.row_bytes = saved.row_bytes if self.each_game else None
                return saved
            set_aside(file.path.parent, [file.path.name, file.rows.name], listener.announce)
        sums = [Sums.empty(len(each.agents)) for each in self.experiments]
        progress = StudyProgress(sums, self._imported(), 0 if self.each_game else None)
        if file:
            file.write(progress)  # a folder that cannot be written is refused before any play
        return progress

    def _is_current(self, saved: StudyProgress, pool: ChunkPool, listener: Listener) -> bool:
        """Whether the saved games are those of the users' agents as they are now."""
        first = self.experiments[0]
        if not first.user_agents:
            return True
        now = saved.inputs.now(Path(first.user_agents[0].folder))
        again = Inputs()
        if not saved.inputs.clash(now):
            games = range(min(FIRST_GAMES, saved.sums[0].games))
            again = pool.submit(Chunk(first, games))().inputs
        if changed := saved.inputs.clash(now) or saved.inputs.clash(again):
            listener.announce(
                f"{changed} has changed since this study stopped, so it starts afresh."
            )
            return False
        if not (doubts := saved.inputs.doubts(again) + sorted(now.unseen)):
            return True
        return listener.resumes(
            "The lab cannot tell whether your agent has changed since this study stopped: "
            f"it {', and it '.join(doubts[:3])}."
        )

    def _imported(self) -> Inputs:
        inputs = Inputs()
        for agent in self.experiments[0].user_agents:
            inputs.add(agent.imported)
        return inputs

    def _play(
        self,
        progress: StudyProgress,
        pool: ChunkPool,
        listener: Listener,
        file: ProgressFile | None,
    ) -> None:
        done, saved_at = [sums.games for sums in progress.sums], time.monotonic()
        listener.progress(*self._count(progress))
        for at, played in runner.play(self.experiments, self.games, done, pool, self.each_game):
            if changed := progress.inputs.clash(played.inputs):
                raise LabError(
                    f"{changed} changed during the run, or differs between the workers. "
                    "Games of two agents are never mixed, so run the command again."
                )
            progress.inputs.add(played.inputs)
            length, first = progress.row_bytes, progress.sums[at].games
            if played.results is not None:
                listener.games(first, played.results)
                if file and length is not None:
                    length = file.add_rows(length, first, played.results)
            progress.sums[at], progress.row_bytes = progress.sums[at] + played.sums, length
            listener.progress(*self._count(progress))
            if file and time.monotonic() > saved_at + _SAVE_SECONDS:
                file.write(progress)
                saved_at = time.monotonic()

    def _count(self, progress: StudyProgress) -> tuple[int, int]:
        agents = [len(each.agents) for each in self.experiments]
        done = sum(count * sums.games for count, sums in zip(agents, progress.sums, strict=True))
        return done, self.games * sum(agents)
