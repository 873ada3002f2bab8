"""Share the games of experiments out among workers, and add up what comes back."""

from collections import deque
from collections.abc import Iterator, Sequence

from minogram.lab.chunk import Chunk
from minogram.lab.experiment import Experiment
from minogram.lab.tally import Tally
from minogram.lab.workers import Wait, Workers

_CHUNKS_A_WORKER = 4  # in hand at once, so that one slow chunk leaves nobody idle
_MOST_GAMES_A_CHUNK = 20_000
_GROWTH = 8


class _Pace:
    """Sizes an experiment's chunks by how long its games have taken. That changes no result."""

    def __init__(self) -> None:
        self._games, self._seconds = 0, 0.0

    def note(self, games: int, seconds: float) -> None:
        self._games += games
        self._seconds += seconds

    def games_in(self, seconds: float) -> int:
        fitting = int(seconds * self._games / max(self._seconds, 1e-9))
        return max(1, min(fitting, _GROWTH * self._games, _MOST_GAMES_A_CHUNK))


def play(
    experiments: Sequence[Experiment], games: int, played: Sequence[int], workers: Workers
) -> Iterator[tuple[int, Tally]]:
    """Play each experiment on from game `played[at]`, and yield `at` with each chunk's tally.

    Chunks are yielded in the order of their games. So the games tallied are always the first so
    many, which makes resuming simple, and an agent's first fault is the one reported.
    """
    paces = [_Pace() for _ in experiments]
    pending: deque[tuple[int, Wait]] = deque()

    def collect() -> tuple[int, Tally]:
        at, wait = pending.popleft()
        tally, seconds = wait()
        paces[at].note(tally.games, seconds)
        return at, tally

    for at, (experiment, first) in enumerate(zip(experiments, played, strict=True)):
        while first < games:
            fair_share = -(-(games - first) // workers.width)
            count = min(paces[at].games_in(workers.chunk_seconds), fair_share)
            pending.append((at, workers.submit(Chunk(experiment, range(first, first + count)))))
            first += count
            while len(pending) >= _CHUNKS_A_WORKER * workers.width:
                yield collect()
    while pending:
        yield collect()
