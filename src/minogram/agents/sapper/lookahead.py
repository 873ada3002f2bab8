"""What a move is worth: over the faces that it may show, the chance of each times what follows.

Each face's chance is exact: the layouts of the position after it, over those before. A likely line
of play is followed further, through safe cells and the best next guess; the rest are judged as they
stand. The rule of thumb sees only one move, so lines of unequal length go by the fitted value.
"""

import math

from minogram.agents.kernels.mind import TIE, Mind, chance_at
from minogram.agents.sapper.candidates import insert, list_guesses, list_safe_cell
from minogram.agents.sapper.features import describe
from minogram.agents.sapper.memory import DEPTH, Plan
from minogram.agents.sapper.shapes import find_fifty_fifty
from minogram.agents.sapper.value import fitted_value, rule_of_thumb
from minogram.rules import QUESTION
from minogram.solver.kernels.bits import count_bits
from minogram.solver.kernels.board import Board, copy, show
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.count import count_all, log_layouts
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT

_QUICK = 0.0  # as a line of play's chance: judge each face at once
_GUESS_COST = 3  # a line is followed through a guess only if it is this much likelier
_NEGLIGIBLE = 0.012  # faces that are this unlikely in all are taken to be like the others


@kernel
def look_ahead(mind: Mind, plan: Plan, count: int) -> int:
    """The best of the `count` candidates that are listed at level 0."""
    lookahead, effort = plan.lookahead, plan.effort
    before = log_layouts(mind.board, mind.net)
    lookahead.last_epoch = mind.net.epoch + effort.most_work
    count = lookahead.count = _rank(mind, plan, count, before, _QUICK)
    rivals = 1
    while rivals < min(count, effort.rivals):
        if lookahead.scores[0, rivals] < lookahead.scores[0, 0] * (1 - effort.rival_margin):
            break
        rivals += 1
    if rivals > 1 and lookahead.trust:
        _rank(mind, plan, rivals, before, 1.0)
    return lookahead.spots[0, 0]


@inline
def _rank(mind: Mind, plan: Plan, count: int, before: float, reach: float) -> int:
    """Sort the candidates by their worth, and return how many there was time for."""
    lookahead = plan.lookahead
    for at in range(count):
        if at and _is_spent(mind, plan):
            return at
        spot, safety = lookahead.spots[0, at], lookahead.safety[0, at]
        score = worth(mind, plan, mind.board, 0, spot, safety, before, reach)
        insert(lookahead, 0, at, spot, safety, score)
    return count


@inline
def _is_spent(mind: Mind, plan: Plan) -> bool:
    return mind.net.epoch > plan.lookahead.last_epoch


@kernel
def worth(
    mind: Mind,
    plan: Plan,
    board: Board,
    level: int,
    spot: int,
    safety: float,
    before: float,
    reach: float,
) -> float:
    """`before` is the log of the board's layouts, and `reach` the chance of getting to it."""
    after, lookahead = plan.boards[level], plan.lookahead
    total = seen = 0.0
    for face in range(-board.need[spot], highest_face(board, spot) + 1):
        if seen > safety * (1 - _NEGLIGIBLE) or not suppose(mind, plan, board, after, spot, face):
            continue
        layouts = log_layouts(after, mind.net)
        chance = math.exp(layouts - before)
        settle_verdicts(after, mind.net)
        onward = level + 1
        replies = _list_replies(mind, plan, after, onward, layouts, reach * chance)
        for at in range(replies if replies > 1 else 0):
            reply, odds = lookahead.spots[onward, at], lookahead.safety[onward, at]
            score = worth(mind, plan, after, onward, reply, odds, layouts, _QUICK)
            insert(lookahead, onward, at, reply, odds, score)
        if replies:
            reply, odds = lookahead.spots[onward, 0], lookahead.safety[onward, 0]
            value = worth(mind, plan, after, onward, reply, odds, layouts, reach * chance)
        else:
            value = _judge(mind, plan, after, layouts, lookahead.trust if reach == _QUICK else 1.0)
        total, seen = total + chance * value, seen + chance
    return total * safety / max(seen, TIE)


@inline
def highest_face(board: Board, spot: int) -> int:
    """On a clue line every number shows as `?`, so one stands for them all."""
    lowest = -board.need[spot]
    highest = lowest + count_bits(board.around[spot])
    return min(highest, max(lowest, 1)) if board.on_line[spot] else highest


@inline
def suppose(mind: Mind, plan: Plan, board: Board, after: Board, spot: int, face: int) -> bool:
    """Count the board as it would be with `face` on the spot. False if it cannot be."""
    copy(board, after)
    show(after, spot, QUESTION if face and board.on_line[spot] else face)
    plan.lookahead.last_epoch -= board.spots // 32
    return follow_single_clues(after) and count_all(after, mind.net, mind.arena, True) == EXACT


@inline
def _list_replies(
    mind: Mind, plan: Plan, board: Board, level: int, layouts: float, reach: float
) -> int:
    if reach < plan.effort.least_chance or level == DEPTH or layouts < TIE or _is_spent(mind, plan):
        return 0
    if list_safe_cell(board, mind.net, plan.lookahead, level):
        return 1
    forced = find_fifty_fifty(board, mind.net)
    if forced:
        return insert(plan.lookahead, level, 0, forced, 1 - chance_at(mind.net, forced), 0.0)
    if reach < _GUESS_COST * plan.effort.least_chance:
        return 0
    return list_guesses(board, mind.net, plan, level, plan.effort.replies)


@kernel
def _judge(mind: Mind, plan: Plan, board: Board, layouts: float, trust: float) -> float:
    """What the board that was counted last is worth, as it stands."""
    if layouts < TIE:
        return 1.0
    describe(board, mind.net, mind.arena, plan.sight, layouts)
    fitted = fitted_value(plan.sight, plan.weights[min(board.lines, 1)]) if trust else 1.0
    return math.pow(fitted, trust) * math.pow(rule_of_thumb(plan.sight), 1 - trust)
