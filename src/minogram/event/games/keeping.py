"""Keeping a session's games. Nothing is answered before it is stored.

A move is played on this server's copy of the game, and stored on condition that the database still
has the revision that the copy came from. So the usual move needs no read, and any number of servers
can share a game. Every other answer is made from a copy that was just checked.
"""

import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from minogram.event.games.cache import Held, new_cache
from minogram.event.games.workers import WorkerThreads
from minogram.event.people.sessions import Sessions
from minogram.play import waiting
from minogram.play.clock import system_clock
from minogram.play.errors import no_such_game
from minogram.play.record import Change, Record
from minogram.play.timed_game import ConflictError, TimedGame, Update
from minogram.store import games, players, progress
from minogram.store.batches import Batches
from minogram.store.database import Database
from minogram.store.schema import is_id

Decide = Callable[[TimedGame], Update]


class GameKeeper:
    def __init__(self, database: Database, sessions: Sessions, workers: WorkerThreads) -> None:
        self.cache = new_cache()
        self._database = database
        self._sessions = sessions
        self._workers = workers
        self._batches = Batches(database)

    async def update(self, session: str, game_id: str, decide: Decide, moving: bool) -> Update:
        if moving and (held := self._cached(session, game_id)):
            with suppress(ConflictError):  # the copy may be what is out of date
                update = await self._decide(held, decide, moving)
                if update.change and (kept := await self._keep(held, update, moving)):
                    return kept
        while True:
            held = await self.fresh(session, game_id)
            update = await self._decide(held, decide, moving)
            if kept := await self._keep(held, update, moving):
                return kept

    async def fresh(self, session: str, game_id: str) -> Held:
        """The game as the database has it now."""
        known = self._cached(session, game_id)
        held = await self._database.aread(self._read, session, game_id, known)
        if held is not known:
            self.cache[game_id] = held
        return held

    def _cached(self, session: str, game_id: str) -> Held | None:
        held = self.cache.get(game_id)
        return held if held and held.session == session else None

    def _read(self, connection: Connection, session: str, game_id: str, known: Held | None) -> Held:
        player = self._sessions.player(connection, session)
        record = games.record(connection, game_id) if is_id(game_id) else None
        if record is None or record.player_id != player.id:
            raise no_such_game()
        if known and known.timed.record.revision == record.revision:
            return known
        timed = TimedGame.restore(games.load(connection, record))
        return Held(timed, session, player.kiosk_seen_at is not None)

    async def _decide(self, held: Held, decide: Decide, moving: bool) -> Update:
        timed = held.timed
        if not (moving and timed.move_is_slow):
            return decide(timed)
        if timed.game.rules.strict and timed.is_large:
            return await self._workers.solve(held.session, lambda _: decide(timed))
        if timed.game.deals or not timed.game.rules.fair:
            return await self._workers.on_large_board(lambda: decide(timed))
        if timed.record.mode in ("preset", "seed"):
            return await self._workers.deal(lambda: decide(timed))
        return await self._workers.solve(held.session, lambda _: decide(timed))

    async def _keep(self, held: Held, update: Update, moving: bool) -> Update | None:
        """None if the game has moved on from `held`, and so the update was not stored."""
        before, change = held.timed.record, update.change
        if change and held.kiosk:
            await self._database.awrite(players.touch_kiosk, held.session, time.time())
        if waiting.takes_up(before, update, moving):
            stored = await self._database.awrite(_take_up, before, change)
            if stored and stored.id != before.id:
                raise waiting.other_game((await self.fresh(held.session, stored.id)).timed)
        else:
            stored = await self._batches.save(change) if change else before
        if not (change and stored):
            return update if stored else None
        update = update.stored_as(stored)
        self.cache[stored.id] = held._replace(timed=update.timed)
        return update


def _take_up(connection: Connection, before: Record, change: Change | None) -> Record | None:
    """Go on with a paused game. Gives it as stored, or else the ranked game that forbids it."""
    hand = games.in_hand(connection, before.player_id)
    if hand.ranked or not change:
        return hand.ranked or before
    if before.revision not in (game.revision for game in hand.games):
        return None
    so_far = progress.of(connection, before.player_id)
    return games.save(connection, hand.taking_up(change, system_clock(), so_far))[-1]
