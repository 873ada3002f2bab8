"""A game: rules, its deals and the moves so far. It keeps no clock and does no I/O."""

import copy
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from minogram.rules.deal import Deal
from minogram.rules.dealer import Dealer, FixedDealer
from minogram.rules.errors import GameOverError, MoveError, RulesError
from minogram.rules.grid import Cell, cell_name
from minogram.rules.move import Kind, Move, Outcome
from minogram.rules.position import EXPOSED, FLAG, HIDDEN, QUESTION, Position
from minogram.rules.rules import Rules

Status = Literal["playing", "won", "lost"]
_KINDS = get_args(Kind)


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
        self._dealer = dealer
        self._grid = rules.grid
        self._cells = bytearray([HIDDEN]) * len(self._grid)
        self._blocked: set[Cell] = set()  # every cell that is not plainly hidden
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
        """A game that goes on apart from this one, with the same dealer."""
        twin = copy.copy(self)
        twin.moves, twin.deals = self.moves[:], self.deals[:]
        twin._cells, twin._blocked = self._cells[:], set(self._blocked)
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
        kind, cell = move
        if self.over:
            raise GameOverError("The game is over.")
        if kind not in _KINDS:
            raise MoveError(f"A move is one of {', '.join(_KINDS)}, not {kind!r}.")
        if cell not in self._grid:
            size = f"{self._grid.rows} rows and {self._grid.cols} columns"
            raise MoveError(f"There is no {cell_name(cell)}: the board has {size}.")
        if kind == "reveal":
            outcome = self._reveal(cell)
        elif kind == "chord":
            outcome = self._chord(cell)
        else:
            outcome = self._mark(cell, FLAG if kind == "flag" else HIDDEN)
        if outcome.changed:
            self.moves.append(move)
        return outcome

    def resign(self) -> None:
        if self.over:
            raise GameOverError("The game is over.")
        if not self.deals:  # a finished game always has a layout to show
            self._take(self._dealer.reshuffle(self.rules, (), list(self._grid)))
        self.status, self.resigned = "lost", True

    def _shown(self, cell: Cell) -> int:
        return self._cells[self._grid.index(cell)]

    def _show(self, cell: Cell, code: int) -> None:
        self._cells[self._grid.index(cell)] = code
        if code == HIDDEN:
            self._blocked.discard(cell)
        else:
            self._blocked.add(cell)

    def _take(self, deal: Deal) -> None:
        if deal.grid != self._grid or len(deal.mines) != self.rules.mines:
            raise RulesError("The layout does not have the size and mine count of the rules.")
        if any(self._shown(mine) <= QUESTION for mine in deal.mines):
            raise RulesError("The reshuffled layout has a mine on an open cell.")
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
        return self._open(targets)

    def _open(self, targets: list[Cell]) -> Outcome:
        deal = self.deals[-1]
        if hit := deal.mines.intersection(targets):
            return self._hit(hit)
        opened: set[Cell] = set()
        for target in targets:
            if target not in opened:
                for cell in deal.flood(target, self.rules.steps, self._blocked):
                    self._show(cell, deal.face(cell))
                    opened.add(cell)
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

    def _reshuffle(self) -> set[Cell]:
        hidden = [cell for cell in self._grid if self._shown(cell) > QUESTION]
        self._take(self._dealer.reshuffle(self.rules, self.deals[-1].lines, hidden))
        for cell in hidden:
            self._show(cell, HIDDEN)
        deal = self.deals[-1]
        renumbered = {cell for cell in self._blocked if self._shown(cell) != deal.face(cell)}
        for cell in renumbered:
            self._show(cell, deal.face(cell))
        return renumbered
