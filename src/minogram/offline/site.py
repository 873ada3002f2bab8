"""Building the offline game: the page, the engine and a service worker, as static files."""

import base64
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from minogram.jit import building
from minogram.offline import library, pyodide
from minogram.offline.folder import OwnFolder
from minogram.text import catalogues

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parent.parent
_ENGINE_CODE = (
    *("text", "rules", "jit", "formats", "solver", "fair", "agents", "coach", "play"),
    "offline/worker",
)
_NOT_SHIPPED = {".pyc", ".po", ".pot", ".md", ".so", ".dll", ".dylib", ".wasm"}
_BUILD_TOOLS = {
    f"jit/{name}.py" for name in ["building", "cache", "compiling", "targets", "translate"]
}
_SERVER_ENTRY = '<script type="module" src="static/js/main.js"></script>'
_OFFLINE_ENTRY = """<script type="application/json" id="build">%s</script>
  <script type="module" src="static/offline/main.js"></script>
  <link rel="modulepreload" href="static/offline/transport.js">
  <link rel="modulepreload" href="static/offline/copy.js">
  <link rel="modulepreload" href="static/offline/installing.js">
  <script>
    if (location.protocol === "file:") onload = function () {
      document.body.textContent = "A browser runs this game only from a web server. " +
        "In its folder, run: python3 -m http.server";
    };
  </script>"""


def build(out: Path, pyodide_folder: Path | None) -> Files:
    """Write the site into `out`, and give its files. Raises MinogramError if it cannot."""
    folder = OwnFolder(out)  # first, so that a wrong folder is refused before the slow work
    engine = pyodide.read(pyodide_folder) | {
        "minogram.zip": _zipped(dict(_engine_code())),
        "kernels.wasm": building.for_browsers(),
    }
    engine[library.FILE_NAME] = _zipped(library.needed(engine[library.FILE_NAME]))
    files = dict(_page()) | {f"engine/{name}": data for name, data in engine.items()}
    files = _with_entries(files) | dict(_licences())
    folder.replace(files)
    return files


def _page() -> Iterator[tuple[str, bytes]]:
    for name, data in _files_in(_PACKAGE / "web"):
        yield f"static/{name}", data
    for name in catalogues.page_files():
        yield f"text/{name}.json", catalogues.page_file(name)


def _engine_code() -> Iterator[tuple[str, bytes]]:
    yield "minogram/__init__.py", b""
    yield "minogram/offline/__init__.py", b""
    for part in _ENGINE_CODE:
        for name, data in _files_in(_PACKAGE / part):
            if f"{part}/{name}" not in _BUILD_TOOLS:
                yield f"minogram/{part}/{name}", data
    for code in catalogues.codes()[1:]:
        yield f"minogram/languages/{code}.json", catalogues.engine_file(code)


def _with_entries(files: Files) -> Files:
    """index.html and the service worker move to the top, and each is told of the other files."""
    snapshot = {"path": "engine/snapshot", "hash": _hash(json.dumps(_hashes(files)).encode())}
    engine = [
        {"path": path, "hash": _hash(data), "size": len(data)}
        for path, data in files.items()
        if path.startswith("engine/")
    ]
    entry = _OFFLINE_ENTRY % json.dumps({"files": engine, "snapshot": snapshot})
    page = files.pop("static/index.html").decode()
    worker = files.pop("static/offline/service-worker.js").decode()
    files["index.html"] = _replaced(page, re.escape(_SERVER_ENTRY), entry)
    listing = {"files": _hashes(files), "snapshot": "{path}?{hash}".format(**snapshot)}
    files["service-worker.js"] = _replaced(
        worker, "(?<=const BUILD = ).*", f"{json.dumps(listing)};"
    )
    return files


def _licences() -> Iterator[tuple[str, bytes]]:
    for name, data in _files_in(Path(__file__).with_name("licences")):
        yield f"licences/{name}", data
    own = next(file for file in metadata.files("minogram") or () if file.name == "LICENSE")
    yield "licences/minogram.txt", own.read_binary()


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("[!.]*")):
        if path.is_file() and path.suffix not in _NOT_SHIPPED:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _zipped(files: Files) -> bytes:
    """With no dates in it, so that the same source gives the same build."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


def _replaced(text: str, pattern: str, new: str) -> bytes:
    text, count = re.subn(pattern, lambda _: new, text)
    assert count == 1, pattern
    return text.encode()


def _hashes(files: Files) -> dict[str, str]:
    return {path: _hash(data) for path, data in files.items()}


def _hash(data: bytes) -> str:
    """As `fetch` takes it, to check a download."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
