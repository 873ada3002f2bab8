"""How Python calls an entry, on a machine and in a browser alike.

The arguments are packed into 64-bit words from word 1 on: a number as itself, a record as its
address, and an array or bytes as an address and a length. The results come back in the same words.
Word 0 is where Numba's calling convention leaves the address of an exception.
"""

import ctypes
import pickle
import struct
from collections.abc import Callable
from typing import Any

from minogram.jit.records import is_number
from minogram.jit.signatures import NUMBERS, Array, Group, leaves, signature_of

_CODES = {int: "q", float: "d", bool: "q"}
_RESULT_CODES = _CODES | {bool: "?7x"}
_SAMPLE = b"sample"
_BYTES_OFFSET = (ctypes.cast(ctypes.c_char_p(_SAMPLE), ctypes.c_void_p).value or 0) - id(_SAMPLE)


class _Raised(ctypes.Structure):
    _fields_ = (("pickled", ctypes.c_void_p), ("size", ctypes.c_int32))


def compiled_caller(
    function: Callable[..., Any], code: Callable[..., int], *first: Any
) -> Callable[..., Any]:
    """A function with the entry's parameters, written out so that a call has no loop in it.

    Any `first` arguments are the same in every call, and are turned into words once.
    """
    parameters, result = signature_of(function)
    names = [f"a{at}" for at in range(len(parameters.parts))]
    packed = [
        [_packed(*leaf) for leaf in leaves(form, name)]
        for form, name in zip(parameters.parts, names, strict=True)
    ]
    codes = ["".join(code for code, _ in argument) for argument in packed]
    values = ["".join(f"{value}, " for _, value in argument) for argument in packed]
    fixed = struct.Struct("=8x" + "".join(codes[: len(first)]))
    varied = struct.Struct("=" + "".join(codes[len(first) :]))
    unpacker = struct.Struct("=8x" + "".join(_RESULT_CODES[form] for form, _ in leaves(result, "")))
    picked = "" if isinstance(result, Group) else "[0]" if result else " or None"
    words = ctypes.c_char * max(fixed.size + varied.size, unpacker.size)
    scope: dict[str, Any] = dict(zip(names, first, strict=False)) | {
        "start": words(),
        "copy": words.from_buffer_copy,
        "pack_fixed": fixed.pack_into,
        "pack": varied.pack_into,
        "unpack": unpacker.unpack_from,
        "code": code,
        "address": ctypes.addressof,
        "pointer": ctypes.byref,
        "span": _span,
        "raised": _raised,
    }
    source = f"""pack_fixed(start, 0, {"".join(values[: len(first)])})
def call({", ".join(names[len(first) :])}):
    words = copy(start)
    pack(words, {fixed.size}, {"".join(values[len(first) :])})
    at = pointer(words)
    if code(at, at, at) > 0:
        raise raised(words)
    return unpack(words){picked}"""
    exec(source, scope)
    call: Callable[..., Any] = scope["call"]
    return call


def plain_caller(function: Callable[..., Any], *first: Any) -> Callable[..., Any]:
    """The entry as plain Python, handed its arrays flat as the compiled one is."""
    parameters, _ = signature_of(function)
    return lambda *rest: function(*_flattened(parameters, first + rest))


def _packed(form: Any, value: str) -> tuple[str, str]:
    if form in NUMBERS:
        return _CODES[form], value
    if form is bytes:
        length = f"len({value}) if type({value}) is bytes else bytes.__len__({value})"  # or raises
        return "qq", f"id({value}) + {_BYTES_OFFSET}, {length}"
    if not isinstance(form, Array):
        return "q", f"address({value})"
    if is_number(form.element):
        return "qq", f"*span({value}, {ctypes.sizeof(form.element)})"
    return "qq", f"address({value}), len({value})"


def _span(buffer: Any, size: int) -> tuple[int, int]:
    """The address and the length of a writable, contiguous buffer."""
    if isinstance(buffer, ctypes.Array) and ctypes.sizeof(buffer) == size * len(buffer):
        return ctypes.addressof(buffer), len(buffer)
    view = memoryview(buffer)
    if view.itemsize != size:
        raise TypeError(f"The kernel takes items of {size} bytes, not of {view.itemsize}.")
    if not view.nbytes:
        return 0, 0
    return ctypes.addressof(ctypes.c_char.from_buffer(view)), view.nbytes // size


def _raised(words: Any) -> BaseException:
    raised = _Raised.from_address(ctypes.c_void_p.from_buffer(words).value or 0)
    kind, arguments, _ = pickle.loads(ctypes.string_at(raised.pickled, raised.size))
    error: BaseException = kind(*arguments or ())
    return error


def _flattened(form: Any, value: Any) -> Any:
    if isinstance(form, Group):
        parts = [_flattened(*pair) for pair in zip(form.parts, value, strict=True)]
        return form.named(*parts) if form.named else tuple(parts)
    if isinstance(form, Array) and is_number(form.element):
        element: Any = form.element
        return memoryview(value).cast("B").cast(element._type_) if len(value) else ()
    return form(value) if form in NUMBERS else value
