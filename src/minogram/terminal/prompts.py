"""Say and ask, a line at a time. A person gets lines that fit the window, and a pipe whole ones."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from minogram.terminal.typed import AnswerError, read_word, tidied
from minogram.terminal.wording import with_detail
from minogram.terminal.wrapping import Page, page_lines
from minogram.text import Language

_Answer = TypeVar("_Answer")


class QuitError(Exception):
    """The player has left: by typing quit, with Ctrl-C, or at the end of input."""


@dataclass(frozen=True)
class Prompts:
    language: Language
    has_person: bool

    @property
    def width(self) -> int | None:
        return shutil.get_terminal_size().columns if self.has_person else None

    def say(self, *texts: str) -> None:
        self.show(list(filter(None, texts)))

    def show(self, page: Page, names: int = 0) -> None:
        for line in page_lines(page, self.language, self.width, names):
            print(line)

    def ask(self, prompt: str) -> str:
        *lines, last = page_lines([prompt], self.language, self.width and self.width - 4)
        self.say(*lines)
        try:
            answer = input(f"{last}: ")
        except (EOFError, KeyboardInterrupt):
            print()
            raise QuitError from None
        if not self.has_person:  # no terminal echoes it, to end the line
            print("".join(filter(str.isprintable, answer)))
        if read_word(answer) == "quit":
            raise QuitError
        return answer

    def ask_until(self, prompt: str, read: Callable[[str], _Answer]) -> _Answer:
        while True:
            try:
                return read(self.ask(prompt))
            except AnswerError as error:
                self.say(error.message)

    def confirm(self, question: str) -> bool:
        """A script means what it says, so only a person is asked."""
        prompt = with_detail(question, "y/n")
        return not self.has_person or tidied(self.ask(prompt)) in ("y", "yes")
