"""What the API answers with. Nothing here may depend on the layout until the game is over."""

import asyncio
import time
from typing import Any

from fastapi import Response
from pydantic_core import to_json
from typing_extensions import TypedDict  # Pydantic cannot read the one in Python 3.11

from minogram.coach import ticked
from minogram.event import limits
from minogram.event.host import Event
from minogram.event.modes import day_of
from minogram.event.sessions import Standing
from minogram.event.sitting import Sitting, clock
from minogram.rules import PRESETS, Cell, Grade, Kind, Move, Outcome, Status
from minogram.rules.rules import MAX_LIVES, MAX_TYPED_COLS, MAX_TYPED_ROWS

_LIMITS = {
    "name": limits.NAME_LENGTH,
    "email": limits.EMAIL_LENGTH,
    "rows": MAX_TYPED_ROWS,
    "cols": MAX_TYPED_COLS,
    "lives": MAX_LIVES,
}


class Last(TypedDict):
    kind: Kind
    cell: Cell
    ignored: str | None
    opened: int
    hit: list[Cell]
    reshuffled: bool
    renumbered: list[Cell]


class View(TypedDict):
    id: str
    status: Status
    turn: int
    lives: int
    position: str
    score: float | None
    layout: list[str] | None
    three_bv: int | None
    mode: str
    preset: str | None
    day: str | None
    rules: dict[str, Any]
    ranked: bool
    helped: bool
    resigned: bool
    paused: bool
    fair: bool
    grade: Grade | None
    start: Cell | None
    seconds: float
    clock_runs: bool
    moves: int
    mines_left: int
    ticks: dict[str, tuple[bool, ...]]
    last: Last | None


async def show(sitting: Sitting, status: int = 200) -> Response:
    return answer(await view_of(sitting), status)


def answer(body: object, status: int = 200) -> Response:
    return Response(to_json(body), status, media_type="application/json")


async def view_of(sitting: Sitting) -> View:
    return await asyncio.to_thread(_view, sitting) if sitting.is_large else _view(sitting)


def _view(sitting: Sitting) -> View:
    record, game, last = sitting
    deal, position = game.deal, game.position
    start = deal.start if deal and not game.over else None
    return {
        "id": record.id,
        "status": game.status,
        "turn": game.turn,
        "lives": game.lives,
        "position": str(position),
        "score": record.score,
        "layout": deal.layout() if deal and game.over else None,
        "three_bv": record.three_bv if game.over else None,
        "mode": record.mode,
        "preset": record.preset,
        "day": day_of(sitting),
        "rules": game.rules.to_data(),
        "ranked": record.ranked,
        "helped": record.helped,
        "resigned": record.resigned,
        "paused": record.paused,
        "fair": deal.fair if deal else game.rules.fair,
        "grade": deal.grade if deal else None,
        "start": start if start and position.is_hidden(start) else None,
        "seconds": round(clock(record, time.time()), 3),
        "clock_runs": record.running_since is not None,
        "moves": game.safe_moves,
        "mines_left": position.mines_left,
        "ticks": {f"{line.axis} {line.index + 1}": t for line, t in ticked(position).items()},
        "last": _last(*last) if last else None,
    }


def session_of(event: Event, standing: Standing) -> dict[str, Any]:
    settings, player = standing.settings, standing.player
    return {
        "event": {
            "title": settings.title,
            "notice": settings.notice,
            "open": settings.open,
            "casual": event.sessions.casual,
            "practice": settings.practice,
            "analyser": settings.allows_analyser(event.coaching.networked),
            "attempts": settings.attempts,
        },
        "player": player and {"first_name": player.first_name, "last_name": player.last_name},
        "ended": standing.ended,
        "kiosk": {"idle_seconds": settings.idle_seconds} if standing.kiosk else None,
        "game": standing.game_id,
        "presets": {name: settings.rules(name).to_data() for name in PRESETS},
        "limits": _LIMITS,
    }


def _last(move: Move, outcome: Outcome) -> Last:
    return {
        "kind": move.kind,
        "cell": move.cell,
        "ignored": outcome.ignored,
        "opened": len(outcome.opened),
        "hit": sorted(outcome.hit),
        "reshuffled": outcome.reshuffled,
        "renumbered": sorted(outcome.renumbered),
    }
