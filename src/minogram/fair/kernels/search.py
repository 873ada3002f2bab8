"""Find a fair layout: deal at random, and move mines away from where the play gets stuck.

A move is kept unless it makes things worse. A band that asks for techniques is left to `steering`.
The layout that is returned has been played through from the start, unchanged.
"""

from minogram.fair.kernels.band import Band, has_shape, has_steps
from minogram.fair.kernels.moves import Moves, move_away, note_where_stuck, take_back
from minogram.fair.kernels.steering import deal_loose_lines, steer
from minogram.fair.kernels.trial import Trial, TrialMemory, is_cross, is_over, play
from minogram.jit import entry, kernel
from minogram.solver.kernels.board import clear, spot_of
from minogram.solver.kernels.entry import SolverMemory
from minogram.solver.kernels.layout import Layout, Setup, deal_lines, deal_mines, draw_line_count
from minogram.solver.kernels.meter import charge, is_spent
from minogram.solver.kernels.workspace import Arena

_PATIENCE = 20  # moves without a gain; then a small board is dealt again, and a large one worsens
_SMALL_BOARD = 500
_TRIAL_BUDGET = 20_000
# Where the dealer gives up, whatever the meter says. Lowering these would refuse seeded deals.
_MOST_WORK, _MOST_WORK_A_CELL = 80_000_000, 500_000
_STEERED_WORK = 10  # times as much


class DealerMemory:
    layout: Layout
    trial: Trial
    moves: Moves


@entry
def find_fair_layout(
    solver: SolverMemory,
    arena: Arena,
    memory: DealerMemory,
    setup: Setup,
    band: Band,
    first: tuple[int, int],
    state: int,
) -> bool:
    """Leave a deal in `memory.layout`, and its start and its steps in `memory.trial`.

    False if the dealer gives up, or the solver's meter is spent. `state` starts the random numbers.
    """
    board, net, layout, trial = solver.board, solver.net, memory.layout, memory.trial
    trying, stream = TrialMemory(layout, board, net, trial), memory.moves.stream
    stream.state, net.question.most_states = state, _TRIAL_BUDGET
    trial.hardest, trial.needed, trial.work = band.hardest, band.needed, -4 * net.used.epoch
    memory.moves.plays = 0
    trial.most_work = min(_MOST_WORK, _MOST_WORK_A_CELL * setup.rows * setup.cols)
    trial.most_work *= _STEERED_WORK if band.least_needed else 1
    clear(board, setup.rows, setup.cols, setup.mines)
    line_count, spot = draw_line_count(stream, setup), spot_of(board, first[0], first[1])
    while not is_over(trying):
        deal_mines(layout, board, stream, setup, spot)
        deal_lines(layout, stream, setup, line_count)
        if is_cross(band.needed):
            deal_loose_lines(layout, board, stream)
        charge(net.meter, 20 * board.spots)
        # Moving mines changes the shape little.
        if has_shape(trying, setup, band) and (
            steer(trying, arena, memory.moves, setup, band, spot)
            if band.least_needed
            else _repair(trying, arena, memory.moves, setup, band, spot)
        ):
            return not is_spent(net.meter)  # a count that was cut short could change the deal
    return False


@kernel
def _repair(
    trying: TrialMemory, arena: Arena, moves: Moves, setup: Setup, band: Band, first: int
) -> bool:
    """Move mines until the layout is fair. False if it is better to deal again."""
    trial, fewest_left, waited = trying.trial, trying.board.spots, 0
    while True:
        left = play(trying, arena, setup, first)
        if left == 0:
            return has_steps(trial, band) and has_shape(trying, setup, band)
        if is_over(trying) or not trial.start:
            return False
        waited = 0 if left < fewest_left else waited + 1
        if waited > _PATIENCE and setup.rows * setup.cols <= _SMALL_BOARD:
            return False
        if left <= fewest_left or waited > _PATIENCE:
            fewest_left, waited = left, waited % (_PATIENCE + 1)
            note_where_stuck(trying.board, moves)
        else:
            take_back(trying, moves)
        move_away(trying, moves, setup, first)
