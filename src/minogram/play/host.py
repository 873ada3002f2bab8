"""What the table of requests needs of the place where one player's games are kept."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, Protocol, TypeVar

from minogram.play.clock import Instant
from minogram.play.history import Progress
from minogram.play.modes import DealRequest
from minogram.play.record import Record
from minogram.play.timed_game import TimedGame, Update
from minogram.rules import Position
from minogram.solver import Budget

_Answer = TypeVar("_Answer")


class Host(Protocol):
    """Any method may raise a refusal."""

    def clock(self) -> Instant: ...

    async def deal(self, request: DealRequest) -> TimedGame:
        """Deal and store a game, and give up the live one."""

    async def look(self, game_id: str) -> TimedGame:
        """The game as it is stored now."""

    async def update(
        self, game_id: str, decide: Callable[[TimedGame], Update], moving: bool = False
    ) -> Update:
        """Store what `decide` gives. It decides again if the game has moved on meanwhile."""

    async def view(self, timed: TimedGame) -> Mapping[str, Any]:
        """The game's view, and anything that this place adds to it."""

    async def work(self, job: Callable[[Budget], _Answer], cells: int | None = None) -> _Answer:
        """Run a pure job within one request's budget. `cells` is its board's size, if known."""

    async def allow_help(self) -> None: ...

    async def allow_analysis(self, position: Position) -> None: ...

    async def history(self, before: str | None, most: int) -> tuple[Progress, Sequence[Record]]:
        """The progress, and the latest listed games that were dealt `before` that one."""

    async def daily_games(self, first: date, last: date) -> Sequence[Record]:
        """The games on the daily boards of these days and those between."""
