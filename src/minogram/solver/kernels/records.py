"""The records that kernels work on, declared as annotated classes.

Kernels allocate nothing. Python hands them records, and a record passes between kernels as one
pointer with no reference counting. A record has room for the largest board, but the system maps
only the pages that are touched. With NUMBA_DISABLE_JIT=1, records are plain objects.
"""

from collections import defaultdict
from functools import partial
from types import SimpleNamespace
from typing import Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints, overload

import numba
import numpy as np
from numba import types

COMPILED = not numba.config.DISABLE_JIT

_Record = TypeVar("_Record")
_Item = TypeVar("_Item", covariant=True)
_Index = int | np.uint64 | tuple[int, ...]


class Ints(Protocol):
    @overload
    def __getitem__(self, at: _Index, /) -> int: ...
    @overload
    def __getitem__(self, at: slice, /) -> "Ints": ...
    def __setitem__(self, at: _Index, value: int, /) -> None: ...


class Floats(Protocol):
    def __getitem__(self, at: _Index, /) -> float: ...
    def __setitem__(self, at: _Index, value: float, /) -> None: ...


class Records(Protocol[_Item]):
    def __getitem__(self, at: int, /) -> _Item: ...


def allocate(kind: type[_Record], count: int = 1) -> Records[_Record]:
    """Zeroed records. An array field is declared as `Annotated[Ints, dtype, *shape]`."""
    if COMPILED:
        return cast(Records[_Record], np.zeros(count, _dtype(kind)))
    return cast(Records[_Record], defaultdict(partial(_plain_record, _dtype(kind))))


def one(kind: type[_Record]) -> _Record:
    return allocate(kind)[0]


def field(record: Any, name: str) -> Any:
    """A record's field, as Python reads it."""
    return record[name] if COMPILED else getattr(record, name)


_SIMPLE_TYPES = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    bytes: numba.typeof(b""),
    type(None): types.none,
    Ints: types.int64[::1],
    Floats: types.float64[::1],
}


def numba_type(hint: Any) -> Any:
    """The compiled type of a kernel's parameter or result."""
    if hint in _SIMPLE_TYPES:
        return _SIMPLE_TYPES[hint]
    if get_origin(hint) is Records:
        return numba_type(get_args(hint)[0])[::1]
    if get_origin(hint) is tuple:
        return types.BaseTuple.from_types([numba_type(part) for part in get_args(hint)])
    if issubclass(hint, tuple):
        parts = [numba_type(part) for part in get_type_hints(hint).values()]
        return types.BaseTuple.from_types(parts, hint)
    return numba.from_dtype(_dtype(hint))


_DTYPES: dict[type, np.dtype[Any]] = {}


def _dtype(kind: type) -> np.dtype[Any]:
    if kind not in _DTYPES:
        fields: list[Any] = []
        for name, hint in get_type_hints(kind, include_extras=True).items():
            plain = (np.float64 if hint is float else np.int64,)
            element, *shape = getattr(hint, "__metadata__", plain)
            fields.append((name, element, tuple(shape)))
        _DTYPES[kind] = np.dtype(fields, align=True)
    return _DTYPES[kind]


def _plain_record(dtype: np.dtype[Any]) -> SimpleNamespace:
    """Integers are held wide: Numba widens them before any arithmetic, and NumPy does not."""
    record = SimpleNamespace()
    for name in dtype.names or ():
        kind = dtype[name]
        wide = np.int64 if kind.base.kind == "i" else kind.base
        setattr(record, name, np.zeros(kind.shape, wide) if kind.shape else 0)
    return record
