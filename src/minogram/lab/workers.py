"""The local cores: threads for compiled games, which release the GIL, and processes for others."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, NamedTuple

from minogram.lab.chunk import Chunk, play_chunk
from minogram.lab.experiment import Experiment
from minogram.lab.processes import Task, WorkerProcesses

Wait = Callable[[], Any]


class ChunkPool(NamedTuple):
    """`submit` starts a task, and calling its answer waits for it.

    `width` gives how many can be played at once. `chunk_seconds` is long enough to hide the cost
    of handing one over.
    """

    submit: Callable[[Task], Wait]
    width: Callable[[], int]
    chunk_seconds: float = 0.2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(experiments: Sequence[Experiment], jobs: int, apart: bool) -> Iterator[ChunkPool]:
    """With `apart`, even a single job plays a user's agent in another process."""
    compiled = all(each.is_compiled(agent) for each in experiments for agent in each.agents)
    is_here = jobs == 1 and not compiled and not (apart and experiments[0].user_agents)
    threads = ThreadPoolExecutor(jobs)
    with closing(WorkerProcesses()) as processes:

        def submit(task: Task) -> Wait:
            if isinstance(task, Chunk) and is_here:  # a debugger and Ctrl-C reach a user's agent
                return partial(play_chunk, task)
            if isinstance(task, Chunk) and compiled:
                return threads.submit(play_chunk, task).result
            return threads.submit(processes.play, task).result

        try:
            yield ChunkPool(submit, lambda: jobs)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
