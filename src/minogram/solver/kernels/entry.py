"""The kernels that Python calls."""

import math
from typing import Annotated

from minogram.jit import Floats, Ints, entry, float64, inline, kernel, uint16, unsigned
from minogram.rules.grid import MAX_SIDE
from minogram.solver.kernels.board import (
    MINE,
    SAFE,
    UNKNOWN,
    SolverBoard,
    index_of,
    settle,
    spot_of,
)
from minogram.solver.kernels.count import count_all, count_chosen, estimate
from minogram.solver.kernels.lines import add_lines
from minogram.solver.kernels.loading import load, load_to_count
from minogram.solver.kernels.meter import charge, is_spent
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.small_proofs import choose, find_small_proof
from minogram.solver.kernels.techniques import Findings, find_steps
from minogram.solver.kernels.workspace import (
    CONFLICT,
    ESTIMATE_BUDGET_A_SPOT,
    EXACT,
    IMPRECISE,
    OVER_BUDGET,
    REST,
    Arena,
    Network,
)

ASSUME_SAFE, ASSUME_MINE, FIND_SMALL_PROOF, JUDGE, JUDGE_WITH_TOTAL = range(5)
NO_LAYOUT = -1

Shape = tuple[int, int, int]  # rows, columns and mines
# The status, the counts of safe and mined cells, and the terms of the count of layouts.
Outcome = tuple[int, int, int, float, int, float, int, int, int]

_MAX_CELLS = MAX_SIDE**2
_CALL = 4000  # the work that Python does around a call


class FoundOdds:
    """Each cell's chance, and the proven cells by their places in reading order."""

    chances: Annotated[Floats, float64, _MAX_CELLS]
    safe: Annotated[Ints, uint16, _MAX_CELLS + 1]
    mined: Annotated[Ints, uint16, _MAX_CELLS + 1]


class SolverMemory:
    board: SolverBoard
    net: Network
    found: FoundOdds


@entry
def find_odds(
    memory: SolverMemory,
    arena: Arena,
    most_states: int,
    may_estimate: bool,
    codes: bytes,
    lines: Ints,
    shape: Shape,
    use_total: bool,
) -> Outcome:
    """Fill in `found`."""
    board, net = memory.board, memory.net
    load_to_count(board, shape[0], shape[1], shape[2], codes)
    _add_lines(board, net, lines)
    status = _count(board, net, arena, most_states, use_total)
    if status == OVER_BUDGET and (may_estimate or is_spent(net.meter)):
        net.question.most_states = max(most_states, ESTIMATE_BUDGET_A_SPOT * board.spots)
        status = CONFLICT if estimate(board, net, arena, use_total) == CONFLICT else IMPRECISE
    return _report(memory, status, use_total)


@entry
def find_plain_odds(
    memory: SolverMemory, arena: Arena, most_states: int, work: int, codes: bytes, shape: Shape
) -> Outcome:
    """As `find_odds` with the total and no lines. It is EXACT only if the arena is ample."""
    board, meter = memory.board, memory.net.meter
    meter.left, meter.ran_short = work, 0
    load_to_count(board, shape[0], shape[1], shape[2], codes)
    status = _count(board, memory.net, arena, most_states, True)
    return _report(memory, OVER_BUDGET if meter.ran_short else status, True)


@kernel
def _report(memory: SolverMemory, status: int, use_total: int) -> Outcome:
    board, net = memory.board, memory.net
    safe = mined = 0
    if status in (EXACT, IMPRECISE):
        _write_chances(board, net, memory.found.chances[:])
        safe, mined = _write_proven(board, net, memory.found)
    answer = net.answer
    on_rest = answer.rest_mines if use_total else -1  # without the total, REST may hold any number
    others, rest = board.mines_left - on_rest, net.boxes.size[REST]
    return (
        status,
        safe,
        mined,
        answer.mass,
        answer.exponent,
        net.question.tilt,
        others,
        rest,
        on_rest,
    )


@entry
def find_many_odds(
    memory: SolverMemory,
    arena: Arena,
    most_states: int,
    codes: bytes,
    size: tuple[int, int],
    totals: Ints,
    chances: Floats,
    first: int,
) -> int:
    """Write the chances from position `first` on, and return how far that got.

    It stops at a position whose total is given as negative, or whose count is not EXACT.
    """
    board, net, cells = memory.board, memory.net, size[0] * size[1]
    for at in range(first, len(totals)):
        load_to_count(board, size[0], size[1], totals[at], codes[at * cells :])
        if totals[at] < 0 or _count(board, net, arena, most_states, True) != EXACT:
            return at
        _write_chances(board, net, chances[at * cells :])
    return len(totals)


@inline
def _add_lines(board: SolverBoard, net: Network, lines: Ints) -> None:
    add_lines(board, lines)
    charge(net.meter, _CALL + 10 * board.spots)


@inline
def _count(board: SolverBoard, net: Network, arena: Arena, most_states: int, use_total: int) -> int:
    net.question.most_states = most_states
    fits = follow_single_clues(board, net.meter)
    return count_all(board, net, arena, use_total) if fits else CONFLICT


@kernel
def _write_chances(board: SolverBoard, net: Network, chances: Floats) -> None:
    """Open cells and exposed mines get NaN."""
    on_rest = net.answer.chance[REST]
    for row in range(board.rows):
        known, out = board.known[spot_of(board, row, 0) :], chances[row * board.cols :]
        for col in range(board.cols):
            out[col] = on_rest if known[col] == UNKNOWN else math.nan
    for at in range(net.boxes.frontier_count):
        spot = unsigned(net.boxes.frontier[at])
        chances[unsigned(index_of(board, spot))] = net.answer.chance[net.boxes.of_spot[spot]]
    for at in range(board.settled_count):
        spot = unsigned(board.settled[at])
        chances[unsigned(index_of(board, spot))] = board.known[spot] == MINE


@kernel
def _write_proven(board: SolverBoard, net: Network, found: FoundOdds) -> tuple[int, int]:
    counts = 0, 0
    for at in range(board.settled_count):
        spot = board.settled[at]
        counts = _note(found, counts, index_of(board, spot), board.known[spot])
    for at in range(net.boxes.frontier_count):
        spot = net.boxes.frontier[at]
        verdict = net.answer.verdict[net.boxes.of_spot[spot]]
        counts = _note(found, counts, index_of(board, spot), verdict)
    for spot in range(board.spots if net.answer.verdict[REST] != UNKNOWN else 0):
        if board.known[spot] == UNKNOWN and net.boxes.of_spot[spot] == REST:
            counts = _note(found, counts, index_of(board, spot), net.answer.verdict[REST])
    return counts


@inline
def _note(found: FoundOdds, counts: tuple[int, int], index: int, verdict: int) -> tuple[int, int]:
    safe, mined = counts
    found.safe[safe] = found.mined[mined] = index
    return safe + (verdict == SAFE), mined + (verdict == MINE)


@entry
def load_bare(memory: SolverMemory, codes: bytes, lines: Ints, shape: Shape) -> None:
    """Load a position for `ask`, with no cell settled."""
    load(memory.board, shape[0], shape[1], shape[2], codes)
    _add_lines(memory.board, memory.net, lines)


@entry
def ask(
    memory: SolverMemory,
    arena: Arena,
    most_states: int,
    question: int,
    spot: int,
    clues: Ints,
) -> int:
    """Put a question about a spot. FIND_SMALL_PROOF fills `clues`, and the JUDGEs read them."""
    board, net = memory.board, memory.net
    net.question.most_states = most_states
    charge(net.meter, _CALL + 50 * len(clues))
    if question in (ASSUME_SAFE, ASSUME_MINE):
        settle(board, spot, question == ASSUME_MINE)
        return board.known[spot]
    if question == FIND_SMALL_PROOF:
        verdict = find_small_proof(board, net, arena, spot, len(clues))
        for at in range(len(clues)):
            clues[at] = net.question.proof[at]
        return verdict
    choose(net, clues, len(clues))
    status = count_chosen(board, net, arena, question == JUDGE_WITH_TOTAL)
    if status == CONFLICT:
        return NO_LAYOUT
    return UNKNOWN if status == OVER_BUDGET else net.answer.verdict[net.boxes.of_spot[spot]]


@entry
def take_steps(memory: SolverMemory, found: Findings, hardest: int, safe_too: bool) -> None:
    """Add all the steps of the easiest technique that has any, and settle their cells."""
    board, net, first = memory.board, memory.net, found.count
    charge(net.meter, _CALL)
    for technique in range(hardest + 1):
        if find_steps(board, net, found, technique):
            break
    for at in range(first, found.count):
        if found.mined[at] or safe_too:
            settle(board, found.spots[at], found.mined[at])
