"""One session's finished games, with its best times and streaks."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from minogram.event.sitting import rules_of
from minogram.store.games import Record

_GAMES_LISTED = 100


def summary(newest_first: Sequence[Record]) -> dict[str, Any]:
    """A game that was given up before any move is left out: it was only a change of mode."""
    played = [game for game in newest_first if game.status != "playing" and game.turn]
    results = [_won(game) for game in played if not (_won(game) and game.helped)]
    runs = [(won, len(list(run))) for won, run in groupby(results)]
    return {
        "played": len(played),
        "won": sum(map(_won, played)),
        "streak": runs[0][1] if runs and runs[0][0] else 0,
        "best_streak": max((length for won, length in runs if won), default=0),
        "bests": _bests([game for game in played if game.mode == "preset" and not game.helped]),
        "games": [_entry(game) for game in played[:_GAMES_LISTED]],
    }


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _won(game: Record) -> bool:
    return game.status == "won"


def _pace(game: Record) -> float | None:
    if not (_won(game) and game.three_bv and game.seconds):
        return None
    return round(game.three_bv / game.seconds, 2)


def _bests(games: list[Record]) -> list[dict[str, Any]]:
    kinds: dict[tuple[str | None, bool], list[Record]] = {}
    for game in games:
        kinds.setdefault((game.preset, game.fair), []).append(game)
    return [
        {
            "preset": preset,
            "fair": fair,
            "played": len(played),
            "won": sum(map(_won, played)),
            "seconds": min((game.seconds for game in played if _won(game)), default=None),
            "three_bv_per_second": max(filter(None, map(_pace, played)), default=None),
        }
        for (preset, fair), played in kinds.items()
    ]


def _entry(game: Record) -> dict[str, Any]:
    return {
        "id": game.id,
        "mode": game.mode,
        "preset": game.preset,
        "rules": rules_of(game).to_data(),
        "fair": game.fair,
        "won": _won(game),
        "ranked": game.ranked,
        "helped": game.helped,
        "moves": game.safe_moves,
        "seconds": game.seconds,
        "score": game.score,
        "three_bv": game.three_bv,
        "three_bv_per_second": _pace(game),
        "finished_at": timestamp(game.finished_at or 0),
    }
