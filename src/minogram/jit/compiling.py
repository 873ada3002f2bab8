"""Get pieces' object code from the cache, and have a child process on each core make the rest.

Numba runs only in those children. So it costs this process no memory and never holds its GIL, and a
program's own use of Numba and ours cannot disturb each other.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import get_ident

from minogram.jit import cache as store
from minogram.jit.pieces import KernelError, Piece, pieces_of, symbol_of
from minogram.jit.targets import Processor

Progress = Callable[[int, int], object]  # is told how many pieces are done, and of how many

_MOST_CHILDREN = 16  # each takes 200 MB, and seconds to start


def compiled(
    pieces: list[Piece], processors: list[Processor], progress: Progress | None
) -> list[bytes]:
    children = _Children()

    def objects(piece: Piece) -> list[bytes]:
        return [_object(piece, processor, children) for processor in processors]

    found: list[bytes] = []
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    pool = ThreadPoolExecutor(min(cores, _MOST_CHILDREN))
    try:
        for done, codes in enumerate(pool.map(objects, pieces), 1):
            found += codes
            if progress and children.started:
                progress(done, len(pieces))
    finally:
        children.stop(pool)
    return found


def _object(piece: Piece, processor: Processor, children: "_Children") -> bytes:
    function, digest = piece.function, piece.digest
    own = symbol_of(function) if piece.is_adapter else piece.symbol

    def bitcode() -> bytes:
        order = "bitcode", piece.module, function.__name__, piece.is_adapter, digest
        return children.ask(piece, *order)

    def object_code() -> bytes:
        code = store.kept(store.path_of(store.toolchain(), digest), bitcode)
        names = {each.symbol: each.symbol + processor.suffix for each in pieces_of(function)}
        names[piece.symbol] = own + processor.suffix
        return children.ask(piece, "object_code", code, processor, names)

    return store.kept(store.path_of(store.toolchain(), digest, processor, own), object_code)


class _Children:
    """Each thread has its own, from when it first needs one."""

    def __init__(self) -> None:
        self.started: dict[int, subprocess.Popen[bytes]] = {}
        self._is_stopped = False

    def ask(self, piece: Piece, *order: object) -> bytes:
        child = self.started.get(get_ident()) or self.started.setdefault(get_ident(), _start())
        assert child.stdin and child.stdout
        if self._is_stopped:
            child.kill()
        try:
            child.stdin.write(pickle.dumps(order))
            child.stdin.flush()
            answer: bytes | str = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = f"the compiler stopped, with status {child.wait()}."
        if isinstance(answer, str):
            raise KernelError(f"{piece.function.__name__} was not compiled: {answer}")
        return answer

    def stop(self, pool: ThreadPoolExecutor) -> None:
        self._is_stopped = True
        for child in list(self.started.values()):
            child.kill()
        pool.shutdown(cancel_futures=True)
        for child in self.started.values():
            with suppress(OSError), child:  # closes its pipes, and waits for it
                pass


def _start() -> "subprocess.Popen[bytes]":
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings |= {
        "NUMBA_OPT": "0",  # the bitcode must suit any target, so it is optimised later
        "NUMBA_BOUNDSCHECK": str(int(store.CHECKS_BOUNDS)),
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONOPTIMIZE": "",
        "PYTHONPATH": os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path),
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "minogram.jit.translate"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=settings,
        start_new_session=True,  # Ctrl-C is for this process to deal with
    )
