"""What a move is worth: over the faces that it may show, the chance of each times what follows.

Each face's chance is exact: the layouts of the position after it, over those before. A likely line
of play is followed further, through safe cells and the best next guess; the rest are judged as they
stand. The rule of thumb sees only one move, so lines of unequal length go by the fitted value.
"""

import math

from minogram.agents.kernels.common import TIE, AgentMemory, chance_at
from minogram.agents.sapper.candidates import insert, list_guesses, list_safe_cell
from minogram.agents.sapper.features import describe
from minogram.agents.sapper.memory import DEPTH, SapperMemory
from minogram.agents.sapper.shapes import find_fifty_fifty
from minogram.agents.sapper.value import fitted_value, rule_of_thumb
from minogram.jit import inline, kernel
from minogram.jit.bits import count_bits
from minogram.rules.faces import QUESTION
from minogram.solver.kernels.board import SolverBoard, copy, show
from minogram.solver.kernels.count import count_all, log_layouts
from minogram.solver.kernels.meter import charge, is_spent
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT

_QUICK = 0.0  # as a line of play's chance: judge each face at once
_GUESS_COST = 3  # a line is followed through a guess only if it is this much likelier
_NEGLIGIBLE = 0.012  # faces that are this unlikely in all are taken to be like the others


@kernel
def look_ahead(memory: AgentMemory, sapper: SapperMemory, count: int) -> int:
    """The best of the `count` candidates that are listed at level 0."""
    lookahead, effort = sapper.lookahead, sapper.effort
    before = log_layouts(memory.board, memory.net)
    lookahead.last_epoch = memory.net.used.epoch + effort.most_work
    count = lookahead.count = _rank(memory, sapper, count, before, _QUICK)
    rivals = 1
    while rivals < min(count, effort.rivals):
        if lookahead.scores[0, rivals] < lookahead.scores[0, 0] * (1 - effort.rival_margin):
            break
        rivals += 1
    if rivals > 1 and lookahead.trust:
        _rank(memory, sapper, rivals, before, 1.0)
    return lookahead.spots[0, 0]


@inline
def _rank(
    memory: AgentMemory, sapper: SapperMemory, count: int, before: float, reach: float
) -> int:
    """Sort the candidates by their worth, and return how many there was time for."""
    lookahead = sapper.lookahead
    for at in range(count):
        if at and _is_spent(memory, sapper):
            return at
        spot, safety = lookahead.spots[0, at], lookahead.safety[0, at]
        score = worth(memory, sapper, memory.board, 0, spot, safety, before, reach)
        insert(lookahead, 0, at, spot, safety, score)
    return count


@inline
def _is_spent(memory: AgentMemory, sapper: SapperMemory) -> bool:
    return memory.net.used.epoch > sapper.lookahead.last_epoch or is_spent(memory.net.meter)


@kernel
def worth(
    memory: AgentMemory,
    sapper: SapperMemory,
    board: SolverBoard,
    level: int,
    spot: int,
    safety: float,
    before: float,
    reach: float,
) -> float:
    """`before` is the log of the board's layouts, and `reach` the chance of getting to it."""
    after, lookahead = sapper.boards[level], sapper.lookahead
    total = seen = 0.0
    for face in range(-board.need[spot], highest_face(board, spot) + 1):
        if seen > safety * (1 - _NEGLIGIBLE) or not suppose(
            memory, sapper, board, after, spot, face
        ):
            continue
        layouts = log_layouts(after, memory.net)
        chance = math.exp(layouts - before)
        settle_verdicts(after, memory.net)
        onward = level + 1
        replies = _list_replies(memory, sapper, after, onward, layouts, reach * chance)
        for at in range(replies if replies > 1 else 0):
            reply, odds = lookahead.spots[onward, at], lookahead.safety[onward, at]
            score = worth(memory, sapper, after, onward, reply, odds, layouts, _QUICK)
            insert(lookahead, onward, at, reply, odds, score)
        if replies:
            reply, odds = lookahead.spots[onward, 0], lookahead.safety[onward, 0]
            value = worth(memory, sapper, after, onward, reply, odds, layouts, reach * chance)
        else:
            value = _judge(
                memory, sapper, after, layouts, lookahead.trust if reach == _QUICK else 1.0
            )
        total, seen = total + chance * value, seen + chance
    return total * safety / max(seen, TIE)


@inline
def highest_face(board: SolverBoard, spot: int) -> int:
    """On a clue line every number shows as `?`, so one stands for them all."""
    lowest = -board.need[spot]
    highest = lowest + count_bits(board.around[spot])
    return min(highest, max(lowest, 1)) if board.on_line[spot] else highest


@inline
def suppose(
    memory: AgentMemory,
    sapper: SapperMemory,
    board: SolverBoard,
    after: SolverBoard,
    spot: int,
    face: int,
) -> bool:
    """Count the board as it would be with `face` on the spot. False if it cannot be."""
    copy(board, after)
    show(after, spot, QUESTION if face and board.on_line[spot] else face)
    sapper.lookahead.last_epoch -= board.spots // 32
    charge(memory.net.meter, 8 * board.spots)
    return (
        follow_single_clues(after, memory.net.meter)
        and count_all(after, memory.net, memory.arena, True) == EXACT
    )


@inline
def _list_replies(
    memory: AgentMemory,
    sapper: SapperMemory,
    board: SolverBoard,
    level: int,
    layouts: float,
    reach: float,
) -> int:
    if (
        reach < sapper.effort.least_chance
        or level == DEPTH
        or layouts < TIE
        or _is_spent(memory, sapper)
    ):
        return 0
    if list_safe_cell(board, memory.net, sapper.lookahead, level):
        return 1
    forced = find_fifty_fifty(board, memory.net)
    if forced:
        return insert(sapper.lookahead, level, 0, forced, 1 - chance_at(memory.net, forced), 0.0)
    if reach < _GUESS_COST * sapper.effort.least_chance:
        return 0
    return list_guesses(board, memory.net, sapper, level, sapper.effort.replies)


@kernel
def _judge(
    memory: AgentMemory, sapper: SapperMemory, board: SolverBoard, layouts: float, trust: float
) -> float:
    """What the board that was counted last is worth, as it stands."""
    if layouts < TIE:
        return 1.0
    describe(board, memory.net, memory.arena, sapper.features, layouts)
    fitted = fitted_value(sapper.features, sapper.weights[min(board.lines, 1)]) if trust else 1.0
    return math.pow(fitted, trust) * math.pow(rule_of_thumb(sapper.features.on_board), 1 - trust)
