"""How a cell looks. Every state has a sign of its own, so none is told by colour alone."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from rich.style import Style

from minogram.play.help import Data, finished_blocks
from minogram.rules import HIDDEN, Cell, Game, Line, Position
from minogram.rules.colours import GROUND, INK, SIGN_COLOURS, heat
from minogram.terminal.printed import SIGNS, Chances, game_signs, odds_sign

START, COULD_BE = "S", "+"

# The ground of a cell: by whether it is on a clue line, then by its square of the chequer.
_COVERED = (("#3a4560", "#343e57"), ("#55488a", "#4d417e"))
_OPEN = (("#1b2130", "#1b2130"), ("#282345", "#282345"))
_CURSOR = Style(reverse=True, bold=True)
_CURSOR_ON_HIDDEN = _CURSOR + Style(color=INK, bgcolor=GROUND)
_CLUE = Style(color=GROUND, bgcolor="#ffd866", bold=True)
_TARGET = Style(color=GROUND, bgcolor="#7ee2a0", bold=True)
_MINE = Style(color="#ffffff", bgcolor="#c23a4b", bold=True)
_CHANGED = Style(color=GROUND, bgcolor="#7fdbff", bold=True, underline=True)


class Highlights(NamedTuple):
    """What a step of a proof points at."""

    cells: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()
    target: Cell | None = None

    @classmethod
    def of(cls, step: Data) -> "Highlights":
        cells, mines = (tuple(map(tuple, step[name])) for name in ("cells", "mines"))
        lines = tuple(Line(*line) for line in step["lines"])
        return cls(cells, mines, lines, step["target"] and tuple(step["target"]))


@dataclass(frozen=True)
class Scene:
    """A position and all that is drawn over it."""

    position: Position
    sign: Callable[[Cell], str]
    lit: Highlights = Highlights()  # noqa: RUF009 (a tuple)
    changed: Set[Cell] = frozenset()
    hit: Set[Cell] = frozenset()
    could_be: Set[Cell] = frozenset()  # the mines of one layout that fits
    start: Cell | None = None
    odds: Chances | None = None

    @classmethod
    def of(cls, game: Game) -> "Scene":
        begun = game.over or game.safe_moves or len(game.deals) != 1
        return cls(game.position, game_signs(game), start=None if begun else game.deals[0].start)

    @classmethod
    def seen(cls, position: Position, lit: Highlights) -> "Scene":
        return cls(position, lambda cell: SIGNS[position[cell]], lit)

    @cached_property
    def ticks(self) -> dict[Line, tuple[bool, ...]]:
        return finished_blocks(self.position)

    @cached_property
    def _clue_lines(self) -> tuple[set[int], set[int]]:
        lines = [clue.line for clue in self.position.clues]
        rows, cols = ({line.index for line in lines if line.axis == a} for a in ("row", "col"))
        return rows, cols

    def paint(self, cell: Cell, under_cursor: bool, narrow: bool) -> tuple[str, Style]:
        """Three characters: the sign, with a mark or a space on each side."""
        text, style = self._look(cell, narrow)
        if under_cursor:
            text = f"[{text[1]}]" if text[0] == text[2] == " " else text
            style += _CURSOR_ON_HIDDEN if text == "[.]" else _CURSOR
        return text, style

    def _look(self, cell: Cell, narrow: bool) -> tuple[str, Style]:
        sign, lit = self.sign(cell), self.lit
        if sign == "." and cell in self.could_be:
            sign = COULD_BE
        if cell in lit.mines:
            return f"({'*' if sign == '.' else sign})", _MINE
        if cell == lit.target:
            return f">{sign}<", _TARGET
        if cell in lit.cells:
            return f"({sign})", _CLUE
        if cell in self.hit:
            return f"!{sign}!", _MINE
        if cell in self.changed:
            return f"~{sign}~", _CHANGED
        if self.odds and sign == ".":
            style = _style(GROUND, heat(self.odds.chance(cell)), False)
            return f"{odds_sign(self.odds, cell, narrow):>2} ", style
        if cell == self.start and self.position[cell] == HIDDEN:
            return f" {START} ", _TARGET
        return f" {sign} ", _style(SIGN_COLOURS.get(sign, INK), self._ground(cell), sign != ".")

    def _ground(self, cell: Cell) -> str:
        rows, cols = self._clue_lines
        grounds = _COVERED if self.position[cell] >= HIDDEN else _OPEN
        return grounds[cell[0] in rows or cell[1] in cols][sum(cell) % 2]


@lru_cache(maxsize=1024)
def _style(colour: str, ground: str, bold: bool) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold)
