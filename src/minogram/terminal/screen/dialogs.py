"""Popups: help, and a question to confirm."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from minogram.terminal.telling import LINE_RULES

GAME_HELP = f"""\
Open every safe cell to win. A number counts the mines around it.

[b]Arrows, h j k l[/]     move (Shift: ten cells; g G 0 $: to an edge)
[b]Space, Enter, click[/] open a cell, or chord on an open number
[b]f, right click[/]      flag or unflag (Ctrl-click too)
[b]c[/]                   chord: open around a number with all its flags
[b]i[/]                   hint: the clues and why; again for the cell
[b]o[/]  odds on or off   [b]a[/]  let an agent move   [b]x[/]  give up
[b]r[/]  read out clues   [b]m[/]  menu                [b]q[/]  quit, keep the game

{LINE_RULES} So . . * . . . . * * . gives 2 4 1.

[b].[/] hidden   [b]F[/] flag   [b]*[/] mine   [b]x[/] wrong flag   [b]S[/] a safe start
[b](2)[/] a hint's clue   [b](*)[/] a proven mine   [b]>.<[/] the hint's cell
[b]~2~[/] changed by a reshuffle   [s]3[/] a block that is finished"""

REPLAY_HELP = """\
[b]Right, l, Space[/]   the next move
[b]Left, h, b[/]        the move before
[b]Home, End[/]         the start and the end
[b]p[/]                 play or pause
[b]v[/]                 review: proven, forced guess or needless risk
[b]j k H L, wheel[/]    look around a large board
[b]q[/]                 close"""


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,question_mark,f1,enter,space", "dismiss")
    ]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="card") as card:
            card.border_title, card.border_subtitle = "Help", "Esc closes"
            yield Static(self._text)

    def on_click(self) -> None:
        self.dismiss()


class ConfirmScreen(ModalScreen[bool]):
    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "dismiss(True)"),
        Binding("n,escape", "dismiss(False)"),
        Binding("left,right,h,l", "app.focus_next"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield Static(self._question, markup=False)
            with Horizontal(classes="buttons"):
                yield Button("Yes (y)", id="yes", compact=True)
                yield Button("No (n)", id="no", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
