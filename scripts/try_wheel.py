"""Use an installed Minogram as its users would, on any system. Run it with that install's Python.

It plays a served game and a terminal game, runs the lab on two cores, and uses `scores`.
"""

import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import minogram

_COMMAND = sys.executable, "-m", "minogram"
_PLAYER = {"first_name": "Zoë", "last_name": "テスト", "email": "player@example.com"}
_AGENT = """
import minogram

class Agent:
    def choose(self, position):
        return "reveal", minogram.solve(position).best
"""


def _run(words: str, typed: str = "") -> str:
    command = [*_COMMAND, *words.split()]
    done = subprocess.run(command, input=typed.encode(), stdout=subprocess.PIPE, timeout=900)
    assert done.returncode == 0, f"`minogram {words}` ended with {done.returncode}"
    return done.stdout.decode(errors="replace")


def _served_game() -> None:
    command = [*_COMMAND, "serve", "--port", "0", "--db", "event.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline().decode())[0].rstrip("/")
            _win_at(address)
        finally:
            server.terminate()


def _win_at(address: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def post(path: str, body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        request = Request(f"{address}/api/{path}", json.dumps(body).encode(), headers)
        return json.load(browser.open(request))

    assert "javascript" in browser.open(f"{address}/static/js/main.js").headers["Content-Type"]
    post("players", _PLAYER)
    view, agent = post("games", {"preset": "minogram"}), minogram.make_agent("sapper")
    while view["status"] == "playing":
        kind, (row, col) = agent.choose(minogram.Position.parse(view["position"]))
        moves = [{"kind": kind, "row": row, "col": col}]
        view = post(f"games/{view['id']}/batch", {"turn": view["turn"], "moves": moves})
    assert view["status"] == "won" and view["ranked"], view


def _scores() -> None:
    _run("scores backup backup.db --db event.db")
    _run("scores export scores.xlsx --db event.db")
    _run("scores export scores.csv --db event.db")
    assert _PLAYER["last_name"] in Path("scores.csv").read_text("utf-8")
    for emptying in ("archive archive.db", f"erase --email {_PLAYER['email']}"):
        assert _PLAYER["email"] in _run(f"scores find --email {_PLAYER['email']} --db event.db")
        _run(f"scores {emptying} --yes --db event.db")
        assert not _run("scores top --json --db event.db").strip()
        _run("scores restore backup.db --yes --db event.db")
    _run("scores copy copy.db --db event.db")
    assert json.loads(_run("scores top --json --db copy.db"))["first_name"] == _PLAYER["first_name"]


def _terminal_game() -> None:
    Path("board.txt").write_text("...*\n....\n*...\n")
    cells = "".join(f"{cell}\n" for cell in ("1 1", "hint", "odds", "3 4", "2 4", "3 2"))
    assert "You win" in _run("play --plain --board board.txt --save game.json", cells)
    assert "Proven moves" in _run("replay game.json --plain --review")


def _lab() -> None:
    Path("own.py").write_text(_AGENT)
    for agent, games in (("sapper", 200), ("own:Agent", 6)):
        run = f"lab run --agent {agent} --preset expert --games {games} --seed 1 --json"
        on_two, on_one = (json.loads(_run(f"{run} --jobs {jobs} --out study")) for jobs in (2, 1))
        assert on_two["mean_score"] == on_one["mean_score"] > 0
        print(f"{agent}: {on_two['wins']} wins of {games}, mean score {on_two['mean_score']}")


if __name__ == "__main__":
    assert not find_spec("numba"), "This is a clone's Python. Install the wheel in a new one."
    print(f"Minogram {minogram.__version__}, Python {sys.version} on {platform.platform()}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = folder
        for step in (_served_game, _scores, _terminal_game, _lab):
            step()
            print(f"Passed:{step.__name__.replace('_', ' ')}", flush=True)
