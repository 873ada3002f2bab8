"""The cells that are worth looking ahead from, in order of promise."""

from minogram.agents.kernels.common import TIE, chance_at
from minogram.agents.sapper.memory import Lookahead, SapperMemory
from minogram.agents.sapper.shapes import is_dead, must_show_question
from minogram.jit import inline, kernel
from minogram.jit.bits import count_bits, lowest_bit
from minogram.solver.kernels.board import SAFE, UNKNOWN, SolverBoard
from minogram.solver.kernels.workspace import REST, Network

_OPENING_BONUS = 0.25  # times the chance that all its neighbours are safe
_FRONTIER_BONUS = 0.02
_NOOK = 4  # an untouched cell with more neighbours than this is like any other with as many


@kernel
def list_guesses(
    board: SolverBoard, net: Network, sapper: SapperMemory, level: int, most: int
) -> int:
    """List up to `most` living cells that are nearly the safest, and return how many."""
    safest = 0.0
    for spot in range(board.spots):
        if board.known[spot] == UNKNOWN and 1 - chance_at(net, spot) > safest + TIE:
            safest = safest if _is_skipped(board, sapper, spot) else 1 - chance_at(net, spot)
    count = plain_seen = 0
    for spot in range(board.spots):
        if board.known[spot] != UNKNOWN:
            continue
        safety = 1 - chance_at(net, spot)
        if safety < safest * (1 - sapper.effort.margin) - TIE or _is_skipped(board, sapper, spot):
            continue
        empty, touched = _surroundings(board, net, spot)
        neighbours = count_bits(board.around[spot])
        if not touched and net.boxes.of_spot[spot] == REST and neighbours > _NOOK:
            if plain_seen >> neighbours & 1:
                continue
            plain_seen |= 1 << neighbours
        promise = safety * (1 + _OPENING_BONUS * empty + _FRONTIER_BONUS * min(touched, 3))
        count = min(insert(sapper.lookahead, level, count, spot, safety, promise), most)
    return count


@kernel
def list_safe_cell(board: SolverBoard, net: Network, lookahead: Lookahead, level: int) -> int:
    """List the safe cell that is likeliest to settle something, if any can tell anything."""
    count = 0
    for spot in range(board.spots):
        if board.known[spot] == SAFE and board.around[spot] and not must_show_question(board, spot):
            empty, touched = _surroundings(board, net, spot)
            told = 0.0 if board.on_line[spot] else touched / count_bits(board.around[spot])
            promise = told + empty
            count = min(insert(lookahead, level, count, spot, 1.0, promise), 1)
    return count


@inline
def _is_skipped(board: SolverBoard, sapper: SapperMemory, spot: int) -> bool:
    return sapper.effort.skips_dead != 0 and is_dead(board, spot)


@inline
def _surroundings(board: SolverBoard, net: Network, spot: int) -> tuple[float, int]:
    """Roughly the chance that no unknown neighbour is a mine, and how many are on the frontier."""
    ways, empty, touched = board.around[spot], 1.0, 0
    while ways:
        near = spot + board.steps[lowest_bit(ways)]
        ways &= ways - 1
        empty, touched = (
            empty * (1 - chance_at(net, near)),
            touched + (net.boxes.of_spot[near] != REST),
        )
    return empty, touched


@inline
def insert(
    lookahead: Lookahead, level: int, count: int, spot: int, safety: float, score: float
) -> int:
    """Put a cell among the first `count`, which are in order of score, and return one more."""
    place = count
    while place and lookahead.scores[level, place - 1] < score - TIE:
        lookahead.spots[level, place] = lookahead.spots[level, place - 1]
        lookahead.safety[level, place] = lookahead.safety[level, place - 1]
        lookahead.scores[level, place] = lookahead.scores[level, place - 1]
        place -= 1
    lookahead.spots[level, place], lookahead.safety[level, place] = spot, safety
    lookahead.scores[level, place] = score
    return count + 1
