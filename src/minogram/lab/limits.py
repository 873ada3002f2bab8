"""Limits on a user's agent, which the parent of its process keeps.

Time is CPU time, and time asleep. Waiting for a core is neither, so a busy machine fails nobody.
"""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil

from minogram.lab.errors import FaultError, TooSlowError

POLL_SECONDS = 0.25

_WAITING_FOR_THE_MACHINE = psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP, psutil.STATUS_STOPPED


class Limits(NamedTuple):
    """`seconds` are for one move, or for one game."""

    seconds: float = math.inf
    unit: str = "move"
    megabytes: float = math.inf


class Place(NamedTuple):
    """Where an agent is: the start of a sentence on it, and how to get there again."""

    title: str
    again: str = ""


listeners: list[Callable[[Place | None], None]] = []


def pulse(place: Place | None) -> None:
    """Say that an agent is about to be asked for something, or with None that it is done."""
    for listener in listeners:
        listener(place)


class Meter:
    """What a process and all that it started have used, since the agent's move or game began."""

    def __init__(self, pid: int) -> None:
        self.place: Place | None = None
        self.family: set[psutil.Process] = set()  # it is remembered, since an orphan has no parent
        self._process = psutil.Process(pid)
        self._cpu = self._used = self._slept = 0.0
        self._read_at = time.monotonic()

    def hear(self, place: Place | None, limits: Limits) -> None:
        if place != self.place or limits.unit == "move":
            self.place, self._used, self._slept = place, 0.0, 0.0

    def find_family(self) -> None:
        with suppress(psutil.Error):
            self.family.update(self._process.children(recursive=True))
        self.family = {process for process in list(self.family) if process.is_running()}

    def excess(self, limits: Limits) -> tuple[type[FaultError], str] | None:
        """The limit that has been passed, if it is time to look."""
        if time.monotonic() < self._read_at + POLL_SECONDS:
            return None
        self.find_family()
        cpu, memory, is_awake = 0.0, 0, False
        for process in self._process, *self.family:
            with suppress(psutil.Error), process.oneshot():
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
                is_awake |= psutil.LINUX and process.status() in _WAITING_FOR_THE_MACHINE
        self._used += max(0.0, cpu - self._cpu)
        self._slept += 0.0 if is_awake or cpu > self._cpu else POLL_SECONDS
        self._cpu, self._read_at = cpu, time.monotonic()
        if self.place and memory > limits.megabytes * 1e6:
            return FaultError, f"used over {limits.megabytes:g} MB of memory, the --memory-limit"
        if self.place and self._used + self._slept > limits.seconds:
            what = "slept or waited for" if self._slept > self._used else "used the CPU for"
            span = f"{limits.seconds:g} s in one {limits.unit}, the --{limits.unit}-limit"
            return TooSlowError, f"{what} over {span}"
        return None
