"""A game: rules, its deals and the moves so far. It keeps no clock and does no I/O."""

import copy
import operator
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from minogram.rules.deal import Deal
from minogram.rules.dealer import Dealer, FixedDealer
from minogram.rules.errors import GameOverError, MoveError, RulesError
from minogram.rules.faces import EXPOSED, FLAG, HIDDEN, QUESTION
from minogram.rules.grid import Cell, Cells
from minogram.rules.move import SLIP, Made, Move, Outcome
from minogram.rules.names import cell_name
from minogram.rules.position import Position
from minogram.rules.rules import Rules
from minogram.text import Fixed, _, quoted

Status = Literal["playing", "won", "lost"]
_KINDS = get_args(Made)

# Tables from a cell's code, or from any byte, to a byte.
_IS_HIDDEN = bytes(code > QUESTION for code in range(256))
_ALL_BITS_IF_OPEN = bytes(255 * (code <= QUESTION) for code in range(256))
_UNFLAGGED = bytes(min(code, HIDDEN) for code in range(256))
_IS_NOT_ZERO = bytes(code > 0 for code in range(256))


class Game:
    """One game in play.

    `moves` holds the moves that changed something, and `deals` the first deal and each reshuffle.
    Those two and the rules are all that `restore` needs. Under the `any` opening the deal is made
    at once; under the others, at the first reveal.
    """

    def __init__(self, rules: Rules, dealer: Dealer) -> None:
        self.rules = rules
        self.status: Status = "playing"
        self.lives = rules.lives
        self.resigned = False
        self.moves: list[Move] = []
        self.deals: list[Deal] = []
        self.safe_moves = 0  # the moves that opened a safe cell
        self.slips = 0
        self.last: tuple[Move, Outcome] | None = None  # the latest move that was tried
        self._dealer = dealer
        self._grid = rules.grid
        self._cells = bytearray([HIDDEN]) * len(self._grid)
        self._safe_left = len(self._grid) - rules.mines
        self._revealed = False
        if rules.opening == "any":
            self._take(dealer.deal(rules, None))

    @classmethod
    def restore(
        cls,
        rules: Rules,
        deals: Sequence[Deal],
        moves: Iterable[Move],
        dealer: Dealer | None = None,
    ) -> "Game":
        """Play stored moves on stored deals. `dealer` makes any deal that comes after them."""
        game = cls(rules, FixedDealer(deals, dealer))
        for move in moves:
            game.play(move)
        return game

    def copy(self) -> "Game":
        """A game that goes on apart from this one."""
        twin = copy.copy(self)
        twin.moves, twin.deals, twin._cells = self.moves[:], self.deals[:], self._cells[:]
        return twin

    @property
    def deal(self) -> Deal | None:
        """The deal in force. It is secret until the game is over."""
        return self.deals[-1] if self.deals else None

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def clock_runs(self) -> bool:
        """Whether the clock has started: at the deal with clue lines, else at the first reveal."""
        return self._revealed or self.rules.has_lines

    @property
    def position(self) -> Position:
        clues = self.deals[-1].clues if self.deals else ()
        rules = self.rules
        return Position(rules.rows, rules.cols, rules.mines, bytes(self._cells), clues)

    def play(self, move: Move) -> Outcome:
        if self.over:
            raise GameOverError(_("This game is over."))
        kind, cell = move = self.checked(move)
        if kind == "reveal":
            outcome = self._reveal(cell)
        elif kind == "chord":
            outcome = self._chord(cell)
        elif kind == SLIP:
            outcome, self.slips = Outcome(), self.slips + 1
        else:
            outcome = self._mark(cell, FLAG if kind == "flag" else HIDDEN)
        if outcome.changed:
            self.moves.append(move)
        self.last = move, outcome
        return outcome

    def checked(self, move: Move) -> Move:
        """A move on this board, from any pair of a kind and two whole numbers."""
        try:
            kind, (row, col) = move
            cell = operator.index(row), operator.index(col)
        except (TypeError, ValueError):
            example = "('reveal', (0, 2))"
            raise MoveError(f"A move looks like {example}, not {quoted(move)}.") from None
        if kind not in _KINDS and not (kind == SLIP and self.rules.strict and self.deals):
            raise MoveError(f"A move is one of {', '.join(_KINDS)}, not {quoted(kind)}.")
        if cell not in self._grid:
            size = Fixed(f"{self._grid.rows} × {self._grid.cols}")
            place = cell_name(cell)
            raise MoveError(_("There is no {place}: the board is {size}.", place=place, size=size))
        return Move(kind, cell)

    def resign(self) -> None:
        if self.over:
            raise GameOverError(_("This game is over."))
        if not self.deals:  # a finished game always has a layout to show
            self._take(self._dealer.reshuffle(self.rules, (), self._grid))
        self.status, self.resigned = "lost", True

    def _shown(self, cell: Cell) -> int:
        return self._cells[self._grid.index(cell)]

    def _show(self, cell: Cell, code: int) -> None:
        self._cells[self._grid.index(cell)] = code

    def _take(self, deal: Deal) -> None:
        if deal.grid != self._grid or len(deal.mines) != self.rules.mines:
            raise RulesError(_("The layout does not have the size and mine count of the rules."))
        if int.from_bytes(deal.marks) & int.from_bytes(self._cells.translate(_ALL_BITS_IF_OPEN)):
            raise RulesError(_("The reshuffled layout has a mine on an open cell."))
        self.deals.append(deal)

    def _mark(self, cell: Cell, code: int) -> Outcome:
        shown = self._shown(cell)
        if shown not in (HIDDEN, FLAG):
            return Outcome("open")
        if shown == code:
            return Outcome("flagged" if code == FLAG else "not flagged")
        self._show(cell, code)
        return Outcome()

    def _reveal(self, cell: Cell) -> Outcome:
        shown = self._shown(cell)
        if shown != HIDDEN:
            return Outcome("flagged" if shown == FLAG else "open")
        if not self.deals:
            self._take(self._dealer.deal(self.rules, cell))
        self._revealed = True
        return self._open([cell])

    def _chord(self, cell: Cell) -> Outcome:
        number = self._shown(cell)
        if number >= QUESTION:
            return Outcome("question" if number == QUESTION else "hidden")
        around = self._grid.around(cell)
        targets = [near for near in around if self._shown(near) == HIDDEN]
        if not targets:
            return Outcome("done")
        if sum(self._shown(near) in (FLAG, EXPOSED) for near in around) != number:
            return Outcome("flags differ")
        mines = self.deals[-1].mines
        wrong = frozenset(c for c in around if self._shown(c) == FLAG and c not in mines)
        outcome = self._open(targets)
        return outcome._replace(wrong_flags=wrong) if wrong else outcome

    def _open(self, targets: list[Cell]) -> Outcome:
        deal = self.deals[-1]
        if hit := frozenset(target for target in targets if target in deal.mines):
            return self._hit(hit)
        opened: set[Cell] = set()
        for target in targets:
            if target not in opened:
                opened.update(deal.flood(target, self.rules.steps, self._cells))
        self.safe_moves += 1
        self._safe_left -= len(opened)
        if not self._safe_left:
            self.status = "lost" if EXPOSED in self._cells else "won"
        return Outcome(opened=opened)

    def _hit(self, hit: frozenset[Cell]) -> Outcome:
        if self.lives > 1:
            renumbered = self._reshuffle()
            self.lives -= 1
            return Outcome(hit=hit, reshuffled=True, renumbered=renumbered)
        for mine in hit:
            self._show(mine, EXPOSED)
        if self.rules.on_mine != "continue":
            self.lives, self.status = 0, "lost"
        return Outcome(hit=hit)

    def _reshuffle(self) -> Cells:
        """Gives the open cells whose face changed. Integers take the whole board at once."""
        hidden = Cells(self._grid, bytes(self._cells.translate(_IS_HIDDEN)))
        self._take(self._dealer.reshuffle(self.rules, self.deals, hidden))
        old = int.from_bytes(self._cells.translate(_UNFLAGGED))
        is_open = int.from_bytes(self._cells.translate(_ALL_BITS_IF_OPEN))
        changes = (old ^ int.from_bytes(self.deals[-1].faces)) & is_open
        self._cells[:] = (old ^ changes).to_bytes(len(self._cells))
        return Cells(self._grid, changes.to_bytes(len(self._cells)).translate(_IS_NOT_ZERO))
