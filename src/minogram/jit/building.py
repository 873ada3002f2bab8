"""Libraries of kernels: a wheel's, with every entry, and a clone's, with one each."""

import re
import sys
from importlib import import_module
from pathlib import Path

from minogram.jit import cache, targets
from minogram.jit.loading import BUILT, stale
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


def library(target: Target, chosen: list[Function], shows_progress: bool = True) -> bytes:
    def link() -> bytes:
        with undisturbed():
            from minogram.jit import compiling

        pieces = list(dict.fromkeys(piece for entry in chosen for piece in pieces_of(entry)))
        progress = _show_progress if shows_progress else lambda _done, _total: None
        objects = compiling.compiled(pieces, target.processors, progress)
        names = [symbol_of(entry) + each.suffix for entry in chosen for each in target.processors]
        return targets.linked(target, objects, names)

    return cache.kept(_path(target, chosen), link)


def library_file(entry: Function) -> Path:
    """A library for this machine that has the entry, in the cache."""
    target = targets.host()
    code = library(target, [entry], shows_progress=bool(sys.stderr and sys.stderr.isatty()))
    path = _path(target, [entry]).with_suffix(f".{target.file_name}")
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


def _path(target: Target, chosen: list[Function]) -> Path:
    linking = Path(targets.__file__).read_bytes()
    return cache.path_of(cache.toolchain(), linking, target, *map(symbol_of, chosen))


def _show_progress(done: int, total: int) -> None:
    in_place = sys.stderr.isatty() and done < total
    if in_place or done * _REPORTS % total < _REPORTS:
        text = f"Compiling Minogram's kernels (once): {done} of {total}"
        print(text, end="\r" if in_place else "\n", file=sys.stderr, flush=True)
