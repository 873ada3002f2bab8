"""A solved position: a coloured board of odds, and what they come to."""

from typing import TYPE_CHECKING

from rich.segment import Segment, Segments
from rich.style import Style

from minogram.coach.odds import chance_text
from minogram.rules import Cell, Position, cell_name
from minogram.rules.colours import GROUND, SIGN_COLOURS, heat
from minogram.terminal.printed import SIGNS, frame, odds_sign, sign_width
from minogram.text.english import count

if TYPE_CHECKING:
    from minogram.solver import Odds

_OPEN_GROUND = "#1b2130"
_DIGITS_IN_FULL = 12


def odds_board(position: Position, odds: "Odds") -> Segments:
    width = sign_width(position)
    above, left, right, below = frame(position, width)
    segments = [Segment(f"{line}\n") for line in above]
    for row in range(position.rows):
        cells = [_paint(position, odds, (row, col), width) for col in range(position.cols)]
        segments += [Segment(left[row]), *cells, Segment(f"{right[row]}\n")]
    return Segments([*segments, *(Segment(f"{line}\n") for line in below)])


def summary(position: Position, odds: "Odds") -> list[str]:
    proven = f"Proven: {count(len(odds.safe), 'safe cell')} and {count(len(odds.mined), 'mine')}."
    lines = [f"{_layouts(odds)} {proven}", _best_move(odds)]
    return [*lines, "The chances leave the mine total out."] if position.mines is None else lines


def no_proof(odds: "Odds", cell: Cell) -> str:
    if not odds.exact or cell in odds.safe | odds.mined:
        return f"No proof was found for {cell_name(cell)} within the budget."
    chance = chance_text(float(odds.probabilities[cell]))
    return f"{cell_name(cell).capitalize()} is not settled: its chance of a mine is {chance}."


def _paint(position: Position, odds: "Odds", cell: Cell, width: int) -> Segment:
    if position.is_hidden(cell):
        sign, best = odds_sign(odds, cell), cell == odds.best
        ground = heat(float(odds.probabilities[cell]))
        style = Style(color=GROUND, bgcolor=ground, bold=best, underline=best)
    else:
        sign = SIGNS[position[cell]]
        style = Style(color=SIGN_COLOURS.get(sign), bgcolor=_OPEN_GROUND, bold=True)
    return Segment(f"{sign:>{width}} ", style)


def _layouts(odds: "Odds") -> str:
    if odds.layouts is None or odds.log10_layouts is None:
        return "The budget ran out, so the chances are estimates."
    if odds.layouts < 10**_DIGITS_IN_FULL:
        return "1 layout fits." if odds.layouts == 1 else f"{odds.layouts:,} layouts fit."
    power, fraction = divmod(odds.log10_layouts, 1)
    return f"About {min(10**fraction, 9.9):.1f} x 10^{power:.0f} layouts fit."


def _best_move(odds: "Odds") -> str:
    if odds.best is None or odds.best in odds.mined:
        return "No move is left: every safe cell is open."
    if odds.best in odds.safe:
        return f"Best move: reveal {cell_name(odds.best)}, which is safe."
    chance = f"{'' if odds.exact else 'about '}{chance_text(float(odds.probabilities[odds.best]))}"
    return f"Best move: guess {cell_name(odds.best)}, the safest cell ({chance} to be a mine)."
