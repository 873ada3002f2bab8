"""Turn entries into functions that Python can call. Each is looked up in a library by its digest.

A wheel carries the library, and a browser is given one. A clone has none, and builds what it needs.
"""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path

from minogram.jit.calls import compiled_caller, plain_caller
from minogram.jit.pieces import ENTRIES, Function, KernelError, symbol_of
from minogram.jit.threads import undisturbed

BUILT = Path(__file__).with_name("built")  # only a wheel has this folder

_IS_PLAIN = os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0")
_attached = list(BUILT.glob("native.*"))


def attach(library: str | Path) -> None:
    """In Pyodide, say where the kernels' WebAssembly is. The first call of an entry links it."""
    _attached[:] = [Path(library)]
    for entry in ENTRIES:  # so that a snapshot of the memory holds their digests
        symbol_of(entry)


def caller(entry: Function, *first: object) -> Function:
    if _IS_PLAIN:
        return plain_caller(entry, *first)
    return compiled_caller(entry, _code(entry), *first)


@cache
def _code(entry: Function) -> Function:
    library = opened(_attached[0] if _attached else _built(entry))
    try:
        return library[symbol_of(entry) + suffix_in(library)]
    except AttributeError:
        raise stale(entry) from None


def suffix_in(library: ctypes.CDLL) -> str:
    """On x86-64 a library has its code at several levels, and knows which this processor runs."""
    level = library.x86_level() if hasattr(library, "x86_level") else 1
    return f"__v{level}" if level > 1 else ""


def stale(entry: Function) -> KernelError:
    return KernelError(
        f"The installed kernels were not built from this source of {entry.__module__}. "
        "Install Minogram again. To edit a kernel, work in a clone."
    )


@cache
def opened(path: Path) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise KernelError(f"The kernels could not be loaded: {error}") from None


def _built(entry: Function) -> Path:
    with undisturbed():
        from minogram.jit import building

    return building.library_file([entry], quiet=not (sys.stderr and sys.stderr.isatty()))
