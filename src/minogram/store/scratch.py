"""Working folders for people's details, which go however their process ends.

No process can clean up after it is killed, so a small second one waits to do that. Where both end
at once, as in a power cut, the next sweep finds that nobody holds the folder's lock.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from minogram.store import locks
from minogram.store.errors import StoreError

_PREFIX, _LOCK = ".minogram-", ".lock"
_SWEEPER = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def folder(parent: Path | None = None) -> Iterator[Path]:
    """By default among the system's temporary files."""
    sweep(parent)
    with (
        TemporaryDirectory(dir=parent, prefix=_PREFIX, ignore_cleanup_errors=True) as made,
        subprocess.Popen(
            [sys.executable, "-IS", "-c", _SWEEPER, made],
            stdin=subprocess.PIPE,
            start_new_session=True,  # out of reach of the terminal's hang-up
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),  # the same on Windows
        ),
        closing(locks.hold(Path(made, _LOCK))),
    ):
        yield Path(made).resolve()


def sweep(parent: Path | None = None) -> None:
    """A folder that is still empty may be about to take its lock, and is left."""
    for left in (parent or Path(gettempdir())).glob(f"{_PREFIX}*/"):
        with suppress(OSError, StoreError):  # another user's
            used = any(each.name != _LOCK for each in left.iterdir())
            if used and not left.is_symlink() and not locks.is_held(left / _LOCK):
                shutil.rmtree(left)
