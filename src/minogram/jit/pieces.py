"""The pieces that are compiled one by one, and the digest that tells whether one has changed.

It covers all that a piece's code depends on: its source, the constants that it names, the layouts
of its records, what it inlines, and the signatures of the kernels that it calls. It is the same on
every Python and every system, so that one wheel serves them all.
"""

import ctypes
import hashlib
import linecache
import re
import sys
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NamedTuple

from minogram.jit.records import fields_of, is_number
from minogram.jit.signatures import NUMBERS, Array, Group, signature_of

Function = Callable[..., Any]

KERNELS: dict[Function, Function] = {}  # from what a decorator gave to what it was given
INLINED: set[Function] = set()
ENTRIES: list[Function] = []

_STRING_OR_COMMENT = re.compile(r'''("""(?s:.*?)"""|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|#.*''')
_DEFINITION = re.compile(r"(?m)^def (\w+).*(?:\n+[^\w@\n].*)*")
_DOTTED_NAME = re.compile(r"(?<![\w.])[^\W\d][\w.]*")


class KernelError(RuntimeError):
    """A kernel could not be compiled or loaded."""


class Piece(NamedTuple):
    """A kernel, or else the adapter that unpacks an entry's arguments and calls it."""

    function: Function
    is_adapter: bool = False

    @property
    def module(self) -> str:
        """Its name for an import, which differs from `__module__` under `python -m`."""
        spec = self.function.__globals__.get("__spec__")
        if spec is None:
            raise KernelError("A kernel must be in a module that can be imported.")
        return str(spec.name)

    @property
    def symbol(self) -> str:
        name = f"{self.module}.{self.function.__name__}".replace(".", "__")
        return f"call__{name}" if self.is_adapter else name

    @property
    def digest(self) -> str:
        body = "" if self.is_adapter else _study(self.function).text
        return _digest(self.symbol, _header(self.function), body)


class _Study(NamedTuple):
    text: str
    callees: list[Function]


def pieces_of(entry: Function) -> list[Piece]:
    """All that the entry needs, each once."""
    found = [entry]
    for function in found:
        found += [callee for callee in _study(function).callees if callee not in found]
    return [*map(Piece, found), Piece(entry, is_adapter=True)]


@cache
def symbol_of(entry: Function) -> str:
    """An entry's name in a library. It changes with all that it runs, so no stale code is found."""
    digest = _digest(*(piece.digest for piece in pieces_of(entry)))
    return f"{entry.__name__}__{digest}"


@cache
def _study(function: Function) -> _Study:
    source = _sources(function.__module__).get(function.__name__, "")
    is_whole = all(source.count(a) == source.count(b) for a, b in ("()", "[]"))
    if not source or not is_whole or source.endswith("\\"):
        raise KernelError(f"{function.__name__} must be at the top level, with its body indented.")
    texts, callees = [source], []
    for name in sorted(set(_DOTTED_NAME.findall(source))):
        named = _looked_up(name, function)
        if named is None or named is function:
            continue
        if not isinstance(named, FunctionType):
            texts.append(f"{name}={_value_text(named)}")
        elif named in KERNELS:
            callees.append(KERNELS[named])
            texts.append(f"{name}={Piece(KERNELS[named]).symbol}{_header(KERNELS[named])}")
        elif named in INLINED:
            callees += _study(named).callees
            texts.append(f"{name}={_study(named).text}")
        else:
            texts.append(f"{name}={named.__name__}")
    return _Study(_digest(*texts), list(dict.fromkeys(callees)))


@cache
def source_of(module: str) -> str:
    """It is first asked for on import, since an update may replace it under a running server."""
    scope = vars(sys.modules[module])
    return "".join(linecache.getlines(scope.get("__file__", ""), scope))


@cache
def _sources(module: str) -> dict[str, str]:
    """Each function's text, with no comments and a digest for each string. Parsing is too slow."""
    source = source_of(module)
    bare = _STRING_OR_COMMENT.sub(lambda found: f"0{_digest(found[1])}" if found[1] else "", source)
    return {found[1]: found[0].rstrip() for found in _DEFINITION.finditer(bare)}


def _looked_up(dotted: str, function: Function) -> object:
    first, *attributes = dotted.split(".")
    named = None if first in function.__code__.co_varnames else function.__globals__.get(first)
    for attribute in attributes:
        if isinstance(named, ModuleType | type):
            named = getattr(named, attribute, None)
    return named


def _value_text(value: Any) -> str:
    if isinstance(value, Enum):
        return _value_text(value.value)
    if hasattr(value, "dtype") and not isinstance(value, type):  # NumPy's tables and numbers
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    if isinstance(value, tuple):
        parts = [_value_text(part) for part in value]
        return f"{type(value).__name__}{getattr(value, '_fields', '')}{parts}"
    if isinstance(value, int | float | str | bytes):
        return repr(value)
    if isinstance(value, type):
        return _form_text(value) if is_number(value) else str(getattr(value, "_fields", ""))
    return value.__name__ if isinstance(value, BuiltinFunctionType) else ""


def _digest(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:32]


def _header(function: Function) -> str:
    return " -> ".join(map(_form_text, signature_of(function)))


@cache
def _form_text(form: Any) -> str:
    if isinstance(form, Group):
        return f"{getattr(form.named, '_fields', '')}{[_form_text(part) for part in form.parts]}"
    if isinstance(form, Array):
        return f"[{_form_text(form.element)}]"
    if form in (*NUMBERS, bytes, None):
        return str(form)
    if is_number(form):  # a C number's name differs between systems
        return f"{ctypes.sizeof(form)}:{form(-1).value}"
    fields = [(name, _form_text(element), shape) for name, element, shape in fields_of(form)]
    return _digest(repr(fields))
