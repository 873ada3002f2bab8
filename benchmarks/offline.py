"""The offline game in Chromium: its size, its start, its speed against a server, and its memory.

python -m benchmarks.offline [start] [move] [work] [learn] [large] [memory] [history]
"""

import gzip
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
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
from minogram.fair import dealer_for
from minogram.formats import Replay, write_replay
from minogram.offline.site import build
from minogram.rules import Game, Rules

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


def learn(context: BrowserContext, site: str, server: str) -> None:
    with _tab(context, site) as page:
        for name, times in _run(page, "learn").items():
            slow = quantiles(times, n=100, method="inclusive")[-1]
            print(f"{name}: median {median(times):.0f} ms, p99 {slow:.0f}, most {max(times):.0f}")


def large(context: BrowserContext, site: str, server: str) -> None:
    rules = Rules(255, 255, 12_000, "four", (200, 200), opening="any")
    game = Game(rules, dealer_for(rules, 1))
    game.resign()
    board, times = write_replay(Replay.of(game, (), 0)), []
    for url in (site, server):
        with _tab(context, url) as page:
            page.get_by_role("gridcell").first.wait_for()
            times.append(median(_run(page, "largeHint", board)) / 1000)
    offline, native = times
    print(f"A large hint: {offline:.2f} s against {native:.2f}, {offline / native:.1f} times")


def _browser() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(True) if "chrom" in each.name()]


def _tabs_memory() -> int:
    tabs = [each for each in _browser() if "--type=renderer" in str(each.cmdline())]
    return int(max(tab.memory_full_info().uss for tab in tabs))


def _browsers_seconds() -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in _browser()))


def memory(context: BrowserContext, site: str, server: str) -> None:
    with _tab(context, site) as page:
        for played in range(50, 201, 50):
            _run(page, "playGames", 50)
            print(f"After {played} games, the tab's own memory: {_tabs_memory() / 1e6:.0f} MB")


def history(context: BrowserContext, site: str, server: str) -> None:
    for games in (1000, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            with _tab(context, site) as page:
                (file := Path(folder, "history.json")).write_text(_run(page, "historyFile", games))
            with _tab(context, site) as page:
                seconds, most = _load(page, file)
                size = f"{games:,} games, {file.stat().st_size / 1e6:.0f} MB"
                print(f"Loading {size}: {seconds:.1f} s of CPU, at most {most / 1e6:.0f} MB")
                print("Then, median ms:", json.dumps(_run(page, "history")))


def _load(page: Page, file: Path) -> tuple[float, int]:
    _run(page, "deal", {"preset": "mini"})
    page.reload()
    for name in ("Menu", "History"):
        page.get_by_role("button", name=name).last.click()
    chooser = page.locator("input[type=file]")
    chooser.wait_for(state="attached")
    began, most = _browsers_seconds(), 0
    chooser.set_input_files(file)
    while not page.evaluate("document.body.textContent.includes('were added')"):
        most = max(most, _tabs_memory())
        time.sleep(0.25)
    return _browsers_seconds() - began, most


_PARTS = [start, move, work, learn, large, memory, history]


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
