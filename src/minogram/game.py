"""The library's game: deal one, play it, copy it, and read its layout and score."""

import copy
import operator
import os
import re
from collections.abc import Hashable, Mapping
from dataclasses import replace
from numbers import Integral
from typing import TYPE_CHECKING, Any

from minogram import rules as plain
from minogram.fair import dealer_for
from minogram.formats import Board, load_board, read_board
from minogram.formats.errors import checked_grid
from minogram.rules import (
    FLAG,
    QUESTION,
    Cell,
    Deal,
    FixedDealer,
    Move,
    MoveError,
    Outcome,
    Position,
    Rules,
    RulesError,
    Status,
)
from minogram.rules.picture import Panel, picture
from minogram.text import quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_FILE_NAME = re.compile(r"[^\n?]*\.[A-Za-z]{2,4}")


class Game:
    """One game in play. Make it with `Game.new` or `Game.from_layout`."""

    def __init__(self, game: plain.Game) -> None:
        if not isinstance(game, plain.Game):
            raise RulesError("Make a game with Game.new(rules) or Game.from_layout(rows).")
        self._game = game
        self._stepped_on = 0

    @classmethod
    def new(
        cls,
        rules: Rules | str = "minogram",
        seed: int | None = None,
        index: int = 0,
        *,
        grade: str | None = None,
        **settings: Any,
    ) -> "Game":
        """Game `index` of `seed`, as the lab deals it. Without a seed it cannot be predicted.

        `rules` is a `Rules`, or a preset's name for its random deals. Keywords change single
        rules, such as `mines=20` or `fair=True`. A `grade` of "easy", "medium" or "hard" means a
        fair deal. Raises MinogramError if no game can be played by the rules.
        """
        chosen = graded_rules(rules, settings, grade)
        name = rules if isinstance(rules, str) else None
        return cls(plain.Game(chosen, _dealer(chosen, seed, index, preset=name, grade=grade)))

    @classmethod
    def from_layout(cls, layout: Any, *, seed: int | None = None, **settings: Any) -> "Game":
        """A game on these mines: rows of 0 and 1 as lists or an array, a board file, or its text.

        Keywords set the other rules, such as `on_mine="continue"` or `lines=2`. `seed` draws the
        clue lines and any reshuffle. Any reveal may be a mine, the first too. Raises
        MinogramError for anything but a board, and for a rule that the layout does not keep.
        """
        board = _board_of(layout)
        rules = rules_of(board.rules, settings)
        for name in ("rows", "cols", "mines", "opening", "fair"):
            if getattr(rules, name) != (fixed := getattr(board.rules, name)):
                raise RulesError(f"This layout is fixed, so {name} can only be {fixed!r}.", name)
        dealer, deal = _dealer(rules, seed, 0), board.deal
        if rules.lines != board.rules.lines:
            deal = replace(deal, lines=dealer.deal(rules, None).lines)
        return cls(plain.Game(rules, FixedDealer([deal], dealer)))

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def status(self) -> Status:
        """One of "playing", "won" and "lost"."""
        return self._game.status

    @property
    def position(self) -> Position:
        """All that the player can see. It does not change when the game goes on."""
        return self._game.position

    @property
    def lives(self) -> int:
        return self._game.lives

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far that changed something."""
        return tuple(self._game.moves)

    @property
    def layout(self) -> "NDArray[np.int64] | None":
        """A new array with 1 for each mine, or None until the first reveal has dealt them."""
        return layout_array(self._game.deal) if self._game.deal else None

    @property
    def score(self) -> int:
        """The mines safely identified: those flagged, or all once every safe cell is open.

        A mine that was stepped on never counts, and a flag on a safe cell makes the score 0.
        """
        return mines_identified(self._game, self._stepped_on)

    def play(self, move: Move | tuple[str, Cell]) -> Outcome:
        """Make a move such as `("reveal", (row, col))`, or a "flag", "unflag" or "chord".

        Gives the cells that it `opened`, the mines that it `hit`, and whether it `changed`
        anything. Raises MinogramError if the move is off the board or the game is over.
        """
        outcome = self._game.play(on_board(move, self._game))
        self._stepped_on += len(outcome.hit)
        return outcome

    def copy(self) -> "Game":
        """A game on the same mines, which goes on apart from this one."""
        twin = copy.copy(self)
        twin._game = self._game.copy()
        return twin

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def __str__(self) -> str:
        return f"{self.position}{self._summary()}"

    def _repr_svg_(self) -> str:
        deal = self._game.deal
        mines = deal.mines if deal and self._game.over else ()
        return picture(Panel(self.position, [self._summary()], mines=mines))

    def _summary(self) -> str:
        return f"{self.status} at move {self._game.turn}, mines left: {self.position.mines_left}"


def rules_of(rules: object, settings: Mapping[str, object]) -> Rules:
    """Rules as the library takes them: a value or a preset's name, with single ones changed."""
    if not isinstance(rules, Rules | str):
        raise RulesError(f"rules takes a minogram.Rules or a preset's name, not {quoted(rules)}.")
    base = replace(plain.preset(rules), fair=False) if isinstance(rules, str) else rules
    if not settings:
        return base
    data = base.to_data() | dict(settings)
    if isinstance(data["lines"], Integral):  # as --lines takes it
        data["lines"] = data["lines"], data["lines"]
    return Rules.from_data(data)


def graded_rules(rules: object, settings: Mapping[str, object], grade: str | None) -> Rules:
    chosen = rules_of(rules, settings if grade is None else {"fair": True, **settings})
    if grade is not None and not chosen.fair:
        raise RulesError("A grade is for fair deals, so fair=False cannot go with it.", "grade")
    return chosen


def on_board(move: Any, game: plain.Game) -> Any:
    """The move, unless it is off the board. A program's cell is named as the program gave it."""
    rows, cols = game.rules.rows, game.rules.cols
    try:
        _kind, (row, col) = move
        row, col = operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        return move  # the game says what a move looks like
    if not (0 <= row < rows and 0 <= col < cols):
        last = rows - 1, cols - 1
        raise MoveError(f"The cell {row, col} is off the board, which is (0, 0) to {last}.")
    return move


def mines_identified(game: plain.Game, stepped_on: int) -> int:
    position, most = game.position, max(0, game.rules.mines - stepped_on)
    if sum(code > QUESTION for code in position.cells) == game.rules.mines:
        return most
    flags = set(position.where(FLAG))
    return min(most, len(flags)) if game.deal and flags <= game.deal.mines else 0


def whole(name: str, value: Any, least: int | None = None) -> int:
    """An argument as a plain int. NumPy's integers will do."""
    if isinstance(value, Integral) and (least is None or int(value) >= least):
        return int(value)
    wanted = "a whole number" if least is None else f"a whole number from {least}"
    raise RulesError(f"{name} must be {wanted}, not {quoted(value)}.", name)


def layout_array(deal: Deal) -> "NDArray[np.int64]":
    import numpy as np  # the game that people play does without it

    marks = np.frombuffer(deal.marks, np.uint8)
    return marks.reshape(deal.grid.rows, deal.grid.cols).astype(np.int64)


def _dealer(rules: Rules, seed: int | None, index: int, **choice: Any) -> plain.Dealer:
    seed = None if seed is None else whole("seed", seed)
    return dealer_for(rules, seed, whole("index", index, 0), **choice)


def _names_a_file(text: str) -> bool:
    """A mistyped name is still a name, and not a board's text."""
    return os.path.isfile(text) or _FILE_NAME.fullmatch(text) is not None  # noqa: PTH113 (no error on a long text)


def _board_of(layout: Any) -> Board:
    if isinstance(layout, os.PathLike) or (isinstance(layout, str) and _names_a_file(layout)):
        return load_board(os.fspath(layout))
    if isinstance(layout, str | bytes):
        return read_board(layout)
    signs = {0: ".", 1: "*", "0": ".", "1": "*", ".": ".", "*": "*"}
    try:
        rows = [list(row) for row in getattr(layout, "values", layout)]  # pandas iterates names
    except TypeError:
        example = "such as [[0, 1], [0, 0]]"
        raise RulesError(f"A layout is rows of 0 and 1, {example}, not {quoted(layout)}.") from None
    for at, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise RulesError(
                f"layout[{at}] has {len(row)} cells, but layout[0] has {len(rows[0])}."
            )
        for col, cell in enumerate(row):
            if not isinstance(cell, Hashable) or cell not in signs:
                raise RulesError(f"layout[{at}][{col}] must be 0 or 1, not {quoted(cell)}.")
    checked_grid(len(rows), len(rows[0]) if rows else 0)
    return Board.of(Deal.from_layout(["".join(signs[cell] for cell in row) for row in rows]))
