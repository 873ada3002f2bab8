"""A game together with its clock and its record.

It never changes. Each update gives the next one and the change that stores it, so a copy in memory
cannot get ahead of what is stored.
"""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from typing import NamedTuple, cast

from minogram.fair import dealer_for
from minogram.formats import Board, Replay
from minogram.play import lessons
from minogram.play.clock import Clock, Instant
from minogram.play.errors import Code, RefusedError
from minogram.play.record import (
    Change,
    Record,
    Stored,
    TimedMove,
    finished,
    resignation,
    rules_of,
    three_bv,
)
from minogram.play.strict import Referee
from minogram.rules import Cell, Deal, Dealer, Game, Grade, Move, Rules
from minogram.rules.move import SLIP
from minogram.rules.rules import MAX_MOVES, MAX_RESHUFFLED_CELLS
from minogram.solver import Budget, Technique
from minogram.text import _

MOST_IN_A_BATCH = 100
_QUICK_CELLS = 1000
_QUICK_MOVES = 5000


class TimedGame(NamedTuple):
    """`times` holds the clock at each move."""

    record: Record
    game: Game
    times: tuple[float, ...] = ()

    @classmethod
    def restore(cls, stored: Stored, index: int = 0) -> "TimedGame":
        """`index` counts the games of a seed."""
        record, deals, timed = stored
        moves = [each.move for each in timed]
        dealer = BudgetedDealer(record.seed, index, record.preset, record.grade)
        game = Game.restore(rules_of(record), deals, moves, dealer)
        if record.resigned:
            game.resign()
        return cls(record, game, tuple(each.seconds for each in timed))

    def stored(self) -> Stored:
        moves = list(map(TimedMove, range(self.game.turn), self.game.moves, self.times))
        return Stored(self.record, self.game.deals, moves)

    def whole(self) -> Change:
        return self.stored().whole()

    def replay(self, now: Instant) -> Replay:
        return Replay.of(self.game, self.times, self.record.clock(now))

    @property
    def lesson(self) -> tuple[Technique, int] | None:
        technique, step = cast(Technique, self.record.technique), self.record.step
        return None if step is None else (technique, step)

    @property
    def is_begun(self) -> bool:
        """Whether the player has made a move. A board can come with its first reveal made."""
        if self.lesson:
            return self.game.turn > lessons.start_of(*self.lesson).turn
        game, brings = self.game, self.record.mode in ("shared", "imported")
        return game.turn > bool(brings and Board(game.rules, game.deals[0]).first_reveal)

    @property
    def is_large(self) -> bool:
        """Whether any work on it could hold up other players, and so belongs in a thread."""
        return len(self.game.rules.grid) > _QUICK_CELLS or self.game.turn > _QUICK_MOVES

    @property
    def move_is_slow(self) -> bool:
        return (
            self.is_large
            or self.game.rules.strict
            or (self.game.rules.fair and not self.game.deals)
        )

    def check_live(self) -> None:
        if self.game.over:
            raise ConflictError("game_over", _("This game is over."), self)

    def check_over(self) -> None:
        if not self.game.over:
            raise ConflictError("playing", _("This game is not finished yet."), self)

    def batch(
        self, turn: int, moves: Sequence[Move], clock: Clock, joined: Set[int] = frozenset()
    ) -> "Update":
        """Moves that were made from `turn` on. Those of them that are stored are passed over.

        A stored move is the first one like it after the stored move before it, since an earlier
        one would have met the same board and had the same effect.
        """
        taken = 0
        for stored in self.game.moves[turn:]:
            places = (at for at in range(taken, len(moves)) if _is_stored_as(moves[at], stored))
            if not (taken := next(places, -1) + 1):
                self._check_turn(turn, moves)
        if not taken:
            self._check_turn(turn)
        elif _ends_batch(self.game) or taken == len(moves):
            return Update(self, None, taken)
        update = self.play(moves[taken:], clock, {at - taken for at in joined})
        return update._replace(taken=taken + update.taken)

    def play(self, moves: Sequence[Move], clock: Clock, joined: Set[int] = frozenset()) -> "Update":
        """Play until a slip, a mine or the end. A move on a paused game resumes it.

        `joined` has the places of the moves that one gesture made together with the move before.
        """
        game, taken, referee = self.game.copy(), 0, Referee()
        for at, move in enumerate(moves):
            taken = end = at + 1
            while end in joined:
                end += 1
            if slip := referee.slip_in(game, moves[at:end]):
                move, taken = slip, end
            game.play(move)
            if _ends_batch(game):
                break
        if game.turn == self.game.turn:
            return Update(self._replace(game=game), None, taken)
        _check_limits(game, self.game)
        now = clock()  # after the moves, so that a first reveal is not charged for its deal
        deals = [(at, game.deals[at]) for at in range(len(self.game.deals), len(game.deals))]
        record = self.record.revised(
            now,
            game.clock_runs and not self.lesson,
            turn=game.turn,
            slips=game.slips,
            safe_moves=game.safe_moves,
            paused=False,
            three_bv=three_bv(game) if deals else self.record.three_bv,
        )
        turns = range(self.game.turn, game.turn)
        timed = [TimedMove(turn, game.moves[turn], record.seconds) for turn in turns]
        times = self.times + (record.seconds,) * len(timed)
        if game.over:
            record = finished(record, game.status == "won", now)
        change = Change(self.record.revision, record, timed, deals)
        return Update(TimedGame(record, game, times), change, taken)

    def resign(self, now: Instant) -> "Update":
        """A resignation that is sent again changes nothing."""
        if self.record.resigned:
            return Update(self, None)
        self.check_live()
        return self.stopped(resignation(self.record, now))

    def stopped(self, change: Change) -> "Update":
        """Follow a pause or a resignation that was made from the record alone."""
        game = self.game.copy()
        if change.deals:
            game = Game.restore(game.rules, [change.deals[0][1]], game.moves)
        if change.record.resigned:
            game.resign()
        return Update(self._replace(record=change.record, game=game), change)

    def set_paused(self, paused: bool, now: Instant, left_at: float | None = None) -> "Update":
        timed = self.without_time_away(left_at, now)
        if self.game.over or (self.record.paused == paused and timed is self):
            return Update(self, None)
        if self.record.ranked:
            raise ConflictError("ranked", _("A ranked game cannot be paused."), self)
        runs = self.game.clock_runs and not (paused or self.lesson)
        return self._amended(timed.record.revised(now, runs, paused=paused))

    def without_time_away(self, left_at: float | None, now: Instant) -> "TimedGame":
        """Wind an unranked clock back to where it stood as its player left, with no word."""
        record = self.record
        if left_at is None or record.ranked or record.running_since is None:
            return self
        seconds = min(max(left_at, record.seconds), record.unbroken_clock(now))
        wound = record.revised(now, True)._replace(revision=record.revision, seconds=seconds)
        return self._replace(record=wound)

    def take_help(self, now: Instant, unrank: bool = False) -> "Update":
        """Mark it as helped. A ranked game needs `unrank` as the player's consent."""
        self.check_live()
        if self.record.ranked and not unrank:
            raise ConflictError("would_unrank", _("Help makes this game unranked."), self)
        if self.record.helped:
            return Update(self, None)
        runs = self.record.running_since is not None
        return self._amended(self.record.revised(now, runs, helped=True, ranked=False))

    def _amended(self, record: Record) -> "Update":
        return Update(self._replace(record=record), Change(self.record.revision, record))

    def _check_turn(self, turn: int, moves: Sequence[Move] = ()) -> None:
        """Some of a stale batch's `moves` may be stored, with another tab's among them."""
        self.check_live()
        if turn == self.game.turn:
            return
        since, stored = Counter(self.game.moves[turn:]), []
        for place, move in enumerate(moves):
            found = move if since[move] else Move(SLIP, move.cell)
            if since[found] and _is_stored_as(move, found):
                since[found] -= 1
                stored.append(place)
        message = _("The game has moved on since that move was made.")
        raise ConflictError("stale", message, self, stored=stored)


class Update(NamedTuple):
    timed: TimedGame
    change: Change | None  # None where there is nothing to store
    taken: int = 0  # how many of the moves sent are dealt with

    def stored_as(self, record: Record) -> "Update":
        return self._replace(timed=self.timed._replace(record=record))


class ConflictError(RefusedError):
    """The request does not fit the game as it now stands."""

    def __init__(self, code: Code, message: str, timed: TimedGame, **more: object) -> None:
        super().__init__(code, message)
        self.timed = timed
        self.more = more


class BudgetedDealer(NamedTuple):
    """A game's dealer. A request makes at most one deal, so each deal has a request's budget."""

    seed: int | None = None
    number: int = 0
    preset: str | None = None
    grade: Grade | None = None

    def deal(self, rules: Rules, first: Cell | None) -> Deal:
        return self._dealer(rules).deal(rules, first)

    def reshuffle(self, rules: Rules, earlier: Sequence[Deal], hidden: Iterable[Cell]) -> Deal:
        return self._dealer(rules).reshuffle(rules, earlier, hidden)

    def _dealer(self, rules: Rules) -> Dealer:
        return dealer_for(
            replace(rules, strict=False),  # a strict preset has its preset's deals
            self.seed,
            self.number,
            preset=self.preset,
            grade=self.grade,
            budget=Budget.for_request(),
        )


def _is_stored_as(move: Move, stored: Move) -> bool:
    return move == stored or (stored == (SLIP, move.cell) and move.kind in ("reveal", "chord"))


def _ends_batch(game: Game) -> bool:
    """Any later move was made on a board that the player has not seen."""
    return game.over or bool(game.last and (game.last[1].hit or game.last[0].kind == SLIP))


def _check_limits(game: Game, before: Game) -> None:
    reshuffled = (len(game.deals) - 1) * len(game.rules.grid)
    if game.turn > MAX_MOVES:
        message = _("This game has reached the limit on moves, which is {most}.", most=MAX_MOVES)
    elif len(game.deals) > len(before.deals) and reshuffled > MAX_RESHUFFLED_CELLS:
        message = _("That was a mine, and this board has reached its limit on reshuffles.")
    else:
        return
    raise RefusedError("invalid", message.then(_("Give it up to see its layout.")))
