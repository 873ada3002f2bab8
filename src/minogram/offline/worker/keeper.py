"""Keeping this device's games. Nothing is answered before it is stored, or known not to be.

The database has a head: the ids of the games in hand, the player's progress and a stamp. Each write
changes the stamp, on condition that it is still the one that this tab last saw, so tabs cannot fork
a game. Games that storage refuses are held here, and offered to it again.
"""

import json
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

from minogram.play import codec, modes
from minogram.play.clock import system_clock
from minogram.play.errors import RefusedError, no_such_game
from minogram.play.progress import Progress, is_listed
from minogram.play.record import Change, Record, new_revision
from minogram.play.timed_game import TimedGame, Update
from minogram.play.waiting import Hand
from minogram.rules import MinogramError
from minogram.text import _

# Calls the method of this name in web/offline/storage.js. Raises OSError where that fails.
Storage = Callable[..., Awaitable[Any]]

_FEW_GAMES = 2
_RETRY_SECONDS = 3.0  # storing many games again is too slow to try at every move


class Keeper:
    def __init__(self, storage: Storage) -> None:
        self.hand = Hand()
        self._storage = storage
        self._progress: Progress | None = Progress()
        self._stamp: int | None = None
        self._open: dict[str, TimedGame] = {}
        self._unstored: dict[str, TimedGame] = {}
        self._refused_at = 0.0
        self._readable = False  # until it is first read

    @property
    def keeps(self) -> bool:
        return self._readable and not self._unstored

    async def catch_up(self) -> bool:
        """Take in what another tab has stored, if any, and store what has been waiting for room."""
        is_news = False
        try:
            head = await self._storage("head")
            if (head and head["stamp"]) != self._stamp:
                await self._follow(head)
                is_news = True
            self._readable = True
        except OSError:
            self._readable = False
        waited = abs(time.time() - self._refused_at) > _RETRY_SECONDS
        if self._readable and self._unstored and (waited or len(self._unstored) <= _FEW_GAMES):
            await self._write(_wholes(self._unstored.values()), self.hand, self._progress)
        return is_news

    async def progress(self) -> Progress:
        """After an upgrade or a merge it is worked out from the games, once."""
        if self._progress is not None:
            return self._progress
        progress = Progress.of(await self._records(lambda game: True, "records"))
        if self._readable:
            self._progress = progress
            await self._write(_wholes(self._unstored.values()), self.hand, progress)
        return progress

    async def game(self, game_id: str) -> TimedGame:
        if known := self._unstored.get(game_id) or self._open.get(game_id):
            return known
        if not (data := await self._read(None, "game", game_id)):
            raise no_such_game()
        timed = _restored(data)
        self._hold([timed])
        return timed

    async def record(self, game_id: str) -> Record | None:
        found = await self._records(lambda game: game.id == game_id, "some", [game_id])
        return next(iter(found), None)

    async def listed(self, before: Record | None, most: int) -> list[Record]:
        limit = before.latest_at if before else None
        found = await self._records(
            lambda game: is_listed(game) and (limit is None or game.latest_at < limit),
            *("listed", limit, most),
        )
        return sorted(found, key=lambda game: game.latest_at, reverse=True)[:most]

    async def finished_games(self) -> list[str]:
        held = [timed.whole() for timed in self._unstored.values() if timed.record.over]
        kept = await self._read([], "finished", list(self._unstored))
        return [*kept, *(json.dumps(codec.write_game(whole)) for whole in held)]

    async def keep(self, updates: Sequence[Update]) -> list[Update] | None:
        """Gives them as they are stored, or None, with nothing kept, if another tab wrote first."""
        progress, kept, rows = await self.progress(), [], []
        for update in updates:
            assert update.change
            record = update.change.record
            if record.over:
                progress, record = progress.ending(record)
            kept.append(update.stored_as(record))
            rows.append(_row(update.change._replace(record=record)))
        games = {update.timed.record.id: update.timed for update in kept}
        hand = self.hand.after([timed.record for timed in games.values()])
        if self._unstored or not self._readable:
            self._unstored |= games
        elif not await self._write(rows, hand, progress):
            if await self.catch_up():
                return None
            self._unstored |= games
        self.hand, self._progress = hand, self._progress and progress
        self._hold(games.values())
        if self._unstored and any(timed.game.over for timed in games.values()):
            await self._write(_wholes(self._unstored.values()), hand, self._progress)
        return kept

    async def merge(self, records: Sequence[Record], steps: Sequence[str]) -> list[Record]:
        """Add those of another device's finished games that are new here, and give them."""
        while self.keeps:
            ids = [record.id for record in records] or [""]
            known = set(await self._read([], "ids", min(ids), max(ids)))
            new = {
                record.id: (record, _row(Change(0, record)) | {"steps": [step], "whole": False})
                for record, step in zip(records, steps, strict=False)
                if record.id not in known
            }
            if not new:
                return []
            if await self._write([row for _record, row in new.values()], self.hand, None):
                self._progress = None
                return [record for record, _stored in new.values()]
            if not await self.catch_up():
                break
        fault = _("Storage is full or blocked, so games are not being kept.")
        raise RefusedError("too_large", fault)

    async def _follow(self, head: Any) -> None:
        """With no `head`, the browser has cleared its storage, and what is in memory goes back."""
        ids = [] if not head else head.get("hand", [head.get("latest") or ""])
        hand = Hand(list(map(codec.read_record, await self._storage("some", ids))))
        progress = codec.read_progress(head["progress"]) if head else Progress()
        held = []
        for timed in (self._unstored if head else self._open | self._unstored).values():
            data = await self._storage("game", timed.record.id)
            held += _still_to_store(timed, _restored(data) if data else None)
        held.sort(key=lambda timed: timed.record.latest_at)
        for at, timed in enumerate(held):
            if progress and timed.record.over:
                progress, record = progress.ending(timed.record)
                held[at] = timed._replace(record=record)
        self.hand, self._progress = hand.after([timed.record for timed in held]), progress
        self._stamp, self._open = head and head["stamp"], {}
        self._unstored = {timed.record.id: timed for timed in held}

    async def _write(self, rows: list[Any], hand: Hand, progress: Progress | None) -> bool:
        head = {
            "stamp": (stamp := new_revision()),
            "hand": [game.id for game in hand.games],
            "progress": progress and codec.write_progress(progress),
        }
        try:
            if not await self._storage("write", self._stamp, head, rows):
                return False
        except OSError:
            self._refused_at = time.time()
            return False
        self._stamp, self._unstored = stamp, {}
        return True

    def _hold(self, games: Iterable[TimedGame]) -> None:
        """These, and the games in hand, stay in memory."""
        in_hand = {game.id for game in self.hand.games}
        self._open = {key: timed for key, timed in self._open.items() if key in in_hand}
        self._open |= {timed.record.id: timed for timed in games}

    async def _records(self, fits: Callable[[Record], bool], *query: object) -> list[Record]:
        found = {data["id"]: codec.read_record(data) for data in await self._read([], *query)}
        found |= {key: timed.record for key, timed in self._unstored.items() if fits(timed.record)}
        return list(found.values())

    async def _read(self, otherwise: object, *query: object) -> Any:
        try:
            return await self._storage(*query)
        except OSError:
            self._readable = False
            return otherwise


def _row(change: Change) -> dict[str, Any]:
    """With the key that History finds it by. A change from nothing replaces all its steps."""
    listed = change.record.latest_at if is_listed(change.record) else None
    return {**codec.write_game(change), "listed": listed, "whole": not change.base}


def _wholes(games: Iterable[TimedGame]) -> list[dict[str, Any]]:
    return [_row(timed.whole()) for timed in games]


def _restored(data: object) -> TimedGame:
    """A game from a history file meets the rules here for the first time."""
    try:
        timed = TimedGame.restore(codec.read_game(data))
        if (timed.record.status, timed.record.turn) == (timed.game.status, timed.game.turn):
            return timed
    except (MinogramError, LookupError, TypeError, ValueError):
        pass
    raise RefusedError("invalid", _("A saved game is damaged, and cannot be read."))


def _still_to_store(ours: TimedGame, theirs: TimedGame | None) -> list[TimedGame]:
    """Where another tab has played the same game in another way, ours becomes a second try."""
    if theirs is None or _leads_to(theirs, ours):
        return [ours]
    if _leads_to(ours, theirs) or ours.record == theirs.record:
        return []
    return [ours._replace(record=modes.branched(ours.record, system_clock()))]


def _leads_to(earlier: TimedGame, later: TimedGame) -> bool:
    return not earlier.game.over and later.game.moves[: earlier.game.turn] == earlier.game.moves
