"""The platforms that kernels are built for, and how Zig's tools link a library for each.

Kernels need only a few functions of the C library, which Python has loaded already. So no C runtime
is built or linked in, and a library asks for no version of one.
"""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from minogram.jit.pieces import KernelError

C_LIBRARY = (
    *("exp", "exp2", "frexp", "ldexp", "lgamma", "log", "log2", "pow", "sqrt"),
    *("ceil", "floor", "rint", "trunc", "memcmp", "memcpy", "memmove", "memset"),
)

_WASM_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
# The bits are those of each level's instructions, and of the system's saving of their registers.
_PROBE = """
#include <cpuid.h>
int _fltused;  /* Windows' linker asks for it */
int x86_level(void) {
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || ~c & 0x3cd83201) return 1;
    if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || ~c & 0x21) return 1;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || ~b & 0x128 || ~saved & 0x6) return 1;
    return ~b & 0xd0030000 || ~saved & 0xe0 ? 3 : 4;
}
"""


class Processor(NamedTuple):
    """In LLVM's words. `suffix` ends the names of its code."""

    triple: str
    name: str = "generic"
    features: str = ""
    suffix: str = ""


class Target(NamedTuple):
    system: str  # as `sys.platform` names it
    machine: str

    @property
    def file_name(self) -> str:
        others = {"emscripten": "kernels.wasm", "win32": "native.dll", "darwin": "native.dylib"}
        return others.get(self.system, "native.so")

    @property
    def processors(self) -> list[Processor]:
        """The first is the oldest that the platform has, so its code runs on them all."""
        if self == BROWSER:
            return [Processor("wasm32-unknown-emscripten", features=_WASM_FEATURES)]  # Safari 16.4
        systems = {"win32": "pc-windows-msvc", "darwin": "apple-macosx11.0"}
        triple = f"{self.machine}-{systems.get(self.system, 'unknown-linux-gnu')}"
        if self.machine == "x86_64":
            newer = [Processor(triple, f"x86-64-v{n}", suffix=f"__v{n}") for n in (3, 4)]
            return [Processor(triple, "x86-64"), *newer]
        return [Processor(triple, "apple-m1" if self.system == "darwin" else "generic")]


BROWSER = Target("emscripten", "wasm32")


def host() -> Target:
    """This Python's platform, which under emulation is not the computer's."""
    machine = sysconfig.get_platform()[4:] if sys.platform == "win32" else platform.machine()
    return Target(sys.platform, {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine))


def linked(target: Target, objects: list[bytes], exported: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{at}.o" for at in range(len(objects))]
        for name, code in zip(files, objects, strict=True):
            Path(folder, name).write_bytes(code)
        system = {"win32": "windows-gnu", "darwin": "macos.11.0"}.get(target.system, "linux-musl")
        for_target = "-target", f"{target.machine}-{system}"
        if target.machine == "x86_64":
            Path(folder, "probe.c").write_text(_PROBE)
            _zig(folder, "cc", *for_target, "-nostdlib", "-O2", "-g0", "-fPIC", "-c", "probe.c",
                 "-o", "probe.o")  # fmt: skip
            files, exported = [*files, "probe.o"], [*exported, "x86_level"]
        out = target.file_name
        if target == BROWSER:
            flags = "--experimental-pic --import-memory --unresolved-symbols=import-dynamic"
            files += [*flags.split(), *(f"--export={name}" for name in exported)]
            _zig(folder, "wasm-ld", "-shared", "-Bsymbolic", "--strip-all", *files, "-o", out)
        elif target.system == "win32":
            files += [*_imports(folder, target), *(f"/export:{name}" for name in exported)]
            _zig(folder, "lld-link", "/dll", "/noentry", "/brepro", *files, f"/out:{out}")
        elif target.system == "darwin":
            flags = "-dynamic -lc -fno-compiler-rt -fstrip -OReleaseFast"
            _zig(folder, "build-lib", *for_target, *flags.split(), *files, f"-femit-bin={out}")
        else:
            _zig(folder, "ld.lld", "-shared", "-Bsymbolic", "--strip-all", *files, "-o", out)
        return Path(folder, out).read_bytes()


def _imports(folder: str, target: Target) -> list[str]:
    """Windows wants to be told which of its libraries has each function."""
    machine = "i386:x86-64" if target.machine == "x86_64" else "arm64"
    for name, functions in ("ucrtbase", C_LIBRARY), ("ntdll", ["__chkstk"]):
        listing = "\n".join([f"LIBRARY {name}.dll", "EXPORTS", *functions])
        Path(folder, f"{name}.def").write_text(listing)
        _zig(folder, "dlltool", "-m", machine, "-d", f"{name}.def", "-l", f"{name}.lib")
    return ["ucrtbase.lib", "ntdll.lib"]


def _zig(folder: str, *arguments: str) -> None:
    spec = find_spec("ziglang")
    assert spec and spec.origin
    done = subprocess.run(
        [Path(spec.origin).with_name("zig"), *arguments],
        cwd=folder,
        env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": folder, "ZIG_LOCAL_CACHE_DIR": folder},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise KernelError(f"The kernels could not be linked: {done.stdout}{done.stderr}".strip())
