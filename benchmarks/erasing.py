"""How long moves wait while the console erases one of 100,000 people, with no archive and ten.

python -m benchmarks.erasing [ROUNDS]   # the default is 5
"""

import asyncio
import re
import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import httpx
from sqlalchemy import Connection

from benchmarks import _crowd, load, scale
from minogram.event.data import archives, backups
from minogram.event.organisers import accounts
from minogram.event.tokens import hashed
from minogram.server.site import ORGANISER_COOKIE
from minogram.store import answers, wishes
from minogram.store.answers import FormAnswer
from minogram.store.database import Database
from minogram.store.wishes import Wish
from tests.store.cluster import HOW_TO_GET, Cluster, find_programs

PLAYERS, ARCHIVES = 100_000, 10
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 5
_BOX, _WORDS = "0" * 24, "You may email me"


def fill(connection: Connection, numbers: range) -> None:
    """Every second person has left a box unticked."""
    scale.fill(connection, numbers)
    given = (
        FormAnswer(f"{n:024x}", _BOX, "tick", _WORDS, _WORDS, "no" if n % 2 else "yes", 0)
        for n in numbers
    )
    answers.add(connection, list(given))
    noes = [(f"{n:024x}", hashed(f"p{n}@example.com")) for n in numbers if n % 2]
    wishes.add(connection, [Wish("refuse", *who, 0, (_BOX, _WORDS)) for who in noes])


def make_archives(database: Database, folder: str) -> list[str]:
    """Each has all the same people, so an erasure rewrites every one."""
    paths = [f"{folder}/day-{number}.db" for number in range(ARCHIVES)]
    backups.back_up(database, Path(paths[0]))
    with archives.opened(paths[0]) as first:
        first.write(archives.seal)
    for path in paths[1:]:
        shutil.copy(paths[0], path)
    return paths


async def erase_beside_moves(server: load.Server, database: Database, paths: list[str]) -> None:
    """The two cases take turns, so that a slow spell of the machine falls on both."""
    accounts.add(database, "benchmark", accounts.new_organiser("Test", "a password"))
    cookies = {ORGANISER_COOKIE: accounts.sign_in(database, "Test", "a password", "", "")}
    players = await load.join_all(server, database, 5, _crowd.Tally())
    moving = [partial(load.move_at_a_human_pace, player) for player in players]
    address = f"http://127.0.0.1:{server.port}/organiser/"
    waits: dict[int, list[float]] = {0: [], ARCHIVES: []}
    took: dict[int, list[float]] = {0: [], ARCHIVES: []}
    async with httpx.AsyncClient(base_url=address, cookies=cookies, trust_env=False) as console:
        form = {"csrf": re.findall(r'"csrf" value="(\w+)"', (await console.get("log")).text)[0]}
        for number, count in enumerate([*waits] * ROUNDS):
            listed = dict.fromkeys(paths[:count], database.read(wishes.last))
            database.write(archives.save_list, listed)
            tally, began = _crowd.Tally(), time.perf_counter()
            erasing = console.post(f"players/{number:024x}/erase", data=form, timeout=None)
            answer = asyncio.create_task(erasing)
            while not answer.done():
                await load.repeat(moving, tally, 0.2)
            assert answer.result().is_redirect and not (
                tally.errors or archives.unreached(database)
            )
            waits[count].append(max(tally.seconds))
            took[count].append(time.perf_counter() - began)
    none, ten = map(statistics.median, waits.values())
    print(f"  the slowest move: {none:.2f} s, then {ten:.2f} s: {ten / none:.2f} times")
    print("  the erasure: {:.1f} s, then {:.1f} s".format(*map(statistics.median, took.values())))


def measure(label: str, url: str, folder: str) -> None:
    print(f"{label}, medians of {ROUNDS}, with no archive and then with {ARCHIVES}")
    with Database(url) as database:
        for start in range(0, PLAYERS, 5000):
            database.write(fill, range(start, start + 5000))
        paths = make_archives(database, folder)
        with load.started("minogram", "serve", "--db", url) as server:
            asyncio.run(erase_beside_moves(server, database, paths))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", f"sqlite:///{folder}/scores.db", folder)
    if programs := find_programs():
        with tempfile.TemporaryDirectory() as folder, Cluster(programs, durable=True) as cluster:
            measure("PostgreSQL", cluster.new_database(), folder)
    else:
        print(HOW_TO_GET)


if __name__ == "__main__":
    main()
