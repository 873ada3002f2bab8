"""Threads for work that is too slow for the event loop. The kernels release the GIL.

Each kind of work has its own, so that none queues behind a slower kind: preset deals, moves on
large boards, quick help, and all else whose size a player chose.
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from minogram.event.limits import SOLVER_QUEUE, SOLVER_SECONDS, Allowances
from minogram.play.errors import RefusedError
from minogram.solver import Budget
from minogram.text import _

_T = TypeVar("_T")
_AT_ONCE_FOR_A_SESSION = 4
_QUICK_CELLS = 1000
_QUICK_SHARE = 100  # a job is quick if this fraction of a budget is enough for it


class WorkerThreads:
    def __init__(self) -> None:
        threads = 2 if (os.cpu_count() or 1) > 2 else 1  # one core is left to the moves
        self._dealing = ThreadPoolExecutor(threads, "dealer")
        self._moving = ThreadPoolExecutor(1, "mover")
        self._quick = ThreadPoolExecutor(1, "helper")
        self._slow = ThreadPoolExecutor(threads, "solver")
        self._seconds = Allowances(SOLVER_SECONDS)
        self._solving_for: list[str] = []

    def check_can_solve(self, session: str) -> None:
        self._seconds.check(session)
        queue = self._solving_for
        if len(queue) >= SOLVER_QUEUE or queue.count(session) >= _AT_ONCE_FOR_A_SESSION:
            raise RefusedError("busy", _("The solver is busy. Try again shortly."), wait=1)

    async def deal(self, job: Callable[[], _T]) -> _T:
        """For work on a preset, which is known to be short."""
        return await asyncio.wrap_future(self._dealing.submit(job))

    async def on_large_board(self, job: Callable[[], _T]) -> _T:
        """For a move or a view, which takes time in step with the cells."""
        return await asyncio.wrap_future(self._moving.submit(job))

    async def solve(
        self, session: str, job: Callable[[Budget], _T], cells: int | None = None
    ) -> _T:
        """For work whose size the player chose. Its time is charged to their session."""
        self.check_can_solve(session)
        spent: list[float] = []
        self._solving_for.append(session)
        try:
            if cells is not None and cells <= _QUICK_CELLS:
                share = Budget.for_request()
                share.work_left //= _QUICK_SHARE
                found = await asyncio.wrap_future(self._quick.submit(_timed, job, share, spent))
                if not share.spent:
                    return found
            budget = Budget.for_request()
            return await asyncio.wrap_future(self._slow.submit(_timed, job, budget, spent))
        finally:
            self._solving_for.remove(session)
            self._seconds.charge(session, sum(spent))

    def close(self) -> None:
        for pool in (self._dealing, self._moving, self._quick, self._slow):
            pool.shutdown(wait=False, cancel_futures=True)


def _timed(job: Callable[[Budget], _T], budget: Budget, spent: list[float]) -> _T:
    began = time.thread_time()
    try:
        return job(budget)
    finally:
        spent.append(time.thread_time() - began)
