"""A real server in a process of its own, and players and organisers to visit it."""

import html
import json
import os
import re
import signal
import socket
import ssl
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from html.parser import HTMLParser
from itertools import count
from pathlib import Path

import argon2
import httpx

from minogram.event import settings
from minogram.event.people import directory
from minogram.event.rankings import scores
from minogram.rules import Deal, Position
from minogram.solver import solve
from minogram.store import games, organisers
from minogram.store.database import Database

ORGANISER = ("Test Organiser", "a test password")
_TICKED = ("checkbox", "radio")
_NUMBERS = count(1)
_STARTING = threading.Lock()
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # spares each client loading the certificates


@contextmanager
def running(folder, *arguments, db_url=None):
    """`minogram serve ARGUMENTS`, on a free port, with its database and output in `folder`."""
    server = Server(Path(folder), arguments, db_url)
    try:
        server.start()
        yield server
    finally:
        server.close()


def at_once(times, act):
    """What `act(n)` gives in each of `times` threads that start together."""
    ready = threading.Barrier(times)

    def go(number):
        ready.wait()
        return act(number)

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(go, range(times)))


def finish(server, first="Test", last="Player", email="test@example.com"):
    """A player who has given up after one move, their game, and their person's id."""
    player = server.join(first, last, email)
    view = player.deal()
    view = player.resign(player.move(view, "reveal", player.hidden(view, ".")[0]))
    return player, view, directory.id_of(server.database, email)


def proven(view):
    return sorted(solve(Position.parse(view["position"])).safe)


def refusal(response):
    return response.status_code, response.json()["code"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {condition}"
        time.sleep(0.01)
    return found


@cache
def _nursery():
    command = [sys.executable, Path(__file__).with_name("nursery.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


class Server:
    def __init__(self, folder, arguments=(), db_url=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.db_url = db_url or f"sqlite:///{folder / 'scores.db'}"
        self.port = 0
        self.pid = None
        self._arguments = arguments
        self._output = folder / f"server-{next(_NUMBERS)}.log"
        self._output.touch()
        self._clients = []
        self._database = None
        if "--console-only" in arguments and not db_url:  # it opens a database, and makes none
            self._database = Database(self.db_url)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def output(self):
        return self._output.read_text()

    @property
    def database(self):
        self._database = self._database or Database(self.db_url)
        return self._database

    def start(self):
        """After `kill`, it comes back on the same port."""
        self.port = self.port or free_port()
        before = self.output.count("Press Ctrl+C")
        arguments = ["serve", "--port", str(self.port), "--db", self.db_url, *self._arguments]
        with _STARTING:
            print(json.dumps([arguments, str(self._output)]), file=_nursery().stdin, flush=True)
            self.pid = int(_nursery().stdout.readline())
        wait_for(lambda: self.output.count("Press Ctrl+C") > before or not self._is_alive())
        assert self._is_alive(), self.output

    def kill(self, how=signal.SIGKILL):
        if self.pid:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
            wait_for(lambda: not self._is_alive())
            self.pid = None

    def close(self):
        self.kill()
        self.close_clients()
        if self._database:
            self._database.close()

    def close_clients(self):
        while self._clients:
            self._clients.pop().close()

    def visitor(self, url=None, verify=_NO_TLS):
        visitor = Visitor(self, url or self.url, verify)
        self._clients.append(visitor)
        return visitor

    def join(self, first="Test", last="Player", email=None):
        player = self.visitor()
        player.join(first, last, email or f"player{next(_NUMBERS)}@example.com")
        return player

    def layout(self, game_id):
        """The secret rows of `*` and `.`, from the database."""
        stored = self.database.read(lambda c: games.load(c, games.record(c, game_id)))
        return stored.deals[-1].layout()

    def configure(self, **changes):
        settings.change(self.database, "test", **changes)

    def link(self, kind):
        """A new link for a "screen" or a "kiosk"."""
        settings.renew_link(self.database, "test", kind)
        return f"{self.url}{kind}/{self.database.read(settings.load).token(kind)}"

    def add_organiser(self):
        name, password = ORGANISER
        if name not in [each.name for each in self.database.read(organisers.every)]:
            cheap = argon2.PasswordHasher.from_parameters(argon2.profiles.CHEAPEST).hash(password)
            self.database.write(organisers.add, organisers.Organiser(name.lower(), name, cheap))
        return ORGANISER

    def organiser(self):
        visitor = self.visitor()
        assert visitor.sign_in(*self.add_organiser()).status_code == 303
        return visitor

    def top(self, preset="minogram", fair=None):
        return scores.top(self.database, preset, fair).scores

    def _is_alive(self):
        try:
            os.kill(self.pid, 0)
        except ProcessLookupError:
            return False
        return True


class Visitor(httpx.Client):
    """A browser's cookies, with the steps that players and organisers take."""

    def __init__(self, server, url, verify):
        self.server = server
        super().__init__(base_url=url, timeout=60, verify=verify, trust_env=False)

    def join(self, first, last, email):
        details = {"first_name": first, "last_name": last, "email": email}
        return _body(self.post("api/players", json=details), 201)

    def deal(self, **order):
        return _body(self.post("api/games", json=order or {"preset": "minogram"}), 201)

    def look(self, view):
        return _body(self.get(f"api/games/{view['id']}"), 200)

    def send_move(self, view, kind, cell):
        move = {"turn": view["turn"], "kind": kind, "row": cell[0], "col": cell[1]}
        return self.post(f"api/games/{view['id']}/moves", json=move)

    def move(self, view, kind, cell):
        return _body(self.send_move(view, kind, cell), 200)

    def resign(self, view):
        return _body(self.post(f"api/games/{view['id']}/resign"), 200)

    def hidden(self, view, sign):
        """The plainly hidden cells that are `.` or `*` in the secret layout."""
        layout, rows = self.server.layout(view["id"]), view["position"].splitlines()[1:]
        return [
            (row, col)
            for row, signs in enumerate(layout)
            for col, found in enumerate(signs)
            if found == sign and rows[row][col] == "H"
        ]

    def opened(self, view):
        """A classic game has no layout until its first reveal."""
        waits = view["rules"]["opening"] != "any" and not view["moves"]
        return self.move(view, "reveal", (0, 0)) if waits else view

    def win(self, view, but=0):
        """Reveal every safe cell, or all `but` some. Floods come first, or one could open those."""
        view = self.opened(view)
        while view["rules"].get("strict") and view["status"] == "playing":
            moves = [{"kind": "reveal", "row": r, "col": c} for r, c in proven(view)]
            batch = {"turn": view["turn"], "moves": moves}
            view = _body(self.post(f"api/games/{view['id']}/batch", json=batch), 200)
        deal = Deal.from_layout(self.server.layout(view["id"]))
        safe = sorted(self.hidden(view, "."), key=lambda cell: but > 0 and not deal.is_empty(cell))
        while len(safe := [cell for cell in safe if _shown(view, cell) == "H"]) > but:
            view = self.move(view, "reveal", safe[0])
        return view

    def lose(self, view):
        view = self.opened(view)
        if view["rules"].get("strict"):
            return self.resign(self.move(view, "reveal", proven(view)[0]))
        while view["status"] == "playing":
            view = self.move(view, "reveal", self.hidden(view, "*")[0])
        return view

    def submit(self, page, action, **fields):
        """Send a form as a browser does: with the token that is on its page."""
        token = re.search(r'name="csrf" value="(\w+)"', self.get(page).text)[1]
        return self.post(action, data={"csrf": token, **fields})

    def sign_in(self, name, password):
        return self.submit("sign-in", "sign-in", name=name, password=password)

    def act(self, action, **fields):
        """Send one of the console's forms."""
        return self.submit("organiser/log", f"organiser/{action}", **fields)

    def form(self, page, action):
        """What a browser would send, untouched, of the page's form whose action ends so."""
        reader = _FormReader(action)
        reader.feed(self.get(f"organiser/{page}").text)
        assert reader.fields
        return reader.fields

    def read_page(self, path, **query):
        """The words of a page."""
        response = self.get(path, params=query or None)
        assert response.status_code == 200, response.text
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class _FormReader(HTMLParser):
    def __init__(self, action):
        super().__init__()
        self.fields, self._action, self._inside, self._name = {}, action, False, None

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self._inside = has.get("action", "").endswith(self._action)
        elif self._inside and tag in ("textarea", "select"):
            self._name, self.fields[has["name"]] = has["name"], ""
        elif self._inside and "selected" in has:
            self.fields[self._name] = has["value"]
        elif self._inside and tag == "input" and ("checked" in has or has["type"] not in _TICKED):
            self.fields[has["name"]] = has["value"]

    def handle_data(self, data):
        if self._name and self.lasttag == "textarea":
            self.fields[self._name] += data

    def handle_endtag(self, tag):
        self._inside &= tag != "form"
        self._name = self._name if tag == "option" else None


def _shown(view, cell):
    return view["position"].splitlines()[1 + cell[0]][cell[1]]


def _body(response, status):
    assert response.status_code == status, response.text
    return response.json()
