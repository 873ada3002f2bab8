"""Libraries of kernels: a wheel's, with every entry, and a clone's, with one each."""

import re
import sys
from importlib import import_module
from pathlib import Path

from minogram.jit import cache, targets
from minogram.jit.loading import BUILT, opened, stale, suffix_in
from minogram.jit.pieces import ENTRIES, Function, KernelError, pieces_of, symbol_of
from minogram.jit.targets import BROWSER, Target
from minogram.jit.threads import undisturbed

_PACKAGE = Path(__file__).parents[1]
_REPORTS = 10  # of progress, where each takes a line


def entries(target: Target) -> list[Function]:
    """Those of the whole package. A browser has no lab."""
    found = []
    for path in sorted(_PACKAGE.rglob("*.py")):
        parts = path.relative_to(_PACKAGE.parent).with_suffix("").parts
        is_wanted = target != BROWSER or parts[1] != "lab"
        if is_wanted and re.search(rb"(?m)^@(jit\.)?entry\b", path.read_bytes()):
            module = import_module(".".join(parts).removesuffix(".__init__"))
            found += [entry for entry in ENTRIES if entry.__globals__ is vars(module)]
    return found


def library(
    target: Target, chosen: list[Function], only: str | None = None, quiet: bool = False
) -> bytes:
    """With code for each of the target's processors, or `only` for the one with that suffix."""
    processors = [each for each in target.processors if only in (None, each.suffix)]

    def link() -> bytes:
        with undisturbed():
            from minogram.jit import compiling

        pieces = list(dict.fromkeys(piece for entry in chosen for piece in pieces_of(entry)))
        objects = compiling.compiled(pieces, processors, None if quiet else _show_progress)
        names = [symbol_of(entry) + each.suffix for entry in chosen for each in processors]
        return targets.linked(target, objects, names)

    return cache.kept(_path(target, chosen, only), link)


def library_file(chosen: list[Function], quiet: bool = False) -> Path:
    """A library in the cache that suits this very processor."""
    target = targets.host()
    only = suffix_in(opened(library_file([]))) if chosen and target.machine == "x86_64" else ""
    code = library(target, chosen, only, quiet)
    path = _path(target, chosen, only).with_suffix(f".{target.file_name}")
    try:
        if not (path.is_file() and path.read_bytes() == code):
            cache.write(path, code)
    except OSError as error:
        raise KernelError(
            f"Cannot keep the kernels in {path.parent}: {error.strerror}. "
            "NUMBA_CACHE_DIR can name another folder."
        ) from None
    return path


def for_browsers() -> bytes:
    """The WebAssembly module, which a wheel carries too."""
    chosen = entries(BROWSER)
    if not BUILT.is_dir():
        return library(BROWSER, chosen)
    module = (BUILT / BROWSER.file_name).read_bytes()
    for entry in chosen:
        if symbol_of(entry).encode() not in module:
            raise stale(entry)
    return module


def _path(target: Target, chosen: list[Function], only: str | None) -> Path:
    linking = Path(targets.__file__).read_bytes()
    return cache.path_of(cache.toolchain(), linking, target, only, *map(symbol_of, chosen))


def _show_progress(done: int, total: int) -> None:
    in_place = sys.stderr.isatty() and done < total
    if in_place or done * _REPORTS % total < _REPORTS:
        text = f"Compiling Minogram's kernels (once): {done} of {total}"
        print(text, end="\r" if in_place else "\n", file=sys.stderr, flush=True)
