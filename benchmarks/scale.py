"""How the top 8, look-ups, exports and a player's place grow from 10,000 players to 100,000.

python -m benchmarks.scale
"""

import asyncio
import json
import random
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from sqlalchemy import Connection, insert

from benchmarks import _crowd, load
from minogram.event.data import contacts, export
from minogram.event.rankings import scores
from minogram.play.record import Record
from minogram.rules import preset, score
from minogram.store import rankings, schema
from minogram.store.database import Database
from minogram.store.people import Person
from minogram.store.players import Player
from minogram.store.scores import Score
from tests.store.cluster import HOW_TO_GET, Cluster, find_programs

SIZES = (10_000, 100_000)
_REPEATS = 300
_RULES = json.dumps(preset("minogram").to_data())
_QUERIES: dict[str, Callable[[Database, int], list[Score]]] = {
    "top 8": lambda database, _: scores.top(database, "minogram").scores,
    "by email": lambda database, n: scores.with_email(database, f"P{n}@example.com"),
    "by names": lambda database, n: scores.with_names(database, "TEST", f"Player{n}"),
}


def fill(connection: Connection, numbers: range) -> None:
    """Each player has a win and a loss."""
    chance = random.Random(numbers.start)
    ids = {number: f"{number:024x}" for number in numbers}
    people = [Person(id_, f"p{n}@example.com") for n, id_ in ids.items()]
    players = [_player(n, id_) for n, id_ in ids.items()]
    games = [_game(id_, won, chance) for id_ in ids.values() for won in (False, True)]
    connection.execute(insert(schema.people), [row._asdict() for row in people])
    connection.execute(insert(schema.players), [row._asdict() for row in players])
    connection.execute(insert(schema.games), [row._asdict() for row in games])
    rankings.enter(connection, [game.id for game in games])


def _player(n: int, id_: str) -> Player:
    return Player(
        id_, id_, id_, "Test", f"Player{n}", f"p{n}@example.com", "test", f"player{n}", n, None
    )


def _game(player_id: str, won: bool, chance: random.Random) -> Record:
    seconds, moves, when = chance.uniform(60, 600), chance.randrange(120), chance.uniform(0, 1e6)
    dealt = Record(
        f"{won:d}{player_id[1:]}",
        player_id,
        "preset",
        "minogram",
        _RULES,
        True,
        None,
        None,
        "",
        when,
        0,
        True,
    )
    return dealt._replace(
        status="won" if won else "lost",
        seconds=seconds,
        safe_moves=moves,
        score=score(won, moves, seconds),
        finished_at=when + seconds,
    )


def time_queries(databases: list[Database]) -> None:
    """The sizes take turns, so that a slow spell of the machine falls on both."""
    for name, query in _QUERIES.items():
        times: list[list[float]] = [[] for _ in SIZES]
        for _ in range(_REPEATS):
            for size, database, taken in zip(SIZES, databases, times, strict=True):
                began = time.perf_counter()
                found = query(database, random.randrange(size))
                taken.append(time.perf_counter() - began)
                assert len(found) == (8 if name == "top 8" else 2)
        small, large = map(statistics.median, times)
        print(
            f"  {name}: {small * 1e3:.2f} ms, then {large * 1e3:.2f} ms: {large / small:.2f} times"
        )


def weigh_export(database: Database, size: int) -> None:
    for name, chunks, rows in (
        ("scores", export.chunks(database, "benchmark"), 2 * size),
        ("people", contacts.chunks(database, "benchmark"), size),
    ):
        tracemalloc.start()
        assert sum(chunk.count(b"\n") for chunk in chunks) == rows + 1
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        print(f"  export of {name}, {size:,} players: {peak / 1e6:.1f} MB at its peak")
    tracemalloc.start()
    assert sum(map(len, contacts.chunks(database, "benchmark", "xlsx"))) > size
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"  workbook of people, {size:,} players: {peak / 1e6:.1f} MB at its peak")


async def moves_beside_places(server: load.Server, database: Database) -> None:
    """Five players move while a sixth keeps asking for a finished game, unranked or last."""
    *movers, asker = await load.join_all(server, database, 6, _crowd.Tally())
    moving = [partial(load.move_at_a_human_pace, player) for player in movers]
    tallies = {"with no place": _crowd.Tally(), "with the last place": _crowd.Tally()}
    for _ in range(load.ROUNDS):
        for tally, deal in zip(tallies.values(), ({"daily": True}, {}), strict=True):
            path = f"/api/games/{(await asker.client.post('/api/games', deal, tally))['id']}/resign"
            assert ("rank" in await asker.client.post(path, {}, tally)) == (not deal)
            await load.repeat([*moving, partial(_ask_often, asker.client, path)], tally, 2)
    for label, tally in tallies.items():
        assert not tally.errors
        print(f"  moves beside views {label}: {load.latency(tally)}")


async def _ask_often(client: _crowd.Client, path: str, tally: _crowd.Tally) -> None:
    await asyncio.gather(client.post(path, {}, tally), asyncio.sleep(0.05))


def measure(label: str, urls: list[str]) -> None:
    print(f"{label}, {SIZES[0]:,} then {SIZES[1]:,} players (target: at most 2 times)")
    with ExitStack() as stack:
        databases = [stack.enter_context(Database(url)) for url in urls]
        for size, database in zip(SIZES, databases, strict=True):
            for start in range(0, size, 5000):
                database.write(fill, range(start, start + 5000))
            if label == "PostgreSQL":  # as its autovacuum does while a real event fills it
                database.write(Connection.exec_driver_sql, "ANALYZE")
        time_queries(databases)
        for size, database in zip(SIZES, databases, strict=True):
            weigh_export(database, size)
        with load.started("minogram", "serve", "--db", urls[-1]) as server:
            asyncio.run(moves_beside_places(server, databases[-1]))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", [f"sqlite:///{folder}/{size}.db" for size in SIZES])
    if programs := find_programs():
        with Cluster(programs) as cluster:
            measure("PostgreSQL", [cluster.new_database() for _ in SIZES])
    else:
        print(HOW_TO_GET)


if __name__ == "__main__":
    main()
