"""Operations on 64-bit words. Each is one instruction when compiled, and has a Python twin."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from minogram.solver.kernels.records import COMPILED

_WORD = 2**64
_ZERO_IS_DEFINED = ir.IntType(1)(0)


def signed(value: int) -> int:
    """The signed word with the low 64 bits of `value`."""
    return (value + _WORD // 2) % _WORD - _WORD // 2


def _unary(twin: Callable[[int], int], emit: Callable[..., Any]) -> Callable[[int], int]:
    def typed(_: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, words: emit(builder, *words)

    return intrinsic(typed) if COMPILED else lambda word: twin(int(word) % _WORD)


def _binary(twin: Callable[[int, int], int], name: str) -> Callable[[int, int], int]:
    def typed(_: Any, left: Any, right: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda _c, builder, _s, words: getattr(builder, name)(*words)

    if COMPILED:
        compiled: Callable[[int, int], int] = intrinsic(typed)
        return compiled
    return lambda left, right: signed(twin(int(left) % _WORD, int(right) % _WORD))


count_bits = _unary(int.bit_count, lambda builder, word: builder.ctpop(word))
lowest_bit = _unary(
    lambda word: (word & -word).bit_length() - 1 if word else 64,
    lambda builder, word: builder.cttz(word, _ZERO_IS_DEFINED),
)
bit_length = _unary(
    int.bit_length,
    lambda builder, word: builder.sub(word.type(64), builder.ctlz(word, _ZERO_IS_DEFINED)),
)

# These treat words as unsigned, and wrap around.
wrapping_add = _binary(lambda left, right: left + right, "add")
wrapping_times = _binary(lambda left, right: left * right, "mul")
shift_right = _binary(lambda left, right: left >> right, "lshr")
remainder = _binary(lambda left, right: left % right, "urem")
