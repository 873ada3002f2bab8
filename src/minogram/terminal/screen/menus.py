"""The menu, and the list of unfinished games."""

import time
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen, Screen
from textual.widgets import OptionList, Static

from minogram.rules import Grade, MinogramError
from minogram.terminal import menu, wording
from minogram.terminal.choices import Choice, Resume
from minogram.terminal.host import TerminalHost
from minogram.terminal.screen.base import language_of
from minogram.terminal.screen.custom import CustomScreen
from minogram.terminal.screen.dialogs import ConfirmScreen, PageScreen
from minogram.terminal.screen.help_pages import GAME_HELP, HELP
from minogram.terminal.screen.widgets import HELP_KEY, QUIT_KEY, KeyLine
from minogram.terminal.wrapping import padded
from minogram.text import _, joined

_BOUNCE_SECONDS = 0.3


@dataclass
class Chosen(Message):
    """A game to start. If it was chosen `by_enter`, a second Enter may be on its way."""

    choice: Choice
    by_enter: bool = False


class MenuScreen(Screen[None]):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "step(1)"),
        Binding("k", "step(-1)"),
        Binding("question_mark,f1", "help"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, host: TerminalHost, note: str | None = None) -> None:
        """There is a `note`, if only an empty one, when the player comes from a game."""
        super().__init__()
        self._host, self._first_note = host, note
        self._grade: Grade | None = None
        self._items: list[menu.MenuItem] = []
        self._list = OptionList(compact=True)
        self._note = Static(id="note", markup=False)
        self._settles_at = time.monotonic() + _BOUNCE_SECONDS * (note is not None)

    def compose(self) -> ComposeResult:
        say = language_of(self).say
        heading = _("Minesweeper crossed with Picross.").then(_("Choose a game."))
        with VerticalScroll(classes="card", can_focus=False) as card:
            card.border_title = "M I N O G R A M"
            yield Static(say(heading), markup=False)
            yield self._list
            yield self._note
        yield KeyLine([HELP_KEY, QUIT_KEY])

    def on_mount(self) -> None:
        self.fill(self._first_note or "")

    def fill(self, note: str = "") -> None:
        """List the games as they are now, for another terminal may have changed them."""
        self._items, say = menu.items(self._host, self._grade), language_of(self).say
        width = max(menu.LABEL_WIDTH, *(cell_len(say(item.label)) + 2 for item in self._items))
        highlighted = self._list.highlighted or 0
        self._list.set_options(
            Content.assemble(
                (f" {item.key} ", "bold"), padded(say(item.label), width), (say(item.detail), "dim")
            )
            for item in self._items
        )
        self._list.highlighted = min(highlighted, len(self._items) - 1)
        self.say(joined(note, self._host.news()))

    def say(self, text: str) -> None:
        self._note.update(language_of(self).say(text or menu.NOTE))
        self._note.set_class(not text, "faint")

    def on_key(self, event: events.Key) -> None:
        if event.key == "m" and time.monotonic() < self._settles_at:
            return  # the key that opened the menu, pressed twice
        for index, item in enumerate(self._items):
            if event.key == item.key:
                self._list.highlighted = index
                self._choose(item)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(self._items[event.option_index], by_enter=True)

    def action_step(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._items)

    def action_help(self) -> None:
        self.app.push_screen(PageScreen(HELP, GAME_HELP))

    def _choose(self, item: menu.MenuItem, by_enter: bool = False) -> None:
        host = self._host
        if not self.is_active:
            return
        if item.choice:
            self.post_message(Chosen(item.choice, by_enter))
        elif item.opens == "own":
            self.app.push_screen(CustomScreen(), self._come_back)
        elif item.opens == "unfinished":
            self.app.push_screen(UnfinishedScreen(host), self._come_back)
        elif item.opens == "bests":
            page = wording.bests(host.progress(), host.clock().local_day)
            self.app.push_screen(PageScreen(menu.BESTS, page))
        else:
            self._grade = menu.next_grade(self._grade)
            self.fill()

    def _come_back(self, choice: Choice | None) -> None:
        if choice:
            self.post_message(Chosen(choice, by_enter=True))
        else:
            self.fill()


class UnfinishedScreen(ModalScreen[Choice]):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "dismiss"),
        Binding("x,delete", "drop"),
    ]

    def __init__(self, host: TerminalHost) -> None:
        super().__init__()
        self._host = host
        self._ids: list[str] = []
        self._list = OptionList(compact=True)

    def compose(self) -> ComposeResult:
        say = language_of(self).say
        with Vertical(classes="card") as card:
            card.border_title = Content(say(menu.UNFINISHED))
            card.border_subtitle = Content(say(_("Enter resumes, x drops, Esc goes back")))
            yield self._list

    def on_mount(self) -> None:
        self._fill()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.is_active:
            self.dismiss(Resume(self._ids[event.option_index]))

    def action_drop(self) -> None:
        if self._list.highlighted is not None:
            self.app.push_screen(ConfirmScreen(wording.DROP), self._drop)

    def _drop(self, sure: bool | None) -> None:
        if sure and self._list.highlighted is not None:
            try:
                self._host.saved.drop(self._ids[self._list.highlighted], self._host.clock())
            except MinogramError as error:
                self.notify(language_of(self).say(error.message), markup=False)
            self._fill()

    def _fill(self) -> None:
        records, say = self._host.records(), language_of(self).say
        self._ids, highlighted = [each.id for each in records], self._list.highlighted or 0
        self._list.set_options(Content(f" {say(menu.described(each))}") for each in records)
        if records:
            self._list.highlighted = min(highlighted, len(records) - 1)
        else:
            self.call_after_refresh(self.action_dismiss)
