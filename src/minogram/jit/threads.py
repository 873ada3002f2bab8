"""What keeps kernels safe among threads, forks and Ctrl-C."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_Made = TypeVar("_Made")

# A fork waits for this, or its child could inherit a half-made import.
_NO_FORK = threading.Lock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_NO_FORK.acquire, after_in_parent=_NO_FORK.release, after_in_child=_NO_FORK.release
    )


@contextmanager
def undisturbed() -> Iterator[None]:
    """A short stretch that a fork or Ctrl-C waits for.

    Python drops a KeyboardInterrupt that lands in a finaliser, and imports run many.
    """
    handler, pressed = signal.getsignal(signal.SIGINT), []
    defers = callable(handler) and threading.current_thread() is threading.main_thread()
    if defers:
        signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        with _NO_FORK:
            yield
    finally:
        if defers:
            signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def per_thread(make: Callable[[], _Made]) -> Callable[[], _Made]:
    """Makes a thread's own memory at its first call there, and gives the same one afterwards."""
    local = threading.local()

    def get() -> _Made:
        try:
            made: _Made = local.made
        except AttributeError:
            made = local.made = make()
        return made

    return get
