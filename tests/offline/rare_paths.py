"""Run inside Pyodide by test_library.py: all that the engine does only now and then."""

import json
import sys
import traceback
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

missed = []


class Watcher:
    """It is asked last, so only for what is not there. A traceback would swallow that."""

    def find_spec(self, name, *_):
        missed.append(name)


def run(imports):
    sys.path.append("/minogram.zip")
    import_module("minogram.offline.worker.preparing").prepare("/kernels.wasm")
    sys.meta_path.append(Watcher())
    for name in imports:
        import_module(name)
    from minogram.formats import read_board, read_position, read_replay
    from minogram.offline.worker.languages import language
    from minogram.rules import MinogramError

    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "latin-1")
    files = [text.encode(each) for each in encodings for text in ("*..\n...", "{", "é\t,")]
    for data in [*files, *(path.read_bytes() for path in Path("/samples").iterdir())]:
        for read in (read_board, read_position, read_replay):
            with suppress(MinogramError):
                read(data)
    for name in ZipFile("/minogram.zip").namelist():
        if name.startswith("minogram/languages/"):
            language(Path(name).stem, lambda *_: "")
    for fault in (lambda: json.load_s, lambda: [1][2] + 3, lambda: json.dumps(1, indnet=2, x=json)):
        try:
            fault()
        except Exception:
            assert "rare_paths" in traceback.format_exc()
    with suppress(SyntaxError):
        compile("improt x", "", "exec")
    warnings.warn("A test", ResourceWarning, source=missed, stacklevel=1)
    warnings.showwarning("A test", UserWarning, __file__, 1)
    return json.dumps(missed)
