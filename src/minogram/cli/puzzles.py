"""`minogram puzzles`: positions for language models, with their keys and proofs."""

import json
from typing import Annotated

import typer

from minogram.cli._app import new_app
from minogram.lab.puzzles import each_puzzle
from minogram.rules import cell_name
from minogram.solver import TECHNIQUES

app = new_app()


@app.command()
def puzzles(
    technique: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{', '.join(TECHNIQUES)}.", show_default="each in turn"),
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="S", help="The same seed gives the same puzzles.")
    ] = 0,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many puzzles.")] = 100,
    split: Annotated[
        str, typer.Option(metavar="train|test", help="No position is in both.")
    ] = "train",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Set puzzles for language models. Each has a prompt, the whole key and a proof."""
    for puzzle in each_puzzle(technique, seed, count, split):
        if as_json:
            print(json.dumps(puzzle.to_data()))
        else:
            safe, mined = ("; ".join(map(cell_name, key)) for key in (puzzle.safe, puzzle.mined))
            key = f"Technique: {puzzle.technique}\nSafe: {safe}\nMines: {mined}"
            print(f"{puzzle.prompt}\n\n{key}\n{puzzle.explanation}\n")
