import json
import shutil
import subprocess
from pathlib import Path

import pytest

import minogram
from minogram.jit import building
from minogram.offline import pyodide
from tests.jit.answers import answers

_SCRIPT = """
import json, sys
from tests.jit.answers import answers
print(json.dumps(answers()))
assert not {"numpy", "numba"} & sys.modules.keys()
"""


@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js and npm")
def test_browser_deals_solves_and_plays_as_the_machine_does(tmp_path):
    (tmp_path / "script.py").write_text(_SCRIPT)
    (tmp_path / "kernels.wasm").write_bytes(building.for_browsers())
    here = Path(__file__).parent
    source = Path(minogram.__file__).parents[1].resolve()
    given = pyodide.fetch(), tmp_path / "kernels.wasm", tmp_path / "script.py"
    done = subprocess.run(
        ["node", here / "pyodide_run.mjs", *given, here.parents[1], source],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    in_browser, native = json.loads(done.stdout), answers()
    assert any(game["chances"] for game in native["hybrid"])
    for name, games in native.items():
        for theirs, ours in zip(in_browser[name], games, strict=True):
            assert (theirs["layout"], theirs["moves"]) == (ours["layout"], ours["moves"])
            assert theirs["chances"] == pytest.approx(ours["chances"], abs=1e-12)
