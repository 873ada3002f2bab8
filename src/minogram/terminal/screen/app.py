"""The applications: one that plays games, and one that shows a replay."""

import asyncio
import sys
from functools import partial

from textual import work

from minogram.formats import Replay
from minogram.rules import MinogramError
from minogram.terminal.choices import Choice
from minogram.terminal.hang_up import discard_output
from minogram.terminal.host import TerminalHost
from minogram.terminal.screen.base import BaseApp, in_background
from minogram.terminal.screen.game import GameScreen
from minogram.terminal.screen.menus import Chosen, MenuScreen
from minogram.terminal.screen.replay import ReplayScreen
from minogram.text import ENGLISH, Language, _


class ReplayApp(BaseApp):
    def __init__(self, replay: Replay, review: bool) -> None:
        super().__init__(ENGLISH)
        self._replay, self._review = replay, review

    def on_mount(self) -> None:
        self.push_screen(ReplayScreen(self._replay, self._review), lambda turn: self.exit())


class GameApp(BaseApp):
    """If the command line chose a game, the `host` has started it."""

    def __init__(self, host: TerminalHost, language: Language) -> None:
        super().__init__(language)
        self.host = host
        self._dealing = False

    def on_mount(self) -> None:
        host = self.host
        self.app_suspend_signal.subscribe(self, lambda app: host.set_paused(True), immediate=True)
        self.app_resume_signal.subscribe(self, lambda app: host.set_paused(False))
        self.push_screen(GameScreen(host) if host.options.choice else MenuScreen(host))

    def hang_up(self) -> None:
        """For a signal's handler, which may have cut in on anything."""
        if not sys.__stdout__ or not sys.__stdout__.isatty():
            discard_output()
        if not self.is_running:
            raise KeyboardInterrupt
        asyncio.get_running_loop().call_soon_threadsafe(self.exit)

    def action_menu(self) -> None:
        self.switch_screen(MenuScreen(self.host, self.host.leave_for_another()))

    async def on_chosen(self, chosen: Chosen) -> None:
        if not self._dealing:
            self._dealing = True
            self._deal(chosen.choice, chosen.by_enter)

    @work
    async def _deal(self, choice: Choice, by_enter: bool) -> None:
        """The menu shows meanwhile, so no key can reach a game that has been left."""
        note = self.host.leave_for_another()
        menu = self.screen_stack[1]
        if not isinstance(menu, MenuScreen):
            await self._close_popups()
            await self.switch_screen(menu := MenuScreen(self.host))
        menu.say(_("Dealing…"))
        try:
            await in_background(partial(self.host.start, choice))
        except MinogramError as error:
            menu.fill(error.message)
        else:
            await self._close_popups()
            await self.switch_screen(GameScreen(self.host, note, by_enter))
        self._dealing = False

    async def _close_popups(self) -> None:
        while len(self.screen_stack) > 2:
            await self.pop_screen()
