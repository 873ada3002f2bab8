"""Play a layout as a careful person would, always taking the easiest step that there is."""

from typing import NamedTuple

from minogram.solver.kernels.board import SAFE, UNKNOWN, Board, SpotInts, show
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.count import count_all
from minogram.solver.kernels.few import find_few
from minogram.solver.kernels.layout import Layout, Setup, begin, face
from minogram.solver.kernels.lines import CAN_BE_SAFE, line_spot, trace
from minogram.solver.kernels.records import Ints
from minogram.solver.kernels.single import follow_numbers, follow_single_clues
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT, Arena, Network

NEAR_THE_END = 8  # the mine total may be used once this few cells are unknown


class Trial:
    most_clues: int  # in a step; with 2, the mine total is not used either
    start: int
    pair_steps: int
    hard_steps: int  # of three clues, or the mine total
    work: int  # in spots visited; the solver counts its own states
    most_work: int
    opened: int  # how far down the board's settled cells have been opened
    targets: SpotInts  # cells that all the clues together settle
    target_count: int


class Tools(NamedTuple):
    layout: Layout
    board: Board
    net: Network
    trial: Trial
    clues: Ints


@kernel
def play(tools: Tools, arena: Arena, setup: Setup, first: int) -> int:
    """How many safe cells are left hidden when no step is left."""
    layout, board, trial = tools.layout, tools.board, tools.trial
    begin(layout, board, setup)
    trial.pair_steps = trial.hard_steps = trial.opened = 0
    trial.work += 4 * board.spots
    trial.start = _start_from_lines(layout, board) if layout.line_count else first
    if trial.start:
        show(board, trial.start, face(layout, board, trial.start))
        _take_easy_steps(tools)
        while board.unknown > board.mines_left and not is_spent(tools):
            if not _take_harder_steps(tools, arena):
                break
    return board.unknown - board.mines_left


@inline
def is_spent(tools: Tools) -> bool:
    return tools.trial.work + 4 * tools.net.epoch > tools.trial.most_work


@inline
def _start_from_lines(layout: Layout, board: Board) -> int:
    """A spot that one line's clue proves safe, an empty one if possible, or 0."""
    start = 0
    for line in range(board.lines):
        trace(board, line)
        for at in range(board.line_length[line]):
            spot = line_spot(board, line, at)
            if board.values[at] == CAN_BE_SAFE:
                if layout.number[spot] == 0:
                    return spot
                start = start or spot
    return start


@kernel
def _take_easy_steps(tools: Tools) -> None:
    board, trial = tools.board, tools.trial
    while True:
        follow_numbers(board)
        if trial.opened == board.settled_count:
            trial.work += 8 * board.lines * board.stride
            follow_single_clues(board)
            if trial.opened == board.settled_count:
                return
        while trial.opened < board.settled_count:
            spot = board.settled[trial.opened]
            trial.opened += 1
            if board.known[spot] == SAFE:
                show(board, spot, face(tools.layout, board, spot))


@kernel
def _take_harder_steps(tools: Tools, arena: Arena) -> bool:
    board, net, trial = tools.board, tools.net, tools.trial
    _find_targets(tools, arena)
    before = board.unknown
    for size in range(2, trial.most_clues + 1):
        for at in range(trial.target_count):
            spot = trial.targets[at]
            if board.known[spot] == UNKNOWN and find_few(
                board, net, arena, spot, size, tools.clues
            ):
                _take_step(tools, size > 2)
                if size > 2:
                    break
        if board.unknown < before:
            return True
    if trial.most_clues > 2 and before <= NEAR_THE_END and count_all(board, net, arena, 1) == EXACT:
        _take_step(tools, True)
    return board.unknown < before


@inline
def _find_targets(tools: Tools, arena: Arena) -> None:
    """Only a cell that all the clues settle is worth a search for a few that do."""
    net, trial = tools.net, tools.trial
    trial.target_count = 0
    trial.work += tools.board.spots // 4
    if count_all(tools.board, net, arena, 0) == EXACT:
        for box in range(1, net.boxes):
            trial.targets[trial.target_count] = net.first_cell[box]
            trial.target_count += net.verdict[box] != UNKNOWN


@inline
def _take_step(tools: Tools, hard: int) -> None:
    if settle_verdicts(tools.board, tools.net):
        tools.trial.hard_steps += hard
        tools.trial.pair_steps += 1 - hard
        _take_easy_steps(tools)
