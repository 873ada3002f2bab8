"""A game as the page is told it. Nothing here may depend on the layout until the game is over."""

from typing import Any, TypedDict

from minogram.coach import ticked
from minogram.play import lessons
from minogram.play.clock import Instant
from minogram.play.commentary import Commentary, commentary, efficiency, result_text, why_no_best
from minogram.play.history import Best, new_best
from minogram.play.progress import STAR, mark_if_won, mark_of
from minogram.play.record import Mode
from minogram.play.strict import Refutation, refutation_of
from minogram.play.timed_game import TimedGame
from minogram.rules import Cell, Grade, Kind, Move, Outcome, Status


class Last(TypedDict):
    kind: Kind
    cell: Cell
    ignored: str | None
    opened: int
    hit: list[Cell]
    reshuffled: bool
    renumbered: list[Cell]
    wrong_flags: list[Cell]
    could_be: list[str] | None
    why: dict[str, Any] | None


class Result(TypedDict):
    clicks: int
    efficiency: float | None
    three_bv_per_second: float | None
    best: Best | None
    why_no_best: str | None
    star: bool
    take_back: int | None
    text: str


class View(TypedDict):
    id: str
    status: Status
    turn: int
    lives: int
    slips: int
    lesson: dict[str, Any] | None
    position: str
    score: float | None
    layout: list[str] | None
    three_bv: int | None
    mode: Mode
    preset: str | None
    day: str | None
    name: str | None
    rules: dict[str, Any]
    ranked: bool
    helped: bool
    star_in_reach: bool
    resigned: bool
    paused: bool
    begun: bool
    fair: bool
    grade: Grade | None
    start: Cell | None
    seconds: float
    clock_runs: bool
    moves: int
    mines_left: int
    ticks: dict[str, tuple[bool, ...]]
    last: Last | None
    commentary: Commentary
    result: Result | None


def view_of(timed: TimedGame, now: Instant) -> View:
    record, game, last = timed.record, timed.game, timed.game.last
    deal, position = game.deal, game.position
    start = deal.start if deal and not game.over else None
    return {
        "id": record.id,
        "status": game.status,
        "turn": game.turn,
        "lives": game.lives,
        "slips": game.slips,
        "lesson": lessons.to_data(*timed.lesson, game) if timed.lesson else None,
        "position": str(position),
        "score": record.score,
        "layout": deal.layout() if deal and game.over else None,
        "three_bv": record.three_bv if game.over else None,
        "mode": record.mode,
        "preset": record.preset,
        "day": record.day,
        "name": record.name,
        "rules": game.rules.to_data(),
        "ranked": record.ranked,
        "helped": record.helped,
        "star_in_reach": bool(record.day) and mark_if_won(record) == STAR,
        "resigned": record.resigned,
        "paused": record.paused,
        "begun": timed.is_begun,
        "fair": deal.fair if deal else game.rules.fair,
        "grade": deal.grade if deal else record.grade,
        "start": start if start and position.is_hidden(start) else None,
        "seconds": round(record.clock(now), 3),
        "clock_runs": record.running_since is not None,
        "moves": game.safe_moves,
        "mines_left": position.mines_left,
        "ticks": {line.key: ticks for line, ticks in ticked(position).items()},
        "last": _last(*last, refutation_of(game)) if last else None,
        "commentary": commentary(game),
        "result": result_of(timed) if game.over else None,
    }


def result_of(timed: TimedGame) -> Result:
    """`take_back` is the turn before the fatal move, where there was one."""
    record, game, last = timed.record, timed.game, timed.game.last
    fatal = bool(last and last[1].hit) and not game.resigned
    return {
        "clicks": record.turn,
        "efficiency": efficiency(record),
        "three_bv_per_second": record.pace,
        "best": new_best(record),
        "why_no_best": why_no_best(record),
        "star": mark_of(record) == STAR,
        "take_back": record.turn - 1 if fatal else None,
        "text": result_text(record, game),
    }


def _last(move: Move, outcome: Outcome, why: Refutation | None) -> Last:
    return {
        "kind": move.kind,
        "cell": move.cell,
        "ignored": outcome.ignored,
        "opened": len(outcome.opened),
        "hit": sorted(outcome.hit),
        "reshuffled": outcome.reshuffled,
        "renumbered": sorted(outcome.renumbered),
        "wrong_flags": sorted(outcome.wrong_flags),
        "could_be": why.could_be if why else None,
        "why": why.step.to_data() | {"could": sorted(why.instead())} if why else None,
    }
