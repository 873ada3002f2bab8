"""The game as plain prompts, for pipes and screen readers."""

from collections.abc import Callable, Set
from contextlib import suppress
from itertools import groupby

from minogram.play import help as helping
from minogram.play.commentary import commentary
from minogram.play.strict import refutation_of
from minogram.rules import Cell, Game, MinogramError, Move, Rules, cell_names
from minogram.rules.names import why_ignored
from minogram.solver import Budget
from minogram.terminal import plain_menu, printed, wording
from minogram.terminal.choices import Choice
from minogram.terminal.host import TerminalHost
from minogram.terminal.menu import choose_from
from minogram.terminal.prompts import Prompts, QuitError
from minogram.terminal.typed import AnswerError, CellCommand, read_command, read_word, type_help
from minogram.terminal.wrapping import Page, page_lines
from minogram.text import _, joined, p_

_HELP: Page = [
    wording.AIM,
    _("On the board, . is hidden, F is a flag, * is a mine and a blank is an empty cell."),
    wording.LINE_RULES,
    _("Type a row and then a column, or one of these:"),
    ("3 5", _("reveal row 3, column 5")),
    ("f 3 5", _("flag it, or take its flag off")),
    ("c 3 5", _("chord: open the neighbours of a number that has all its flags")),
    ("hint", _("a safe cell and why, or else the best guess")),
    ("odds", _("each cell's chance of a mine")),
    ("o 3 5", _("one cell's chance of a mine")),
    ("clues", _("read out the line clues")),
    ("resign", _("give up, and see the mines")),
    ("quit", _("leave, and keep the game to resume later")),
]
_HELP_WIDTH, _COMMAND_WIDTH = 80, 9


class PlainGame:
    def __init__(self, host: TerminalHost, prompts: Prompts) -> None:
        self._host, self._prompts, self._say = host, prompts, prompts.say

    def run(self) -> bool:
        """Whether play stopped at a game's end. A person who loses is offered a second try."""
        host, prompts = self._host, self._prompts
        try:
            self._start(host.options.choice)
            self._play()
        except QuitError:
            return False
        with suppress(QuitError):
            while prompts.has_person and host.game.status == "lost":
                self._say(host.leave_for_another())
                if not (choice := plain_menu.offer_second_try(host, prompts)):
                    break
                self._start(choice)
                self._play()
        return host.game.over

    def _start(self, choice: Choice | None) -> None:
        if choice:
            return self._host.start(choice)
        while True:
            try:
                return self._start(plain_menu.choose(self._host, self._prompts))
            except MinogramError as error:  # such as a game that another terminal has just ended
                self._say(error.message)

    def _play(self) -> None:
        host = self._host
        is_new = not host.game.safe_moves or len(host.game.deals) > 1
        self._show(joined(commentary(host.game)["note"] if is_new else None, type_help()))
        while not host.game.over:
            if self._take_turn():
                self._show(*self._mine_notes())
        self._say(host.result())
        if self._prompts.has_person and host.game.turn:
            tally = _coached(helping.tally, host.game)
            self._say(tally["cause"] and tally["cause"]["text"], tally["text"])

    def _show(self, note: str = "", *details: str) -> None:
        """A person's note follows the board, which would push it out of a small window."""
        game, notes = self._host.game, [note, self._host.news()]
        before, after = ([], notes) if self._prompts.has_person else (notes, [])
        self._say(*before, *details)
        print()
        if not game.over:
            self._say(wording.counters(game))
        self._draw(game)
        self._say(*after)

    def _mine_notes(self) -> list[str]:
        game = self._host.game
        if why := refutation_of(game):
            return [commentary(game)["note"], *([] if why.certain else why.could_be or [])]
        if game.resigned or not (game.last and game.last[1].hit):
            return []
        marks = wording.CHANGED_KEY if self._prompts.has_person and _changed(game) else None
        rows = groupby(sorted(_changed(game)), lambda cell: cell[0])
        changes = (_("The reshuffle changed {cells}.", cells=cell_names(row)) for _at, row in rows)
        return [joined(commentary(game)["note"], marks), *changes]

    def _draw(self, game: Game) -> None:
        """A pipe's board has one form, whatever the window's width or the latest move."""
        changed = _changed(game) if self._prompts.has_person else frozenset()
        narrow = printed.is_too_wide(game.position, self._prompts.width)
        print(printed.board_text(game.position, printed.game_signs(game), narrow, changed))

    def _take_turn(self) -> bool:
        """Ask for a row and then a column. True if the game changed."""
        command: CellCommand | None = None
        while not command or len(command.numbers) < 2:
            answer = self._prompts.ask(p_("prompt", "Column") if command else p_("prompt", "Row"))
            try:
                if word := read_word(answer):
                    self._obey(word)
                    return self._host.game.over
                command = _on_board(
                    _completed(command, read_command(answer)), self._host.game.rules
                )
            except MinogramError as error:
                self._say(error.message)
        cell = command.numbers[0] - 1, command.numbers[1] - 1
        if command.action == "odds":
            self._say_chance(cell)
            return False
        flags = command.action == "flag"
        return self._move(self._host.flagging(cell) if flags else Move(command.action, cell))

    def _move(self, move: Move) -> bool:
        try:
            changed = self._host.play(move)
        except MinogramError as error:  # no fair deal from this cell, or a game at its limits
            self._say(error.message)
            return False
        if not changed:
            self._say(commentary(self._host.game)["said"])
        return changed

    def _obey(self, word: str) -> None:
        host, prompts = self._host, self._prompts
        if word == "resign":
            if prompts.confirm(wording.GIVE_UP):
                host.resign()
        elif word == "hint":
            steps = helping.steps_in_words(_coached(helping.hint, host.helped()))
            self._say(*(step["text"] for step in steps))
        elif word == "odds":
            self._show_odds()
        elif word == "clues":
            clues = [*map(wording.line_clue, host.game.position.clues)]
            self._say(*clues or [_("This game has no line clues.")])
        else:
            width = prompts.width or _HELP_WIDTH
            print(*page_lines(_HELP, prompts.language, width, _COMMAND_WIDTH), sep="\n")

    def _show_odds(self) -> None:
        game = self._host.helped()
        odds, position = _coached(helping.odds, game), game.position
        chances, signs = printed.Chances(odds), printed.game_signs(game)
        narrow = printed.is_too_wide(position, self._prompts.width)

        def sign(cell: Cell) -> str:
            return printed.odds_sign(chances, cell, narrow) if signs(cell) == "." else signs(cell)

        print(printed.board_text(position, sign, narrow))
        self._say(chances.key(narrow))
        if odds["best"]:
            self._say(helping.chance_at(odds, tuple(odds["best"])))

    def _say_chance(self, cell: Cell) -> None:
        if self._host.game.position.is_hidden(cell):
            self._say(helping.chance_at(_coached(helping.odds, self._host.helped()), cell))
        else:
            self._say(why_ignored("open", cell))


def _coached(job: Callable[[Game, Budget], helping.Data], game: Game) -> helping.Data:
    return job(game, Budget.for_request())


def _changed(game: Game) -> Set[Cell]:
    return game.last[1].renumbered if game.last and not game.over else frozenset()


def _completed(row: CellCommand | None, answer: CellCommand) -> CellCommand:
    """A bare number completes the row before it. Anything fuller starts afresh."""
    if row and answer.action == "reveal" and len(answer.numbers) == 1:
        return CellCommand(row.action, row.numbers + answer.numbers)
    return answer


def _on_board(command: CellCommand, rules: Rules) -> CellCommand:
    sides = (
        (_("Row {number} is off the board."), rules.rows),
        (_("Column {number} is off the board."), rules.cols),
    )
    for number, (fault, most) in zip(command.numbers, sides, strict=False):
        if not 1 <= number <= most:
            raise AnswerError(fault.fill(number=number).then(choose_from(1, most)))
    return command
