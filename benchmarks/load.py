"""Load on loopback: stored moves against a bare echo route, a crowd, and moves beside deals.

python -m benchmarks.load [SECONDS]   # of each measurement; the default is 12
"""

import asyncio
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import httpx
import psutil
import uvloop
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import func, select

from benchmarks._crowd import Client, Player, Tally
from minogram.store.database import Database
from minogram.store.schema import moves
from tests.store.cluster import HOW_TO_GET, Cluster, find_programs

CLIENTS, CROWD, ROUNDS = 50, 500, 4
_Act = Callable[[Tally], Awaitable[object]]

echo_app = FastAPI()


class EchoedMove(BaseModel):
    kind: str
    row: int
    col: int


class Echoed(BaseModel):
    turn: int
    moves: list[EchoedMove]


@echo_app.post("/echo")
async def echo(body: Echoed) -> Echoed:
    return body


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextmanager
def started(*arguments: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            server = Server(port, psutil.Process(process.pid))
            while not _is_ready(server):
                assert process.poll() is None, "The server did not start."
            yield server
        finally:
            process.terminate()


def _is_ready(server: Server) -> bool:
    time.sleep(0.2)
    try:
        return (
            httpx.get(f"http://127.0.0.1:{server.port}/health", trust_env=False).status_code < 500
        )
    except httpx.TransportError:
        return False


async def repeat(acts: Sequence[_Act], tally: Tally, seconds: float) -> float:
    """Do each act over and over, all at once. Gives the time that it really took."""

    async def loop(act: _Act) -> None:
        while time.perf_counter() < began + seconds:
            await act(tally)

    began = time.perf_counter()
    await asyncio.gather(*map(loop, acts))
    return time.perf_counter() - began


async def join_all(game: Server, database: Database, count: int, tally: Tally) -> list[Player]:
    return await asyncio.gather(*(Player.join(game.port, database, n, tally) for n in range(count)))


async def throughput(bare: Server, game: Server, database: Database, seconds: float) -> None:
    """The two take turns, so that a slow spell of the machine falls on both."""
    body = {"turn": 0, "moves": [{"kind": "reveal", "row": 0, "col": 0}]}
    clients = [await Client.connect(bare.port) for _ in range(CLIENTS)]
    echoes = [partial(client.post, "/echo", body, timed=True) for client in clients]
    plays = [player.move for player in await join_all(game, database, CLIENTS, Tally())]
    await repeat([*echoes, *plays], Tally(), 1)
    echoed, moved, echo_time, move_time = Tally(), Tally(), 0.0, 0.0
    stored, echo_cpu, move_cpu = -_stored(database), -bare.cpu_seconds(), -game.cpu_seconds()
    for _ in range(ROUNDS):
        echo_time += await repeat(echoes, echoed, seconds / ROUNDS)
        move_time += await repeat(plays, moved, seconds / ROUNDS)
    stored += _stored(database)
    assert stored == len(moved.seconds), "Every answered move must be stored, once."
    echo_cost = (echo_cpu + bare.cpu_seconds()) / len(echoed.seconds)
    move_cost = (move_cpu + game.cpu_seconds()) / stored
    echo_rate, move_rate = len(echoed.seconds) / echo_time, stored / move_time
    print(f"  echo: {echo_rate:,.0f}/s, {echo_cost * 1e6:.0f} µs of server CPU each")
    print(f"  stored moves: {move_rate:,.0f}/s, {move_cost * 1e6:.0f} µs of server CPU each")
    print(f"  ratio: {move_rate / echo_rate:.2f} (target 0.25), {moved.errors} errors")
    spread = moved.percentile(0.99) / moved.percentile(0.5)
    print(f"  {latency(moved)}: {spread:.1f} times (target 5)")


async def crowd(game: Server, database: Database) -> None:
    tally, began = Tally(), time.perf_counter()
    players = await join_all(game, database, CROWD, tally)
    joined = time.perf_counter() - began

    async def deal_and_move(player: Player) -> None:
        for _ in range(20):
            await player.move(tally)

    await asyncio.gather(*map(deal_and_move, players))
    print(
        f"  {CROWD} players from one address joined in {joined:.1f} s (target 60), and had dealt"
        f" and made 20 moves each by {time.perf_counter() - began:.1f} s:"
        f" {tally.statuses[429]} answers of 429, {tally.errors} errors"
    )
    print(f"  their moves, while others waited for a deal: {latency(tally)}")
    for player in players:
        player.client.close()


async def beside_deals(game: Server, database: Database, seconds: float) -> None:
    """Five players move, alone and then while others ask for deals without a pause."""
    players = await join_all(game, database, 10, Tally())
    dense = {"rules": {"rows": 30, "cols": 30, "mines": 240, "fair": True}}
    dealers: list[_Act] = [player.deal for player in players[6:]]
    dealers.append(partial(players[5].client.post, "/api/games", dense))
    movers = [partial(move_at_a_human_pace, player) for player in players[:5]]
    for label, others in (("alone", []), ("beside nonstop deals", dealers)):
        tally = Tally()
        await repeat([*movers, *others], tally, seconds / 3)
        print(f"  moves {label}: {latency(tally)}, slowest {tally.percentile(1) * 1e3:.0f} ms")


async def move_at_a_human_pace(player: Player, tally: Tally) -> None:
    await player.move(tally)
    await asyncio.sleep(0.05)


def latency(tally: Tally) -> str:
    median, tail = tally.percentile(0.5), tally.percentile(0.99)
    return f"median {median * 1e3:.1f} ms, 99th percentile {tail * 1e3:.1f} ms"


def _stored(database: Database) -> int:
    count = select(func.count()).select_from(moves)
    return database.read(lambda connection: connection.execute(count).scalar_one())


def measure(label: str, url: str, seconds: float) -> None:
    print(f"{label}, {CLIENTS} clients")
    with (
        started("uvicorn", "benchmarks.load:echo_app", "--log-level=warning") as bare,
        started("minogram", "serve", "--db", url) as game,
        Database(url) as database,
    ):
        uvloop.run(throughput(bare, game, database, seconds))
        uvloop.run(crowd(game, database))
        uvloop.run(beside_deals(game, database, seconds))


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 12
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite at synchronous=FULL", f"sqlite:///{folder}/scores.db", seconds)
    if programs := find_programs():
        with Cluster(programs, durable=True) as cluster:
            measure("PostgreSQL", cluster.new_database(), seconds)
    else:
        print(HOW_TO_GET)


if __name__ == "__main__":
    main()
