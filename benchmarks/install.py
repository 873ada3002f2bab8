"""A new install of the wheel: its size, and the processor time to a first answer."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.environment import ROOT, UV_HOME

_POSITION = ROOT / "benchmarks/positions/hard/lattice_12x12x40.mine"
_LIBRARY = "import minogram; minogram.solve(minogram.Position.parse('4x2x2\\n1221\\nHHHH')).safe"
_TURNS = 5


def _seconds(*command: str | Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _megabytes(folder: Path) -> int:
    return int(subprocess.check_output(["du", "-sm", folder]).split()[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        uv, home = UV_HOME / "bin/uv", Path("environment")
        _seconds(uv, "build", "-q", "--wheel", "--out-dir", ".", ROOT)
        _seconds(uv, "venv", "-q", "--python", sys.executable, home)
        install = uv, "pip", "install", "-q", "--python", home, next(Path().glob("*.whl"))
        _seconds(*install)
        print(f"The environment: {_megabytes(home)} MB")
        _seconds(*install, "--reinstall", "--compile-bytecode")
        print(f"With bytecode, as pip leaves it: {_megabytes(home)} MB")
        for name, command in (
            ("import and solve", (home / "bin/python", "-c", _LIBRARY)),
            ("minogram solve", (home / "bin/minogram", "solve", _POSITION)),
        ):
            times = [_seconds(*command) for _ in range(_TURNS)]
            print(f"{name}: {times[0]:.2f} s at first, median {statistics.median(times):.2f} s")
