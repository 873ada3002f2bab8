"""A Dask cluster as the lab's workers. Dask plays again the chunks of a worker that dies.

A worker outlives a run, so it plays a user's agent in processes that last for one run only.
"""

import logging
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from minogram.lab.chunk import Chunk, play_chunk
from minogram.lab.errors import LabError
from minogram.lab.extra import require
from minogram.lab.processes import Task, WorkerProcesses
from minogram.lab.words import Announce
from minogram.lab.workers import ChunkPool, Wait
from minogram.rules import MinogramError
from minogram.text import quoted

CONNECT_SECONDS = 10.0
CHUNK_SECONDS = 0.5
_RECOUNT_SECONDS = 2.0
_CHECK_SECONDS = 0.5
_IDLE_SECONDS = 60.0

_runs: dict[str, "_RunOnWorker"] = {}
_runs_lock = threading.Lock()


class _Cluster:
    def __init__(self, client: Any, address: str, announce: Announce) -> None:
        self.run = uuid.uuid4().hex
        self._client, self._address, self._announce = client, address, announce
        self._threads: int | None = None
        self._recount_at = 0.0

    def width(self) -> int:
        if time.monotonic() >= self._recount_at:  # workers come and go
            with _naming_failures(self._address):
                threads = sum(self._client.nthreads().values())
            if threads == 0 != self._threads:
                self._announce(f"Waiting for a worker to join {self._address}.")
            self._threads, self._recount_at = threads, time.monotonic() + _RECOUNT_SECONDS
        return self._threads or 1

    def submit(self, task: Task) -> Wait:
        self.width()
        with _naming_failures(self._address):
            future = self._client.submit(_play_or_refuse, task, self.run, pure=False)
        done = threading.Event()
        future.add_done_callback(lambda _: done.set())

        def wait() -> Any:
            while not done.wait(_CHECK_SECONDS) and not future.done():
                self.width()
            with _naming_failures(self._address):
                answer = future.result()
            if isinstance(answer, MinogramError):
                raise answer
            return answer

        return wait


@contextmanager
def cluster_pool(address: str, announce: Announce) -> Iterator[ChunkPool]:
    with _connect(address) as client:
        cluster = _Cluster(client, address, announce)
        yield ChunkPool(cluster.submit, cluster.width, CHUNK_SECONDS)
        with suppress(Exception):  # a worker that is not told ends the run's processes by itself
            client.run(_end_run, cluster.run, on_error="ignore")


def _connect(address: str) -> Any:
    require("distributed", "--scheduler")
    import distributed
    from distributed.comm.addressing import get_address_host_port

    try:  # a client that is made with a malformed address takes a long time to close
        get_address_host_port(address)
    except (ValueError, NotImplementedError):
        wanted = "a Dask scheduler's address, such as tcp://HOST:8786"
        raise LabError(f"--scheduler takes {wanted}, not {quoted(address)}.") from None
    # It logs tracebacks of the failures that it also raises, and those are reported here.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    client: Any = distributed.Client
    try:
        return client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise LabError(f"Cannot reach a Dask scheduler at {address}: {error}") from None


class _RunOnWorker:
    """A run's processes. They end once the run is given up, however stuck its agent is."""

    def __init__(self, run: str, worker: Any) -> None:
        self.processes, self.tasks = WorkerProcesses(), set[str]()
        self.used_at = time.monotonic()
        _runs[run] = self
        threading.Thread(target=self._watch, args=(run, worker), daemon=True).start()

    def _watch(self, run: str, worker: Any) -> None:
        while _runs.get(run) is self:
            time.sleep(_CHECK_SECONDS)
            with _runs_lock:
                states = {getattr(worker.state.tasks.get(key), "state", "") for key in self.tasks}
                idle = not states and time.monotonic() > self.used_at + _IDLE_SECONDS
                if (idle or states == {"cancelled"}) and _runs.get(run) is self:
                    del _runs[run]
        self.processes.close()


def _play_or_refuse(task: Task, run: str) -> Any:
    """A refusal is returned, so that it is told apart from a failure of the cluster."""
    try:
        if isinstance(task, Chunk) and not task.experiment.user_agents:
            return play_chunk(task)
        return _play_apart(task, run)
    except MinogramError as refusal:
        return refusal


def _play_apart(task: Task, run: str) -> Any:
    from distributed import get_worker

    worker = get_worker()
    key = str(worker.get_current_task())
    with _runs_lock:
        ours = _runs.get(run) or _RunOnWorker(run, worker)
        ours.tasks.add(key)
    try:
        return ours.processes.play(task)
    finally:
        with _runs_lock:
            ours.tasks.discard(key)
            ours.used_at = time.monotonic()


def _end_run(run: str) -> None:
    with _runs_lock:
        _runs.pop(run, None)


@contextmanager
def _naming_failures(address: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Dask's failures share no base class
        missing = isinstance(error, ImportError) or "deserializ" in str(error)
        advice = "\nThe scheduler and every worker need this version of Minogram." * missing
        cause = f"{type(error).__name__}: {error}"
        raise LabError(f"The Dask cluster at {address} failed. {cause}{advice}") from None
