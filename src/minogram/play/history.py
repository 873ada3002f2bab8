"""What a player is told of their progress: the history, the calendar, and a game's part in them."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any, TypedDict

from minogram.play.clock import timestamp
from minogram.play.progress import COUNTED, PLAYED, STAR, WON, Progress, best_key
from minogram.play.record import Record, rules_of

GAMES_A_PAGE = 100
_OUTCOMES = {PLAYED: "played", WON: "won", COUNTED: "counted", STAR: "counted"}


class Best(TypedDict):
    """The time that a new best beat, and by how much. A first best has neither."""

    previous: float | None
    by: float | None


def new_best(game: Record) -> Best | None:
    previous = game.to_beat
    if not (game.won and best_key(game)) or (previous is not None and game.seconds >= previous):
        return None
    by = None if previous is None else round(previous - game.seconds, 3)
    return {"previous": previous, "by": by}


def summary(progress: Progress, newest_first: Sequence[Record], today: date) -> dict[str, Any]:
    """`newest_first` holds a page of the listed games, and one more if there is one."""
    totals = progress.totals
    return {
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "bests": [
            {"preset": name, "fair": fair, **totals._asdict()}
            for (name, fair), totals in progress.presets.items()
        ],
        "daily": _streaks(progress, today),
        "games": [listing(game) for game in newest_first[:GAMES_A_PAGE]],
        "more": len(newest_first) > GAMES_A_PAGE,
    }


def calendar(
    progress: Progress, in_hand: Iterable[Record], first: date, today: date
) -> dict[str, Any]:
    """The month that begins on `first`."""
    daily = progress.daily
    for day in (game.day for game in in_hand if game.day):
        daily = daily.marked(date.fromisoformat(day), PLAYED)
    days = (first + timedelta(number) for number in range(31))
    marks = {day.isoformat(): daily.mark_on(day) for day in days if day.month == first.month}
    return _streaks(progress, today) | {
        "month": first.isoformat()[:7],
        "days": {day: _OUTCOMES[mark] for day, mark in marks.items() if mark in _OUTCOMES},
        "stars": [day for day, mark in marks.items() if mark == STAR],
    }


def _streaks(progress: Progress, today: date) -> dict[str, Any]:
    streak, best = progress.daily.streak_on(today), progress.daily.best_streak
    return {"today": today.isoformat(), "streak": streak, "best_streak": best}


def listing(game: Record) -> dict[str, Any]:
    return {
        "id": game.id,
        "mode": game.mode,
        "preset": game.preset,
        "day": game.day,
        "name": game.name,
        "slips": game.slips,
        "rules": rules_of(game).to_data(),
        "fair": game.fair,
        "won": game.won,
        "ranked": game.ranked,
        "helped": game.helped,
        "moves": game.safe_moves,
        "clicks": game.turn,
        "seconds": game.seconds,
        "score": game.score,
        "three_bv": game.three_bv if game.over else None,
        "three_bv_per_second": game.pace,
        "finished_at": timestamp(game.finished_at or 0) if game.over else None,
    }
