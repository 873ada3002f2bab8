"""What the table of requests needs of the place where one player's games are kept."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from minogram.play.clock import Instant
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.play.record import Record
from minogram.play.timed_game import TimedGame, Update
from minogram.play.waiting import Hand
from minogram.rules import Position
from minogram.solver import Budget

_Answer = TypeVar("_Answer")


class Host(Protocol):
    """Any method may raise a refusal."""

    def clock(self) -> Instant: ...

    async def deal(self, request: DealRequest) -> TimedGame:
        """Deal and store a game, or go on with one, as `Hand.way_for` says."""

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

    async def progress(self) -> tuple[Progress, Hand]: ...

    async def listed(self, before: str | None, most: int) -> Sequence[Record]:
        """The latest listed games that ended `before` that one."""

    async def add(self, record: Record) -> None:
        """Store a finished record that has no game, unless one with its id is stored."""

    async def finished_games(self) -> Sequence[str]:
        """All of them, each in its stored form as JSON."""
