"""The peer, ms-toollib, and the unit of speed that it sets.

It cannot be interrupted and can abort its process, so it runs in a child with a time limit.
"""

import multiprocessing
import resource
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self

from minogram.rules import HIDDEN, Position

_POSITIONS = Path(__file__).with_name("positions")
_MOST_MEMORY = 6 * 2**30


def positions(folder: str) -> dict[str, Position]:
    paths = sorted((_POSITIONS / folder).glob("*.mine"))
    return {path.stem: Position.parse(path.read_text()) for path in paths}


class Peer:
    """Calls return the answer and its processor time, or None if the peer gave up."""

    def __init__(self, limit: float = 10.0) -> None:
        self._limit = limit

    def __enter__(self) -> Self:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._child.start()
        theirs.close()
        self._pipe.recv()
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.join()

    def solve(self, position: Position) -> tuple[Any, float] | None:
        cells = [min(code, HIDDEN) for code in position.cells]
        grid = [cells[at : at + position.cols] for at in range(0, len(cells), position.cols)]
        return self.call("cal_probability_onboard", grid, position.mines)

    def call(self, name: str, *arguments: object) -> tuple[Any, float] | None:
        self._pipe.send((name, arguments))
        try:
            if self._pipe.poll(self._limit):
                answer: tuple[Any, float] | None = self._pipe.recv()
                return answer
        except EOFError:
            pass
        self.__exit__()
        self.__enter__()
        return None


def unit_seconds() -> float:
    """The peer's mean time on the Expert positions, after one pass to warm it up."""
    expert = positions("expert").values()
    with Peer() as peer:
        for _ in range(2):
            times = [answer[1] for answer in map(peer.solve, expert) if answer]
    return sum(times) / len(times)


def _serve(pipe: Connection) -> None:
    import ms_toollib

    ms_toollib.cal_probability_onboard([[1, HIDDEN], [HIDDEN, HIDDEN]], 1)  # the first call is slow
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    pipe.send("ready")
    while True:
        name, arguments = pipe.recv()
        began = time.process_time()
        try:
            answer = getattr(ms_toollib, name)(*arguments)
        except RuntimeError:  # how it refuses a position that it finds too large
            pipe.send(None)
        else:
            pipe.send((answer, time.process_time() - began))
