"""What every application and screen shares: the theme, the language and Ctrl-Z."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import ClassVar, TypeVar, cast

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.theme import Theme

from minogram.rules.colours import GROUND, INK, LINE_CLUE
from minogram.terminal.typed import as_latin
from minogram.text import Language

_Result = TypeVar("_Result")
_THEME = Theme(
    "minogram",
    primary="#6f5bd0",
    accent=LINE_CLUE,
    foreground=INK,
    background=GROUND,
    surface="#1b2130",
    panel="#262e42",
    success="#7ee2a0",
    warning="#ffd866",
    error="#ff8f8f",
)


class BaseApp(App[None]):
    TITLE = "Minogram"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, language: Language) -> None:
        # Under NO_COLOR, Textual drops ANSI colours, but turns others to greys: colours still.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.language = language
        self.register_theme(_THEME)
        self.theme = "ansi-dark" if self.no_color else _THEME.name

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.character:
            key = as_latin(event.character)
            if key.isupper() and key not in self.active_bindings:  # Caps Lock is on
                key = key.lower()
            if key != event.character and len(key) == 1 and key.isascii() and key.isalnum():
                event.key = event.character = key
        await super().on_event(event)

    def action_suspend_process(self) -> None:
        """Stop the whole job, as a terminal does, or a script that started us would hold it."""
        if hasattr(signal, "SIGTSTP") and not self.is_headless:
            self.app_suspend_signal.publish(self)
            os.killpg(0, signal.SIGTSTP)


async def in_background(work: Callable[[], _Result]) -> _Result:
    """Like `asyncio.to_thread`, but quitting does not wait for it: a deal can take seconds."""
    future: Future[_Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def language_of(node: DOMNode) -> Language:
    return cast(BaseApp, node.app).language
