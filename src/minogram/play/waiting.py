"""Which of a player's games is in play, and which wait.

The games in a player's hand are the live ones and the latest. At most one is live and not paused.
An unranked game waits, paused, until a new one takes its place; a ranked one never waits.
"""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from minogram.play.clock import Instant
from minogram.play.history import listing
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.play.record import Change, Mode, Record, later_than, resignation
from minogram.play.timed_game import ConflictError, TimedGame, Update
from minogram.text import _


class Hand(NamedTuple):
    games: Sequence[Record] = ()

    @property
    def live(self) -> list[Record]:
        """The one in play first, and then from the latest."""
        return sorted((game for game in self.games if not game.over), key=_rank, reverse=True)

    @property
    def latest(self) -> Record | None:
        return max((g for g in self.games if g.mode != "practice"), key=_rank, default=None)

    @property
    def ranked(self) -> Record | None:
        return next((game for game in self.live if game.ranked), None)

    def after(self, records: Sequence[Record]) -> "Hand":
        hand = Hand([*{game.id: game for game in (*self.games, *records)}.values()])
        latest = hand.latest
        return Hand([game for game in hand.games if not game.over or game is latest])

    def next_at(self, now: Instant, progress: Progress, ending: int = 0) -> float:
        """The `latest_at` of a game that comes to the front, as some others are `ending`."""
        moment = later_than(
            [progress.latest_at, *(game.latest_at for game in self.games)], now.wall
        )
        for _ended in range(ending):
            moment = later_than([moment], now.wall)
        return moment

    def to_data(self) -> dict[str, Any]:
        """Its part of a session."""
        latest = self.latest
        waiting = [listing(game) for game in self.live if game is not latest or game.paused]
        return {"game": latest and latest.id, "waiting": waiting}

    def way_for(self, request: DealRequest, today: date, earlier: Record | None) -> "Way":
        """`earlier` is the game that has the request's `earlier_id`."""
        latest = self.latest
        if latest and request.key is not None and request.key == latest.request_key:
            return Way(repeated=latest)
        day = earlier.day if earlier else request.board_day(today)
        place = _place(request.mode, day, today.isoformat())
        same_board = [game for game in self.live if day and game.day == day]
        resumed = same_board[0] if same_board and not earlier else None
        if request.mode == "replay":
            resumed = earlier
        if request.lesson:
            if self.ranked:
                return Way(unknown=self.ranked)
            wanted = request.lesson, request.step or 0
            resumed = next((g for g in self.live if (g.technique, g.step) == wanted), None)
        replaced = same_board + [
            game for game in self.live if _place(game.mode, game.day, game.began_on) == place
        ]
        given_up = [game for game in self.live if game.ranked or (not resumed and game in replaced)]
        if latest and given_up and request.replaces not in (None, latest.id, given_up[0].id):
            return Way(unknown=given_up[0])
        return Way(resumed=resumed, given_up=given_up)

    def making_way(self, way: "Way", now: Instant) -> list[Change]:
        """What becomes of the other games."""
        others = [game for game in self.live if game not in (way.resumed, *way.given_up)]
        return [resignation(game, now) for game in way.given_up] + [
            Change(game.revision, game.revised(now, False, paused=True))
            for game in others
            if not game.paused
        ]

    def taking_up(self, change: Change, now: Instant, progress: Progress) -> list[Change]:
        """A paused game goes on: that change, last, and what it does to the others."""
        others = Hand([game for game in self.games if game.id != change.record.id])
        record = change.record._replace(latest_at=self.next_at(now, progress))
        return [*others.making_way(Way(), now), change._replace(record=record)]


class Way(NamedTuple):
    """What a request for a deal meets. With any of the first three, nothing is dealt."""

    repeated: Record | None = None  # the same request was answered with this before
    unknown: Record | None = None  # this would be given up unawares, or is ranked and bars a lesson
    resumed: Record | None = None  # a board that was left, or a replay that is here already
    given_up: Sequence[Record] = ()


def takes_up(before: Record, update: Update, moving: bool) -> bool:
    after = update.timed.record
    return before.paused and (moving or not (after.paused or after.resigned))


def other_game(timed: TimedGame) -> ConflictError:
    return ConflictError("other_game", _("Another game is in play, in another tab."), timed)


def _rank(game: Record) -> tuple[bool, float]:
    return not (game.over or game.paused), game.latest_at


def _place(mode: Mode, day: str | None, began_on: str | None) -> str:
    """One game waits in each place. A board that can count for its day has one of its own."""
    if day:
        return day if day == began_on else "past day"
    return mode if mode in ("replay", "lesson") else "free"
