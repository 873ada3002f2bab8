"""Where compiled code is kept, for all clones. What is cut, missing or unwritable is made again."""

import hashlib
import os
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import platformdirs

from minogram.jit.pieces import KernelError
from minogram.jit.threads import undisturbed

CHECKS_BOUNDS = os.environ.get("NUMBA_BOUNDSCHECK", "0") not in ("", "0")

_CHECK_SIZE = hashlib.sha256().digest_size


def folder() -> Path:
    home = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("minogram", False)
    return Path(home)


@cache
def toolchain() -> tuple[object, ...]:
    """All that a piece's bitcode depends on, besides the piece."""
    try:
        versions = [metadata.version(name) for name in ("numba", "llvmlite", "ziglang")]
    except metadata.PackageNotFoundError as error:
        raise KernelError(
            f"Building kernels from source needs {error.name}. In the clone, use ./run, "
            "or `pip install -e .`"
        ) from None
    return versions, CHECKS_BOUNDS, Path(__file__).with_name("translate.py").read_bytes()


def path_of(*made_from: object) -> Path:
    digest = hashlib.sha256(repr(made_from).encode()).hexdigest()
    return folder().absolute() / "kernels" / digest[:32]


def kept(path: Path, make: Callable[[], bytes]) -> bytes:
    """Of all the threads and processes that want it at once, one makes it and the rest wait."""
    if data := _read(path):
        return data
    with undisturbed():
        from filelock import FileLock  # late, as it is slow to import and seldom needed

    with ExitStack() as held:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path.with_suffix(".lock")))
        if not (data := _read(path)):
            data = make()
            with suppress(OSError):
                write(path, _check(path, data) + data)
    return data


def write(path: Path, data: bytes) -> None:
    draft = path.with_suffix(f".{secrets.token_hex(8)}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    check, data = stored[:_CHECK_SIZE], stored[_CHECK_SIZE:]
    return data if check == _check(path, data) else None


def _check(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()
