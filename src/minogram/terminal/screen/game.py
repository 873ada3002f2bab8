"""The screen that a game is played on."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from minogram.play import help as helping
from minogram.play.commentary import commentary
from minogram.play.strict import refutation_of
from minogram.rules import Cell, Game, MinogramError, Move
from minogram.rules.move import SLIP
from minogram.solver import Budget
from minogram.terminal import wording
from minogram.terminal.choices import SecondTry
from minogram.terminal.host import TerminalHost
from minogram.terminal.printed import Chances
from minogram.terminal.screen.base import in_background
from minogram.terminal.screen.board import BoardView, Wish
from minogram.terminal.screen.board_screen import BoardScreen
from minogram.terminal.screen.dialogs import ConfirmScreen, PageScreen
from minogram.terminal.screen.help_pages import GAME_HELP, HELP
from minogram.terminal.screen.menus import Chosen
from minogram.terminal.screen.replay import ReplayScreen
from minogram.terminal.screen.scene import COULD_BE, Highlights, Scene
from minogram.terminal.screen.widgets import HELP_KEY, QUIT_KEY, KeyLabel
from minogram.text import Fixed, _, joined, p_

_CLOCK_SECONDS = 0.25
_DOUBLE_PRESS_SECONDS = 0.5
_MENU_KEY = KeyLabel("m", p_("key", "Menu"), "app.menu")
_COULD_BE_KEY = _("{sign} marks the mines of one such layout.", sign=Fixed(COULD_BE))
_PLAYING_KEYS = [
    KeyLabel(p_("key", "Space"), p_("key", "Open"), "screen.cell('open')"),
    KeyLabel("f", p_("key", "Flag"), "screen.cell('flag')"),
    KeyLabel("i", p_("key", "Hint"), "screen.hint"),
    KeyLabel("o", p_("key", "Odds"), "screen.odds"),
    _MENU_KEY,
    KeyLabel("x", p_("key", "Give up"), "screen.resign"),
    KeyLabel("a", p_("key", "Agent"), "screen.agent"),
]
_FINISHED_KEYS = [
    KeyLabel("n", p_("key", "New game"), "screen.deal"),
    KeyLabel("u", p_("key", "Undo"), "screen.undo"),
    KeyLabel("t", p_("key", "Same deal"), "screen.retry"),
    KeyLabel("v", p_("key", "Review"), "screen.review"),
    _MENU_KEY,
]
_WHILE_PLAYING = {"cell", "hint", "odds", "agent", "resign", "clear"}
_ONCE_OVER = {"again", "review", "retry"}


class GameScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "cell('open')"),
        Binding("f", "cell('flag')"),
        Binding("c", "cell('chord')"),
        Binding("r", "read_clues"),
        Binding("i", "hint"),
        Binding("o", "odds"),
        Binding("a", "agent"),
        Binding("x", "resign"),
        Binding("f2", "deal"),
        Binding("n", "again"),
        Binding("u", "undo"),
        Binding("t", "retry"),
        Binding("v", "review"),
        Binding("m", "app.menu"),
        Binding("escape", "clear"),
        Binding("question_mark,f1", "help"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, host: TerminalHost, note: str = "", by_enter: bool = False) -> None:
        game = host.game
        start = game.moves[-1].cell if game.moves else game.deal and game.deal.start
        super().__init__(game, start or (0, 0))
        self._host, self._note = host, note
        self._steps: list[helping.Data] = []  # the steps of the hint that are still to be shown
        self._step: helping.Data | None = None  # the one on show
        self._shows_odds = False
        self._is_new = True  # no click has reached it yet
        self._held: tuple[Cell, float] | None = None  # a cell not to open again before a time
        if by_enter:
            self._hold(self.board.cursor)

    @property
    def game(self) -> Game:
        return self._host.game

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self._count)
        self._redraw(self._note)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return self.game.status == "lost" and not self.game.resigned
        return action not in (_WHILE_PLAYING if self.game.over else _ONCE_OVER)

    def on_board_view_clicked(self, click: BoardView.Clicked) -> None:
        began_on_menu, self._is_new = self._is_new and click.is_double, False
        if not began_on_menu:
            self.action_cell(click.wants)

    def on_board_view_moved(self) -> None:
        scene, cursor = self.board.scene, self.board.cursor
        if scene.odds and scene.sign(cursor) == "." and scene.lit == Highlights():
            self._explain_odds(scene.odds)

    def action_cell(self, wants: Wish) -> None:
        host, cell = self._host, self.board.cursor
        if wants == "flag":
            self._play(host.flagging(cell))
        elif self._held and self._held[0] == cell and time.monotonic() < self._held[1]:
            self._hold(cell)
        else:
            self._play(host.opening(cell) if wants == "open" else Move("chord", cell))

    def action_clear(self) -> None:
        self._step, self._steps = None, []
        self.draw(replace(self.board.scene, lit=Highlights()))
        self.message.show("")

    def action_read_clues(self) -> None:
        clues = [clue for clue in self.game.position.clues if clue.line.holds(self.board.cursor)]
        self.message.show(
            joined(*map(wording.line_clue, clues)) or _("The cursor is on no clue line.")
        )

    def action_help(self) -> None:
        self.app.push_screen(PageScreen(HELP, GAME_HELP))

    def action_resign(self) -> None:
        self.app.push_screen(ConfirmScreen(wording.GIVE_UP), self._resign)

    def action_deal(self) -> None:
        if self.game.over or self._host.is_untouched:
            self.action_again()
        else:
            self.app.push_screen(
                ConfirmScreen(_("Give up this game, and deal again?")), self._redeal
            )

    def action_again(self) -> None:
        self.post_message(Chosen(self._host.another))

    def action_undo(self) -> None:
        self.post_message(Chosen(SecondTry(self._host.timed.record.id)))

    def action_retry(self) -> None:
        self._play_on(0)

    def action_review(self) -> None:
        timed = self._host.timed
        review = ReplayScreen(
            timed.replay(self._host.clock()), True, wording.game_name(timed.record)
        )
        self.app.push_screen(review, self._play_on)

    @work
    async def action_hint(self) -> None:
        async with self.one_at_a_time:
            if not self._steps and (hint := await self._ask(helping.hint)):
                self._steps = helping.steps_in_words(hint)
            if self._steps:
                self._show_step(self._steps.pop(0))

    def action_odds(self) -> None:
        self._shows_odds = not self._shows_odds
        if self._shows_odds:
            self._show_odds(explain=True)
        else:
            self.draw(replace(self.board.scene, odds=None))
            if self.board.scene.lit == Highlights():
                self.message.show("")

    @work
    async def action_agent(self) -> None:
        def choose(game: Game, budget: Budget) -> helping.Data:
            return helping.agent_move(game, helping.checked_agent(None), budget)

        async with self.one_at_a_time:
            if chosen := await self._ask(choose):
                self.board.move_to(chosen["cell"])
                said = _(
                    "The agent {name}: {reason}", name=chosen["agent"], reason=chosen["reason"]
                )
                self._play(Move(chosen["kind"], chosen["cell"]), said)

    def _play(self, move: Move, reason: str = "") -> None:
        if self.game.over or not self.is_current:
            return
        try:
            changed = self._host.play(move)
        except MinogramError as error:  # no fair deal from this cell, or a game at its limits
            self.message.show(error.message, "bad")
            return
        if not changed:
            self.message.show(commentary(self.game)["said"])
            return
        if (last := self.game.last) and (last[1].hit or last[0].kind == SLIP):
            self._hold(move.cell)  # it is still hidden, and a double press would cost twice
        step, steps = self._step, self._steps
        self._redraw(reason)
        if step and move.kind == "flag" and list(move.cell) in step["mines"]:
            self._steps = steps  # the player is doing as the hint says, so it stays
            self._show_step(step)

    def _hold(self, cell: Cell) -> None:
        self._held = cell, time.monotonic() + _DOUBLE_PRESS_SECONDS

    def _resign(self, sure: bool | None) -> None:
        if sure and not self.game.over:
            self._host.resign()
            self._redraw()

    def _redeal(self, sure: bool | None) -> None:
        if sure:
            if not self.game.over:
                self._host.resign()
            self.action_again()

    def _play_on(self, turn: int | None) -> None:
        if turn is not None:
            self.post_message(Chosen(SecondTry(self._host.timed.record.id, turn)))

    def _count(self) -> None:
        self.count(wording.game_name(self._host.timed.record), self.game, self._host.seconds)

    def _redraw(self, first: str = "") -> None:
        game, told, self._step, self._steps = self.game, commentary(self.game), None, []
        scene = Scene.of(game)
        if game.last and not game.resigned:
            outcome = game.last[1]
            hit = frozenset() if outcome.reshuffled else outcome.hit
            scene = replace(scene, changed=outcome.renumbered, hit=hit)
        if why := refutation_of(game):
            scene = replace(scene, lit=Highlights.of(why.step.to_data()), could_be=why.instead())
        self.draw(scene)
        self._count()
        keys = _FINISHED_KEYS if game.over else _PLAYING_KEYS
        keys = [key for key in keys if self.check_action(key.action.removeprefix("screen."), ())]
        self.keys.show([*keys, HELP_KEY, QUIT_KEY])
        if game.over:
            blame = told["note"] if scene.hit else None
            result = joined(first, blame, self._host.result(), self._host.news())
            mood = "good" if game.status == "won" else "bad"
            self.message.show(result, mood)
            if game.turn:
                self._add_tally(result, mood)
            return
        marks = wording.CHANGED_KEY if scene.changed else _COULD_BE_KEY if scene.could_be else None
        mood = "bad" if told["tone"] == "bad" else ""
        self.message.show(joined(first, told["note"], marks, self._host.news()), mood)
        if self._shows_odds:
            self._show_odds(explain=False)

    @work
    async def _add_tally(self, result: str, mood: str) -> None:
        job = partial(helping.tally, self.game, Budget.for_request())
        tally = await in_background(job)
        cause = tally["cause"]
        self.message.show(joined(result, cause and cause["text"], tally["text"]), mood)
        if cause:
            self.draw(replace(self.board.scene, lit=Highlights.of(cause)))

    def _show_step(self, step: helping.Data) -> None:
        self._step, lit = step, Highlights.of(step)
        self.draw(replace(self.board.scene, lit=lit))
        self.board.bring_lit_into_view()
        more = _("Press {key} for more.", key="i") if self._steps else None
        self.message.show(joined(step["text"], more), "hint")
        if step["stage"] == "cell" and lit.target:
            self.board.move_to(lit.target)

    @work
    async def _show_odds(self, explain: bool) -> None:
        turn = self.game.turn
        async with self.one_at_a_time:
            odds = await self._ask(helping.odds) if turn == self.game.turn else None
        if odds and self._shows_odds:
            self.draw(replace(self.board.scene, odds=(chances := Chances(odds))))
            if (explain or not odds["exact"]) and self.board.scene.lit == Highlights():
                self._explain_odds(chances)

    def _explain_odds(self, chances: Chances) -> None:
        cursor = self.board.cursor
        here = (
            helping.chance_at(chances.data, cursor) if self.game.position.is_hidden(cursor) else ""
        )
        self.message.show(joined(chances.key(self.board.fit.narrow), here))

    async def _ask(self, job: Callable[[Game, Budget], helping.Data]) -> helping.Data | None:
        """Help's answer, or None if the game has moved on while it was worked out."""
        if self.game.over:
            return None
        game = self._host.helped()
        try:
            answer = await in_background(partial(job, game, Budget.for_request()))
        except MinogramError as error:
            self.message.show(error.message, "bad")
            return None
        return answer if self.game.turn == game.turn and not self.game.over else None
