"""The flags that build rules, shared by the commands that deal or play."""

import re
from dataclasses import replace
from typing import Annotated, Any, cast, get_args

import typer

from minogram import rules as engine
from minogram.rules import PRESETS, Rules, RulesError
from minogram.text import quoted


def option(*names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, show_default=False)


Preset = Annotated[str | None, option("--preset", metavar="NAME", help=f"{', '.join(PRESETS)}.")]
Rows = Annotated[int | None, option("--rows", metavar="N", help="The board's height.")]
Cols = Annotated[int | None, option("--cols", metavar="N", help="The board's width.")]
Mines = Annotated[int | None, option("--mines", metavar="N", help="How many mines.")]
Lives = Annotated[
    int | None, option("--lives", metavar="N", help="A mine costs a life and reshuffles the rest.")
]
Fair = Annotated[
    bool | None, option("--fair/--random", help="Deals that logic alone can finish, or any deals.")
]
Grade = Annotated[
    str | None, option("--grade", metavar="easy|medium|hard", help="A fair deal of this grade.")
]
ZeroOne = Annotated[bool, typer.Option("--zero-one", help="Print rows of 0 and 1, with 1 a mine.")]
Lines = Annotated[
    str | None, option("--lines", metavar="N[-M]", help="How many clue lines, such as 5 or 3-7.")
]
Flood = Annotated[
    str | None,
    option("--flood", metavar="four|eight|none", help="The ways that an empty cell floods."),
]
Opening = Annotated[
    str | None,
    option("--opening", metavar="any|safe|zero", help="What the first reveal is sure to be."),
]
OnMine = Annotated[
    str | None, option("--on-mine", metavar="end|reshuffle|continue", help="What a mine does.")
]

_LINES = re.compile(r"([0-9]{1,9})(?:\s*(?:-|–|\.\.|,)\s*([0-9]{1,9}))?")
_FLOODS = {"4": "four", "8": "eight", "0": "none"}


def build_rules(
    preset: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    lives: int | None = None,
    fair: bool | None = None,
    lines: str | None = None,
    flood: str | None = None,
    opening: str | None = None,
    on_mine: str | None = None,
    grade: str | None = None,
    default: Rules | str = "minogram",
) -> Rules:
    """A preset with the flags that were given laid over it.

    A size or a mine count with no preset means classic rules, not the `default` preset's. A
    grade means fair deals; `read_grade` gives it for the dealer.
    """
    if read_grade(grade):
        if fair is False:
            raise RulesError("--grade is for fair deals, so --random cannot go with it.", "grade")
        fair = True
    flags: dict[str, Any] = {
        "rows": rows,
        "cols": cols,
        "mines": mines,
        "lives": lives,
        "fair": fair,
        "lines": None if lines is None else _read_lines(lines),
        "flood": flood and _FLOODS.get(flood, flood.lower()),
        "opening": opening and opening.lower(),
        "on_mine": on_mine and on_mine.lower(),
    }
    given = {name: value for name, value in flags.items() if value is not None}
    if preset is None and given.keys() & {"rows", "cols", "mines"}:
        rules = _classic(given)
    else:
        base = default if preset is None else read_preset(preset) or ""
        base = engine.preset(base) if isinstance(base, str) else base
        usual: dict[str, Any] = {"opening": "safe"} if base.has_lines else {}  # it may lose them
        rules = replace(base, **usual | given)
    _check_honoured(rules, given)
    return rules


def read_grade(text: str | None) -> engine.Grade | None:
    grade = text if text is None else text.strip().lower()
    if grade not in (None, *get_args(engine.Grade)):
        raise RulesError(f"--grade takes easy, medium or hard, not {quoted(text)}.", "grade")
    return cast(engine.Grade | None, grade)


def read_preset(text: str | None) -> str | None:
    return text and text.strip().lower()


def _classic(given: dict[str, Any]) -> Rules:
    """What is not given follows Intermediate: a square board, with its share of mines."""
    usual = PRESETS["intermediate"]
    rows = given.get("rows", given.get("cols", usual.rows))
    cols = given.get("cols", rows)
    mines = max(1, rows * cols * usual.mines // len(usual.grid))
    return Rules(**{"rows": rows, "cols": cols, "mines": mines} | given)


def _read_lines(text: str) -> tuple[int, int]:
    found = _LINES.fullmatch(text.strip())
    if not found:
        raise RulesError(f"--lines takes a count or a range, such as 5 or 3-7, not {quoted(text)}.")
    least, most = int(found[1]), int(found[2] or found[1])
    if least > most:
        raise RulesError(
            f"--lines takes the smaller count first: {most}-{least}, not {quoted(text)}."
        )
    return least, most


def _check_honoured(rules: Rules, given: dict[str, Any]) -> None:
    """Rules bring their settings in line, but a flag that a person typed is never dropped."""
    if given.get("opening", rules.opening) != rules.opening:
        cause = "clue lines are on show first" if rules.has_lines else "a fair deal opens safely"
        raise RulesError(f"--opening {given['opening']} cannot apply here: {cause}.", "opening")
    if given.get("on_mine", rules.on_mine) != rules.on_mine:
        lives = "one life" if rules.lives > 1 else "--lives of 2 or more"
        raise RulesError(f"--on-mine {given['on_mine']} needs {lives}.", "on_mine")
