"""When a player may have help, and what it costs their game."""

from collections import Counter
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from sqlalchemy import Connection

from minogram.event.errors import RefusedError
from minogram.event.play import ConflictError, Play, check_live
from minogram.event.sessions import Sessions
from minogram.event.sitting import Sitting, Step, rules_of
from minogram.event.tokens import hashed
from minogram.event.workers import Workers
from minogram.rules import Game, Position
from minogram.store import games
from minogram.store.database import Database
from minogram.store.games import Record

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Coaching:
    """`networked` says that other devices can reach this server."""

    def __init__(
        self, database: Database, sessions: Sessions, workers: Workers, play: Play, networked: bool
    ) -> None:
        self.networked = networked
        self._database = database
        self._sessions = sessions
        self._workers = workers
        self._play = play

    def require_agents(self) -> None:
        self._workers.require_agents()

    async def live_game(self, token: str, game_id: str, *, unrank: bool = False) -> Game:
        """A copy of a game, now stored as helped. A ranked game needs `unrank` as consent."""

        def decide(sitting: Sitting) -> Step:
            check_live(sitting)
            if sitting.record.ranked and not unrank:
                raise ConflictError("would_unrank", "Help makes this game unranked.", sitting)
            return Step(sitting, None) if sitting.record.helped else sitting.take_help()

        session = self._sessions.admit(token)
        await self._database.aread(self._check_practice, session)
        self._workers.check_can_solve(session)  # before the game pays for help that cannot come
        return (await self._play.amend(session, game_id, decide)).game.copy()

    async def finished_game(self, token: str, game_id: str) -> Game:
        return (await self._play.finished(token, game_id)).game.copy()

    async def check_analysis(self, token: str, position: Position) -> None:
        await self._database.aread(self._check_analysis, self._sessions.admit(token), position)

    async def work(
        self, token: str, job: Callable[_P, _T], *args: _P.args, **more: _P.kwargs
    ) -> _T:
        return await self._workers.solve(hashed(token), lambda: job(*args, **more))

    def _check_practice(self, connection: Connection, session: str) -> None:
        self._sessions.player(connection, session)
        if not self._sessions.settings(connection).practice:
            raise RefusedError("practice_off", "Help is turned off at this event.")

    def _check_analysis(self, connection: Connection, session: str, position: Position) -> None:
        player = self._sessions.player(connection, session)
        if not self._sessions.settings(connection).allows_analyser(self.networked):
            raise RefusedError("analyser_off", "The analyser is turned off at this event.")
        clues = str(position).splitlines()[1 + position.rows :]
        live = games.live_ranked_clues(connection) if clues else []
        own = games.latest(connection, player.id)
        if (own and _is_own_game(own, position, clues)) or any(
            _has_clues_of(text.splitlines(), clues) for text in live
        ):
            message = "This looks like a ranked game in play. Finish it, and then analyse it."
            raise RefusedError("live_ranked", message)


def _is_own_game(record: Record, position: Position, clues: list[str]) -> bool:
    """For the asker's own game, one clue line is enough; where it has none, its size and mines."""
    if record.status != "playing" or not record.ranked:
        return False
    if record.clues:
        return not set(record.clues.splitlines()).isdisjoint(clues)
    rules = rules_of(record)
    return (rules.rows, rules.cols, rules.mines) == (position.rows, position.cols, position.mines)


def _has_clues_of(game: list[str], asked: list[str]) -> bool:
    """Two of its lines in place, or all of them however the board is turned or mirrored.

    One line alone would match some game in any crowd.
    """
    return len(set(game).intersection(asked)) >= 2 or _shapes(game) <= _shapes(asked)


def _shapes(clues: list[str]) -> Counter[tuple[str, ...]]:
    blocks = (tuple(clue.partition(":")[2].split()) for clue in clues)
    return Counter(min(each, each[::-1]) for each in blocks)
