"""The subcommands. Each is the Typer `app` of the module with its name."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from minogram import __version__

_COMMANDS = {
    "serve": "Serve the game to browsers, as no command also does.",
    "site": "Write the offline game, as files for any web host.",
    "play": "Play in the terminal.",
    "replay": "Step through a saved game.",
    "solve": "Show the odds and the best move for positions.",
    "deal": "Deal boards.",
    "convert": "Read and write boards in other programs' formats.",
    "lab": "Run experiments with agents.",
    "puzzles": "Set puzzles for language models.",
    "scores": "Read, export, back up and erase an event's scores.",
    "organiser": "Manage who can sign in to the organiser's console.",
}


class _Commands(TyperGroup):
    """Imports only the command that is run. To import them all takes five times as long."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        return name, typer.main.get_command(import_module(f"minogram.cli.{name}").app), rest


def dispatch(arguments: list[str]) -> None:
    match arguments:
        case ["--version"]:
            print(f"minogram {__version__}")
            return
        case ["--help" | "-h" | "help"]:
            arguments = ["--help"]
        case _ if not arguments or arguments[0].startswith("-"):
            arguments = ["serve", *arguments]
    listed = [TyperCommand(name, help=summary) for name, summary in _COMMANDS.items()]
    about = "Minesweeper crossed with Picross. Each command has a --help of its own."
    _Commands(commands=listed, help=about, rich_markup_mode=None)(arguments, prog_name="minogram")
