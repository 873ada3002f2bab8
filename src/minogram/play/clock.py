"""Time, as a game's clock reads it."""

import os
import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple


class Instant(NamedTuple):
    """`wall` is the system's time of day, which may be stepped.

    `elapsed` only ever runs on, but compares only with readings of the same `boot`, which was at
    `booted_at`.
    """

    wall: float
    boot: str = ""
    elapsed: float = 0.0
    booted_at: float = 0.0

    def since(self, earlier: "Instant") -> float:
        if self.boot and self.boot == earlier.boot:
            return max(0.0, self.elapsed - earlier.elapsed)
        return max(0.0, self.wall - earlier.wall)

    def day(self, utc_offset: int = 0) -> date:
        """The calendar's day, that many minutes east of UTC."""
        return datetime.fromtimestamp(self.wall + 60 * utc_offset, UTC).date()

    @property
    def local_day(self) -> date:
        return date.fromtimestamp(self.wall)


Clock = Callable[[], Instant]

_BOOT, _BOOTED_AT = os.urandom(6).hex(), time.time()
# Of each system's clocks, the one that goes on while a laptop sleeps.
_AWAKE_OR_NOT = getattr(time, "CLOCK_BOOTTIME", getattr(time, "CLOCK_MONOTONIC", None))


def system_clock() -> Instant:
    elapsed = time.monotonic() if _AWAKE_OR_NOT is None else time.clock_gettime(_AWAKE_OR_NOT)
    return Instant(time.time(), _BOOT, elapsed, _BOOTED_AT)


def timestamp(wall: float) -> str:
    return datetime.fromtimestamp(wall, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def minutes(seconds: float, tenths: bool = False) -> str:
    """As 1:05, or with `tenths` as 1:05.3."""
    whole = f"{int(seconds) // 60}:{int(seconds) % 60:02}"
    return f"{whole}.{int(seconds * 10) % 10}" if tenths else whole
