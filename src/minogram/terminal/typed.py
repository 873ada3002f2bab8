"""Read what a person types: numbers, cells and the commands of the plain prompts."""

import re
import unicodedata
from typing import Literal, NamedTuple

from minogram.rules import Cell, MinogramError

Action = Literal["reveal", "flag", "chord"]
Word = Literal["hint", "help", "clues", "resign", "quit"]

_WHOLE = re.compile(r"([+-]?[0-9]{1,3}(?:,[0-9]{3}){1,3}|[+-]?[0-9]{1,12})(?:\.0*)?")
_ORDER = re.compile(r"([a-z?]*)(.*)", re.DOTALL)
_GAPS = re.compile(r"[\s,;()]+")
_ACTIONS: dict[str, Action] = {
    **dict.fromkeys(("", "r", "reveal"), "reveal"),
    **dict.fromkeys(("f", "flag", "unflag"), "flag"),
    **dict.fromkeys(("c", "chord"), "chord"),
}
_WORDS: dict[str, Word] = {
    **dict.fromkeys(("help", "h", "?"), "help"),
    **dict.fromkeys(("quit", "q", "exit"), "quit"),
    "hint": "hint",
    "clues": "clues",
    "resign": "resign",
}


class AnswerError(MinogramError, ValueError):
    """What was typed does not answer the question."""


class Order(NamedTuple):
    """An action, and as much of its row and column as was typed, counting from 1."""

    action: Action
    numbers: tuple[int, ...]


def read_number(text: str) -> int:
    tidy = _tidy(text)
    if not tidy:
        raise AnswerError("Type a whole number.")
    found = _WHOLE.fullmatch(tidy)
    if not found:
        fault = "is far too large" if tidy.isdecimal() else "is not a whole number"
        raise AnswerError(f"{text.strip()[:20]!r} {fault}.")
    return int(found[1].replace(",", ""))


def read_cell(text: str) -> Cell:
    numbers = _read_numbers(text)
    if len(numbers) != 2:
        raise AnswerError(f"A cell is a row and a column, such as 3,5, not {text!r}.")
    return numbers[0] - 1, numbers[1] - 1


def read_word(text: str) -> Word | None:
    return _WORDS.get(_tidy(text).rstrip(".!"))


def read_order(text: str) -> Order:
    found = _ORDER.fullmatch(_tidy(text))
    if not found or found[1] not in _ACTIONS:
        raise AnswerError(f"{text.strip()[:20]!r} is not a number or a command. Type help.")
    numbers = _read_numbers(found[2])
    if len(numbers) not in (1, 2):
        raise AnswerError("Type a number, or a row and a column such as 3 5, or help.")
    return Order(_ACTIONS[found[1]], numbers)


def _read_numbers(text: str) -> tuple[int, ...]:
    return tuple(read_number(word) for word in _GAPS.split(text) if word)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\ufeff", "").strip().lower()
