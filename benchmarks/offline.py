"""The offline game in Chromium: its size, its start, its speed against a server, and its memory.

python -m benchmarks.offline [start] [move] [work] [memory] [history]
"""

import gzip
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from threading import Thread
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.load import started
from minogram.offline.site import build

_SCRIPTS = Path(__file__).with_name("offline.js").read_text()
_STARTS = 5


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _hosted(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def _chromium(profile: Path) -> Iterator[BrowserContext]:
    """With a profile on disk, as a player's browser has."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium")
        )


def _run(page: Page, name: str, *arguments: object) -> Any:
    return page.evaluate("([name, values]) => bench[name](...values)", [name, arguments])


@contextmanager
def _tab(context: BrowserContext, url: str) -> Iterator[Page]:
    with context.new_page() as page:
        page.goto(url)
        yield page


def start(context: BrowserContext, site: str, server: str) -> None:
    """Medians, from the navigation on. The bare start is of the same files, from the same cache."""
    times: dict[str, list[float]] = {"bare": [], "board": [], "move": [], "agent": []}
    for _ in range(_STARTS):
        for first in ("move", "agent"):
            with _tab(context, site) as page:
                _run(page, "deal", {"preset": "expert", "seed": 1}, [0, 0])
            with _tab(context, f"{site}?{first}") as page:
                times[first].append(page.evaluate("bench.answered"))
                times["board"].append(page.evaluate("bench.drawn"))
        with _tab(context, f"{site}licences/README.txt") as page:
            times["bare"].append(_run(page, "bareStart"))
    bare = median(times.pop("bare"))
    print(f"Bare Pyodide start: {bare:.0f} ms")
    for name, found in times.items():
        took = median(found)
        print(f"A later start, to the first {name}: {took:.0f} ms, {took / bare:.2f} of bare")


def move(context: BrowserContext, site: str, server: str) -> None:
    times: dict[str, list[float]] = {site: [], server: []}
    for seed in range(1, 3):
        for url, found in times.items():
            with _tab(context, url) as page:
                safe = _run(page, "safeCells", {"preset": "expert", "seed": seed})
                page.reload()
                page.get_by_role("gridcell").nth(479).wait_for()  # not the last board, but Expert
                page.wait_for_timeout(1000)
                for cell in safe:
                    if point := _run(page, "aim", cell):
                        page.mouse.click(*point)
                        found.append(page.evaluate("bench.painted"))
    for name, found in zip(("offline", "server"), times.values(), strict=True):
        slow = quantiles(found, n=20)[-1]
        print(f"Tap to paint, {name}: median {median(found):.1f} ms, p95 {slow:.1f} ({len(found)})")


def work(context: BrowserContext, site: str, server: str) -> None:
    """Whole requests, of the same seeds. The server runs the same code natively."""
    found = []
    for url in (site, server):
        with _tab(context, url) as page:
            found.append(_run(page, "work"))
    for name in found[0]:
        offline, native = (sum(each[name]) / len(each[name]) for each in found)
        print(f"{name}: mean {offline:.1f} ms against {native:.1f}, {offline / native:.1f} times")


def memory(context: BrowserContext, site: str, server: str) -> None:
    with _tab(context, site) as page:
        for played in range(50, 201, 50):
            _run(page, "playGames", 50)
            tabs = [
                p for p in psutil.Process().children(True) if "--type=renderer" in str(p.cmdline())
            ]
            most = max(tab.memory_full_info().uss for tab in tabs)
            print(f"After {played} games, the tab's own memory: {most / 1e6:.0f} MB")


def history(context: BrowserContext, site: str, server: str) -> None:
    with _tab(context, site) as page:
        for games in (1000, 10_000):
            print(f"With {games:,} games, median ms:", json.dumps(_run(page, "history", games)))


_PARTS: list[Callable[[BrowserContext, str, str], None]] = [start, move, work, memory, history]


def main(asked: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = build(Path(folder, "site"), None)
        size = sum(len(gzip.compress(data, 6)) for data in files.values())
        print(f"All files, gzipped: {size / 1e6:.2f} MB")
        serve = ("minogram", "serve", "--casual", "--db", f"{folder}/scores.db")
        with _hosted(Path(folder, "site")) as site, started(*serve) as server:
            for part in [part for part in _PARTS if not asked or part.__name__ in asked]:
                with _chromium(Path(folder, part.__name__)) as context:
                    context.add_init_script(_SCRIPTS)
                    with _tab(context, site) as page:
                        _run(page, "deal", {"preset": "mini"})
                        page.wait_for_function("navigator.serviceWorker.controller")
                        time.sleep(1)  # for the snapshot to reach the disk
                    part(context, site, f"http://127.0.0.1:{server.port}/")


if __name__ == "__main__":
    main(sys.argv[1:])
