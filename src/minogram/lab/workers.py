"""The local cores: threads for compiled games, which release the GIL, and processes for others."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from minogram.lab.chunk import Chunk, play_chunk
from minogram.lab.errors import LabError
from minogram.lab.experiment import Experiment
from minogram.lab.tally import Tally

Wait = Callable[[], tuple[Tally, float]]
_CHUNK_SECONDS = 0.2


class Workers(Protocol):
    chunk_seconds: float  # long enough to hide the cost of handing a chunk over

    @property
    def width(self) -> int:
        """How many chunks can be played at once."""

    def submit(self, chunk: Chunk) -> Wait:
        """Start a chunk. Calling the answer waits for it."""


class _Alone:
    """Plays in the caller's thread, where a debugger and Ctrl-C reach a user's agent."""

    width, chunk_seconds = 1, _CHUNK_SECONDS

    def submit(self, chunk: Chunk) -> Wait:
        return partial(play_chunk, chunk)


@dataclass
class _Pool:
    executor: Executor
    width: int
    chunk_seconds: float = _CHUNK_SECONDS

    def submit(self, chunk: Chunk) -> Wait:
        with _naming_deaths(chunk), _deaf_to_ctrl_c():
            future = self.executor.submit(play_chunk, chunk)

        def wait() -> tuple[Tally, float]:
            with _naming_deaths(chunk):
                return future.result()

        return wait


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(experiments: Sequence[Experiment], jobs: int) -> AbstractContextManager[Workers]:
    if all(each.is_compiled(player) for each in experiments for player in each.players):
        return _pool(ThreadPoolExecutor(jobs), jobs)
    if jobs == 1:
        return nullcontext(_Alone())
    context = multiprocessing.get_context("spawn")  # a fork would copy locks that threads hold
    return _pool(ProcessPoolExecutor(jobs, context, _start_process), jobs)


@contextmanager
def _pool(executor: Executor, jobs: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    try:
        yield _Pool(executor, jobs)
    except BaseException:  # an agent may be stuck in a loop, so nothing is waited for
        executor.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    executor.shutdown()


@contextmanager
def _naming_deaths(chunk: Chunk) -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise LabError(
            f"A worker process died in {chunk}, or just after. "
            "It may have run out of memory, or an agent may have crashed it."
        ) from None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # an agent's prints must not spoil the JSON
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
