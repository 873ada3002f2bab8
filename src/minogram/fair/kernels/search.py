"""Find a fair layout: deal at random, and move mines away from where the play gets stuck.

A move is kept unless it makes things worse. The layout that is returned has been played through
from the start, unchanged.
"""

from typing import NamedTuple

from minogram.fair.kernels.length import Flood, fewest_reveals
from minogram.fair.kernels.trial import Tools, Trial, is_spent, play
from minogram.solver.kernels.board import (
    MINE,
    OPEN,
    UNKNOWN,
    Board,
    SpotInts,
    clear,
    index_of,
    spot_at,
    spot_of,
)
from minogram.solver.kernels.compiler import entry, inline, kernel
from minogram.solver.kernels.layout import (
    Layout,
    Setup,
    change,
    deal_lines,
    deal_mines,
    draw_line_count,
    is_spared,
)
from minogram.solver.kernels.records import Ints, Records
from minogram.solver.kernels.stream import Stream, below
from minogram.solver.kernels.workspace import Arena, Network

_PATIENCE = 20  # moves without a gain; then a small board is dealt again, and a large one worsens
_SMALL_BOARD = 500
_CELLS_A_MOVE = 1500  # a large board is stuck in many places, so several mines move at once
_PICKS = 40
_TRIAL_BUDGET = 20_000


class Band(NamedTuple):
    """What a deal must ask of the player."""

    most_clues: int
    least_pair_steps: int
    most_pair_steps: int
    least_reveals: int
    most_reveals: int


class Search:
    stuck: SpotInts  # the unknown cells beside known ones, in the layout that is kept
    stuck_count: int
    moved_from: SpotInts
    moved_to: SpotInts
    moves: int


class Memory(NamedTuple):
    layouts: Records[Layout]
    trials: Records[Trial]
    searches: Records[Search]
    floods: Records[Flood]
    streams: Records[Stream]
    clues: Ints


@entry
def deal_fairly(
    boards: Records[Board],
    nets: Records[Network],
    arena: Arena,
    memory: Memory,
    setup: Setup,
    band: Band,
    first: tuple[int, int],
    state: int,
    most_work: int,
    found: Ints,
) -> tuple[bool, int, int, int, int]:
    """Fill `found` with the mines' cells and then the lines.

    Returns whether a deal was found, its line count, its start, and its pair and hard steps.
    """
    board, net, layout, trial = boards[0], nets[0], memory.layouts[0], memory.trials[0]
    tools, stream = Tools(layout, board, net, trial, memory.clues), memory.streams[0]
    stream.state, net.budget = state, _TRIAL_BUDGET
    trial.most_clues, trial.work, trial.most_work = band.most_clues, -4 * net.epoch, most_work
    clear(board, setup.rows, setup.cols, setup.mines)
    line_count, spot, fair = (
        draw_line_count(stream, setup),
        spot_of(board, first[0], first[1]),
        False,
    )
    while not fair and not is_spent(tools):
        deal_mines(layout, board, stream, setup, spot)
        deal_lines(layout, stream, setup, line_count)
        if _is_of_length(tools, memory.floods[0], setup, band):  # moving mines changes it little
            fair = _improve(tools, arena, memory, setup, band, spot)
    _write(layout, board, found)
    return fair, line_count, index_of(board, trial.start), trial.pair_steps, trial.hard_steps


@kernel
def _improve(
    tools: Tools, arena: Arena, memory: Memory, setup: Setup, band: Band, first: int
) -> bool:
    """Move mines until the layout is fair. False if it is better to deal again."""
    search, stream, trial = memory.searches[0], memory.streams[0], tools.trial
    fewest_left, waited = tools.board.spots, 0
    while True:
        left = play(tools, arena, setup, first)
        if left == 0:
            in_band = band.least_pair_steps <= trial.pair_steps <= band.most_pair_steps
            return in_band and _is_of_length(tools, memory.floods[0], setup, band)
        if is_spent(tools) or not trial.start:
            return False
        waited = 0 if left < fewest_left else waited + 1
        if waited > _PATIENCE and setup.rows * setup.cols <= _SMALL_BOARD:
            return False
        if left <= fewest_left or waited > _PATIENCE:
            fewest_left, waited = left, waited % (_PATIENCE + 1)
            _note_where_stuck(tools.board, search)
        else:
            _take_back(tools, search)
        _move_mines(tools, search, stream, setup, first)


@inline
def _is_of_length(tools: Tools, flood: Flood, setup: Setup, band: Band) -> bool:
    if band.least_reveals == 0:
        return True
    reveals = fewest_reveals(tools.layout, tools.board, flood, setup.flood_ways)
    return band.least_reveals <= reveals <= band.most_reveals


@inline
def _note_where_stuck(board: Board, search: Search) -> None:
    search.stuck_count = 0
    for spot in range(board.spots):
        if board.known[spot] == UNKNOWN:
            beside_known = False
            for way in range(8):
                beside_known |= board.known[spot + board.steps[way]] in (OPEN, MINE)
            search.stuck[search.stuck_count] = spot
            search.stuck_count += beside_known


@inline
def _move_mines(tools: Tools, search: Search, stream: Stream, setup: Setup, first: int) -> None:
    layout, board = tools.layout, tools.board
    cells = setup.rows * setup.cols
    search.moves = 0
    for _ in range(_PICKS * (1 + cells // _CELLS_A_MOVE)):
        stuck, way = search.stuck[below(stream, search.stuck_count)], below(stream, 12)
        source = stuck + (board.steps[way] if way < 8 else 0)
        target = spot_at(board, below(stream, cells))
        if layout.mined[source] > layout.mined[target] + is_spared(
            board, setup.opening, first, target
        ):
            change(layout, board, source, -1)
            change(layout, board, target, 1)
            search.moved_from[search.moves], search.moved_to[search.moves] = source, target
            search.moves += 1
            if search.moves > min(cells // _CELLS_A_MOVE, search.stuck_count // 8):
                return


@inline
def _take_back(tools: Tools, search: Search) -> None:
    for move in range(search.moves):
        change(tools.layout, tools.board, search.moved_from[move], 1)
        change(tools.layout, tools.board, search.moved_to[move], -1)


@inline
def _write(layout: Layout, board: Board, found: Ints) -> None:
    count = 0
    for spot in range(board.spots):
        if layout.mined[spot]:
            found[count] = index_of(board, spot)
            count += 1
    for line in range(layout.line_count):
        found[count + line] = layout.lines[line]
