"""Players for the load benchmark. Their HTTP client is bare, so that the server is the limit."""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from minogram.store.database import Database
from minogram.store.schema import deals


@dataclass
class Tally:
    """The time of each answered move, and a count of every status."""

    seconds: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)

    @property
    def errors(self) -> int:
        return sum(count for status, count in self.statuses.items() if status >= 400)

    def percentile(self, share: float) -> float:
        return sorted(self.seconds)[int(share * (len(self.seconds) - 1))]


class Client:
    """One connection, kept alive, with one cookie."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._cookie = b""

    @classmethod
    async def connect(cls, port: int) -> "Client":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    def close(self) -> None:
        self._writer.close()

    async def post(self, path: str, body: object, tally: Tally, timed: bool = False) -> Any:
        """The answer, or None for a refusal."""
        data = json.dumps(body).encode()
        head = b"POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        began = time.perf_counter()
        self._writer.write(
            head % path.encode() + self._cookie + b"Content-Length: %d\r\n\r\n" % len(data) + data
        )
        headers = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(_header(headers, b"content-length")))
        status = int(headers[9:12])
        tally.statuses[status] += 1
        if timed and status < 400:
            tally.seconds.append(time.perf_counter() - began)
        if cookie := _header(headers, b"set-cookie"):
            self._cookie = b"Cookie: %s\r\n" % cookie.partition(b";")[0]
        return json.loads(answer) if status < 400 else None


class Player:
    """Wins ranked `minogram` games from their stored layouts, flagging the mines on the way."""

    def __init__(self, client: Client, database: Database) -> None:
        self.client = client
        self._database = database
        self._view: Any = None
        self._plan: list[tuple[str, int, int]] = []

    @classmethod
    async def join(cls, port: int, database: Database, number: int, tally: Tally) -> "Player":
        client = await Client.connect(port)
        details = {"first_name": "Load", "last_name": f"Test {number}"}
        await client.post("/api/players", details | {"email": f"{number}@example.com"}, tally)
        return cls(client, database)

    async def move(self, tally: Tally) -> None:
        """One move that changes the game, after a new deal if the last game is over."""
        if self._view is None or self._view["status"] != "playing":
            await self.deal(tally)
        if self._view is not None:
            shown = self._view["position"].split("\n", 17)[1:]
            kind, row, col = self._plan.pop()
            while shown[row][col] != "H":
                kind, row, col = self._plan.pop()
            batch = {"turn": self._view["turn"], "moves": [{"kind": kind, "row": row, "col": col}]}
            path = f"/api/games/{self._view['id']}/batch"
            self._view = await self.client.post(path, batch, tally, timed=True)

    async def deal(self, tally: Tally) -> None:
        self._view = await self.client.post("/api/games", {"preset": "minogram"}, tally)
        if self._view is not None:
            query = select(deals.c.data).where(deals.c.game_id == self._view["id"])
            data = await self._database.aread(lambda connection: connection.scalar(query))
            self._plan = [
                ("flag" if sign == "*" else "reveal", row, col)
                for row, signs in enumerate(json.loads(str(data))["layout"])
                for col, sign in enumerate(signs)
            ]


def _header(headers: bytes, name: bytes) -> bytes:
    return headers.partition(b"\r\n" + name + b": ")[2].partition(b"\r\n")[0]
