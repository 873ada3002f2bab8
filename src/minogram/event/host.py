"""One server's share of an event: the parts that players use, put together."""

from typing import Any

from sqlalchemy import Connection

from minogram.event import history
from minogram.event.coaching import Coaching
from minogram.event.dealing import Dealing
from minogram.event.play import Play
from minogram.event.sessions import Sessions
from minogram.event.workers import Workers
from minogram.store import games
from minogram.store.database import Database


class Event:
    """A `casual` event asks for no details and ranks nothing."""

    def __init__(self, database: Database, *, casual: bool, networked: bool) -> None:
        self.database = database
        self.workers = Workers()
        self.sessions = Sessions(database, casual)
        self.play = Play(database, self.sessions, self.workers)
        self.dealing = Dealing(database, self.sessions, self.workers, self.play)
        self.coaching = Coaching(database, self.sessions, self.workers, self.play, networked)

    async def history(self, token: str) -> dict[str, Any]:
        return await self.database.aread(self._history, self.sessions.admit(token))

    def _history(self, connection: Connection, session: str) -> dict[str, Any]:
        player = self.sessions.player(connection, session)
        return history.summary(games.of_player(connection, player.id))
