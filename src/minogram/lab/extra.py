"""The `lab` extra: whether its libraries are here, and the command that installs them."""

import os
import shlex
import shutil
import sys
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

from minogram.lab.errors import MissingExtraError


def require(library: str, purpose: str) -> None:
    if find_spec(library) is None:
        raise MissingExtraError(
            f"{purpose} needs {library}, which is in the lab extra. Install the extra with:\n"
            f"  {install_command()}"
        )


def install_command() -> str:
    """It names the libraries, not `minogram[lab]`, since no registry holds Minogram."""
    clone = Path(sys.prefix).parent
    if (clone / "run").is_file() and (clone / "requirements" / "lab.txt").is_file():
        return _line(str(clone / "run"), "lab", "--help")
    pip = _line(sys.executable, "-m", "pip", "install", *_libraries())
    if find_spec("pip"):
        return pip
    if shutil.which("uv"):
        return _line("uv", "pip", "install", "--python", sys.executable, *_libraries())
    return f"{_line(sys.executable, '-m', 'ensurepip')} && {pip}"


def _libraries() -> list[str]:
    parts = (needed.partition(";") for needed in requires("minogram") or ())
    return [library.strip() for library, _, marker in parts if "lab" in marker]


def _line(*words: str) -> str:
    if os.name == "nt":  # its shells take only double quotes
        return " ".join(f'"{word}"' if set(word) & set(" <>") else word for word in words)
    return shlex.join(words)
