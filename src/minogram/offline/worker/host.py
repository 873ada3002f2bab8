"""The offline game's `play.host.Host`: one player, with everything allowed and nothing ranked."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, TypeVar

from minogram.offline.worker.keeper import Keeper
from minogram.play import modes
from minogram.play.clock import Instant
from minogram.play.history import Progress
from minogram.play.modes import DealRequest, Dealt
from minogram.play.record import Record
from minogram.play.timed_game import TimedGame, Update
from minogram.play.view import view_of
from minogram.rules import Position
from minogram.solver import Budget

_T = TypeVar("_T")


class DeviceHost:
    """`wall` gives the time of day. A browser has no other clock that runs while a phone sleeps."""

    def __init__(self, keeper: Keeper, wall: Callable[[], float]) -> None:
        self.keeper = keeper
        self._wall = wall

    def clock(self) -> Instant:
        return Instant(self._wall())

    async def deal(self, request: DealRequest) -> TimedGame:
        dealt = None
        while True:
            latest = self.keeper.latest
            if latest and modes.is_repeat(request, latest.record):
                return latest
            if latest and modes.is_out_of_date(request, latest.record):
                raise modes.other_game(latest)
            if not dealt:
                earlier = None if request.again is None else await self.look(request.again)
                dealt = modes.deal(request, self.clock().day, earlier=earlier)
            if timed := await self._begin(dealt, request.key):
                return timed

    async def _begin(self, dealt: Dealt, key: str | None) -> TimedGame | None:
        latest, progress, now = self.keeper.latest, self.keeper.progress, self.clock()
        updates = []
        if latest and not latest.game.over:
            updates.append(latest.resign(now))
            progress = progress.after(updates[0].timed.record)
        timed = modes.begin(dealt, now, progress, latest=latest.record if latest else None, key=key)
        updates.append(Update(timed, timed.whole()))
        kept = await self.keeper.keep(updates, timed, progress.after(timed.record))
        return timed if kept else None

    async def look(self, game_id: str) -> TimedGame:
        return await self.keeper.game(game_id)

    async def update(
        self, game_id: str, decide: Callable[[TimedGame], Update], moving: bool = False
    ) -> Update:
        while True:
            update = decide(await self.look(game_id))
            if not update.change:
                return update
            progress = self.keeper.progress.after(update.timed.record)
            if await self.keeper.keep([update], update.timed, progress):
                return update

    async def view(self, timed: TimedGame) -> Mapping[str, Any]:
        return view_of(timed, self.clock())

    async def work(self, job: Callable[[Budget], _T], cells: int | None = None) -> _T:
        return job(Budget.for_request())

    async def allow_help(self) -> None:
        pass

    async def allow_analysis(self, position: Position) -> None:
        pass

    async def history(self, before: str | None, most: int) -> tuple[Progress, Sequence[Record]]:
        last = (await self.look(before)).record if before else None
        return self.keeper.progress, await self.keeper.listed(last, most)

    async def daily_games(self, first: date, last: date) -> Sequence[Record]:
        return await self.keeper.daily(first, last)
