"""Processes that play in Python, within limits. Each is new, so it has the agent as it is now.

They are not `multiprocessing`'s, which a Dask worker may not start, and which would run a user's
script again. A pipe carries pickles each way, and a process ends when its pipe closes.
"""

import ctypes
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import IO, Any, TypeVar

import cloudpickle
import psutil

from minogram.lab.agent_files import own_path
from minogram.lab.chunk import Chunk, PlayedChunk, play_chunk
from minogram.lab.errors import FaultError, LabError
from minogram.lab.experiment import Experiment
from minogram.lab.limits import POLL_SECONDS, Limits, Meter, Place, listeners
from minogram.lab.user_agents import describe, line_of
from minogram.rules import MinogramError

_Item = TypeVar("_Item")
Task = Chunk | Callable[["WorkerProcess"], Any]  # the second kind has a quiet process to itself

_SERVE = "from minogram.lab.processes import serve; serve()"
_GRACE_SECONDS = 2.0
_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER
_PLACE, _ITEM, _DONE, _REFUSED, _INTERRUPTED, _DIED = range(6)  # what a process tells

_latest: list[Experiment] = []


class WorkerProcess:
    def __init__(self, quiet: bool = False) -> None:
        self.is_stopped = False
        self._experiment: Experiment | None = None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(own_path())},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        self._meter, self._told = Meter(self._process.pid), queue.Queue[tuple[int, Any]]()
        threading.Thread(target=self._listen, daemon=True).start()

    def play(self, chunk: Chunk) -> PlayedChunk:
        """An experiment is sent once, as an agent from a notebook may hold a large model."""
        sent = chunk if chunk.experiment != self._experiment else replace(chunk, experiment=None)  # type: ignore[arg-type]
        self._experiment = chunk.experiment
        (played,) = self.stream(partial(_play_sent, sent), chunk.experiment.limits)
        return played

    def stream(self, work: Callable[[], Iterable[_Item]], limits: Limits) -> Iterator[_Item]:
        """What `work` yields in the process. Raises FaultError if an agent ends it, or must."""
        assert self._process.stdin
        message = _pickled((work, limits))
        with suppress(OSError, ValueError):  # it has died, as the listener will tell
            _send(self._process.stdin, message)
        while True:
            kind, value = self._next(POLL_SECONDS)
            if kind == _DONE:
                return
            if kind == _REFUSED:
                raise value
            if kind == _ITEM:
                yield value
            elif kind == _PLACE:
                self._meter.hear(value, limits)
            elif kind == _INTERRUPTED:
                raise self._failure(FaultError, f"raised KeyboardInterrupt{value}")
            elif kind == _DIED or self._process.poll() is not None:  # a fork may hold the pipe
                raise self._failure(FaultError, f"ended its process{self._status()}")
            if excess := self._meter.excess(limits):
                raise self._failure(excess[0], f"{excess[1]}{self._interrupt()}")

    def close(self) -> None:
        """Let an idle process end by itself, so that an agent's files are written out."""
        assert self._process.stdin
        self._meter.find_family()
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(_GRACE_SECONDS)
        self.kill()

    def kill(self) -> None:
        self._meter.find_family()
        _kill(self._meter.family)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout, suppress(Exception):  # an agent may write anything to the pipe
            while True:
                kind, value = pickle.load(self._process.stdout)
                self._told.put((kind, value))
        self._told.put((_DIED, None))

    def _next(self, seconds: float) -> tuple[int | None, Any]:
        try:
            return self._told.get(timeout=max(0, seconds))
        except queue.Empty:
            return None, None

    def _status(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(_GRACE_SECONDS)
            return f" ({signal.strsignal(-status) if status < 0 else f'status {status}'})"
        return ""

    def _interrupt(self) -> str:
        """The line that the agent is at, if it lets itself be interrupted."""
        if sys.platform != "win32":
            self._process.send_signal(signal.SIGINT)
            deadline = time.monotonic() + _GRACE_SECONDS
            while time.monotonic() < deadline:
                kind, line = self._next(deadline - time.monotonic())
                if kind in (_INTERRUPTED, _DIED):
                    return line or ""
        return ""

    def _failure(self, kind: type[FaultError], what: str) -> LabError:
        self.kill()
        if place := self._meter.place:
            return kind(f"{place.title} {what}.\n{place.again}".strip())
        return LabError(f"A worker process died{self._status()}. It may have run out of memory.")


class WorkerProcesses:
    """As many as there are chunks in play at once. Any thread may use it."""

    def __init__(self) -> None:
        self._idle: list[WorkerProcess] = []
        self._busy: set[WorkerProcess] = set()
        self._lock, self._closed = threading.Lock(), False

    def play(self, task: Task) -> Any:
        is_shared = isinstance(task, Chunk)
        with self._lock:
            if self._closed:
                raise LabError("The run was stopped.")
            process = self._idle.pop() if self._idle and is_shared else WorkerProcess(not is_shared)
            self._busy.add(process)
        try:
            return process.play(task) if isinstance(task, Chunk) else task(process)
        finally:
            if not is_shared:
                process.close()
            with self._lock:
                self._busy.discard(process)
                self._idle += [process] if is_shared else []

    def close(self) -> None:
        """A busy agent may be stuck in a loop, so it is not waited for."""
        with self._lock:
            self._closed, idle, busy = True, self._idle[:], list(self._busy)
        for process in busy:
            process.is_stopped = True
            process.kill()
        for process in idle:
            process.close()


def serve() -> None:
    """A worker process's whole life."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what an agent prints must not spoil the answers
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.default_int_handler)
    _keep_family()
    inbox: queue.Queue[bytes | None] = queue.Queue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    while message := inbox.get():
        with suppress(BrokenPipeError):
            _send(answers, _work(message, answers))
    _kill(psutil.Process().children(recursive=True))


def _keep_family() -> None:
    """A program that an agent starts in a session of its own is known only as a descendant."""
    own, end = psutil.Process(), os._exit

    def end_with_family(status: int) -> None:
        _kill(own.children(recursive=True) if os.getpid() == own.pid else ())
        end(status)

    os._exit = end_with_family  # type: ignore[assignment]
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)


def _work(message: bytes, answers: IO[bytes]) -> tuple[int, object]:
    try:
        work, limits = _unpickled(message)
        listeners[:] = [_Pulses(answers, limits)]
        for item in work():
            _send(answers, (_ITEM, item))
    except MinogramError as refusal:
        return _REFUSED, refusal
    except KeyboardInterrupt as interruption:
        return _INTERRUPTED, line_of(interruption)
    return _DONE, None


class _Pulses:
    """Tells the parent where the agent is, though not at each of many quick moves."""

    def __init__(self, answers: IO[bytes], limits: Limits) -> None:
        self._answers, self._limits, self._due = answers, limits, 0.0
        self._place: Place | None = None

    def __call__(self, place: Place | None) -> None:
        if place != self._place or time.monotonic() > self._due:
            self._place, self._due = place, time.monotonic() + POLL_SECONDS / 2
            _send(self._answers, (_PLACE, place))
            if sys.platform != "win32":  # this ends even a loop in C, should the parent be killed
                seconds = 2 * self._limits.seconds + 10
                signal.setitimer(signal.ITIMER_PROF, seconds if place and seconds < 1e8 else 0)


def _play_sent(chunk: Chunk) -> Iterator[PlayedChunk]:
    _latest[:] = [chunk.experiment or _latest[0]]
    yield play_chunk(replace(chunk, experiment=_latest[0]))


def _listen(requests: IO[bytes], inbox: "queue.Queue[bytes | None]") -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(requests))
    inbox.put(None)
    threading.Event().wait(_GRACE_SECONDS)  # the parent has gone, and an agent may be stuck
    os._exit(1)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _pickled(work: object) -> bytes:
    try:
        return cloudpickle.dumps(work)  # type: ignore[no-any-return]
    except Exception as error:  # pickling runs the agent's own code
        raise _unsendable(error) from None


def _unpickled(message: bytes) -> Any:
    try:
        return pickle.loads(message)
    except Exception as error:
        raise _unsendable(error) from None


def _unsendable(error: Exception) -> LabError:
    return LabError(
        f"The agent cannot be sent to another process, so use jobs=1. {describe(error)}"
    )


def _kill(family: Iterable[psutil.Process]) -> None:
    for process in list(family):
        with suppress(psutil.Error):
            process.kill()
