"""The one thread that writes. Moves go first, so a rush of joins or deals cannot stall them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

from minogram.store.errors import StoreError

_T = TypeVar("_T")


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._jobs: PriorityQueue[tuple[bool, int, Callable[[], Any], Future[Any]]] = (
            PriorityQueue()
        )
        self._tickets = count()
        self._failure = -1, ""  # the first ticket given out after the latest failure, and its cause

    def submit(self, job: Callable[[], _T], *, urgent: bool = False) -> Future[_T]:
        done: Future[_T] = Future()
        self._jobs.put((not urgent, next(self._tickets), job, done))
        self._thread.submit(self._run_next)
        return done

    def close(self) -> None:
        self._thread.shutdown()

    def _run_next(self) -> None:
        _, ticket, job, done = self._jobs.get()
        if not done.set_running_or_notify_cancel():
            return
        failed_before, cause = self._failure
        if ticket < failed_before:  # or each job in the queue would sit out the same timeout
            done.set_exception(StoreError(cause))
            return
        try:
            done.set_result(job())
        except Exception as error:
            if isinstance(error, StoreError):
                self._failure = next(self._tickets), str(error)
            done.set_exception(error)
