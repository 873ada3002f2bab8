"""Rules as data: every variant of the game is a value of `Rules`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any, Literal, get_args

from minogram.rules.errors import RulesError
from minogram.rules.grid import EIGHT_WAYS, FOUR_WAYS, MAX_SIDE, Cell, Grid, Steps

Flood = Literal["four", "eight"]
Opening = Literal["any", "safe", "zero"]
OnMine = Literal["end", "reshuffle", "continue"]

MAX_TYPED_ROWS = 99
MAX_TYPED_COLS = 50
MAX_LIVES = 999
NO_LINES = (0, 0)


@dataclass(frozen=True, slots=True)
class Rules:
    """Size, mines, flood, the least and most clue lines, opening, and what a mine does.

    Settings that imply others are brought in line, so equal games have equal rules: spare lives
    mean `reshuffle`, clue lines mean the `any` opening, and a fair classic game opens safely.
    """

    rows: int
    cols: int
    mines: int
    flood: Flood = "eight"
    lines: tuple[int, int] = NO_LINES
    opening: Opening = "safe"
    on_mine: OnMine = "end"
    lives: int = 1
    fair: bool = False

    def __post_init__(self) -> None:
        _check_range("rows", self.rows, 1, MAX_SIDE)
        _check_range("cols", self.cols, 1, MAX_SIDE)
        _check_range("lives", self.lives, 1, MAX_LIVES)
        _check_choice("flood", self.flood, get_args(Flood))
        _check_choice("opening", self.opening, get_args(Opening))
        _check_choice("on_mine", self.on_mine, get_args(OnMine))
        _check_choice("fair", self.fair, (False, True))
        self._check_lines()
        self._bring_in_line()
        self._check_mines()

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    @property
    def steps(self) -> Steps:
        return FOUR_WAYS if self.flood == "four" else EIGHT_WAYS

    @property
    def has_lines(self) -> bool:
        return self.lines != NO_LINES

    def spared(self, first: Cell | None) -> set[Cell]:
        """The cells that the opening keeps free of mines when `first` is revealed first."""
        if first is None or self.opening == "any":
            return set()
        return {first, *self.grid.around(first)} if self.opening == "zero" else {first}

    def check_typed(self) -> None:
        """Hold rules that a person typed in to the sizes that a person can play."""
        check_typed_size(self.to_data())
        if self.mines < 1:
            raise RulesError("A game needs at least 1 mine.", "mines")

    def to_data(self) -> dict[str, Any]:
        """The rules as JSON values."""
        return {f.name: getattr(self, f.name) for f in fields(self)} | {"lines": list(self.lines)}

    @classmethod
    def from_data(cls, data: object) -> "Rules":
        if not isinstance(data, Mapping):
            raise RulesError("Rules must be an object with rows, cols and mines.")
        for name in ("rows", "cols", "mines"):
            if name not in data:
                raise RulesError(f"The rules do not give {name}.", name)
        for name in data.keys() - {f.name for f in fields(cls)}:
            raise RulesError(f"The rules have no setting called {name!r}.")
        return cls(**data)

    def _check_lines(self) -> None:
        if not isinstance(self.lines, tuple | list) or len(self.lines) != 2:
            raise RulesError("Clue lines must be a pair: the least and the most.", "lines")
        least, most = self.lines
        _check_range("lines", most, 0, self.rows + self.cols)
        _check_range("lines", least, min(1, most), self.rows + self.cols)
        if least > most:
            raise RulesError(
                f"Clue lines go from the least to the most, not {least} to {most}.", "lines"
            )
        object.__setattr__(self, "lines", (least, most))

    def _bring_in_line(self) -> None:
        if self.on_mine != "continue":
            object.__setattr__(self, "on_mine", "reshuffle" if self.lives > 1 else "end")
        elif self.lives > 1:
            raise RulesError("A game that continues after a mine has no use for lives.", "lives")
        if self.has_lines:
            object.__setattr__(self, "opening", "any")
        elif self.fair and self.opening == "any":
            object.__setattr__(self, "opening", "safe")

    def _check_mines(self) -> None:
        zero = self.opening == "zero"
        most = self.rows * self.cols - (min(3, self.rows) * min(3, self.cols) if zero else 1)
        if type(self.mines) is int and self.mines > most:
            board = f"A board of {self.rows} × {self.cols}{' with a zero opening' if zero else ''}"
            raise RulesError(f"{board} holds at most {most} mines, not {self.mines}.", "mines")
        _check_range("mines", self.mines, 0, most)


def check_typed_size(given: Mapping[str, object]) -> None:
    """Call this before making typed rules, or a bad size is told the larger limit for files."""
    for field, most in (("rows", MAX_TYPED_ROWS), ("cols", MAX_TYPED_COLS)):
        _check_range(field, given.get(field, most), 1, most)


def _check_range(field: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        name = {"cols": "Columns", "lines": "Clue lines"}.get(field, field.capitalize())
        message = f"{name} must be a whole number from {least} to {most}, not {value!r}."
        raise RulesError(message, field)


def _check_choice(field: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        listed = ", ".join(map(str, choices))
        raise RulesError(f"{field} must be one of {listed}, not {value!r}.", field)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "minogram": Rules(16, 16, 50, flood="four", lines=(3, 7), fair=True),
        "beginner": Rules(9, 9, 10),
        "intermediate": Rules(16, 16, 40),
        "expert": Rules(16, 30, 99),
    }
)


def preset(name: str) -> Rules:
    if name not in PRESETS:
        raise RulesError(f"There is no preset {name!r}. Choose {', '.join(PRESETS)}.", "preset")
    return PRESETS[name]
