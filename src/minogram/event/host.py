"""One server's share of an event: the parts that players use, put together."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from sqlalchemy import Connection

from minogram.event.games import analyser
from minogram.event.games.dealing import Dealing
from minogram.event.games.keeping import Decide, GameKeeper
from minogram.event.games.workers import WorkerThreads
from minogram.event.people.sessions import Sessions
from minogram.event.rankings import results
from minogram.play import codec
from minogram.play.clock import system_clock
from minogram.play.errors import RefusedError, no_such_game
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.play.record import Change, Record
from minogram.play.timed_game import TimedGame, Update
from minogram.play.view import view_of
from minogram.play.waiting import Hand
from minogram.rules import Position
from minogram.solver import Budget
from minogram.store import games, progress
from minogram.store.database import Database
from minogram.store.schema import is_id
from minogram.text import _

_T = TypeVar("_T")


class Event:
    """A `casual` event asks for no details and ranks nothing.

    `networked` says that other devices can reach this server.
    """

    def __init__(self, database: Database, *, casual: bool, networked: bool) -> None:
        self.database = database
        self.networked = networked
        self.workers = WorkerThreads()
        self.sessions = Sessions(database, casual, results.of_earlier_event)
        self.keeper = GameKeeper(database, self.sessions, self.workers)
        self.dealing = Dealing(database, self.sessions, self.workers, self.keeper)


class SessionHost:
    """The event as one request of one session meets it. This is the server's `play.host.Host`."""

    clock = staticmethod(system_clock)

    def __init__(self, event: Event, token: str) -> None:
        self._event = event
        self._token = token

    @cached_property
    def _session(self) -> str:
        return self._event.sessions.admit(self._token)

    async def deal(self, request: DealRequest) -> TimedGame:
        return await self._event.dealing.deal(self._session, request)

    async def look(self, game_id: str) -> TimedGame:
        return (await self._event.keeper.fresh(self._session, game_id)).timed

    async def update(self, game_id: str, decide: Decide, moving: bool = False) -> Update:
        return await self._event.keeper.update(self._session, game_id, decide, moving)

    async def view(self, timed: TimedGame) -> Mapping[str, Any]:
        record, build = timed.record, partial(view_of, timed, self.clock())
        is_slow = timed.is_large or timed.game.rules.strict  # a slip and a lesson are explained
        view = await self._event.workers.on_large_board(build) if is_slow else build()
        if record.over and (record.ranked or record.resigned) and not self._event.sessions.casual:
            return {**view, **await self._event.database.aread(results.after_game, record)}
        return view

    async def work(self, job: Callable[[Budget], _T], cells: int | None = None) -> _T:
        if cells is None:  # nothing has been read for it, so nothing has checked the session
            await self._read(lambda connection, player_id: None)
        return await self._event.workers.solve(self._session, job, cells)

    async def allow_help(self) -> None:
        settings = await self._read(lambda connection, _: self._event.sessions.settings(connection))
        if not settings.practice:
            raise RefusedError("practice_off", _("Help is turned off at this event."))
        self._event.workers.check_can_solve(self._session)  # before the game pays for the help

    async def allow_analysis(self, position: Position) -> None:
        def check(connection: Connection, player_id: str) -> None:
            if not self._event.sessions.settings(connection).allows_analyser(self._event.networked):
                raise RefusedError("analyser_off", _("The analyser is turned off at this event."))
            analyser.check_not_live(connection, player_id, position)

        await self._read(check)

    async def progress(self) -> tuple[Progress, Hand]:
        def read(connection: Connection, player_id: str) -> tuple[Progress | None, Hand]:
            return progress.stored(connection, player_id), games.in_hand(connection, player_id)

        found, hand = await self._read(read)
        if found or not hand.games:
            return found or Progress(), hand
        return await self._event.database.awrite(progress.of, hand.games[0].player_id), hand

    async def listed(self, before: str | None, most: int) -> Sequence[Record]:
        def read(connection: Connection, player_id: str) -> list[Record]:
            last = games.record(connection, before) if before and is_id(before) else None
            if before and not (last and last.player_id == player_id):
                raise no_such_game()
            return games.listed(connection, player_id, last, most)

        return await self._read(read)

    async def add(self, record: Record) -> None:
        def add_once(connection: Connection, session: str) -> None:
            player_id = self._event.sessions.player(connection, session).id
            if not games.record(connection, record.id):
                games.add(connection, Change(0, record._replace(player_id=player_id)))

        await self._event.database.awrite(add_once, self._session)

    async def finished_games(self) -> Sequence[str]:
        def read(connection: Connection, player_id: str) -> list[str]:
            ended = [each for each in reversed(games.of_player(connection, player_id)) if each.over]
            wholes = (games.load(connection, each).whole() for each in ended)
            return [json.dumps(codec.write_game(whole)) for whole in wholes]

        if not self._event.sessions.casual:
            raise RefusedError("forbidden", _("Only play at home has a history file."))
        return await self._read(read)

    async def _read(self, query: Callable[[Connection, str], _T]) -> _T:
        """Run a query with this session's player's id."""
        session, sessions = self._session, self._event.sessions
        return await self._event.database.aread(
            lambda connection: query(connection, sessions.player(connection, session).id)
        )
