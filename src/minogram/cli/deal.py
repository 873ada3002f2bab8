"""`minogram deal`: print boards."""

import json
from typing import Annotated

import typer

from minogram.cli import _rules as flags
from minogram.cli._app import new_app
from minogram.coach.hints import best_start
from minogram.fair import dealer_for
from minogram.formats import Board, board_data, write_zero_one
from minogram.rules import Cell, Rules, RulesError, cell_name
from minogram.solver import Budget
from minogram.terminal.printed import deal_text
from minogram.terminal.typed import read_cell

app = new_app()


@app.command()
def deal(
    preset: flags.Preset = None,
    rows: flags.Rows = None,
    cols: flags.Cols = None,
    mines: flags.Mines = None,
    fair: flags.Fair = None,
    grade: flags.Grade = None,
    lines: flags.Lines = None,
    flood: flags.Flood = None,
    opening: flags.Opening = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deals.")] = None,
    count: Annotated[int, typer.Option(min=1, help="How many deals.")] = 1,
    start: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="The first reveal, counting from 1.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a deal.")] = False,
    zero_one: flags.ZeroOne = False,
) -> None:
    """Deal boards. With no rules given, they are Minogram boards."""
    if as_json and zero_one:
        raise RulesError("Choose one of --json and --zero-one.")
    rules = flags.build_rules(
        preset,
        rows=rows,
        cols=cols,
        mines=mines,
        fair=fair,
        lines=lines,
        flood=flood,
        opening=opening,
        grade=grade,
    )
    first = _usual_start(rules) if start is None else _chosen_start(rules, start)
    name, level = flags.read_preset(preset), flags.read_grade(grade)
    for index in range(count):
        budget = Budget.for_request()
        dealer = dealer_for(rules, seed, index, preset=name, grade=level, budget=budget)
        dealt = dealer.deal(rules, first)
        if as_json:
            print(json.dumps(board_data(Board.of(dealt, rules.flood))))
        else:
            print("\n" * (index > 0) + (write_zero_one if zero_one else deal_text)(dealt))


def _usual_start(rules: Rules) -> Cell | None:
    if rules.opening == "any":
        return None
    return best_start(rules.grid, "zero" if rules.fair else rules.opening)


def _chosen_start(rules: Rules, text: str) -> Cell:
    if rules.opening == "any":
        raise RulesError("--start needs a safe or zero opening, and so no clue lines.")
    cell = read_cell(text)
    if cell not in rules.grid:
        raise RulesError(f"--start is off the board: there is no {cell_name(cell)}.")
    return cell
