"""Search for a position that needs one technique.

Numbers of a random layout are opened one at a time, at random. After each, the easier techniques
are taken as far as they go, and the position is kept if the wanted one then has a step and the key
gives little away: it has few cells, of both kinds, and they do not stand out by their looks.
"""

from typing import Annotated, NamedTuple

from minogram.jit import Ints, entry, inline, int8, kernel
from minogram.rules import FLAG, HIDDEN
from minogram.solver.kernels.board import (
    MINE,
    NUMBER,
    OPEN,
    SAFE,
    UNKNOWN,
    SolverBoard,
    SpotBytes,
    clear,
    settle,
    show,
    spot_at,
)
from minogram.solver.kernels.count import count_all
from minogram.solver.kernels.entry import SolverMemory
from minogram.solver.kernels.layout import Layout, Setup, begin, deal_lines, deal_mines, face
from minogram.solver.kernels.stream import StreamState, next_shuffled
from minogram.solver.kernels.techniques import CHAIN, MINE_COUNT, Findings, find_steps
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT, Arena, Network

_MOST_STATES = 5000
_HIDDEN_A_KEY_CELL = 5  # at least
_LOOKS = _OPEN_AROUND, _HIDDEN_AROUND, _FLAGS_AROUND, _HIGHEST, _LOWEST, _ON_LINE = range(6)
_LOOK_COUNT = len(_LOOKS)


class Wanted(NamedTuple):
    technique: int
    least_hidden: int  # without the flags
    most_hidden: int
    alike_a_key_cell: int  # at least, among the cells that lead by any one look


class PositionMemory:
    layout: Layout
    found: Findings
    key: SpotBytes
    stream: StreamState
    opened: int  # how far down the board's settled cells have been opened


@entry
def find_position(
    solver: SolverMemory,
    arena: Arena,
    memory: PositionMemory,
    setup: Setup,
    wanted: Wanted,
    layouts: int,
    cells: Annotated[Ints, int8],
) -> bool:
    """Try so many layouts. A position's codes go to `cells`, and its layout stays in `memory`."""
    board, layout = solver.board, memory.layout
    solver.net.question.most_states = _MOST_STATES
    clear(board, setup.rows, setup.cols, setup.mines)
    for _ in range(layouts):
        deal_mines(layout, board, memory.stream, setup, 0)
        deal_lines(layout, memory.stream, setup, setup.most_lines)
        begin(layout, board, setup)
        if _walk(board, solver.net, arena, memory, wanted):
            for index in range(len(cells)):
                spot = spot_at(board, index)
                hidden = FLAG if board.known[spot] == MINE else HIDDEN
                cells[index] = face(layout, board, spot) if board.known[spot] == OPEN else hidden
            return True
    return False


@inline
def _walk(
    board: SolverBoard, net: Network, arena: Arena, memory: PositionMemory, wanted: Wanted
) -> bool:
    size, order = board.rows * board.cols, memory.layout.order
    memory.opened = 0
    for index in range(size):
        order[index] = index
    for drawn in range(size):
        spot = spot_at(board, next_shuffled(memory.stream, order, drawn, size))
        is_numbered = memory.layout.number[spot] > 0 and not memory.layout.mined[spot]
        if board.known[spot] == UNKNOWN and is_numbered:
            settle(board, spot, 0)
            _open_settled(board, memory)
            if board.unknown <= wanted.most_hidden:
                is_needed = _take_easier_steps(board, net, arena, memory, wanted)
                if board.unknown < wanted.least_hidden:
                    return False
                if is_needed and _is_key_fair(board, net, arena, memory, wanted):
                    return True
    return False


@inline
def _take_easier_steps(
    board: SolverBoard, net: Network, arena: Arena, memory: PositionMemory, wanted: Wanted
) -> bool:
    """Whether the wanted technique then has a step. For the total, whether it alone can have."""
    found = memory.found
    while board.unknown >= wanted.least_hidden:
        found.count = found.enough = 0
        for technique in range(min(wanted.technique + 1, CHAIN)):
            if find_steps(board, net, found, technique):
                break
        if found.count and found.techniques[0] < wanted.technique:
            for at in range(found.count):
                settle(board, found.spots[at], found.mined[at])
        elif found.count or wanted.technique < CHAIN:
            return found.count > 0
        elif count_all(board, net, arena, 0) != EXACT:
            return False
        elif _proven(net, SAFE) + _proven(net, MINE) == 0:
            return wanted.technique == MINE_COUNT
        elif wanted.technique == CHAIN:
            return True
        else:
            settle_verdicts(board, net)
        _open_settled(board, memory)
    return False


@inline
def _is_key_fair(
    board: SolverBoard, net: Network, arena: Arena, memory: PositionMemory, wanted: Wanted
) -> bool:
    """The cells that are found already are tried first, as a count takes far longer."""
    key, found = memory.key, memory.found
    for spot in range(board.spots):
        key[spot] = UNKNOWN
    for at in range(found.count):
        key[found.spots[at]] = MINE if found.mined[at] else SAFE
    if found.count * _HIDDEN_A_KEY_CELL > board.unknown or _stands_out(board, memory, wanted):
        return False
    if count_all(board, net, arena, 1) != EXACT:
        return False
    safe, mined = _proven(net, SAFE), _proven(net, MINE)
    if not safe or not mined or (safe + mined) * _HIDDEN_A_KEY_CELL > board.unknown:
        return False
    for spot in range(board.spots):
        if board.known[spot] == UNKNOWN:
            key[spot] = net.answer.verdict[net.boxes.of_spot[spot]]
    return not _stands_out(board, memory, wanted)


@kernel
def _stands_out(board: SolverBoard, memory: PositionMemory, wanted: Wanted) -> bool:
    """Whether, of the hidden cells that lead by some look, too many are safe, or too many mines."""
    for look in range(_LOOK_COUNT):
        best, cells, safe, mined = -99, 0, 0, 0
        for spot in range(board.spots):
            rank = _rank(board, memory.layout, spot, look) if board.known[spot] == UNKNOWN else -999
            if rank > best:
                best, cells, safe, mined = rank, 0, 0, 0
            if rank == best:
                verdict = memory.key[spot]
                cells, safe, mined = cells + 1, safe + (verdict == SAFE), mined + (verdict == MINE)
        if wanted.alike_a_key_cell * max(safe, mined) > cells:
            return True
    return False


@inline
def _rank(board: SolverBoard, layout: Layout, spot: int, look: int) -> int:
    if look == _ON_LINE:
        return int(board.on_line[spot] > 0)
    rank = -9
    for way in range(8):
        near = spot + board.steps[way]
        if look <= _FLAGS_AROUND:
            counted = OPEN if look == _OPEN_AROUND else MINE if look == _FLAGS_AROUND else UNKNOWN
            rank += (board.known[near] == counted) * (-1 if look == _HIDDEN_AROUND else 1)
        elif board.clue[near] == NUMBER:
            rank = max(rank, layout.number[near] * (1 if look == _HIGHEST else -1))
    return rank


@kernel
def _proven(net: Network, verdict: int) -> int:
    cells = 0
    for box in range(net.boxes.count):
        cells += net.boxes.size[box] * (net.answer.verdict[box] == verdict)
    return cells


@kernel
def _open_settled(board: SolverBoard, memory: PositionMemory) -> None:
    while memory.opened < board.settled_count:
        spot = board.settled[memory.opened]
        memory.opened += 1
        if board.known[spot] == SAFE:
            show(board, spot, face(memory.layout, board, spot))
