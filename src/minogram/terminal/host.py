"""One terminal's games: the one in play, and the saved ones behind it."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from minogram.formats import Board, FormatError, is_filled, save, write_replay
from minogram.play import modes
from minogram.play.clock import Clock, system_clock
from minogram.play.commentary import win_figures, won_or_lost
from minogram.play.progress import Progress
from minogram.play.record import Change, Record
from minogram.play.timed_game import BudgetedDealer, TimedGame, Update
from minogram.rules import FLAG, Cell, Game, MinogramError, Move
from minogram.terminal.choices import Choice, DailyBoard, NewGame, PlayOptions, Resume, SecondTry
from minogram.terminal.old_save import take_over
from minogram.terminal.save_file import open_save_file, save_path
from minogram.terminal.saved_games import SavedGame, SavedGames, SaveError
from minogram.terminal.wording import daily_streak
from minogram.text import Message, _, joined


class TerminalHost:
    """The game is saved after each move, so closing the terminal loses nothing."""

    def __init__(self, options: PlayOptions, clock: Clock = system_clock) -> None:
        self.options, self.clock = options, clock
        file = open_save_file(save_path())
        self.saved, self._lasts = SavedGames(file.connection), file.lasts
        old = take_over(save_path().parent, self.saved, clock(), file.lasts)
        self._news = [file.note, old, "" if file.lasts else _not_kept()]
        self._current: SavedGame | None = None
        self._unsaved: Change | None = None  # what could not be saved
        self._has_left = True
        self._again: Choice | None = None
        self._deals = 0
        self._spare_replay: Path | None = None  # written in this run, of a game with no move

    @property
    def timed(self) -> TimedGame:
        assert self._current
        return self._current.timed

    @property
    def game(self) -> Game:
        return self.timed.game

    @property
    def seconds(self) -> float:
        return self.timed.record.clock(self.clock())

    @property
    def is_untouched(self) -> bool:
        return bool(self._current and self._current.is_untouched)

    @property
    def another(self) -> Choice:
        """A new game of the latest kind."""
        return self._again or NewGame.like(self.timed.record)

    def news(self) -> Message:
        """What the player has not yet been told about the saved games."""
        news, self._news = self._news, []
        return joined(*news)

    def progress(self) -> Progress:
        with suppress(SaveError):
            return self.saved.progress()
        return Progress()

    def records(self, ended: bool = False) -> list[Record]:
        try:
            return self.saved.records(ended)
        except SaveError as error:
            self._news = [error.message]
            return []

    def start(self, choice: Choice) -> None:
        """It can take seconds."""
        if isinstance(choice, DailyBoard):
            day = modes.DealRequest(daily=True, day=choice.day).board_day(self.clock().local_day)
            begun = (each.id for each in self.records() if each.day == day)
            choice = next(map(Resume, begun), choice)
        if isinstance(choice, Resume):
            game = self._load(choice.game_id)
            if game.timed.game.over:
                raise _gone()
            running = game.timed.set_paused(False, self.clock()).timed
            self._current, self._unsaved = game._replace(timed=running), None
        else:
            self._begin(self._deal(choice))
        if not isinstance(choice, SecondTry):
            self._again = choice if isinstance(choice, NewGame | Board) else None
        self._has_left = False

    def opening(self, cell: Cell) -> Move:
        return Move("reveal" if self.game.position.is_hidden(cell) else "chord", cell)

    def flagging(self, cell: Cell) -> Move:
        return Move("unflag" if self.game.position[cell] == FLAG else "flag", cell)

    def play(self, move: Move) -> bool:
        """Whether the move changed anything."""
        return self._take(self.timed.play([move], self.clock))

    def resign(self) -> None:
        self._take(self.timed.resign(self.clock()))

    def helped(self) -> Game:
        """The game, now saved as helped."""
        self._take(self.timed.take_help(self.clock()))
        return self.game

    def set_paused(self, paused: bool) -> None:
        if not self._has_left:
            self._take(self.timed.set_paused(paused, self.clock()))

    def result(self) -> Message:
        record = self.timed.record
        streak = daily_streak(self.progress(), self.clock().local_day) if record.day else None
        figures = win_figures(record) if record.won else None
        return won_or_lost(self.game, record.seconds).then(figures, streak)

    def leave(self) -> Message:
        """Put the game away as play ends, and say what became of it.

        Raises FormatError if its replay cannot be written.
        """
        if self._has_left:
            return joined()
        told = self._put_away()
        is_first = any(first.id == self.timed.record.id for first in self.records()[:1])
        if is_first and self._lasts and not self._unsaved:
            return _("The game is kept. It is number 6 in the menu of minogram play.").then(told)
        return told

    def leave_for_another(self) -> str:
        """Put the game away, where play goes on even if its replay cannot be written."""
        try:
            return "" if self._has_left else self._put_away()
        except FormatError as error:
            return error.message

    def _put_away(self) -> Message:
        self._take(self.timed.set_paused(True, self.clock()))
        if self._unsaved:
            self._save(self._unsaved)
        self._has_left = True
        is_lost = self._unsaved or not (self._lasts or self.game.over)
        told = [_not_kept()] if is_lost else []
        if path := self._replay_path():
            save(path, write_replay(self.timed.replay(self.clock())))
            self._spare_replay = path if self.is_untouched else None
            told.append(_("The replay is in {file}.", file=str(path)))
        return joined(*told)

    def _deal(self, choice: NewGame | Board | DailyBoard | SecondTry) -> modes.Dealt:
        if isinstance(choice, SecondTry):
            is_current = self._current and self.timed.record.id == choice.game_id
            earlier = self.timed if is_current else self._load(choice.game_id).timed
            most = earlier.game.turn - (not earlier.game.resigned)
            return modes.second_try(
                earlier, most if choice.turn is None else min(choice.turn, most)
            )
        if isinstance(choice, Board):
            return modes.on_board(choice, seed=self.options.seed)
        if isinstance(choice, DailyBoard):
            return modes.deal(modes.DealRequest(daily=True, day=choice.day), self.clock().local_day)
        dealer = BudgetedDealer(self.options.seed, self._deals, choice.preset, choice.grade)
        dealt = modes.afresh(choice.rules, dealer)
        self._deals += 1
        return dealt

    def _begin(self, dealt: modes.Dealt) -> None:
        number, now = dealt.dealer.number, self.clock()
        try:
            self._current, self._unsaved = self.saved.begin(dealt, number, now), None
        except SaveError:
            timed = modes.begin(dealt, now, now.local_day, self.progress())
            self._current = SavedGame(timed, number, dealt.game.turn)
            self._fall_behind(timed.whole())

    def _load(self, game_id: str) -> SavedGame:
        if game := self.saved.load(game_id):
            return game
        raise _gone()

    def _take(self, update: Update) -> bool:
        assert self._current
        self._current = self._current._replace(timed=update.timed)
        if update.change:
            self._save(self._unsaved.then(update.change) if self._unsaved else update.change)
        return update.change is not None

    def _save(self, change: Change) -> None:
        assert self._current
        try:
            saved = self.saved.save(self._current, change, self.clock())
        except SaveError:
            self._fall_behind(change)
            return
        if saved.timed.record.id != self.timed.record.id:
            self._news.append(_("Another terminal has this game too, so here it is a second try."))
        self._current, self._unsaved = saved, None

    def _fall_behind(self, change: Change) -> None:
        if not self._unsaved:
            self._news.append(_not_kept())
        self._unsaved = change

    def _replay_path(self) -> Path | None:
        """The name that was given, or else the first free number after it."""
        path = self.options.replay_path
        if not path or (self.is_untouched and is_filled(path)):
            return None
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        names = chain([path], numbered)
        return next(name for name in names if name == self._spare_replay or not is_filled(name))


def _not_kept() -> Message:
    return _("The game cannot be kept for later: {file} cannot be written.", file=str(save_path()))


def _gone() -> MinogramError:
    return MinogramError(_("That game has ended in another terminal."))
