"""`minogram play`: a game in the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from minogram.cli import _rules as flags
from minogram.cli._app import new_app
from minogram.formats import Board, check_replay_path, load_board
from minogram.rules import MinogramError, RulesError
from minogram.rules.rules import check_typed_size
from minogram.terminal import front_end, languages
from minogram.terminal.choices import Choice, DailyBoard, NewGame, PlayOptions, preset_of
from minogram.text import ENGLISH, Language

app = new_app()


@app.command()
def play(
    preset: flags.Preset = None,
    rows: flags.Rows = None,
    cols: flags.Cols = None,
    mines: flags.Mines = None,
    lives: flags.Lives = None,
    fair: flags.Fair = None,
    grade: flags.Grade = None,
    lines: flags.Lines = None,
    flood: flags.Flood = None,
    opening: flags.Opening = None,
    board: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_ID", help="Play a board that `minogram convert` can read."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Refuse every guess. It deals fair boards.")
    ] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's daily board.")] = False,
    day: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Play that day's daily board.")
    ] = None,
    bests: Annotated[
        bool, typer.Option("--bests", help="Print your best times, wins and streaks.")
    ] = False,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Such as de or ja, in place of the locale's.")
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Plain prompts, for pipes and screen readers.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a replay of the game.")
    ] = None,
) -> None:
    """Play in the terminal. Any of the rules, or a board, skips the menu."""
    settings = {
        "preset": preset,
        "rows": rows,
        "cols": cols,
        "mines": mines,
        "lives": lives,
        "fair": fair,
        "grade": grade,
        "lines": lines,
        "flood": flood,
        "opening": opening,
    }
    given = {name: value for name, value in settings.items() if value is not None}
    spoken = _language(language)
    try:
        if bests:
            front_end.show_bests(spoken)
            return
        if save:
            check_replay_path(save)  # now, and not after the game
        if daily or day is not None:
            choice: Choice | None = _daily(day, given | {"board": board, "seed": seed})
        else:
            choice = _strict(board, given) if strict else _choice(board, given)
        front_end.play(PlayOptions(choice, seed, save), plain, spoken)
    except MinogramError as error:
        raise MinogramError(spoken.say(error.message)) from error


def _language(code: str | None) -> Language:
    if code is not None:
        return languages.asked_for(code)
    return languages.of_locale() if front_end.has_person() else ENGLISH


def _choice(board: str | None, given: dict[str, Any]) -> Choice | None:
    if board is not None:
        return _imported(board, given)
    return _typed(given) if given else None


def _strict(board: str | None, given: dict[str, Any]) -> NewGame:
    if board is not None or given.get("fair") is False:
        clash = "random" if board is None else "board"
        raise RulesError(f"--strict is for fair deals, so --{clash} cannot go with it.")
    fair = _typed(given | {"fair": True})
    return replace(fair, rules=replace(fair.rules, strict=True))


def _daily(day: str | None, others: dict[str, Any]) -> DailyBoard:
    if clash := sorted(name for name, value in others.items() if value is not None):
        raise RulesError(f"The daily board is the same for all, so --{clash[0]} cannot go with it.")
    return DailyBoard(day)


def _typed(given: dict[str, Any]) -> NewGame:
    """A size that is typed out makes custom rules, even if a preset has the same."""
    check_typed_size(given)
    rules = flags.build_rules(**given)
    rules.check_typed()
    is_custom = "preset" not in given and given.keys() & {"rows", "cols", "mines"}
    preset = None if is_custom else preset_of(rules)
    return NewGame(rules, preset, flags.read_grade(given.get("grade")))


def _imported(source: str, given: dict[str, Any]) -> Board:
    if clash := sorted(given.keys() - {"lives"}):
        raise RulesError(f"--board brings its own rules, so --{clash[0]} cannot go with it.")
    board = load_board(source)
    return Board(replace(board.rules, **given), board.deal)
