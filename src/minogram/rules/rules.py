"""Rules as data: every variant of the game is a value of `Rules`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Integral
from types import MappingProxyType
from typing import Any, Literal, get_args

from minogram.rules.errors import RulesError
from minogram.rules.grid import EIGHT_WAYS, FOUR_WAYS, MAX_SIDE, Cell, Grid, Steps
from minogram.text import Fixed, Listed, _, n_, p_, quoted

Flood = Literal["four", "eight", "none"]
Opening = Literal["any", "safe", "zero"]
OnMine = Literal["end", "reshuffle", "continue"]

MAX_TYPED_ROWS = 99
MAX_TYPED_COLS = 50
MAX_LIVES = 999
NO_LINES = (0, 0)

# Where play stops, so that every game gives a replay that can be read. Stored games may be longer.
MAX_MOVES = 100_000
MAX_RESHUFFLED_CELLS = 5_000_000  # all the lives of the largest typed board

_FIELDS = {
    "rows": p_("setting", "Rows"),
    "cols": p_("setting", "Columns"),
    "mines": p_("setting", "Mines"),
    "lives": p_("setting", "Lives"),
    "lines": p_("setting", "Clue lines"),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """Size, mines, flood, the least and most clue lines, opening, and what a mine does.

    Settings that imply others are brought in line, so equal games have equal rules: spare lives
    mean `reshuffle`, clue lines mean the `any` opening, and a fair classic game opens safely.
    `strict` has the page and the terminal make a dig with no proof as a slip, which opens nothing.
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
    strict: bool = False

    def __post_init__(self) -> None:
        for field in ("rows", "cols", "mines", "lives"):
            object.__setattr__(self, field, _plain(getattr(self, field)))
        _check_range("rows", self.rows, 1, MAX_SIDE)
        _check_range("cols", self.cols, 1, MAX_SIDE)
        _check_range("lives", self.lives, 1, MAX_LIVES)
        _check_choice("flood", self.flood, get_args(Flood))
        _check_choice("opening", self.opening, get_args(Opening))
        _check_choice("on_mine", self.on_mine, get_args(OnMine))
        _check_choice("fair", self.fair, (False, True))
        _check_choice("strict", self.strict, (False, True))
        object.__setattr__(self, "fair", bool(self.fair))
        object.__setattr__(self, "strict", bool(self.strict))
        self._check_lines()
        self._bring_in_line()
        self._check_mines()

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    @property
    def steps(self) -> Steps:
        return {"four": FOUR_WAYS, "eight": EIGHT_WAYS, "none": ()}[self.flood]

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
            raise RulesError(_("A game needs at least 1 mine."), "mines")

    def to_data(self) -> dict[str, Any]:
        """The rules as JSON values. Only strict rules name `strict`."""
        names = (f.name for f in fields(self) if f.name != "strict" or self.strict)
        return {name: getattr(self, name) for name in names} | {"lines": list(self.lines)}

    @classmethod
    def from_data(cls, data: object) -> "Rules":
        if not isinstance(data, Mapping):
            raise RulesError(_("Rules must be an object with rows, cols and mines."))
        for name in ("rows", "cols", "mines"):
            if name not in data:
                raise RulesError(_("The rules do not give {name}.", name=name), name)
        for name in data.keys() - {f.name for f in fields(cls)}:
            raise RulesError(_("The rules have no setting called {name}.", name=quoted(name)))
        return cls(**data)

    def _check_lines(self) -> None:
        if not isinstance(self.lines, tuple | list) or len(self.lines) != 2:
            raise RulesError(_("Clue lines must be a pair: the least and the most."), "lines")
        least, most = map(_plain, self.lines)
        _check_range("lines", most, 0, self.rows + self.cols)
        _check_range("lines", least, 0, self.rows + self.cols)
        if least == 0 < most:
            raise RulesError(_("A range of clue lines starts at 1 or more, not at 0."), "lines")
        if least > most:
            raise RulesError(
                _(
                    "Clue lines go from the least to the most, not {least} to {most}.",
                    least=least,
                    most=most,
                ),
                "lines",
            )
        object.__setattr__(self, "lines", (least, most))

    def _bring_in_line(self) -> None:
        if self.on_mine != "continue":
            object.__setattr__(self, "on_mine", "reshuffle" if self.lives > 1 else "end")
        elif self.lives > 1:
            raise RulesError(_("A game that continues after a mine has no use for lives."), "lives")
        if self.has_lines:
            object.__setattr__(self, "opening", "any")
        elif self.fair and self.opening == "any":
            object.__setattr__(self, "opening", "safe")

    def _check_mines(self) -> None:
        zero = self.opening == "zero"
        most = self.rows * self.cols - (min(3, self.rows) * min(3, self.cols) if zero else 1)
        if type(self.mines) is int and self.mines > most:
            message = n_(
                "A board of {size} holds at most {count} mine, not {value}.",
                "A board of {size} holds at most {count} mines, not {value}.",
                most,
                size=Fixed(f"{self.rows} × {self.cols}"),
                value=quoted(self.mines),
            )
            why = _("A zero opening keeps the cells around the first reveal free.")
            raise RulesError(message.then(why if zero else None), "mines")
        _check_range("mines", self.mines, 0, most)


def check_typed_size(given: Mapping[str, object]) -> None:
    """Call this before making typed rules, or a bad size is told the larger limit for files."""
    for field, most in (("rows", MAX_TYPED_ROWS), ("cols", MAX_TYPED_COLS)):
        _check_range(field, _plain(given.get(field, most)), 1, most)


def _plain(value: Any) -> Any:
    """NumPy's integers as Python's."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _check_range(field: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        message = _(
            "{setting} must be a whole number from {least} to {most}, not {value}.",
            setting=_FIELDS[field],
            least=least,
            most=most,
            value=quoted(value),
        )
        raise RulesError(message, field)


def _check_choice(field: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        message = _(
            "{setting} must be {choices}, not {value}.",
            setting=field,
            choices=Listed(choices, either=True),
            value=quoted(value),
        )
        raise RulesError(message, field)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "minogram": Rules(16, 16, 50, flood="four", lines=(3, 7), fair=True),
        "beginner": Rules(9, 9, 10),
        "intermediate": Rules(16, 16, 40),
        "expert": Rules(16, 30, 99),
        "mini": Rules(8, 8, 12, flood="four", lines=(2, 4), fair=True),
        "midi": Rules(12, 12, 28, flood="four", lines=(3, 5), fair=True),
    }
)


def preset(name: str) -> Rules:
    if name not in PRESETS:
        message = _(
            "There is no preset {name}. Choose {choices}.",
            name=quoted(name),
            choices=Listed(list(PRESETS), either=True),
        )
        raise RulesError(message, "preset")
    return PRESETS[name]
