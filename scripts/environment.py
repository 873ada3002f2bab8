"""Bring `.venv` up to one of the pinned sets in `requirements/`: game, lab or dev.

Then build whichever kernels have changed.

This runs before anything is installed, so it uses the standard library alone.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
UV_HOME = VENV / "uv"
UV = "uv==0.13.15"
HOLDS = {"game": (), "lab": ("game",), "dev": ("game", "lab")}


def _program(home: Path, name: str) -> Path:
    return home / "bin" / name


def _fingerprint(name: str) -> str:
    """Changes when the pins do, and when the checkout moves, which breaks its scripts."""
    files = (ROOT / "requirements" / f"{name}.txt", ROOT / "pyproject.toml")
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(f.read_bytes() for f in files)).hexdigest()


def _is_installed(name: str) -> bool:
    stamp = VENV / f"{name}.installed"
    return stamp.exists() and stamp.read_text() == _fingerprint(name)


def _call(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=sys.stderr, cwd=ROOT)


def _install(name: str) -> None:
    python, uv = _program(VENV, "python"), _program(UV_HOME, "uv")
    if not python.exists():
        venv.create(VENV, symlinks=True, clear=True)
    if not uv.exists():
        _call(sys.executable, "-m", "venv", UV_HOME)
        _call(_program(UV_HOME, "python"), "-m", "pip", "install", "-qq", UV)
    install = (uv, "pip", "install", "-q", "--python", python)
    _call(*install, "--compile-bytecode", "-r", f"requirements/{name}.txt")
    _call(*install, "--no-deps", "--reinstall", "-e", ".")
    _call(python, "-m", "compileall", "-q", "src")
    for held in (name, *HOLDS[name]):
        (VENV / f"{held}.installed").write_text(_fingerprint(held))


def main(name: str) -> None:
    with Path(__file__).open() as lock:  # two first runs at once take turns
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (_program(VENV, "python").exists() and _is_installed(name)):
            _install_or_explain(name)
        _build_kernels()


def _build_kernels() -> None:
    """A kernel's first call would build it too, but on a server a player would wait for that."""
    stamp, sources = VENV / "kernels.built", (ROOT / "src").rglob("*.py")
    edited = str(max(path.stat().st_mtime_ns for path in (*sources, VENV / "game.installed")))
    is_built = stamp.exists() and stamp.read_text() == edited
    command = _program(VENV, "python"), ROOT / "scripts" / "compile.py"
    if not is_built and subprocess.call(command) == 0:
        stamp.write_text(edited)


def _install_or_explain(name: str) -> None:
    print(f"Installing Minogram's {name} packages into .venv (once) ...", file=sys.stderr)
    try:
        _install(name)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(
            f"The set-up failed: {error}\nIt needs a network, a folder that it can write to, and "
            "Python's venv module (on Debian and Ubuntu: apt install python3-venv)."
        )


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
