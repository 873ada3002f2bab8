"""The player's unfinished games, the last finished one, the records of all, and their progress.

A move adds one row, and a finished game is added to the progress, so neither costs more as games
grow long or many. Each change is a transaction, so any number of terminals can share them.
"""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from minogram.play import codec, modes
from minogram.play.clock import Instant
from minogram.play.progress import Progress
from minogram.play.record import Change, Record, Stored, TimedMove, resignation
from minogram.play.timed_game import TimedGame
from minogram.rules import Deal, MinogramError, Move
from minogram.terminal.save_file import CARRIED, CURRENT
from minogram.text import _

MOST_LISTED = 99


class SaveError(MinogramError):
    """The saved games cannot be read or written just now."""


class SavedGame(NamedTuple):
    """`number` counts the games of a seed, and `first_turn` the moves that came with the deal."""

    timed: TimedGame
    number: int = 0
    first_turn: int = 0

    @property
    def is_untouched(self) -> bool:
        return self.timed.game.turn == self.first_turn and not self.timed.game.over

    @property
    def is_spare(self) -> bool:
        """Whether the next deal may take its place. A day's first board must stay its first."""
        return self.is_untouched and not self.timed.record.first_of_day

    def with_record(self, record: Record) -> "SavedGame":
        return self._replace(timed=self.timed._replace(record=record))


class SavedGames:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self._connection = connection
        self._one_thread = threading.Lock()

    def progress(self) -> Progress:
        with self._transaction():
            return self._progress()

    def records(self, ended: bool = False) -> list[Record]:
        """The games that were played latest, in that order, and then one with no move."""
        query = "SELECT record FROM games WHERE ended = ? ORDER BY spare, saved_at DESC LIMIT ?"
        with self._transaction():
            return [_record(text) for (text,) in self._sql(query, (ended, MOST_LISTED))]

    def load(self, game_id: str) -> SavedGame | None:
        with self._transaction():
            query = "SELECT record, number, first_turn FROM games WHERE id = ?"
            if not (found := self._sql(query, (game_id,)).fetchone()):
                return None
            query = "SELECT deal FROM deals WHERE game = ? ORDER BY number"
            deals = [Deal.from_data(json.loads(text)) for (text,) in self._sql(query, (game_id,))]
            query = "SELECT turn, kind, row, col, seconds FROM moves WHERE game = ? ORDER BY turn"
            moves = [
                TimedMove(turn, Move(kind, (row, col)), seconds)
                for turn, kind, row, col, seconds in self._sql(query, (game_id,))
            ]
            timed = TimedGame.restore(Stored(_record(found[0]), deals, moves), found[1])
            return SavedGame(timed, *found[1:])

    def begin(self, dealt: modes.Dealt, number: int, now: Instant) -> SavedGame:
        """Only one terminal's deal can be the first of the day."""
        with self._transaction("IMMEDIATE"):
            timed = modes.begin(dealt, now, now.local_day, self._progress())
            self._sql("DELETE FROM games WHERE ended = 0 AND spare")
            return self._write(SavedGame(timed, number, dealt.game.turn), timed.whole(), now)

    def save(self, game: SavedGame, change: Change, now: Instant) -> SavedGame:
        """Store the `change` that led to `game`, and give the game as it is stored.

        If another terminal has taken it further, this one's moves become a second try.
        """
        record, turn = change.record, change.record.turn - len(change.moves)
        with self._transaction("IMMEDIATE"):
            found = self._sql("SELECT turn, ended FROM games WHERE id = ?", (record.id,)).fetchone()
            if change.base and found == (turn, False):
                return self._write(game, change, now)
            if change.base and not (change.moves or record.over):
                return game
            if found or (change.base and (turn != game.first_turn or record.first_of_day)):
                game = game.with_record(modes.branched(record, now))
            return self._write(game, game.timed.whole(), now)

    def drop(self, game_id: str, now: Instant) -> None:
        """It counts as given up."""
        with self._transaction("IMMEDIATE"):
            query = "SELECT record FROM games WHERE id = ? AND ended = 0"
            for (text,) in self._sql(query, (game_id,)).fetchall():
                self._count(resignation(_record(text), now).record)
                self._sql("DELETE FROM games WHERE id = ?", (game_id,))

    def _write(self, game: SavedGame, change: Change, now: Instant) -> SavedGame:
        if change.record.over:
            game = game.with_record(self._count(change.record))
            self._sql("DELETE FROM games WHERE ended")
        record = game.timed.set_paused(True, now).timed.record  # no clock runs in the file
        state = record.turn, record.over, game.is_spare, now.wall, _text(record)
        self._sql(
            "INSERT INTO games (id, number, first_turn, turn, ended, spare, saved_at, record)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE"
            " SET turn = ?4, ended = ?5, spare = ?6, saved_at = ?7, record = ?8",
            (record.id, game.number, game.first_turn, *state),
        )
        for number, deal in change.deals:
            row = record.id, number, json.dumps(deal.to_data())
            self._sql("INSERT INTO deals VALUES (?, ?, ?)", row)
        for turn, (kind, cell), seconds in change.moves:
            move = record.id, turn, kind, *cell, seconds
            self._sql("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", move)
        return game

    def _progress(self) -> Progress:
        texts = dict(self._sql("SELECT id, data FROM progress"))
        if found := codec.read_progress(texts.get(CURRENT)):
            return found
        ended = (_record(text) for (text,) in self._sql("SELECT record FROM finished"))
        return Progress.of(ended, codec.read_progress(texts.get(CARRIED)))

    def _count(self, ended: Record) -> Record:
        progress, ended = self._progress().ending(ended)
        self._sql("REPLACE INTO progress VALUES (?, ?)", (CURRENT, codec.write_progress(progress)))
        self._sql("INSERT INTO finished VALUES (?)", (_text(ended),))
        return ended

    @contextmanager
    def _transaction(self, kind: str = "DEFERRED") -> Iterator[None]:
        try:
            with self._one_thread, self._connection:
                self._sql(f"BEGIN {kind}")
                yield
        except sqlite3.OperationalError as error:
            raise SaveError(_("The saved games cannot be reached just now.")) from error
        except (sqlite3.Error, ValueError, TypeError, LookupError) as error:
            raise SaveError(_("A saved game is damaged, and cannot be read.")) from error


def _text(record: Record) -> str:
    return json.dumps(codec.write_record(record))


def _record(text: str) -> Record:
    return codec.read_record(json.loads(text))
