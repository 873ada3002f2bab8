"""`minogram play`: a game in the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from minogram.cli import _rules as flags
from minogram.cli._app import new_app
from minogram.formats import Board, check_replay_path, load_board
from minogram.rules import Rules, RulesError
from minogram.rules.rules import check_typed_size
from minogram.terminal import front_end
from minogram.terminal.sitting import Choice, Options

app = new_app()


@app.command()
def play(
    preset: flags.Preset = None,
    rows: flags.Rows = None,
    cols: flags.Cols = None,
    mines: flags.Mines = None,
    lives: flags.Lives = None,
    fair: flags.Fair = None,
    lines: flags.Lines = None,
    flood: flags.Flood = None,
    opening: flags.Opening = None,
    board: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_ID", help="Play a board that `minogram convert` can read."),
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
        "lines": lines,
        "flood": flood,
        "opening": opening,
    }
    given = {name: value for name, value in settings.items() if value is not None}
    if save:
        check_replay_path(save)  # now, and not after the game
    front_end.play(Options(_choice(board, given), seed, save), plain)


def _choice(board: str | None, given: dict[str, Any]) -> Choice | None:
    if board is not None:
        return _imported(board, given)
    return _typed(given) if given else None


def _typed(given: dict[str, Any]) -> Rules:
    check_typed_size(given)
    rules = flags.build_rules(**given)
    rules.check_typed()
    return rules


def _imported(source: str, given: dict[str, Any]) -> Board:
    if clash := sorted(given.keys() - {"lives"}):
        raise RulesError(f"--board brings its own rules, so --{clash[0]} cannot go with it.")
    board = load_board(source)
    return Board(replace(board.rules, **given), board.deal)
