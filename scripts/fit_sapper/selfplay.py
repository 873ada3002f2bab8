"""Play games, and write down positions with what they turned out to be worth.

A position with no safe cell is worth what its best guess is. A position with safe cells is worth
what the position is that they lead to; that link never goes stale.
Each guess gives several links: one for each good candidate that is safe in the true layout.
"""

from typing import Annotated, NamedTuple

import numpy as np

from minogram.agents.kernels.choice import SAPPER, guess, wake
from minogram.agents.kernels.loop import Progress, Table, open_safe_cells, start_game, take_guess
from minogram.agents.kernels.mind import ENDING, LOOKAHEAD, TIE, Mind, chance_at
from minogram.agents.sapper.features import describe
from minogram.agents.sapper.lookahead import worth
from minogram.agents.sapper.memory import FEATURES, Plan
from minogram.solver.kernels.board import Board, copy, show
from minogram.solver.kernels.compiler import entry, inline, kernel
from minogram.solver.kernels.count import count_all, log_layouts
from minogram.solver.kernels.layout import face
from minogram.solver.kernels.records import Floats, Ints, Records
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.stream import below
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT

MOST_FEATURES = 150
# What a row's target is.
NO_TARGET, EXACT_TARGET, BEST_GUESS, NEXT_ROW = range(4)

_SIDE_LINES = 7
_EXPLORING = 3  # one guess in this many is drawn from the best few
_ROWS_A_GUESS = 2 * _SIDE_LINES + 1


class Row:
    kind: int
    target: float
    count: int
    features: Annotated[Ints, np.int16, MOST_FEATURES]
    amounts: Annotated[Floats, np.float32, MOST_FEATURES]


class Side(NamedTuple):
    """Where a move that was not played is played out."""

    board: Board
    progress: Progress


@entry
def play(
    mind: Mind,
    plan: Plan,
    table: Table,
    side: Side,
    seed: int,
    games: int,
    rows: Records[Row],
    span: tuple[int, int],
) -> int:
    """Fill rows from the start of `span`, and return the first that is left free."""
    wake(mind, SAPPER, table.setup.opening)
    at, end = span
    for game in range(games):
        start_game(mind, plan, table, seed, game)
        while at + _ROWS_A_GUESS < end and open_safe_cells(mind, table):
            layouts = _write(mind, plan, mind.board, rows[at])
            if layouts < 0:
                break
            spot = _guess_and_label(mind, plan, rows[at], layouts)
            at += 1
            if mind.notes.why == ENDING:
                break
            count = min(plan.lookahead.count, _SIDE_LINES) if mind.notes.why == LOOKAHEAD else 0
            for rank in range(max(count, 1)):
                rival = plan.lookahead.spots[0, rank] if count else spot
                at += _play_aside(mind, plan, table, side, rival, rows[at], rows[at + 1])
            if count and below(mind.stream, _EXPLORING) == 0:
                spot = plan.lookahead.spots[0, below(mind.stream, count)]
            if not take_guess(mind.board, table, spot):
                break
    return at


@inline
def _guess_and_label(mind: Mind, plan: Plan, row: Row, layouts: float) -> int:
    spot = guess(mind, plan)
    row.kind = EXACT_TARGET if mind.notes.why == ENDING else BEST_GUESS
    row.target = plan.lookahead.worth
    if mind.notes.why not in (ENDING, LOOKAHEAD) or row.target < 0:
        safety = 1 - chance_at(mind.net, spot)
        row.target = worth(mind, plan, mind.board, 0, spot, safety, layouts, 0.0)
    return spot


@kernel
def _play_aside(
    mind: Mind, plan: Plan, table: Table, side: Side, spot: int, row: Row, next_row: Row
) -> int:
    """Reveal the spot on a copy, then all that is safe. Returns the rows that this fills."""
    if table.layout.mined[spot]:
        return 0
    copy(mind.board, side.board)
    show(side.board, spot, face(table.layout, side.board, spot))
    follow_single_clues(side.board)
    if _write(mind, plan, side.board, row) < TIE or not plan.sight.safe_cells:
        return 0
    side.progress.hidden_safe = table.progress.hidden_safe - 1
    side.progress.opened = side.progress.reveal_count = 0
    aside = Mind(side.board, mind.net, mind.stream, mind.notes, mind.arena)
    if not open_safe_cells(aside, Table(table.layout, side.progress, table.stream, table.setup)):
        row.kind, row.target = EXACT_TARGET, 1.0
        return 1
    row.kind, next_row.kind = NEXT_ROW, NO_TARGET
    return 2 if _write(mind, plan, side.board, next_row) >= 0 else 0


@kernel
def _write(mind: Mind, plan: Plan, board: Board, row: Row) -> float:
    """Describe the board in the row. Returns the log of its layouts, or -1 if it is too hard."""
    if count_all(board, mind.net, mind.arena, True) != EXACT:
        return -1.0
    layouts = max(log_layouts(board, mind.net), 0.0)
    settle_verdicts(board, mind.net)
    describe(board, mind.net, mind.arena, plan.sight, layouts)
    row.count = 0
    for feature in range(FEATURES - 1, -1, -1):
        if plan.sight.features[feature] and row.count < MOST_FEATURES:
            row.features[row.count] = feature
            row.amounts[row.count] = plan.sight.features[feature]
            row.count += 1
    return layouts
