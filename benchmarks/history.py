"""Whether a server's history and calendar slow down as a player's games grow many."""

import statistics
import tempfile
import time
from datetime import date, timedelta

import httpx
from sqlalchemy import Connection, delete

from benchmarks.load import started
from minogram.play.record import new_id
from minogram.store import games, schema
from minogram.store.database import Database

SIZES = (1_000, 10_000)
ROUNDS = 101
_PATHS = ("history", "calendar")


def add_copies(connection: Connection, game_id: str, numbers: range) -> None:
    """Every third is a daily board that was won on its day."""
    record = games.record(connection, game_id)
    assert record
    for number in numbers:
        day = None if number % 3 else str(date.today() - timedelta(number // 3))
        copy = record._replace(id=new_id(time.time()), status="won", day=day, began_on=day)
        games.add(connection, games.load(connection, record)._replace(record=copy).whole())
    connection.execute(delete(schema.progress))


def median_ms(player: httpx.Client, path: str) -> float:
    times = []
    for _ in range(ROUNDS):
        time.sleep(0.03)  # within a session's rate
        times.append(player.get(f"api/{path}").raise_for_status().elapsed.total_seconds())
    return 1000 * statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        place, found = f"{folder}/scores.db", []
        with (
            started("minogram", "serve", "--casual", "--db", place) as server,
            httpx.Client(base_url=f"http://127.0.0.1:{server.port}/", trust_env=False) as player,
            Database(place) as database,
        ):
            game_id = player.post("api/games", json={"preset": "mini"}).json()["id"]
            flag = {"turn": 0, "kind": "flag", "row": 0, "col": 0}
            player.post(f"api/games/{game_id}/moves", json=flag)
            player.post(f"api/games/{game_id}/resign")
            for fewer, size in zip((1, *SIZES), SIZES, strict=False):
                database.write(add_copies, game_id, range(fewer, size))
                found.append([median_ms(player, path) for path in _PATHS])
        for path, few, many in zip(_PATHS, *found, strict=True):
            print(f"{path}: {few:.1f} ms, then {many:.1f} ms: {many / few:.2f} times as long")


if __name__ == "__main__":
    main()
