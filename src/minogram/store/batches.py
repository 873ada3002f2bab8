"""Group commit: the changes that arrive while one commit is on its way share the next."""

import asyncio
from functools import partial

from minogram.play.record import Change, Record
from minogram.store import games
from minogram.store.database import Database

_Waiting = tuple[Change, asyncio.Future[Record | None]]
_LARGEST_BATCH = 500


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._committer: asyncio.Task[None] | None = None

    def save(self, change: Change) -> asyncio.Future[Record | None]:
        """Gives the record once it is on disk, or None if another change came first."""
        kept = asyncio.get_running_loop().create_future()
        self._waiting.append((change, kept))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_all())
        return kept

    async def _commit_all(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST_BATCH]:
                del self._waiting[:_LARGEST_BATCH]
                await self._commit(batch)
        finally:
            self._committer = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        changes = [change for change, _ in batch]
        try:
            results = await self._database.awrite_first(partial(games.save, changes=changes))
        except Exception as error:
            for _, kept in batch:
                if not kept.done():
                    kept.set_exception(error)
        else:
            for (_, kept), result in zip(batch, results, strict=True):
                if not kept.done():
                    kept.set_result(result)
