"""Minogram installed outside the checkout, as a user without `./run` has it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.running import free_port, wait_for

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv", path=ROOT / ".venv/uv/bin") or shutil.which("uv")

pytestmark = pytest.mark.skipif(not UV, reason="uv is missing; ./check installs it")


def install(source, target):
    command = [UV, "pip", "install", "-q", "--python", sys.executable, "--no-deps"]
    subprocess.run([*command, "--target", target, source], check=True)
    return {path.relative_to(target) for path in (target / "minogram").rglob("*")}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([UV, "build", "-q", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def test_git_url_installs_the_same_files_as_the_wheel(wheel, tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "src", repository / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        subprocess.run([*git, *command], check=True)
    from_git = install(f"git+{repository.as_uri()}", tmp_path / "git")
    assert from_git == install(wheel, tmp_path / "wheel")
    assert Path("minogram/agents/sapper/weights.zip") in from_git


def test_wheel_compiles_once_with_a_message_and_serves_the_game(wheel, tmp_path):
    target, port, log = tmp_path / "site", free_port(), tmp_path / "log"
    install(wheel, target)
    settings = {"PYTHONPATH": str(target), "NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    where = [sys.executable, "-c", "import minogram; print(minogram.__file__)"]
    assert str(target) in subprocess.check_output(where, env=os.environ | settings, text=True)
    command = [target / "bin/minogram", "--port", str(port)]
    for _ in range(2):
        with log.open("w") as output:
            server = subprocess.Popen(
                command, cwd=tmp_path, env=os.environ | settings, stdout=output, stderr=output
            )
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
                wait_for(lambda: is_healthy(client), seconds=300)
                details = {"first_name": "Test", "last_name": "Player", "email": "t@example.com"}
                assert client.post("/api/players", json=details).status_code == 201
                assert client.post("/api/games", json={"preset": "minogram"}).json()["fair"]
                for page in ("/", "/static/js/main.js", "/organiser/"):
                    assert client.get(page, follow_redirects=True).status_code == 200
        finally:
            server.kill()
            server.wait()


def is_healthy(client):
    try:
        return client.get("/health").status_code == 200
    except httpx.TransportError:
        return False
