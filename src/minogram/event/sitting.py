"""A sitting: a game together with its clock and its standing in the event.

A sitting never changes. Each step gives the next one and the change that stores it, so a server's
copy of a game cannot get ahead of the database.
"""

import json
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection

from minogram.fair import dealer_for
from minogram.rules import Cell, Deal, Game, Move, Outcome, RandomDealer, Rules, score
from minogram.rules.lines import Line
from minogram.store import games
from minogram.store.games import Change, Record, Stored, TimedMove, new_revision

# A ranked win is marked for review below these times, or above this pace. They are set around
# what the very best people reach, since a mark costs the player nothing.
_QUICKEST_SECONDS = {"minogram": 20, "beginner": 0.5, "intermediate": 6, "expert": 25}
_MOST_MOVES_A_SECOND = 10

_QUICK_CELLS = 1000


class Sitting(NamedTuple):
    record: Record
    game: Game
    last: tuple[Move, Outcome] | None = None

    @classmethod
    def restore(cls, stored: Stored) -> "Sitting":
        record, deals, timed = stored
        rules, moves = rules_of(record), [each.move for each in timed]
        game = Game.restore(rules, deals, moves[:-1], LateDealer(rules, record.seed))
        last = (moves[-1], game.play(moves[-1])) if moves else None
        if record.resigned:
            game.resign()
        return cls(record, game, last)

    @property
    def is_large(self) -> bool:
        """Whether work on it could hold up other players, and so belongs in a thread."""
        return self.game.rules.rows * self.game.rules.cols > _QUICK_CELLS

    def play(self, move: Move) -> "Step":
        game, record = self.game.copy(), self.record
        outcome = game.play(move)
        if not outcome.changed:
            return Step(Sitting(record, self.game, (move, outcome)), None)
        now = time.time()  # after the move, so that a first reveal is not charged for its deal
        seconds = clock(record, now)
        deals = list(enumerate(game.deals))[len(self.game.deals) :]
        after = record._replace(
            revision=new_revision(),
            turn=game.turn,
            safe_moves=game.safe_moves,
            paused=False,
            seconds=seconds,
            running_since=now if game.clock_runs else None,
            three_bv=three_bv(game) if deals else record.three_bv,
        )
        if game.over:
            after = finished(after, game.status == "won", now)
        change = Change(record.revision, after, [TimedMove(record.turn, move, seconds)], deals)
        return Step(Sitting(after, game, (move, outcome)), change)

    def pause(self) -> "Step":
        seconds = clock(self.record, time.time())
        return self._amend(paused=True, seconds=seconds, running_since=None)

    def resume(self) -> "Step":
        return self._amend(
            paused=False, running_since=time.time() if self.game.clock_runs else None
        )

    def take_help(self) -> "Step":
        return self._amend(helped=True, ranked=False)

    def _amend(self, **values: Any) -> "Step":
        after = self.record._replace(revision=new_revision(), **values)
        return Step(self._replace(record=after), Change(self.record.revision, after))


class Step(NamedTuple):
    sitting: Sitting
    change: Change | None  # None where there is nothing to store


class LateDealer:
    """Makes the real dealer only when asked to deal, so that reading a game loads no solver."""

    def __init__(self, rules: Rules, seed: int | None) -> None:
        self._make = lru_cache(maxsize=1)(lambda: dealer_for(rules, seed))

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        return self._make().deal(rules, first)

    def reshuffle(self, rules: Rules, lines: tuple[Line, ...], hidden: Sequence[Cell]) -> Deal:
        return self._make().reshuffle(rules, lines, hidden)


def rules_of(record: Record) -> Rules:
    return _read_rules(record.rules)


def clock(record: Record, now: float) -> float:
    since = record.running_since
    return record.seconds if since is None else record.seconds + max(0.0, now - since)


def three_bv(game: Game) -> int | None:
    return None if game.deal is None else game.deal.fewest_reveals(game.rules.steps)


def finished(record: Record, won: bool, now: float) -> Record:
    seconds = round(clock(record, now), 3)
    return record._replace(
        status="won" if won else "lost",
        paused=False,
        seconds=seconds,
        running_since=None,
        score=score(won, record.safe_moves, seconds),
        finished_at=now,
        too_fast=won and record.ranked and _is_too_fast(record, seconds),
    )


def resign_stored(connection: Connection, record: Record, now: float) -> None:
    """Resign a live game inside a write, from its record alone."""
    after = finished(record._replace(revision=new_revision(), resigned=True), False, now)
    deals = []
    if record.three_bv is None:  # it has no deal yet, and a finished game always shows one
        game = Game(rules_of(record), RandomDealer())
        game.resign()
        after, deals = after._replace(three_bv=three_bv(game)), list(enumerate(game.deals))
    games.save(connection, [Change(record.revision, after, deals=deals)])


def resign_latest(connection: Connection, player_id: str, now: float) -> None:
    record = games.latest(connection, player_id)
    if record and record.status == "playing":
        resign_stored(connection, record, now)


def _is_too_fast(record: Record, seconds: float) -> bool:
    quickest = _QUICKEST_SECONDS.get(record.preset or "", 0)
    return seconds < max(quickest, record.safe_moves / _MOST_MOVES_A_SECOND)


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    return Rules.from_data(json.loads(text))
