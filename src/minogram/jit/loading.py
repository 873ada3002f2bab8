"""Turn entries into functions that Python can call.

On a machine, `translate` compiles each piece in a child process, `cache` keeps the result, and
`native` loads it. In a browser, the entries are in the module that `wasm.build` made.
"""

import ctypes
import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from minogram.jit.calls import compiled_caller, plain_caller
from minogram.jit.pieces import Function, Piece, pieces_of
from minogram.jit.threads import undisturbed

LOADED: dict[Function, Callable[..., Function]] = {}  # each makes a caller, given first arguments

_IS_PLAIN = os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0")
_attached: list[str] = []


def attach(module: str | Path) -> None:
    """In Pyodide, say where the kernels' WebAssembly is. The first call of an entry links it."""
    _attached[:] = [str(module)]


def load(entries: list[Function], before_compiling: Callable[[], object] = str) -> None:
    if all(function in LOADED for function in entries):
        return
    if _IS_PLAIN:
        LOADED.update({function: partial(plain_caller, function) for function in entries})
    elif _attached:
        for function in entries:
            code = _library()[Piece(function, is_adapter=True).symbol]
            LOADED[function] = partial(compiled_caller, function, code)
    else:
        with undisturbed():
            from minogram.jit import compiling, native  # a browser has no LLVM

            toolchain = compiling.toolchain()
        objects = compiling.compiled(pieces_of(entries), "o", toolchain, before_compiling)
        with undisturbed():
            for function in set(entries) - LOADED.keys():
                LOADED[function] = partial(
                    compiled_caller, function, native.link(function, objects)
                )


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(_attached[0])
