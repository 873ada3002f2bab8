"""The menu, and the form for "Make my own"."""

import asyncio
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Footer, Input, Label, OptionList, Static

from minogram.rules import Rules
from minogram.terminal import menu
from minogram.terminal.screen.dialogs import GAME_HELP, HelpScreen
from minogram.terminal.sitting import Choice, unfinished
from minogram.terminal.typed import AnswerError

_SUGGESTED = {"rows": 12, "cols": 20, "mines": 40, "lives": 3}


class MenuScreen(Screen[None]):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(index + 1), f"choose({index})", show=False) for index in range(6)),
        Binding("j", "step(1)", show=False),
        Binding("k", "step(-1)", show=False),
        Binding("question_mark,f1", "help", "Help"),
        Binding("q", "app.quit", "Quit"),
    ]

    @dataclass
    class Chosen(Message):
        choice: Choice

    def __init__(self, note: str = "") -> None:
        super().__init__()
        resumable, trouble = unfinished()
        self._entries = menu.entries(resumable)
        self._note = Static(note or trouble, id="note", markup=False)

    def compose(self) -> ComposeResult:
        lines = [
            Content.assemble((f" {number} ", "bold"), f"{entry.label:<22}", (entry.detail, "dim"))
            for number, entry in enumerate(self._entries, start=1)
        ]
        with VerticalScroll(classes="card", can_focus=False) as card:
            card.border_title = "M I N O G R A M"
            yield Static("Minesweeper crossed with Picross. Choose a game.")
            yield OptionList(*lines, compact=True)
            yield Static(menu.NOTE, classes="faint")
            yield self._note
        yield Footer(compact=True)

    def say(self, text: str) -> None:
        self._note.update(text)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(event.option_index)

    def action_choose(self, index: int) -> None:
        if index < len(self._entries):
            self.query_one(OptionList).highlighted = index
            if choice := self._entries[index].choice:
                self._chosen(choice)
            else:
                self.app.push_screen(OwnScreen(), self._chosen)

    def action_step(self, step: int) -> None:
        options = self.query_one(OptionList)
        options.highlighted = ((options.highlighted or 0) + step) % options.option_count

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(GAME_HELP))

    def _chosen(self, choice: Choice | None) -> None:
        if choice:
            self.post_message(self.Chosen(choice))


class OwnScreen(ModalScreen[Rules]):
    AUTO_FOCUS = "#rows"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", priority=True),
        Binding("escape", "dismiss"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="card", can_focus=False) as card:
            card.border_title, card.border_subtitle = "Make my own", "Enter goes on, Esc goes back"
            for question in menu.QUESTIONS:
                with Horizontal(classes="question"):
                    yield Label(question.prompt(_SUGGESTED), id=f"ask-{question.field}")
                    yield Input(str(_SUGGESTED[question.field]), id=question.field, compact=True)
            yield Static(id="fault", markup=False)
            with Horizontal(classes="buttons"):
                yield Button("Play", compact=True)

    async def action_answer(self) -> None:
        """A priority binding holds back the keys after it, so they reach the next question."""
        field = self.focused
        if not isinstance(field, Input):
            self._read(len(menu.QUESTIONS))
            return
        caught_up = asyncio.Event()  # the keys before it may still be in the field's queue
        field.call_later(caught_up.set)
        await caught_up.wait()
        self._read([question.field for question in menu.QUESTIONS].index(field.id or "") + 1)

    def on_button_pressed(self) -> None:
        self._read(len(menu.QUESTIONS))

    def _read(self, answered: int) -> None:
        """Go to the first bad answer, or else to the next question, or else start the game."""
        answers: dict[str, Any] = {}
        fault = self.query_one("#fault", Static)
        fault.update("")
        for index, question in enumerate(menu.QUESTIONS):
            self.query_one(f"#ask-{question.field}", Label).update(question.prompt(answers))
            field = self.query_one(f"#{question.field}", Input)
            if index < answered:
                try:
                    answers[question.field] = question.read(field.value, answers)
                    continue
                except AnswerError as error:
                    fault.update(str(error))
            self.set_focus(field)
            field.select_all()
            return
        self.dismiss(Rules(**answers))
