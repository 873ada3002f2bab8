"""Minogram installed outside the checkout, as a user without `./run` has it."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from minogram.offline import pyodide
from tests.jit.answers import answers
from tests.server.running import free_port, wait_for

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv", path=ROOT / ".venv/uv/bin") or shutil.which("uv")
ANSWERS = "import json; from tests.jit.answers import answers; print(json.dumps(answers()))"

pytestmark = pytest.mark.skipif(not UV, reason="uv is missing; ./check installs it")


def unpack(source, target):
    command = [UV, "pip", "install", "-q", "--python", sys.executable, "--no-deps"]
    subprocess.run([*command, "--target", target, source], check=True)
    return {path.relative_to(target) for path in (target / "minogram").rglob("*")}


def answers_of(python, package, *before):
    settings = os.environ | {"PYTHONPATH": os.pathsep.join([str(package), str(ROOT)])}
    return json.loads(subprocess.check_output([*before, python, "-S", "-c", ANSWERS], env=settings))


def other_python():
    """Of another version than this one, on the PATH or among pyenv's."""
    names = [f"python3.{minor}" for minor in range(15, 10, -1) if minor != sys.version_info.minor]
    folders = [*os.get_exec_path(), *Path.home().glob(".pyenv/versions/*/bin")]
    found = (shutil.which(name, path=folder) for name in names for folder in folders)
    working = (
        python
        for python in filter(None, found)
        if not subprocess.run([python, "-c", "import ctypes"], capture_output=True).returncode
    )
    return next(working, None) or pytest.skip("needs a second version of Python, 3.11 or later")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([UV, "build", "-q", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def package(wheel, tmp_path_factory):
    unpack(wheel, folder := tmp_path_factory.mktemp("package"))
    return folder


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The programs of an environment that has the wheel and what it asks for, and no more."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([UV, "venv", "-q", "--python", sys.executable, folder], check=True)
    pins = ROOT / "requirements/game.txt"
    subprocess.run([UV, "pip", "install", "-q", "--python", folder, "-c", pins, wheel], check=True)
    return folder / "bin"


def test_git_url_installs_the_same_files_as_the_wheel(wheel, tmp_path):
    repository = tmp_path / "repository"
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, repository / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        subprocess.run([*git, *command], check=True)
    from_git = unpack(f"git+{repository.as_uri()}", tmp_path / "git")
    assert from_git == unpack(wheel, tmp_path / "wheel")
    assert Path("minogram/agents/sapper/weights.zip") in from_git


def test_wheel_gives_the_clones_answers_on_two_pythons(package):
    assert answers_of(sys.executable, package) == answers_of(other_python(), package) == answers()


@pytest.mark.thorough
@pytest.mark.parametrize("processor", ["qemu64,-sse3,-cx16", "SandyBridge", "Haswell"])
def test_wheel_runs_on_old_processors(package, processor):
    if os.uname().machine != "x86_64" or not shutil.which("qemu-x86_64"):
        pytest.skip("needs qemu-user on x86-64")
    in_emulator = answers_of(sys.executable, package, "qemu-x86_64", "-cpu", processor)
    for name, games in answers().items():
        assert [game["moves"] for game in in_emulator[name]] == [game["moves"] for game in games]


def test_kernels_that_do_not_match_their_source_are_refused(wheel, tmp_path):
    unpack(wheel, tmp_path)
    source = tmp_path / "minogram/solver/kernels/entry.py"
    edited = source.read_text().replace("else math.nan", "else -1.0")
    source.unlink()  # it is a hard link into uv's cache
    source.write_text(edited)
    (tmp_path / "a.mine").write_text("2x1x1\nHH")
    command = [tmp_path / "bin/minogram", "solve", tmp_path / "a.mine"]
    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, env=settings, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("minogram: The installed kernels were not built from this")


@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js and npm")
def test_wheel_writes_the_offline_game(installed, tmp_path):
    command = [installed / "minogram", "site", "--out", tmp_path, "--pyodide", pyodide.fetch()]
    subprocess.run(command, check=True)
    assert (tmp_path / "engine/kernels.wasm").read_bytes().startswith(b"\0asm")
    with zipfile.ZipFile(tmp_path / "engine/minogram.zip") as engine:
        assert not [name for name in engine.namelist() if "/built/" in name]


def test_wheel_serves_the_game_with_no_compiler(installed, tmp_path):
    packages = {path.name for path in installed.parent.glob("lib/*/site-packages/*")}
    assert "minogram" in packages and not packages & {"numba", "llvmlite", "ziglang"}
    port, cache = free_port(), tmp_path / "cache"
    settings = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    server = subprocess.Popen([installed / "minogram", "--port", str(port)], env=settings)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
            wait_for(lambda: is_healthy(client), seconds=60)
            details = {"first_name": "Test", "last_name": "Player", "email": "t@example.com"}
            assert client.post("/api/players", json=details).status_code == 201
            assert client.post("/api/games", json={"preset": "minogram"}).json()["fair"]
            for page in ("/", "/static/js/main.js", "/organiser/"):
                assert client.get(page, follow_redirects=True).status_code == 200
    finally:
        server.kill()
        server.wait()
    assert not cache.exists()


def is_healthy(client):
    try:
        return client.get("/health").status_code == 200
    except httpx.TransportError:
        return False
