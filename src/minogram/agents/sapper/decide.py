"""SAPPER's guess. It infers as `safest` does; with no safe cell, the first of these decides:

1. the opening book
2. exact play, in an ending with few layouts
3. exact play, in a part that is closed off from the rest
4. a 50/50 that can never be avoided
5. looking ahead from the promising cells
"""

import math

from minogram.agents.kernels.mind import (
    CLOSED_OFF,
    ENDING,
    FIFTY_FIFTY,
    LOOKAHEAD,
    OPENING,
    Mind,
)
from minogram.agents.safest import guess_safest
from minogram.agents.sapper.candidates import list_guesses
from minogram.agents.sapper.ending import best_in_ending
from minogram.agents.sapper.listing import WHOLE_BOARD, list_layouts
from minogram.agents.sapper.lookahead import look_ahead
from minogram.agents.sapper.memory import ENDING_CELLS, Plan
from minogram.agents.sapper.opening import look_up, opening_spot
from minogram.agents.sapper.parts import closed_part
from minogram.agents.sapper.shapes import find_fifty_fifty
from minogram.solver.kernels.board import Board
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.count import count_all, estimate, log_layouts
from minogram.solver.kernels.layout import ANY_OPENING
from minogram.solver.kernels.workspace import EXACT, OVER_BUDGET

_MOST_STATES = 40_000  # a position that takes more to count is too slow to look ahead from
# The value was fitted on boards within these bounds.
_MOST_UNKNOWN, _MOST_MINES, _MOST_LINES = 600, 130, 8


@kernel
def guess_sapper(mind: Mind, plan: Plan) -> int:
    board, net, notes = mind.board, mind.net, mind.notes
    plan.lookahead.trust = plan.effort.trust * _is_familiar(board)
    untouched = board.unknown == board.rows * board.cols and not board.lines
    if untouched and notes.opening != ANY_OPENING:
        notes.why = OPENING
        return opening_spot(board, notes.opening)
    spot = look_up(board, plan.book) if plan.effort.uses_book else 0
    if spot:
        notes.why = OPENING
        return spot
    # Counting again, with the proven mines settled, makes the move depend on the position alone.
    status = count_all(board, net, mind.arena, True)
    if status == OVER_BUDGET:
        estimate(board, net, mind.arena, True)
    if status != EXACT or net.state_count > _MOST_STATES:
        return guess_safest(mind)
    notes.why, spot = ENDING, _play_ending(mind, plan)
    if not spot:
        notes.why, spot = CLOSED_OFF, _play_closed_part(mind, plan)
    if not spot and plan.effort.takes_fifty_fifties:
        notes.why, spot = FIFTY_FIFTY, find_fifty_fifty(board, net)
    if not spot:
        notes.why, spot = LOOKAHEAD, _play_candidates(mind, plan)
    return spot or guess_safest(mind)


@inline
def _is_familiar(board: Board) -> bool:
    return (
        board.unknown <= _MOST_UNKNOWN
        and board.mines_left <= _MOST_MINES
        and board.lines <= _MOST_LINES
    )


@inline
def _play_ending(mind: Mind, plan: Plan) -> int:
    most = math.log(plan.effort.ending_layouts + 0.5)
    if mind.board.unknown > ENDING_CELLS or log_layouts(mind.board, mind.net) > most:
        return 0
    count = list_layouts(mind.board, mind.net, mind.arena, plan.ending, WHOLE_BOARD)
    spot, wins = best_in_ending(plan.ending, count, plan.effort.ending_work)
    plan.lookahead.worth = wins / count
    return spot


@inline
def _play_closed_part(mind: Mind, plan: Plan) -> int:
    part = closed_part(mind.board, mind.net, mind.arena, plan.effort.ending_layouts)
    if part < 0:
        return 0
    count = list_layouts(mind.board, mind.net, mind.arena, plan.ending, part)
    return best_in_ending(plan.ending, count, plan.effort.ending_work)[0]


@inline
def _play_candidates(mind: Mind, plan: Plan) -> int:
    count = list_guesses(mind.board, mind.net, plan, 0, max(plan.effort.candidates, 1))
    if count and plan.effort.candidates:
        return look_ahead(mind, plan, count)
    return plan.lookahead.spots[0, 0] if count else 0
