"""The trimmed standard library has all that the engine can ask for."""

import ast
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from minogram.offline.site import build
from tests.formats import recorded
from tests.released.stored import FILES

SAMPLES = {
    "id": b"9x9:4,4,m00b7d48a3e0231c419200",
    "link": b"https://example.com/?b=1&m=0123",
    "mbf": bytes([3, 2, 0, 1, 2, 1]),
    "png": b"\x89PNG\r\n\x1a\n",
    **{
        write.__name__: write(["*.......", *["........"] * 7], [], 1000)
        for write in (recorded.avf, recorded.rmv, recorded.evf)
    },
    "replay": (FILES / "replay.json").read_bytes(),
}
_RUN = """
import { readFileSync, readdirSync } from "node:fs";
const [engine, script, samples, imports] = process.argv.slice(1);
const { loadPyodide } = await import(`${engine}/pyodide.mjs`);
const python = await loadPyodide({ indexURL: engine, stderr() {} });
const copy = (from, to) => python.FS.writeFile(to, readFileSync(from));
for (const name of ["minogram.zip", "kernels.wasm"]) copy(`${engine}/${name}`, `/${name}`);
python.FS.mkdir("/samples");
for (const name of readdirSync(samples)) copy(`${samples}/${name}`, `/samples/${name}`);
copy(script, "rare_paths.py");
try {
  console.log(python.runPython(`import rare_paths; rare_paths.run(${imports})`));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def standard_imports(code):
    """Wherever the engine names a standard module, also within a function."""
    found = set()
    for name in code.namelist():
        for node in ast.walk(ast.parse(code.read(name))) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found.add(node.module)
    return sorted(name for name in found if name.split(".")[0] in sys.stdlib_module_names)


def test_no_refusal_encoding_language_or_traceback_needs_a_module_that_is_left_out(tmp_path):
    if not shutil.which("node"):
        pytest.skip("Needs Node.js: https://nodejs.org")
    build(tmp_path / "site", None)
    engine, samples = tmp_path / "site/engine", tmp_path / "samples"
    samples.mkdir()
    for name, data in SAMPLES.items():
        (samples / name).write_bytes(data)
    with zipfile.ZipFile(engine / "minogram.zip") as code:
        imports = json.dumps(standard_imports(code))
    arguments = [engine, Path(__file__).with_name("rare_paths.py"), samples, imports]
    command = ["node", "--input-type=module", "-e", _RUN, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    assert json.loads(done.stdout) == []
