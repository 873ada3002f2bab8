"""`minogram solve`: the odds and the best move for positions."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer
from rich.console import Console

from minogram import coach, solver
from minogram.cli._app import new_app
from minogram.cli._solved import no_proof, odds_board, summary
from minogram.cli._stderr import announce
from minogram.formats import FormatError, load, read_position, save
from minogram.rules import Cell, MinogramError, Position, cell_name
from minogram.rules.picture import Panel, picture
from minogram.terminal.printed import ODDS_KEY
from minogram.terminal.typed import read_cell

app = new_app()

_LARGEST_DOUBLE = 10**308  # a larger count is infinity to most readers of JSON


@dataclass(frozen=True)
class _Asked:
    use_total: bool
    mines: int | None
    budget: int | None
    proofs: bool
    why: Cell | None


class _Solved(NamedTuple):
    name: str
    position: Position
    odds: solver.Odds
    proofs: dict[Cell, coach.Step | None]


@app.command()
def solve(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Positions (.mine, or just rows), or - for input."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a position.")] = False,
    as_svg: Annotated[
        bool, typer.Option("--svg", help="Print a picture, or write it to a FILE ending in .svg.")
    ] = False,
    mines: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The mine total, with those flagged.")
    ] = None,
    no_total: Annotated[bool, typer.Option("--no-total", help="Leave the mine total out.")] = False,
    budget: Annotated[
        int | None, typer.Option(min=1, metavar="STATES", help="The most work to do.")
    ] = None,
    proofs: Annotated[bool, typer.Option("--proofs", help="Explain each proven cell.")] = False,
    why: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="Explain one cell, counting from 1.")
    ] = None,
) -> None:
    """Show each hidden cell's chance of a mine, and the best move."""
    outs = [name for name in files if as_svg and name.lower().endswith(".svg")]
    sources = [name for name in files if name not in outs]
    if len(outs) > 1 or not sources:
        raise FormatError("Give the positions to solve, and at most one .svg file to write.")
    if as_json and as_svg and not outs:
        raise FormatError("--json and --svg cannot both print. Name a .svg file for the picture.")
    if no_total and mines is not None:
        raise FormatError("Choose one of --mines and --no-total.")
    asked = _Asked(not no_total, mines, budget, proofs, None if why is None else read_cell(why))
    done = []
    for solved in _solve_each(sources, asked):
        if as_json:
            print(json.dumps(_data(solved)), flush=True)
        elif not as_svg:
            _show(solved, asked.use_total, titled=len(sources) > 1)
        done.append((solved.position, solved.odds))
    if outs and done:
        save(Path(outs[0]), _picture(done))
    elif as_svg and done:
        print(_picture(done), end="")
    if len(done) < len(sources):
        raise typer.Exit(2)


def _solve_each(sources: list[str], asked: _Asked) -> Iterator[_Solved]:
    """One bad file is reported, and does not cost the answers for the others."""
    for source in sources:
        try:
            yield load(source, partial(_solve, source, asked))
        except MinogramError as error:
            announce(f"minogram: {error}")


def _solve(name: str, asked: _Asked, data: bytes) -> _Solved:
    position = read_position(data)
    if asked.mines is not None or not asked.use_total:
        written, position = position.mines, replace(position, mines=asked.mines)
        if asked.use_total and written not in (None, asked.mines):
            announce(f"{name}: --mines {asked.mines} takes the place of its total of {written}.")
    if asked.why and asked.why not in position.grid:
        size = f"rows go from 1 to {position.rows}, and columns from 1 to {position.cols}"
        raise MinogramError(f"The board has no {cell_name(asked.why)}: {size}.")
    if asked.why and not position.is_hidden(asked.why):
        raise MinogramError(f"--why needs a hidden cell, and {cell_name(asked.why)} is not one.")
    budget = asked.budget or solver.DEFAULT_BUDGET
    odds = solver.solve(position, budget=budget)
    settled = [*sorted(odds.safe), *sorted(odds.mined)]
    proofs = {
        cell: coach.shortest_proof(position, cell, budget=budget) if cell in settled else None
        for cell in ([asked.why] if asked.why else settled if asked.proofs else [])
    }
    return _Solved(name, position, odds, proofs)


def _data(solved: _Solved) -> dict[str, Any]:
    layouts = solved.odds.layouts
    data = {"file": solved.name, "total": solved.position.mines, **coach.odds_data(solved.odds)}
    data["layouts"] = layouts if layouts and layouts < _LARGEST_DOUBLE else None
    if solved.proofs:
        data["proofs"] = [step.to_data() for step in solved.proofs.values() if step]
    return data


def _show(solved: _Solved, use_total: bool, titled: bool) -> None:
    if titled:
        print(solved.name)
    Console().print(odds_board(solved.position, solved.odds), crop=False)
    print(ODDS_KEY, *summary(solved.position, solved.odds), sep="\n")
    if use_total and solved.position.mines is None:
        print("The proofs still hold, though no total was given. Give one with --mines N.")
    for cell, step in solved.proofs.items():
        print(f"- {step.text if step else no_proof(solved.odds, cell)}")
    if titled:
        print()


def _picture(solved: "list[tuple[Position, solver.Odds]]") -> str:
    return picture(*(Panel(position, summary(position, odds), odds) for position, odds in solved))
