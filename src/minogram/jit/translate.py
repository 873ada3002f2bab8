"""The child process that compiles. Only this file uses Numba and LLVM.

Numba turns a piece into bitcode that suits any target, and LLVM turns that into a target's object
code. Each pickled order gets a pickled answer: the code, or what went wrong.
"""

import functools
import os
import pickle
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count
from types import CodeType, FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, type_callable

from minogram.jit import bits
from minogram.jit.arrays import dtype_of
from minogram.jit.pieces import INLINED, KERNELS, Function, KernelError, Piece, source_of
from minogram.jit.signatures import Array, Group, leaves, signature_of
from minogram.jit.targets import C_LIBRARY, Processor

# Without these Numba would count references, and add wrappers that need its own runtime.
_SETTINGS = {
    "error_model": "numpy",
    "_nrt": False,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
_SIMPLE_TYPES = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    bytes: types.uint8[::1],
    None: types.none,
}
_ZERO_IS_DEFINED = ir.IntType(1)(0)


def _unary(emit: Callable[..., Any]) -> Any:
    def typed(_: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, words: emit(builder, *words)

    return intrinsic(typed)


def _binary(instruction: str) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda _c, builder, _s, words: getattr(builder, instruction)(*words)

    return intrinsic(typed)


@functools.cache
def _at_address(form: Any) -> Any:
    """A function from an address and a length to the record or the flat array that lies there."""
    kind = _numba_type(form)

    def emit(context: Any, builder: Any, _: Any, words: Any) -> Any:
        address, length = words
        if isinstance(kind, types.Record):
            return builder.inttoptr(address, context.get_value_type(kind))
        array = cgutils.create_struct_proxy(kind)(context, builder)
        array.data = builder.inttoptr(address, array.data.type)
        array.nitems = length
        array.itemsize = length.type(1 if form is bytes else dtype_of(form.element).itemsize)
        array.shape = cgutils.pack_array(builder, [length])
        array.strides = cgutils.pack_array(builder, [array.itemsize])
        return array._getvalue()

    return intrinsic(lambda _, address, length: (kind(types.int64, types.int64), emit))


_COMPILED_FORMS: dict[Function, Any] = {
    bits.unsigned: np.uint64,
    bits.wide: np.int64,
    bits.count_bits: _unary(lambda b, word: b.ctpop(word)),
    bits.lowest_bit: _unary(lambda b, word: b.cttz(word, _ZERO_IS_DEFINED)),
    bits.bit_length: _unary(lambda b, word: b.sub(word.type(64), b.ctlz(word, _ZERO_IS_DEFINED))),
    bits.wrapping_add: _binary("add"),
    bits.wrapping_times: _binary("mul"),
    bits.shift_right: _binary("lshr"),
    bits.remainder: _binary("urem"),
}


def bitcode(module_name: str, name: str, is_adapter: bool, digest: str) -> bytes:
    piece = Piece(KERNELS[getattr(import_module(module_name), name)], is_adapter)
    if piece.digest != digest:
        raise KernelError("Its source has changed since this program began. Start it again.")
    if is_adapter:
        function, signature = _adapter(piece.function), types.none(types.CPointer(types.int64))
    else:
        function, signature = _for_numba(piece.function), _signature(piece.function)
    dispatcher = numba.njit(signature, **_SETTINGS)(function)
    module = _standing_alone(dispatcher.inspect_llvm(signature.args), piece.symbol)
    return bytes(module.as_bitcode())


def object_code(code: bytes, processor: Processor, names: dict[str, str]) -> bytes:
    """`names` gives the kernels in the bitcode their names in the library."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(processor.triple).create_target_machine(
        processor.name, processor.features, opt=3, reloc="pic", codemodel="default"
    )
    module = llvm.parse_bitcode(code)
    module.triple, module.data_layout = processor.triple, str(machine.target_data)
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = True
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    for called in module.functions:
        if called.name in names:
            called.name = names[called.name]
        elif called.is_declaration and called.name not in C_LIBRARY and called.name[:5] != "llvm.":
            raise KernelError(f"It needs {called.name}, which kernels do not have.")
    return bytes(machine.emit_object(module))


def _standing_alone(text: str, symbol: str) -> Any:
    """The module with its function named `symbol`, all else private, and C's own mathematics."""
    text = re.sub(r"@numba_(frexp|ldexp)\b", r"@\1", text)
    text = re.sub(rf"(?m)^declare .*@{symbol}\(.*$", "", text)  # it is there if it calls itself
    (name,) = re.findall(r"(?m)^define (?!linkonce|internal|weak)[^@]*(@[^(]+)\(", text)
    module = llvm.parse_assembly(re.sub(rf"{re.escape(name)}(?![\w.])", f"@{symbol}", text))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != symbol:
            value.linkage = "internal"
    return module


def _for_numba(function: Any) -> Any:
    """A copy of the function that sees the compiled form of each thing that it names."""
    scope, code = dict(function.__globals__), _codes(function.__module__)[function.__name__]
    for name in scope.keys() & code.co_names:
        named = scope[name]
        if isinstance(named, bits.Constants):
            scope[name] = np.array(named, np.int64)
        elif isinstance(named, FunctionType):
            scope[name] = _COMPILED_FORMS.get(named) or _declared(KERNELS.get(named, named))
    return FunctionType(code, scope, function.__name__)


@functools.cache
def _codes(module: str) -> dict[str, CodeType]:
    """From the very text of the digest: a .pyc file misses an edit made within the same second."""
    whole = compile(source_of(module), f"{module.replace('.', '/')}.py", "exec")
    return {code.co_name: code for code in whole.co_consts if isinstance(code, CodeType)}


@functools.cache
def _declared(function: Function) -> Function:
    """Teach Numba how to call a kernel or an inline function."""
    if function in KERNELS:
        llvm.add_symbol(Piece(function).symbol, 1)  # Numba links its own copy, which never runs
        typer, emit = _kernel_signature, _emit_kernel_call
    elif function in INLINED:
        typer, emit = _inline_signature, _emit_inline_call
    else:
        return function
    type_callable(function)(
        lambda _: functools.wraps(function)(lambda *kinds: typer(function, kinds))
    )
    lower_builtin(function, types.VarArg(types.Any))(functools.partial(emit, function))
    return function


def _kernel_signature(function: Function, kinds: tuple[Any, ...]) -> Any:
    return _signature(function)


def _emit_kernel_call(
    function: Function, context: Any, builder: Any, signature: Any, values: Any
) -> Any:
    convention, symbol = context.call_conv, Piece(function).symbol
    result, parameters = signature.return_type, signature.args
    callee = builder.module.globals.get(symbol) or ir.Function(
        builder.module, convention.get_function_type(result, parameters), symbol
    )
    status, value = convention.call_function(builder, callee, result, parameters, values)
    with builder.if_then(status.is_error, likely=False):
        convention.return_status_propagate(builder, status)
    return value


@functools.cache
def _inline_dispatcher(function: Function) -> Any:
    return numba.njit(_for_numba(function), forceinline=True, **_SETTINGS)


def _inline_signature(function: Function, kinds: tuple[Any, ...]) -> Any:
    """Every integer is taken as 64 bits, or there would be a copy for each width and constant."""
    kinds = tuple(types.int64 if isinstance(k, types.Integer | types.Boolean) else k for k in kinds)
    dispatcher = _inline_dispatcher(function)
    dispatcher.compile(kinds)
    return next(found for found in dispatcher.nopython_signatures if found.args == kinds)


def _emit_inline_call(
    function: Function, context: Any, builder: Any, signature: Any, values: Any
) -> Any:
    callee = numba.typeof(_inline_dispatcher(function))
    return context.get_function(callee, signature)(builder, values)


@functools.cache
def _signature(function: Function) -> Any:
    parameters, result = signature_of(function)
    return _numba_type(result)(*map(_numba_type, parameters.parts))


def _numba_type(form: Any) -> Any:
    if isinstance(form, Group):
        return types.BaseTuple.from_types([_numba_type(part) for part in form.parts], form.named)
    if isinstance(form, Array):
        return numba.from_dtype(dtype_of(form.element))[::1]
    return _SIMPLE_TYPES[form] if form in _SIMPLE_TYPES else numba.from_dtype(dtype_of(form))


def _adapter(entry: Function) -> Any:
    """The compiled side of `calls`: it unpacks the words, calls the entry and packs its results."""
    parameters, result = signature_of(entry)
    scope = {"entry": _declared(entry), "np": np}
    words = (f"words[{at}]" for at in count(1))
    arguments = ", ".join(_unpacked(form, words, scope) for form in parameters.parts)
    lines = ["def adapter(words):", f"result = entry({arguments})"]
    for at, (form, value) in enumerate(leaves(result, "result"), 1):
        word = f"np.float64({value}).view(np.int64)" if form is float else value
        lines.append(f"words[{at}] = {word}")
    exec("\n    ".join(lines), scope)
    return scope["adapter"]


def _unpacked(form: Any, words: Iterator[str], scope: dict[str, Any]) -> str:
    def named(value: object) -> str:
        scope[name := f"value{len(scope)}"] = value
        return name

    if isinstance(form, Group):
        parts = "".join(f"{_unpacked(part, words, scope)}, " for part in form.parts)
        return f"{named(form.named) if form.named else ''}({parts})"
    if form is bytes or isinstance(form, Array):
        return f"{named(_at_address(form))}({next(words)}, {next(words)})"
    if form is float:
        return f"np.int64({next(words)}).view(np.float64)"
    if form in (int, bool):
        return next(words) + (" != 0" if form is bool else "")
    return f"{named(_at_address(form))}({next(words)}, 1)"


def _answer(step: str, *arguments: Any) -> object:
    try:
        return globals()[step](*arguments)
    except Exception as error:
        return "".join(traceback.format_exception_only(error))


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # what an imported module prints must not get among the answers
        while True:
            pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
