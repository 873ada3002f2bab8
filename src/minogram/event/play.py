"""Playing a session's games. Nothing is answered before it is stored.

A move is played on this server's copy of the game, and stored on condition that the database still
has the revision that the copy came from. So the usual move needs no read, and any number of servers
can share a game. Every other answer is made from a copy that was just checked.
"""

import time
from collections.abc import Callable

from sqlalchemy import Connection

from minogram.event.cache import Cache, Held
from minogram.event.errors import Code, RefusedError
from minogram.event.sessions import Sessions
from minogram.event.sitting import Sitting, Step, resign_stored
from minogram.event.workers import Workers
from minogram.formats import Replay
from minogram.rules import Move
from minogram.store import games, players
from minogram.store.batches import Batches
from minogram.store.database import Database
from minogram.store.games import Record
from minogram.store.players import Player
from minogram.store.schema import is_id


class ConflictError(RefusedError):
    """The request does not fit the game as it now stands."""

    def __init__(self, code: Code, message: str, sitting: Sitting) -> None:
        super().__init__(code, message)
        self.sitting = sitting


class Play:
    def __init__(self, database: Database, sessions: Sessions, workers: Workers) -> None:
        self.cache = Cache()
        self._database = database
        self._sessions = sessions
        self._workers = workers
        self._batches = Batches(database)

    async def look(self, token: str, game_id: str) -> Sitting:
        return (await self.fresh(self._sessions.admit(token), game_id)).sitting

    async def move(self, token: str, game_id: str, turn: int, move: Move) -> Sitting:
        session = self._sessions.admit(token)
        held = self.cache.get(game_id, session)
        if held and held.sitting.record.turn == turn and not held.sitting.game.over:
            step = await self._step(held, move)
            if step.change and await self._keep(held, step):
                return step.sitting
        while True:
            held = await self.fresh(session, game_id)
            if _is_repeat(held.sitting, turn, move):
                return held.sitting
            _check_turn(held.sitting, turn)
            step = await self._step(held, move)
            if await self._keep(held, step):
                return step.sitting

    async def resign(self, token: str, game_id: str) -> Sitting:
        session = self._sessions.admit(token)
        await self._database.awrite(self._resign, session, game_id)
        sitting = (await self.fresh(session, game_id)).sitting
        if not sitting.record.resigned:
            check_live(sitting)
        return sitting

    async def set_paused(self, token: str, game_id: str, paused: bool) -> Sitting:
        def decide(sitting: Sitting) -> Step:
            if sitting.game.over or sitting.record.paused == paused:
                return Step(sitting, None)
            if sitting.record.ranked:
                raise ConflictError("ranked", "A ranked game cannot be paused.", sitting)
            return sitting.pause() if paused else sitting.resume()

        return await self.amend(self._sessions.admit(token), game_id, decide)

    async def amend(self, session: str, game_id: str, decide: Callable[[Sitting], Step]) -> Sitting:
        """Store the step that `decide` takes. It decides again if the game moved meanwhile."""
        while True:
            held = await self.fresh(session, game_id)
            step = decide(held.sitting)
            if await self._keep(held, step):
                return step.sitting

    async def finished(self, token: str, game_id: str) -> Sitting:
        sitting = await self.look(token, game_id)
        if not sitting.game.over:
            raise ConflictError("playing", "This game is not finished yet.", sitting)
        return sitting

    async def replay(self, token: str, game_id: str) -> Replay:
        record, game, _ = await self.finished(token, game_id)
        stored = await self._database.aread(games.load, record)
        return Replay.of(game, [move.seconds for move in stored.moves], record.seconds)

    async def fresh(self, session: str, game_id: str) -> Held:
        """The game as the database has it now."""
        known = self.cache.get(game_id, session)
        held = await self._database.aread(self._read, session, game_id, known)
        if held is not known:
            self.cache.put(held)
        return held

    def _read(self, connection: Connection, session: str, game_id: str, known: Held | None) -> Held:
        player, record = self._owned(connection, session, game_id)
        if known and known.sitting.record.revision == record.revision:
            return known
        sitting = Sitting.restore(games.load(connection, record))
        return Held(sitting, session, player.kiosk_seen_at is not None)

    def _owned(self, connection: Connection, session: str, game_id: str) -> tuple[Player, Record]:
        player = self._sessions.player(connection, session)
        record = games.record(connection, game_id) if is_id(game_id) else None
        if record is None or record.player_id != player.id:
            raise RefusedError("not_found", "There is no such game in this session.")
        return player, record

    def _resign(self, connection: Connection, session: str, game_id: str) -> None:
        _, record = self._owned(connection, session, game_id)
        if record.status == "playing":
            resign_stored(connection, record, time.time())

    async def _step(self, held: Held, move: Move) -> Step:
        sitting = held.sitting
        rules = sitting.game.rules
        may_deal = rules.lives > 1 or not sitting.game.deals
        if not (sitting.is_large or (may_deal and rules.fair)):
            return sitting.play(move)
        if sitting.record.preset:
            return await self._workers.deal(sitting.play, move)
        return await self._workers.solve(held.session, lambda: sitting.play(move))

    async def _keep(self, held: Held, step: Step) -> bool:
        """False if the game has moved on from `held`, and so the step was not stored."""
        if step.change is None:
            return True
        if held.kiosk:
            await self._database.awrite(players.touch_kiosk, held.session, time.time())
        kept = await self._batches.save(step.change)
        if kept:
            self.cache.put(Held(step.sitting, held.session, held.kiosk))
        return kept


def check_live(sitting: Sitting) -> None:
    if sitting.game.over:
        raise ConflictError("game_over", "This game is over.", sitting)


def _is_repeat(sitting: Sitting, turn: int, move: Move) -> bool:
    moves = sitting.game.moves
    return turn == len(moves) - 1 and moves[-1:] == [move]


def _check_turn(sitting: Sitting, turn: int) -> None:
    check_live(sitting)
    if turn != sitting.game.turn:
        message = f"The move was made on turn {turn}, but the game is at turn {sitting.game.turn}."
        raise ConflictError("stale", message, sitting)
