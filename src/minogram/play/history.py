"""A player's history: totals, bests, streaks and the daily board's calendar.

Games are added to a `Progress` one by one as they are dealt and as they end, so reading it costs
the same however many there have been.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from functools import reduce
from typing import Any, NamedTuple, TypedDict

from minogram.play.clock import day_at, timestamp
from minogram.play.record import Record, rules_of

GAMES_A_PAGE = 100
_TIMES_KEPT = 20
_NOT_COUNTED = ("again", "graded", "replay")


class Totals(NamedTuple):
    """Of all games, or of one preset. `times` holds the latest wins, oldest first."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    seconds: float | None = None
    three_bv_per_second: float | None = None
    times: Sequence[float] = ()

    def counting(self, game: Record) -> "Totals":
        """A win with help neither extends nor breaks a streak."""
        streak = self.streak + (not game.helped) if game.won else 0
        return self._replace(
            played=self.played + 1,
            won=self.won + game.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )

    def timing(self, game: Record) -> "Totals":
        if not game.won:
            return self
        return self._replace(
            seconds=game.seconds if self.seconds is None else min(self.seconds, game.seconds),
            three_bv_per_second=max(self.three_bv_per_second or 0, game.pace or 0) or None,
            times=[*self.times, game.seconds][-_TIMES_KEPT:],
        )


class Days(NamedTuple):
    """The streak of daily boards. Days are ordinals: the last one `dealt`, and the last `ended`."""

    dealt: int = 0
    ended: int = 0
    streak: int = 0
    best_streak: int = 0

    def was_dealt(self, day: date) -> bool:
        return self.dealt >= day.toordinal()

    def streak_on(self, today: date) -> int:
        return self.streak if self.ended >= today.toordinal() - 1 else 0

    def has_counted(self, game: Record) -> bool:
        """Its day can have two first deals, where two devices' histories were merged."""
        return game.day is not None and game.day.toordinal() <= self.ended

    def after(self, game: Record) -> "Days":
        if not (game.day and game.first_of_day) or self.has_counted(game):
            return self
        day = game.day.toordinal()
        if not game.over:
            return self._replace(dealt=max(self.dealt, day))
        streak = self.streak_on(game.day) + 1 if _wins_its_day(game) else 0
        return Days(max(self.dealt, day), day, streak, max(self.best_streak, streak))


class Progress(NamedTuple):
    """`presets` is keyed by a preset's name and whether its deals were fair."""

    totals: Totals = Totals()
    presets: dict[tuple[str, bool], Totals] = {}  # noqa: RUF012  (never changed in place)
    daily: Days = Days()

    @classmethod
    def of(cls, oldest_first: Iterable[Record]) -> "Progress":
        return reduce(cls.after, oldest_first, cls())

    def after(self, game: Record | None) -> "Progress":
        """With a game that has ended, or that has only been dealt, which may mark its day."""
        if game is None:
            return self
        totals, presets = self.totals, self.presets
        if is_listed(game) and _is_counted(game) and not self.daily.has_counted(game):
            totals = totals.counting(game)
            if key := _key(game):
                own = presets.get(key, Totals()).counting(game).timing(game)
                presets = {key: own} | presets | {key: own}  # the latest played comes first
        return Progress(totals, presets, self.daily.after(game))

    def best_time(self, game: Record) -> float | None:
        key = _key(game)
        return self.presets[key].seconds if key and key in self.presets else None

    def to_text(self) -> str:
        presets = [[*key, totals] for key, totals in self.presets.items()]
        return json.dumps({"totals": self.totals, "presets": presets, "daily": self.daily})

    @classmethod
    def from_text(cls, text: str) -> "Progress":
        data = json.loads(text)
        presets = {(name, fair): Totals(*totals) for name, fair, totals in data["presets"]}
        return cls(Totals(*data["totals"]), presets, Days(*data["daily"]))


class Best(TypedDict):
    """The time that a new best beat, and by how much. A first best has neither."""

    previous: float | None
    by: float | None


def is_listed(game: Record) -> bool:
    """A game that was given up before any move is left out: it was only a change of mode."""
    return game.over and game.turn > 0


def new_best(game: Record) -> Best | None:
    previous = game.to_beat
    if not (game.won and _key(game)) or (previous is not None and game.seconds >= previous):
        return None
    by = None if previous is None else round(previous - game.seconds, 3)
    return {"previous": previous, "by": by}


def summary(progress: Progress, newest_first: Sequence[Record], today: date) -> dict[str, Any]:
    """`newest_first` holds a page of the listed games, and one more if there is one."""
    totals, daily = progress.totals, progress.daily
    return {
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "bests": [
            {"preset": name, "fair": fair, **totals._asdict()}
            for (name, fair), totals in progress.presets.items()
        ],
        "daily": {
            "today": today.isoformat(),
            "streak": daily.streak_on(today),
            "best_streak": daily.best_streak,
        },
        "games": [listing(game) for game in newest_first[:GAMES_A_PAGE]],
        "more": len(newest_first) > GAMES_A_PAGE,
    }


def calendar(daily_games: Iterable[Record]) -> dict[str, str]:
    """Each day that has games: `counted` for the streak, else `won` in some way, else `played`."""
    days: dict[date | None, list[Record]] = {}
    for game in sorted(daily_games, key=lambda game: game.dealt_at):
        days.setdefault(game.day, []).append(game)
    return {day.isoformat(): _mark(games) for day, games in days.items() if day}


def _mark(games: list[Record]) -> str:
    if _wins_its_day(games[0]):
        return "counted"
    return "won" if any(game.won for game in games) else "played"


def _wins_its_day(game: Record) -> bool:
    on_the_day = day_at(game.finished_at or 0) == game.day
    return game.first_of_day and game.won and not game.helped and on_the_day


def _is_counted(game: Record) -> bool:
    return game.mode not in _NOT_COUNTED and (game.mode != "daily" or game.first_of_day)


def _key(game: Record) -> tuple[str, bool] | None:
    """Bests are of a preset's own deals, played without help."""
    if game.mode != "preset" or game.helped or not game.preset:
        return None
    return game.preset, game.fair


def listing(game: Record) -> dict[str, Any]:
    return {
        "id": game.id,
        "mode": game.mode,
        "preset": game.preset,
        "day": game.day and game.day.isoformat(),
        "rules": rules_of(game).to_data(),
        "fair": game.fair,
        "won": game.won,
        "ranked": game.ranked,
        "helped": game.helped,
        "moves": game.safe_moves,
        "clicks": game.turn,
        "seconds": game.seconds,
        "score": game.score,
        "three_bv": game.three_bv,
        "three_bv_per_second": game.pace,
        "finished_at": timestamp(game.finished_at or 0),
    }
