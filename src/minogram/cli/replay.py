"""`minogram replay`: step through a saved game."""

from typing import Annotated

import typer

from minogram.cli._app import new_app
from minogram.formats import load_replay
from minogram.terminal import front_end

app = new_app()


@app.command()
def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A replay, or - for input.")],
    plain: Annotated[
        bool, typer.Option("--plain", help="Plain text, for pipes and screen readers.")
    ] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Mark each move proven, forced guess or needless risk.")
    ] = False,
) -> None:
    """Step through a game that was saved in the terminal or downloaded from the browser."""
    front_end.show_replay(load_replay(file), plain, review)
