"""A study's folder. One command at a time writes to it, and nothing in it is written over."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from minogram.lab.errors import LabError
from minogram.lab.words import Announce


def make_folder(folder: Path) -> Path:
    if folder.suffix.lower() in (".csv", ".json") and not folder.is_dir():
        raise LabError(f"--out names a folder for the CSV and JSON files, not a file: {folder}.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LabError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    return folder


@contextmanager
def holding(folder: Path, announce: Announce) -> Iterator[None]:
    """Wait until no other command is at work in the folder, and keep others out meanwhile."""
    lock = FileLock(path := folder / ".lock")
    with suppress(OSError):  # a network's file system may have no locks
        try:
            lock.acquire(blocking=False)
        except Timeout:
            announce(f"Waiting for another lab command, which is writing to {folder}.")
            lock.acquire()
    try:
        yield
    finally:
        with suppress(OSError):  # on Windows, the release does this
            path.unlink()
        lock.release()


def set_aside(folder: Path, names: Iterable[str], announce: Announce) -> None:
    """Move any of these files that `folder` holds into its next free `earlier-N` folder."""
    found = [name for name in names if (folder / name).is_file()]
    if not found:
        return
    shelf = next(free for number in count(1) if not (free := folder / f"earlier-{number}").exists())
    try:
        for name in found:
            (shelf / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).rename(shelf / name)
    except OSError as error:
        raise LabError(f"Cannot move the earlier files to {shelf}: {error.strerror}.") from None
    announce(f"The earlier files are kept in {shelf}.")
