"""Dealing a session a new game, which may give up another and use up an attempt."""

import asyncio
import time
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event.games.cache import Held
from minogram.event.games.keeping import GameKeeper
from minogram.event.games.workers import WorkerThreads
from minogram.event.people.answers import check_answered
from minogram.event.people.sessions import Sessions, check_open
from minogram.event.settings import Settings
from minogram.play import modes, waiting
from minogram.play.clock import system_clock
from minogram.play.errors import RefusedError
from minogram.play.modes import DealRequest, Dealt
from minogram.play.timed_game import TimedGame, Update
from minogram.play.waiting import Hand, Way
from minogram.store import games, people, players, progress
from minogram.store.database import Database
from minogram.store.people import Person
from minogram.store.players import Player
from minogram.store.schema import is_id
from minogram.text import _

_OF_A_PRESET = ("preset", "seed", "graded", "strict")


class _Permit(NamedTuple):
    settings: Settings
    player: Player
    hand: Hand
    way: Way
    ranked_as: Person | None = None


class Dealing:
    def __init__(
        self, database: Database, sessions: Sessions, workers: WorkerThreads, keeper: GameKeeper
    ) -> None:
        self._database = database
        self._sessions = sessions
        self._workers = workers
        self._keeper = keeper
        self._under_way: dict[tuple[str, str], asyncio.Task[TimedGame]] = {}
        # Every thread that runs Python takes a share of the GIL from the moves.
        self._few_at_once = asyncio.Semaphore(2)

    async def deal(self, session: str, request: DealRequest) -> TimedGame:
        """A request that comes again while it is being dealt waits for the same answer."""
        if request.key is None:
            return await self._deal_in_turn(session, request)
        key = session, request.key
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(self._deal_in_turn(session, request))
            self._under_way[key].add_done_callback(lambda _: self._under_way.pop(key))
        return await asyncio.shield(self._under_way[key])

    async def _deal_in_turn(self, session: str, request: DealRequest) -> TimedGame:
        if not request.is_quick:  # the solver's own limits hold these
            return await self._deal(session, request)
        async with self._few_at_once:
            return await self._deal(session, request)

    async def _deal(self, session: str, request: DealRequest) -> TimedGame:
        today, dealt = system_clock().day(request.utc_offset), None
        permit = await self._database.aread(self._permit, session, request, today)
        while not (found := permit.way.repeated or permit.way.unknown):
            if not (dealt or permit.way.resumed):
                dealt = await self._work(session, request, permit.settings, today)
            permit, timed = await self._database.awrite(self._store, session, request, today, dealt)
            if timed:
                kiosk = permit.player.kiosk_seen_at is not None
                self._keeper.cache[timed.record.id] = Held(timed, session, kiosk)
                return timed
            if resumed := permit.way.resumed:
                return (await self._keeper.update(session, resumed.id, _resume, False)).timed
        timed = (await self._keeper.fresh(session, found.id)).timed
        if permit.way.unknown:
            raise waiting.other_game(timed)
        return timed

    async def _work(
        self, session: str, request: DealRequest, settings: Settings, today: date
    ) -> Dealt:
        request, earlier = _with_preset(request, settings), None
        if request.again is not None:
            earlier = (await self._keeper.fresh(session, request.again)).timed
        job = partial(modes.deal, request, today, settings.rules, earlier)
        if request.is_quick or (earlier and not earlier.is_large):
            return await self._workers.deal(job)
        return await self._workers.solve(session, lambda _: job())

    def _permit(
        self, connection: Connection, session: str, request: DealRequest, today: date
    ) -> _Permit:
        """Asked before the work of a deal, to refuse quickly, and again as it is stored."""
        player = self._sessions.player(connection, session)
        settings, hand = self._sessions.settings(connection), games.in_hand(connection, player.id)
        again = request.earlier_id(player.id) or ""
        way = hand.way_for(
            request, today, games.record(connection, again) if is_id(again) else None
        )
        if way.repeated or way.unknown:
            return _Permit(settings, player, hand, way)
        check_open(settings)
        request = _with_preset(request, settings)
        settings.check_offered(request.preset)
        if not settings.practice and modes.is_practice(request, settings.rules):
            raise RefusedError("practice_off", _("Practice games are turned off at this event."))
        person = None
        if request.mode == "preset" and player.person_id:
            person = people.with_id(connection, player.person_id)
        if person and attempts_left(person, settings) == 0:
            message = _("This email has had all its attempts. The organiser can grant another.")
            raise RefusedError("no_attempts", message)
        if person:
            check_answered(connection, person.id, settings.questions)
        return _Permit(settings, player, hand, way, ranked_as=person)

    def _store(
        self,
        connection: Connection,
        session: str,
        request: DealRequest,
        today: date,
        dealt: Dealt | None,
    ) -> tuple[_Permit, TimedGame | None]:
        permit = self._permit(connection, session, request, today)
        _, player, hand, way, person = permit
        if way.repeated or way.unknown or not (dealt or way.resumed):
            return permit, None
        if changes := hand.making_way(way, system_clock()):
            games.save(connection, changes)
        if way.resumed or not dealt:
            return permit, None
        if person:
            people.save(connection, person._replace(attempts_used=person.attempts_used + 1))
        if player.kiosk_seen_at is not None:
            players.touch_kiosk(connection, session, time.time())
        now, so_far = system_clock(), progress.of(connection, player.id)
        timed = modes.begin(
            dealt,
            now,
            today,
            so_far,
            latest_at=hand.next_at(now, so_far),
            player_id=player.id,
            ranked=person is not None,
            request=request,
        )
        return permit, timed._replace(record=games.add(connection, timed.whole()))


def _resume(timed: TimedGame) -> Update:
    return timed.set_paused(False, system_clock())


def _with_preset(request: DealRequest, settings: Settings) -> DealRequest:
    """A request that names no game gets the preset that leads."""
    if (request.preset, request.rules, request.share) == (
        None,
    ) * 3 and request.mode in _OF_A_PRESET:
        return replace(request, preset=settings.leading)
    return request


def attempts_left(person: Person, settings: Settings) -> int | None:
    if settings.attempts is None:
        return None
    return max(0, settings.attempts + person.attempts_granted - person.attempts_used)
