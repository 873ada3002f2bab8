"""`minogram replay`: step through a saved game, or review many."""

import json
import os
from typing import Annotated

import typer

from minogram import coach
from minogram.cli._app import new_app
from minogram.cli._replay_summary import Summary
from minogram.formats import FormatError, Replay, load_replay
from minogram.terminal import front_end

app = new_app()


@app.command()
def replay(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE",
            help="A replay of ours, an AVF, RMV or EVF file, or - for input. With --summary, any "
            "number of those and of folders.",
        ),
    ],
    plain: Annotated[
        bool, typer.Option("--plain", help="Plain text, for pipes and screen readers.")
    ] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Mark each move proven, forced guess or mistake.")
    ] = False,
    summary: Annotated[
        bool, typer.Option("--summary", help="Review all the games as one, by technique.")
    ] = False,
    as_json: Annotated[
        bool,
        typer.Option("--json", help="Print one line: the game and any review, or the summary."),
    ] = False,
) -> None:
    """Step through a saved game, ours or another program's."""
    if summary:
        found = Summary(files)
        print(json.dumps(found.to_data()) if as_json else "\n".join(found.lines()))
    elif files[1:] or os.path.isdir(files[0]):  # noqa: PTH112 (no error on a long name)
        raise FormatError("Name one replay to step through, or add --summary to review many.")
    elif as_json:
        saved = load_replay(files[0])
        print(json.dumps(_facts(saved) | ({"review": _review(saved)} if review else {})))
    else:
        front_end.show_replay(load_replay(files[0]), plain, review)


def _review(saved: Replay) -> dict[str, object]:
    """The verdicts leave out their positions, which on a large board would be nearly all of it."""
    tally, moves = coach.Tally(), []
    for verdict in coach.review(saved.rules, saved.deals, saved.moves):
        tally.add(verdict)
        moves.append(
            {name: value for name, value in verdict.to_data().items() if name != "position"}
        )
    return tally.to_data() | {"moves": moves}


def _facts(saved: Replay) -> dict[str, object]:
    """The layout is the one in force at the end. A game that revealed nothing may have none."""
    game = saved.game()
    return {
        "layout": game.deal and game.deal.layout(),
        "status": game.status,
        "seconds": saved.seconds,
        "three_bv": game.deal and game.deal.fewest_reveals(game.rules.steps),
    }
