"""A player's progress: totals, bests, and how each day's board went.

It is a function of the set of their finished games, and `Progress.of` is that function. A store
keeps the result, and adds each game as it ends, so it is as quick to read after many as after few.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple

from minogram.play.record import Record, later_than

NO_MARK, PLAYED, WON, COUNTED, STAR = _MARKS = ".pwc*"  # from the least to the best
_COUNTING = COUNTED + STAR
_TIMES_KEPT = 20
_NOT_COUNTED = ("again", "graded", "replay", "strict")
NOT_LISTED = ("lesson", "practice")
_ANSWERS_KEPT, _MENDED_KEPT = 10, 50
_BACK_AFTER = 3  # questions


class Totals(NamedTuple):
    """Of all games, or of one preset. `times` holds the latest wins, oldest first."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    seconds: float | None = None
    three_bv_per_second: float | None = None
    times: tuple[float, ...] = ()

    def counting(self, game: Record, streak: int | None) -> "Totals":
        """A game keeps the `streak` that it ended on, so another device's loss cannot split it.

        A win with help or with a slip neither extends nor breaks one.
        """
        if streak is None:
            streak = self.streak + (not (game.helped or game.slips)) if game.won else 0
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
            times=(*self.times, game.seconds)[-_TIMES_KEPT:],
        )


class Days(NamedTuple):
    """Each year's marks, a sign for a day. `record` is a streak whose days are no longer known."""

    years: Mapping[int, str] = {}
    record: int = 0

    def mark_on(self, day: date) -> str:
        return self._year(day.year)[_place(day)]

    def marked(self, day: date, mark: str) -> "Days":
        """A day keeps the best of its marks."""
        year, at = self._year(day.year), _place(day)
        signs = year[:at] + max(year[at], mark, key=_MARKS.index) + year[at + 1 :]
        return self._replace(years={**self.years, day.year: signs})

    def streak_on(self, today: date) -> int:
        """Today's board may still be won, so until then a streak that reached yesterday stands."""
        last = today if self.mark_on(today) in _COUNTING else today - timedelta(1)
        signs = self._before(last.year) + self._year(last.year)[: _place(last) + 1]
        return len(signs) - len(signs.rstrip(_COUNTING))

    @property
    def best_streak(self) -> int:
        runs = re.findall(f"[{_COUNTING}]+", self._before(max(self.years, default=0) + 1))
        return max([self.record, *map(len, runs)])

    def _year(self, year: int) -> str:
        return self.years.get(year) or NO_MARK * (_place(date(year, 12, 31)) + 1)

    def _before(self, year: int) -> str:
        years = range(min(self.years, default=year), year)
        return "".join(self.years.get(each, NO_MARK) for each in years)


class Learning(NamedTuple):
    """By technique, the lessons' steps that are won, and the latest answers as 1 and 0.

    `missed` has the technique of each of the last few answers if it was wrong, and `mended` the
    player's own games whose position they have since got right.
    """

    lessons: Mapping[str, tuple[int, ...]] = {}
    answers: Mapping[str, str] = {}
    missed: tuple[str | None, ...] = ()
    mended: tuple[str, ...] = ()

    @property
    def due(self) -> str | None:
        return self.missed[0] if len(self.missed) == _BACK_AFTER else None

    def after(self, game: Record, technique: str) -> "Learning":
        if game.mode == "lesson":
            steps = tuple(sorted({*self.lessons.get(technique, ()), game.step or 0}))
            return self._replace(lessons={**self.lessons, technique: steps}) if game.won else self
        answers = f"{self.answers.get(technique, '')}{game.won:d}"[-_ANSWERS_KEPT:]
        mended = (*self.mended, game.name) if game.name and game.won else self.mended
        return self._replace(
            answers={**self.answers, technique: answers},
            missed=(*self.missed, None if game.won else technique)[-_BACK_AFTER:],
            mended=mended[-_MENDED_KEPT:],
        )


class Progress(NamedTuple):
    """`presets` is keyed by a preset's name and whether its deals were fair, the latest first.

    `latest_at` is that of its last game.
    """

    totals: Totals = Totals()
    presets: Mapping[tuple[str, bool], Totals] = {}
    daily: Days = Days()
    latest_at: float = 0.0
    learning: Learning = Learning()

    @classmethod
    def of(cls, games: Iterable[Record], start: "Progress | None" = None) -> "Progress":
        """The games may come in any order, and more than once."""
        ended = {game.id: game for game in games if game.over}.values()
        in_order = sorted(ended, key=lambda game: (game.latest_at, game.id))
        return reduce(cls._after, _with_days_restored(in_order), start or cls())

    def ending(self, game: Record) -> tuple["Progress", Record]:
        """Take in a game that has just ended, and give it with what it then stood against."""
        key = best_key(game)
        game = game._replace(
            latest_at=max(game.latest_at, later_than([self.latest_at], game.finished_at or 0)),
            to_beat=self.presets[key].seconds if key and key in self.presets else None,
            streak=None,
            preset_streak=None,
        )
        after = self._after(game)
        own = after.presets.get(key, Totals()) if key else Totals()
        return after, game._replace(streak=after.totals.streak, preset_streak=own.streak)

    def _after(self, game: Record) -> "Progress":
        totals, presets, daily, _, learning = self
        if is_listed(game) and game.mode not in _NOT_COUNTED:
            totals = totals.counting(game, game.streak)
            if key := best_key(game):
                own = presets.get(key, Totals()).counting(game, game.preset_streak).timing(game)
                presets = {key: own} | {**presets, key: own}
        if game.day:
            daily = daily.marked(date.fromisoformat(game.day), mark_of(game))
        if game.technique:
            learning = learning.after(game, game.technique)
        return Progress(totals, presets, daily, game.latest_at, learning)


def is_listed(game: Record) -> bool:
    """A game that was given up before any move is left out: it was only a change of mode."""
    return game.over and game.turn > 0 and game.mode not in NOT_LISTED


def best_key(game: Record) -> tuple[str, bool] | None:
    """Bests are of a preset's own deals, played without help."""
    if game.mode != "preset" or game.helped or not game.preset:
        return None
    return game.preset, game.fair


def mark_of(game: Record) -> str:
    """What a game on a daily board earns its day."""
    return mark_if_won(game) if game.won else PLAYED


def mark_if_won(game: Record) -> str:
    if game.began_on != game.day:
        return WON
    return STAR if game.first_of_day and not (game.helped or game.slips) else COUNTED


def _place(day: date) -> int:
    return day.timetuple().tm_yday - 1


def _with_days_restored(in_order: list[Record]) -> Iterator[Record]:
    """In version 1 a second try had no day, and a wrong clock hid which try was the first.

    That clock left its mark: such a game was dealt, it says, after it ended.
    """
    firsts = {game.clues: game for game in reversed(in_order) if game.mode == "daily"}
    for game in in_order:
        first = firsts.get(game.clues)
        if first and game.mode == "again" and not game.day:
            yield game._replace(day=first.day)
        elif first is game and game.dealt_at > (game.finished_at or 0):
            yield game._replace(first_of_day=True)
        else:
            yield game
