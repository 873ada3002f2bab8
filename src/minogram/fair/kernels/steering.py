"""Steer a layout towards a band that asks for techniques.

A layout's cost says how far its play is from the band. Moves that lower it are kept, and so are
some that raise it a little. For a while the search also wants the first needed step early: a
quarter of the board is then settled after it. It starts only from layouts that are close to that.
"""

from minogram.fair.kernels.band import Band, has_shape, has_steps, steps_over, steps_short
from minogram.fair.kernels.moves import (
    Moves,
    keep_by_lines,
    move_away,
    move_in,
    note_late_cells,
    note_where_stuck,
    open_up,
    take_back,
)
from minogram.fair.kernels.trial import TrialMemory, is_cross, is_over, play
from minogram.jit import inline, kernel
from minogram.solver.kernels.board import SolverBoard, spot_of
from minogram.solver.kernels.layout import Layout, Setup, add_drawn_line
from minogram.solver.kernels.stream import StreamState, below, next_shuffled
from minogram.solver.kernels.techniques import MINE_COUNT
from minogram.solver.kernels.workspace import Arena

_WORST = 1 << 40
# What a safe cell left hidden costs, a cell too few after the first needed step, a needed step too
# few, and a step too many. They were tuned for time, which hardly depends on any one of them.
_LEFT, _LATE, _SHORT, _OVER = 3, 10, 150, 30
_SLACK = 15  # the most that a move may raise the cost
_PATIENCE = 120  # moves without a gain
_CHOOSY_CELLS = 1_000_000  # played, before the search takes any start and a late first step
_LARGE_BOARD = 1500  # it is never stuck in a quarter of its cells, and need only have a step
_MOST_SPARE = 4
_MANY_PLACES = 100  # a large board that is stuck in as many is first made easier


@kernel
def steer(
    trying: TrialMemory, arena: Arena, moves: Moves, setup: Setup, band: Band, first: int
) -> bool:
    """Move mines until the layout is in the band. False if it is better to deal again."""
    kept, waited, is_mired = _WORST, 0, False
    while waited < _PATIENCE and not is_over(trying):
        cost = _WORST
        if kept == _WORST or has_shape(trying, setup, band):
            left = play(trying, arena, setup, first)
            cost = _cost(trying, moves, band, left, kept == _WORST)
            if cost == 0 and _holds_in_any_order(trying, arena, setup, band, first):
                return True
            cost = cost or _SHORT
            waited = 0 if cost < kept else waited + 1
        if cost < _WORST and cost <= kept + below(moves.stream, _SLACK):
            kept, is_mired = cost, _note_places(trying, moves, band)
        elif kept == _WORST:
            return False
        else:
            take_back(trying, moves)
        _try_a_move(trying, moves, setup, first, is_mired)
    return False


@inline
def _cost(trying: TrialMemory, moves: Moves, band: Band, left: int, is_new: bool) -> int:
    board, trial = trying.board, trying.trial
    cells = board.rows * board.cols
    moves.plays += 1
    is_choosy, is_large = moves.plays * cells < _CHOOSY_CELLS, cells > _LARGE_BOARD
    early = cells // 4 if is_choosy and not is_large and band.needed != MINE_COUNT else 0
    late = max(0, early - trial.unknown_at_need + (board.unknown if left else 0))
    is_far = steps_short(trial, band) == band.least_needed if is_large else 2 * late > early
    if not trial.start or (is_new and is_choosy and is_far):
        return _WORST
    steps = _SHORT * steps_short(trial, band) + _OVER * steps_over(trial, band)
    return _LEFT * left + _LATE * late + steps


@inline
def _note_places(trying: TrialMemory, moves: Moves, band: Band) -> bool:
    """Where the play got stuck, or else where it ended too easily. True if it is stuck all over."""
    board, trial = trying.board, trying.trial
    if board.unknown > board.mines_left:
        note_where_stuck(board, moves)
        if moves.place_count < _MANY_PLACES and is_cross(band.needed) and steps_short(trial, band):
            keep_by_lines(board, moves)
        return moves.place_count >= _MANY_PLACES
    latest = trial.settled_before[max(0, trial.named_steps - 1)]
    note_late_cells(board, moves, latest if trial.needed_steps else board.settled_count // 2)
    return False


@inline
def _try_a_move(
    trying: TrialMemory, moves: Moves, setup: Setup, first: int, is_mired: bool
) -> None:
    """More mines about a place make it harder, and fewer make it easier."""
    moves.count, draw = 0, 9 if is_mired else below(moves.stream, 10)
    if draw < 3:
        move_in(trying, moves, setup, first)
    elif draw < 5:
        open_up(trying, moves, setup, first)
    if not moves.count:
        move_away(trying, moves, setup, first)


@kernel
def _holds_in_any_order(
    trying: TrialMemory, arena: Arena, setup: Setup, band: Band, first: int
) -> bool:
    """Play each other choice of the first needed steps, and last the usual one again."""
    trial, depth, holds = trying.trial, band.least_needed - 1, True
    trial.explores = depth > 0
    at = depth - 1
    while at >= 0 and holds:
        play(trying, arena, setup, first)
        holds, at = steps_short(trial, band) == 0, min(depth, trial.needed_steps) - 1
        while at >= 0 and trial.picks[at] + 1 >= trial.options[at]:
            trial.picks[at], at = 0, at - 1
        trial.picks[max(at, 0)] += 1
    for at in range(depth):
        trial.picks[at] = 0
    trial.explores = False
    return play(trying, arena, setup, first) == 0 and holds and has_steps(trial, band)


@kernel
def deal_loose_lines(layout: Layout, board: SolverBoard, stream: StreamState) -> None:
    """Draw the lines among those with most cells to spare, which leave work for cross steps."""
    choices, drawn = board.rows + board.cols, 0
    for line in range(choices):
        layout.order[line] = line
    for at in range(choices):
        next_shuffled(stream, layout.order, at, choices)
    for spare in range(_MOST_SPARE, -1, -1):
        for at in range(choices):
            line = layout.order[at]
            if drawn < layout.line_count and min(_spare(layout, board, line), _MOST_SPARE) == spare:
                add_drawn_line(layout, drawn, line)
                drawn += 1


@inline
def _spare(layout: Layout, board: SolverBoard, line: int) -> int:
    is_row = line < board.rows
    spot = spot_of(board, line, 0) if is_row else spot_of(board, 0, line - board.rows)
    spare, before = 0, 1
    for _ in range(board.cols if is_row else board.rows):
        spare, before = spare + (layout.mined[spot] & before), layout.mined[spot]
        spot += 1 if is_row else board.stride
    return spare + before
