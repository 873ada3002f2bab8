"""The three kinds of compiled function: `entry`, `kernel` and `inline`.

Left to itself, Numba compiles a function again inside everything that calls it, which multiplies
the wait by the depth of the calls. Here a kernel is compiled once, to the types of its annotations,
and its callers reach it through a symbol, as in C. With NUMBA_DISABLE_JIT=1 all are plain Python.

A kernel stands at the top level of its module, and may use numbers, tuples, records, `math`, `bits`
and constants. A constant must be the same on every system, so no float comes from `math`. A kernel
may raise a built-in exception with a constant message, which its entry raises in Python.
"""

import functools
from typing import Any, TypeVar, cast

from minogram.jit import loading
from minogram.jit.pieces import ENTRIES, INLINED, KERNELS, Function, source_of

_Function = TypeVar("_Function", bound=Function)


def entry(function: _Function) -> _Function:
    """A kernel that Python calls, without the GIL.

    An array argument is any writable, contiguous buffer with items of the annotated size, and
    arrives flat. The result is None, a number, or a flat tuple of numbers.
    """
    caller = functools.cache(lambda: bind(function))

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        return caller()(*arguments)

    KERNELS[call] = kernel(function)
    ENTRIES.append(function)
    return cast(_Function, call)


def bind(entry: Function, *first: Any) -> Function:
    """The entry with its first arguments given for good, which makes each call cheaper."""
    return loading.caller(KERNELS[entry], *first)


def kernel(function: _Function) -> _Function:
    """A function that compiled code calls."""
    source_of(function.__module__)
    KERNELS[function] = function
    return function


def inline(function: _Function) -> _Function:
    """A small function that is merged into each caller, with every integer argument as 64 bits."""
    source_of(function.__module__)
    INLINED.add(function)
    return function
