"""Pyodide, the Python that runs in the browser: one pinned version, taken from npm and checked."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from minogram.jit import cache
from minogram.rules import MinogramError

VERSION = "314.0.8"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_PACKAGE = f"pyodide@{VERSION}"
_OTHER_WAY = f"Or unpack the npm package {_PACKAGE} yourself, and name its folder with --pyodide."


class PyodideError(MinogramError):
    """Pyodide could not be had."""


def read(folder: Path | None) -> dict[str, bytes]:
    """Pyodide's FILES, from `folder` or else from npm."""
    folder = folder or fetch()
    try:
        files = {name: (folder / name).read_bytes() for name in FILES}
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}"
        raise PyodideError(
            f"{cause}. --pyodide names the unpacked npm package {_PACKAGE}."
        ) from None
    if f'"{VERSION}"'.encode() not in files["pyodide.mjs"]:
        raise PyodideError(
            f"The Pyodide in {folder} is not {VERSION}, which the game is built for."
        )
    return files


def fetch() -> Path:
    """A folder with Pyodide's FILES. It is downloaded once, and checked every time."""
    archive = cache.kept(cache.path_of(_SHA512), _download)
    try:
        return _unpacked(archive, cache.folder() / f"pyodide-{VERSION}")
    except OSError:
        return _unpacked(archive, Path(tempfile.mkdtemp(prefix="pyodide-")))


def _download() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise PyodideError(
            f"Fetching Pyodide needs npm, which comes with Node.js (nodejs.org). {_OTHER_WAY}"
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", _PACKAGE]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        packed = list(Path(folder).glob("*.tgz"))
        if done.returncode or not packed:
            cause = " ".join(done.stderr.strip().splitlines()[:1])
            raise PyodideError(
                f"npm could not fetch {_PACKAGE} ({cause}). Check the network. {_OTHER_WAY}"
            )
        archive = packed[0].read_bytes()
    if hashlib.sha512(archive).digest() != base64.b64decode(_SHA512):
        raise PyodideError(f"What npm gave for {_PACKAGE} has the wrong hash, so it was not used.")
    return archive


def _unpacked(archive: bytes, folder: Path) -> Path:
    """A file that is right already is left alone, since another build may be reading it."""
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        for member in package:
            path, source = folder / Path(member.name).name, package.extractfile(member)
            if source and path.name in FILES:
                data = source.read()
                if not path.is_file() or path.read_bytes() != data:
                    path.write_bytes(data)
    return folder
