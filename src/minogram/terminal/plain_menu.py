"""The menu as plain prompts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from minogram.rules import Grade, Rules
from minogram.terminal import menu, wording
from minogram.terminal.choices import Choice, NewGame, Resume
from minogram.terminal.host import TerminalHost
from minogram.terminal.menu import MenuItem
from minogram.terminal.prompts import Prompts
from minogram.terminal.typed import AnswerError, read_number, tidied
from minogram.text import _, p_

_NAMES = menu.LABEL_WIDTH + 2  # with the key before the label


def choose(host: TerminalHost, prompts: Prompts) -> Choice:
    grade: Grade | None = None
    while True:
        items = menu.items(host, grade)
        numbered = [item for item in items if item.key.isdecimal()]
        rows, last = _rows(items, prompts), len(numbered)
        heading, letters = _("Choose a game."), _("Or type a letter:")
        prompts.show([heading, *rows[:last], menu.NOTE, letters, *rows[last:]], _NAMES)
        prompts.say(host.news())
        item = prompts.ask_until(menu.ranged(p_("prompt", "Game"), 1, last), partial(_read, items))
        if item.choice:
            return item.choice
        if item.opens == "own":
            return _make_own(prompts)
        if item.opens == "grade":
            grade = menu.next_grade(grade)
        elif item.opens == "bests":
            prompts.show([*wording.bests(host.progress(), host.clock().local_day), ""])
        elif choice := _choose_unfinished(host, prompts):
            return choice


def offer_second_try(host: TerminalHost, prompts: Prompts) -> Choice | None:
    new = MenuItem("n", "new", p_("menu", "New game"), "", host.another)
    items = [*menu.second_tries(host.timed.record), new]
    prompts.show(_rows(items, prompts))
    answer = tidied(prompts.ask(_("Type a letter, or press Enter to leave")))
    return next((item.choice for item in items if answer in (item.key, item.name)), None)


def _rows(items: Sequence[MenuItem], prompts: Prompts) -> list[tuple[str, str]]:
    return [(f"{item.key} {prompts.language.say(item.label)}", item.detail) for item in items]


def _read(items: Sequence[MenuItem], text: str) -> MenuItem:
    for item in items:
        if tidied(text) in (item.key, item.name, item.label.lower()):
            return item
    return items[_read_game(sum(item.key.isdecimal() for item in items), text)]


def _read_game(last: int, text: str) -> int:
    number = read_number(text)
    if not 1 <= number <= last:
        fault = _("There is no game {number}.", number=number)
        raise AnswerError(fault.then(menu.choose_from(1, last)))
    return number - 1


def _make_own(prompts: Prompts) -> NewGame:
    answers: dict[str, Any] = {}
    for question in menu.QUESTIONS:
        read = partial(question.read, answers=answers)
        answers[question.field] = prompts.ask_until(question.prompt(answers), read)
    return NewGame(Rules(**answers))


def _choose_unfinished(host: TerminalHost, prompts: Prompts) -> Resume | None:
    prompt = _("A number resumes its game, {example} drops game 1, and Enter goes back")
    while records := host.records():
        prompts.show([(str(at), menu.described(each)) for at, each in enumerate(records, start=1)])
        read = partial(_read_unfinished, len(records))
        drops, index = prompts.ask_until(prompt.fill(example="drop 1"), read)
        if index is None:
            break
        if not drops:
            return Resume(records[index].id)
        if prompts.confirm(wording.DROP):
            host.saved.drop(records[index].id, host.clock())
    return None


def _read_unfinished(last: int, text: str) -> tuple[bool, int | None]:
    tidy = tidied(text)
    return tidy.startswith("drop"), _read_game(last, tidy.removeprefix("drop")) if tidy else None
