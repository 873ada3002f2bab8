"""The kernels as one WebAssembly module, which Pyodide links into its own memory.

It is made from the same bitcode as the machine code. In Pyodide, `jit.attach` names the file.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from llvmlite import binding as llvm

from minogram.jit import cache, compiling
from minogram.jit.functions import Announce, entries_of
from minogram.jit.native import object_code
from minogram.jit.pieces import KernelError, Piece, pieces_of

FILE_NAME = "kernels.wasm"

_PARTS = ("solver", "fair", "agents")
_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"  # Safari 16.4
_LINKING = (
    "-shared",
    "--experimental-pic",
    "--import-memory",
    "--strip-all",
    "-Bsymbolic",
    "--unresolved-symbols=import-dynamic",
)
_NO_LINKER = (
    "Building for the browser needs the linker wasm-ld. Install Minogram with its `site` extra, as "
    'in `pip install ".[site]"`, or install LLVM\'s lld.'
)


def build(announce: Announce | None = None) -> bytes:
    """The module's bytes. Raises KernelError without a linker."""
    entries = [entry for part in _PARTS for entry in entries_of(part)]
    tools = compiling.toolchain()
    names = {piece: _name("wasm.o", tools, piece.digest) for piece in pieces_of(entries)}
    whole = _name("wasm", *sorted(names.values()))
    if module := cache.read(whole):
        return module
    linker = _linker()
    (announce or str)("Compiling the engine for the browser. This takes a minute or two, once.")
    objects = []
    for piece, bitcode in compiling.compiled(list(names), "bc", tools, str).items():
        if not (code := cache.read(names[piece])):
            cache.write(names[piece], code := _object(bitcode))
        objects.append((piece.symbol, code))
    exported = [Piece(entry, is_adapter=True).symbol for entry in entries]
    cache.write(whole, module := _linked(linker, sorted(objects), exported))
    return module


def _name(suffix: str, *made_from: str) -> str:
    digest = hashlib.sha256(repr(made_from).encode() + Path(__file__).read_bytes())
    return f"{digest.hexdigest()[:32]}.{suffix}"


def _linker() -> list[str]:
    if find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "wasm-ld"]
    if found := shutil.which("wasm-ld"):
        return [found]
    raise KernelError(_NO_LINKER)


def _object(bitcode: bytes) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module = llvm.parse_bitcode(bitcode)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return object_code(module, machine)


def _linked(linker: list[str], objects: list[tuple[str, bytes]], exported: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for at, (_, code) in enumerate(objects):
            Path(folder, f"{at}.o").write_bytes(code)
        command = [*linker, *_LINKING, *(f"--export={symbol}" for symbol in exported)]
        command += [*(f"{at}.o" for at in range(len(objects))), "-o", FILE_NAME]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise KernelError(f"The linker wasm-ld failed: {done.stderr.strip()}")
        return Path(folder, FILE_NAME).read_bytes()
