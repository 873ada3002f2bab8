import gzip
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from minogram.offline import pyodide
from minogram.offline.folder import LISTING
from minogram.offline.site import build
from minogram.rules import MinogramError


def command(*arguments):
    line = [sys.executable, "-m", "minogram", "site", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True)


def test_site_is_small_licensed_and_the_same_when_built_again(tmp_path):
    files = build(tmp_path, None)
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) < 5_800_000
    assert {"index.html", "licences/pyodide.txt", "licences/minogram.txt"} <= files.keys()

    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "old.js").write_text("")
    (outside := tmp_path.parent / "outside").write_text("")
    with (tmp_path / LISTING).open("a") as listing:
        listing.write("old.js\n../outside\n")
    assert command("--out", tmp_path, "--pyodide", pyodide.fetch()).returncode == 0
    found = {p.relative_to(tmp_path).as_posix(): p for p in tmp_path.rglob("*") if p.is_file()}
    assert found.keys() - files.keys() == {"CNAME", LISTING}
    assert all(found[name].read_bytes() == data for name, data in files.items())
    assert outside.exists()


def test_folder_that_is_not_its_own_is_left_alone(tmp_path):
    (page := tmp_path / "index.html").write_text("mine")
    for out, cause in [(tmp_path, "not a Minogram site"), (page, "Not a directory")]:
        done = command("--out", out)
        assert (done.returncode, cause in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_wrong_pyodide_is_named(tmp_path):
    with pytest.raises(MinogramError, match=r"pyodide\.mjs: No such file"):
        build(tmp_path / "out", tmp_path)
    for name in pyodide.FILES:
        (tmp_path / name).write_text("0.27.0")
    with pytest.raises(MinogramError, match=f"is not {pyodide.VERSION}"):
        build(tmp_path / "out", tmp_path)
    assert not (tmp_path / "out").exists()


def test_workflows_pass_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("Needs actionlint: get it from conda-forge or its own releases")
    workflows = sorted(Path(__file__).parents[2].glob(".github/workflows/*.yml"))
    subprocess.run(["actionlint", *workflows], check=True)
