"""What is stored of a game: its record, its deals and its timed moves."""

import json
import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from minogram.play.clock import Instant
from minogram.rules import Deal, Game, Grade, Move, RandomDealer, Rules, Status, score

Mode = Literal[
    "preset",
    "seed",
    "custom",
    "daily",
    "shared",
    "imported",
    "again",
    "graded",
    "replay",
    "strict",
    "lesson",
    "practice",
]

# A ranked win is marked for review below these times, or above this pace. They are set around
# what the very best people reach, since a mark costs the player nothing.
_QUICKEST_SECONDS = {
    "minogram": 20,
    "beginner": 0.5,
    "intermediate": 6,
    "expert": 25,
    "mini": 3,
    "midi": 9,
}
_MOST_MOVES_A_SECOND = 10


class Record(NamedTuple):
    """A game's summary, which is all that a list or a ranking needs.

    The clock reads `seconds`, plus the time since the instant in the three `running` fields, where
    that is set. Each change has a new `revision`. A day is written like 2026-01-31.
    """

    id: str
    player_id: str
    mode: Mode
    preset: str | None
    rules: str  # JSON
    fair: bool
    seed: int | None
    request_key: str | None
    clues: str  # the line clues of the first deal, as in position text
    dealt_at: float
    revision: int
    ranked: bool
    status: Status = "playing"
    turn: int = 0
    safe_moves: int = 0
    helped: bool = False
    resigned: bool = False
    paused: bool = False
    seconds: float = 0.0
    running_since: float | None = None
    running_boot: str | None = None
    running_elapsed: float | None = None
    three_bv: int | None = None
    score: float | None = None
    finished_at: float | None = None
    too_fast: bool = False
    grade: Grade | None = None  # the one that the player chose
    name: str | None = None  # of an imported replay's file, or the game that a question came from
    technique: str | None = None  # of a lesson or a question
    step: int | None = None  # of a lesson
    slips: int = 0
    day: str | None = None  # of a daily board, and of a second try of one
    began_on: str | None = None  # by the player's own calendar
    first_of_day: bool = False  # the player's first deal of a daily board, on its own day
    latest_at: float = 0.0  # when it was last dealt, taken up or ended; it never runs backwards
    to_beat: float | None = None  # the player's best time at this preset, until the game ended
    streak: int | None = None  # the wins in a row that it left the player with
    preset_streak: int | None = None

    @property
    def won(self) -> bool:
        return self.status == "won"

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def pace(self) -> float | None:
        """A win's 3BV/s."""
        if not (self.won and self.three_bv and self.seconds):
            return None
        return round(self.three_bv / self.seconds, 2)

    def clock(self, now: Instant) -> float:
        """An unranked clock stopped with the server that ran it."""
        stopped = self.running_boot != now.boot and (self.running_since or 0) < now.booted_at
        return self.seconds if stopped and not self.ranked else self.unbroken_clock(now)

    def unbroken_clock(self, now: Instant) -> float:
        if self.running_since is None:
            return self.seconds
        since = Instant(self.running_since, self.running_boot or "", self.running_elapsed or 0.0)
        return self.seconds + now.since(since)

    def revised(self, now: Instant, runs: bool, **values: Any) -> "Record":
        """The next revision, with its clock read at `now`, and running on if it `runs`."""
        return self._replace(
            revision=new_revision(),
            seconds=self.clock(now),
            running_since=now.wall if runs else None,
            running_boot=now.boot if runs else None,
            running_elapsed=now.elapsed if runs else None,
            **values,
        )


class TimedMove(NamedTuple):
    turn: int
    move: Move
    seconds: float


class Change(NamedTuple):
    """A game's next record, with what it adds. It holds only if the game is still at `base`."""

    base: int
    record: Record
    moves: Sequence[TimedMove] = ()
    deals: Sequence[tuple[int, Deal]] = ()

    def then(self, later: "Change") -> "Change":
        moves, deals = [*self.moves, *later.moves], [*self.deals, *later.deals]
        return Change(self.base, later.record, moves, deals)


class Stored(NamedTuple):
    record: Record
    deals: list[Deal]
    moves: list[TimedMove]

    def whole(self) -> Change:
        """The change that stores all of it, where nothing is stored yet."""
        return Change(0, self.record, self.moves, list(enumerate(self.deals)))


def new_id(wall: float) -> str:
    """A key that sorts by age, so that new rows share pages."""
    return f"{int(wall * 1e6):014x}{os.urandom(5).hex()}"


def new_revision() -> int:
    """Random, not counted, so that no revision comes round again after a restored backup."""
    return int.from_bytes(os.urandom(6))  # JavaScript's numbers hold this many bits


def later_than(moments: Iterable[float], wall: float) -> float:
    """The time of day, unless a clock that was wrong has put one of these after it."""
    return max([wall, *(moment + 0.001 for moment in moments)])


def rules_of(record: Record) -> Rules:
    return _read_rules(record.rules)


def three_bv(game: Game) -> int | None:
    return None if game.deal is None else game.deal.fewest_reveals(game.rules.steps)


def finished(record: Record, won: bool, now: Instant) -> Record:
    seconds = round(record.clock(now), 3)
    return record.revised(now, False)._replace(
        status="won" if won else "lost",
        paused=False,
        seconds=seconds,
        score=score(won, record.safe_moves, seconds),
        finished_at=now.wall,
        too_fast=won and record.ranked and _is_too_fast(record, seconds),
    )


def resignation(record: Record, now: Instant) -> Change:
    """Give up a live game from its record alone, as a transaction can."""
    after = finished(record._replace(resigned=True), False, now)
    if record.three_bv is not None:
        return Change(record.revision, after)
    game = Game(rules_of(record), RandomDealer())  # it has no deal, and a finished game shows one
    game.resign()
    return Change(
        record.revision, after._replace(three_bv=three_bv(game)), (), [(0, game.deals[0])]
    )


def _is_too_fast(record: Record, seconds: float) -> bool:
    quickest = _QUICKEST_SECONDS.get(record.preset or "", 0)
    return seconds < max(quickest, record.safe_moves / _MOST_MOVES_A_SECOND)


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    return Rules.from_data(json.loads(text))
