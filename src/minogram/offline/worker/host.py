"""The offline game's `play.host.Host`: one player, with everything allowed and nothing ranked."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from minogram.offline.worker.keeper import Keeper
from minogram.play import modes, waiting
from minogram.play.clock import Clock
from minogram.play.errors import no_such_game
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.play.record import Change, Record, rules_of
from minogram.play.timed_game import ConflictError, TimedGame, Update
from minogram.play.view import view_of
from minogram.play.waiting import Hand
from minogram.rules import Game, Position, RandomDealer
from minogram.solver import Budget

_T = TypeVar("_T")


class DeviceHost:
    def __init__(self, keeper: Keeper, clock: Clock) -> None:
        self.keeper = keeper
        self.clock = clock

    async def deal(self, request: DealRequest) -> TimedGame:
        dealt, today = None, self.clock().day(request.utc_offset)
        earlier = None if request.again is None else await self.look(request.again)
        while True:
            progress, hand = await self.progress()
            named = request.earlier_id()
            way = hand.way_for(request, today, await self.keeper.record(named) if named else None)
            if way.repeated:
                return await self.look(way.repeated.id)
            if way.unknown:
                raise waiting.other_game(await self.look(way.unknown.id))
            if way.resumed:
                if (changes := hand.making_way(way, self.clock())) and not await self._keep(
                    changes
                ):
                    continue
                resumed = self.update(way.resumed.id, lambda t: t.set_paused(False, self.clock()))
                return (await resumed).timed
            dealt = dealt or modes.deal(request, today, earlier=earlier)
            now = self.clock()
            changes = hand.making_way(way, now)
            at = hand.next_at(now, progress, len(changes))
            timed = modes.begin(dealt, now, today, progress, latest_at=at, request=request)
            if kept := await self._keep(changes, Update(timed, timed.whole())):
                return kept.timed

    async def look(self, game_id: str) -> TimedGame:
        return await self.keeper.game(game_id)

    async def update(
        self, game_id: str, decide: Callable[[TimedGame], Update], moving: bool = False
    ) -> Update:
        while True:
            progress, hand = await self.progress()
            before = await self.look(game_id)
            try:
                update, others = decide(before), list[Change]()
            except ConflictError:
                if await self.keeper.catch_up():  # the copy in memory may be what is out of date
                    continue
                raise
            if not update.change:
                if await self.keeper.catch_up():
                    continue
                return update
            if waiting.takes_up(before.record, update, moving):
                *others, change = hand.taking_up(update.change, self.clock(), progress)
                update = update._replace(change=change)
            if kept := await self._keep(others, update):
                return kept

    async def _keep(self, others: Sequence[Change], *own: Update) -> Update | None:
        """`others` pause games, or give them up."""
        updates = [(await self.look(change.record.id)).stopped(change) for change in others]
        kept = await self.keeper.keep([*updates, *own])
        return kept[-1] if kept else None

    async def view(self, timed: TimedGame) -> Mapping[str, Any]:
        return view_of(timed, self.clock())

    async def work(self, job: Callable[[Budget], _T], cells: int | None = None) -> _T:
        return job(Budget.for_request())

    async def allow_help(self) -> None:
        pass

    async def allow_analysis(self, position: Position) -> None:
        pass

    async def progress(self) -> tuple[Progress, Hand]:
        return await self.keeper.progress(), self.keeper.hand

    async def listed(self, before: str | None, most: int) -> Sequence[Record]:
        last = await self.keeper.record(before) if before else None
        if before and not last:
            raise no_such_game()
        return await self.keeper.listed(last, most)

    async def add(self, record: Record) -> None:
        timed = TimedGame(record, Game(rules_of(record), RandomDealer()))
        while not await self.keeper.record(record.id):
            await self._keep([], Update(timed, timed.whole()))

    async def finished_games(self) -> Sequence[str]:
        return await self.keeper.finished_games()
