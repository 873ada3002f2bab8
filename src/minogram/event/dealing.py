"""Dealing a session a new game, which resigns its live one and may use up an attempt."""

import asyncio
import time
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event import modes
from minogram.event.cache import Held
from minogram.event.errors import RefusedError
from minogram.event.modes import Dealt, Order
from minogram.event.play import Play
from minogram.event.sessions import Sessions, check_open
from minogram.event.settings import Settings
from minogram.event.sitting import Sitting, resign_stored
from minogram.event.workers import Workers
from minogram.store import games, people, players
from minogram.store.database import Database
from minogram.store.games import Record
from minogram.store.people import Person
from minogram.store.players import Player

_PRESET_MODES = ("preset", "seed", "daily")


class _Permit(NamedTuple):
    settings: Settings
    player: Player
    latest: Record | None
    repeat: Record | None = None  # the game that this same request was dealt before
    ranked_as: Person | None = None


class Dealing:
    def __init__(
        self, database: Database, sessions: Sessions, workers: Workers, play: Play
    ) -> None:
        self._database = database
        self._sessions = sessions
        self._workers = workers
        self._play = play
        # Every thread that runs Python takes a share of the GIL from the moves.
        self._few_at_once = asyncio.Semaphore(2)

    async def deal(self, token: str, order: Order) -> Sitting:
        session = self._sessions.admit(token)
        if order.mode not in _PRESET_MODES:  # the solver's own limits hold these
            return await self._deal(session, order)
        async with self._few_at_once:
            return await self._deal(session, order)

    async def _deal(self, session: str, order: Order) -> Sitting:
        permit = await self._database.aread(self._permit, session, order)
        if permit.repeat:
            return (await self._play.fresh(session, permit.repeat.id)).sitting
        if order.mode in _PRESET_MODES:
            dealt = await self._workers.deal(modes.deal, order, permit.settings)
        else:
            dealt = await self._workers.solve(session, lambda: modes.deal(order, permit.settings))
        permit, record = await self._database.awrite(self._store, session, order, dealt)
        if permit.repeat or dealt.game.moves:
            return (await self._play.fresh(session, record.id)).sitting
        sitting = Sitting(record, dealt.game)
        self._play.cache.put(Held(sitting, session, permit.player.kiosk_seen_at is not None))
        return sitting

    def _permit(self, connection: Connection, session: str, order: Order) -> _Permit:
        """Asked before the work of a deal, to refuse quickly, and again as it is stored."""
        player = self._sessions.player(connection, session)
        settings, latest = self._sessions.settings(connection), games.latest(connection, player.id)
        if latest and order.key is not None and order.key == latest.request_key:
            return _Permit(settings, player, latest, repeat=latest)
        check_open(settings)
        modes.check_allowed(order, settings)
        person = None
        if order.mode == "preset" and player.person_id and not self._sessions.casual:
            person = people.with_id(connection, player.person_id)
        if person and attempts_left(person, settings) == 0:
            message = "This email has had all its attempts. The organiser can grant another."
            raise RefusedError("no_attempts", message)
        return _Permit(settings, player, latest, ranked_as=person)

    def _store(
        self, connection: Connection, session: str, order: Order, dealt: Dealt
    ) -> tuple[_Permit, Record]:
        permit = self._permit(connection, session, order)
        _, player, latest, repeat, person = permit
        if repeat:
            return permit, repeat
        if latest and latest.status == "playing":
            resign_stored(connection, latest, time.time())
        if person:
            people.save(connection, person._replace(attempts_used=person.attempts_used + 1))
        if player.kiosk_seen_at is not None:
            players.touch_kiosk(connection, session, time.time())
        after = latest.dealt_at if latest else 0.0
        first = modes.seat(dealt, order, player.id, person is not None, after)
        games.add(connection, first)
        return permit, first.record


def attempts_left(person: Person, settings: Settings) -> int | None:
    if settings.attempts is None:
        return None
    return max(0, settings.attempts + person.attempts_granted - person.attempts_used)
