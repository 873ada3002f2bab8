"""Build the source archive, and from it every platform's wheel, into dist/ or the given folder."""

import os
import subprocess
import sys
from pathlib import Path

from minogram import __version__
from scripts.build_hook import WHEELS
from scripts.environment import ROOT, UV_HOME


def build(out: Path, tags: list[str]) -> list[Path]:
    command: list[str | Path] = [UV_HOME / "bin" / "uv", "build", "--out-dir", out]
    subprocess.run([*command, "--sdist", ROOT], check=True)
    for tag in tags:
        archive = out / f"minogram-{__version__}.tar.gz"
        settings = os.environ | {"MINOGRAM_WHEEL": tag}
        subprocess.run([*command, "--wheel", archive], check=True, env=settings)
    return [out / f"minogram-{__version__}-py3-none-{tag}.whl" for tag in tags]


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist", list(WHEELS))
