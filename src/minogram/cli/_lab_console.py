"""What a lab command shows and asks while it works. All of it goes to standard error."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.prompt import Confirm

from minogram.cli._stderr import announce
from minogram.rules import MinogramError

if TYPE_CHECKING:
    from minogram.lab.study import Listener

_INTERRUPTED = 130
_GRACE_SECONDS = 0.5


@contextmanager
def printing_to_stderr() -> Iterator[None]:
    """Keep what an agent prints, or a program that it starts, out of the command's output."""
    sys.stdout.flush()
    output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(output, 1)
        os.close(output)


def confirm(question: str, refusal: str) -> None:
    """Raises MinogramError unless the answer is yes."""
    with suppress(EOFError, RuntimeError):  # there is nobody to answer
        if Confirm.ask(question, console=Console(stderr=True), default=False):
            return
    raise MinogramError(refusal)


@contextmanager
def listening(folder: Path | None, resume: bool | None) -> Iterator["Listener"]:
    """A progress bar, and the question of whether to resume, unless `resume` answers it."""
    from minogram.lab.study import Listener

    console = Console(stderr=True)
    done = "{task.completed:,.0f} of {task.total:,.0f} games"
    columns = BarColumn(), TaskProgressColumn(), done, TimeRemainingColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)

    def progress(done: int, total: int) -> None:
        if not bar.task_ids:
            bar.add_task("", total=total, completed=done)
            bar.start()
        bar.update(bar.task_ids[0], completed=done)

    def resumes(doubt: str) -> bool:
        if resume is None and not (console.is_terminal and sys.stdin and sys.stdin.isatty()):
            raise MinogramError(f"{doubt} Add --resume if it has not, or --restart.")
        announce(doubt)
        try:
            return resume or Confirm.ask("Keep its games so far?", console=console)
        except EOFError:
            raise KeyboardInterrupt from None

    others = set(threading.enumerate())
    try:
        with printing_to_stderr():
            try:
                yield Listener(announce, progress, resumes=resumes, restart=resume is False)
            finally:
                if bar.live.is_started:
                    bar.stop()
    except KeyboardInterrupt:
        announce("Stopped. The same command resumes it." if folder else "Stopped.")
        if not _threads_end(others):  # an exit would wait, and nothing interrupts a compiled game
            os._exit(_INTERRUPTED)
        raise
    if folder:
        announce(f"The results are in {folder}.")


def _threads_end(but: set[threading.Thread]) -> bool:
    deadline = time.monotonic() + _GRACE_SECONDS
    threads = [each for each in threading.enumerate() if not each.daemon and each not in but]
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
    return not any(thread.is_alive() for thread in threads)
