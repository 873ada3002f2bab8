"""Many compiled games, stepped together. Each keeps its observation up to date as it is played.

A board's part of each flat array is at its number times that part's length. All the boards share
one `SharedMemory`, the large memory in which a deal is made and a flood is listed.
"""

from typing import Annotated, NamedTuple

from minogram.agents.kernels.game import (
    COVERED,
    GameState,
    Spots,
    is_stopped_by_mine,
    is_won,
    lay_out,
    line_span,
    load_layout,
    reveal_spot,
)
from minogram.jit import Ints, Records, entry, inline, int8, int16, kernel, unsigned
from minogram.lab.environment.rewards import Rewards, earned
from minogram.rules import EXPOSED, HIDDEN
from minogram.rules.stream import MINES
from minogram.solver.kernels.board import (
    UNKNOWN,
    SolverBoard,
    SpotInts,
    clear,
    index_of,
    spot_at,
)
from minogram.solver.kernels.layout import (
    ANY_OPENING,
    Layout,
    Setup,
    deal_lines,
    deal_mines,
    draw_line_count,
)
from minogram.solver.kernels.stream import StreamState, start

NO_CLUE = -1

Clues = Annotated[Ints, int16]


class Episode:
    """`ended` asks for a new game, which is `index` of `seed`."""

    game: GameState
    seed: int
    index: int
    dealt: int
    steps: int
    wasted: int
    ended: int
    reward: float
    won: int
    terminated: int
    truncated: int


class SharedMemory:
    layout: Layout
    shape: SolverBoard
    stream: StreamState
    opened: SpotInts


class Boards(NamedTuple):
    episodes: Records[Episode]
    spots: Spots
    cells: Annotated[Ints, int8]
    row_clues: Clues
    col_clues: Clues
    shared: SharedMemory
    setup: Setup


@entry
def set_shape(shared: SharedMemory, setup: Setup) -> None:
    clear(shared.shape, setup.rows, setup.cols, setup.mines)


@entry
def take_deal(boards: Boards, board: int, marks: bytes, lines: Ints) -> None:
    """Give a board the deal for its next reveal or its next game, in place of a random one."""
    load_layout(boards.shared.layout, boards.shared.shape, marks, lines)
    _lay_out(boards, board)


@entry
def restart(boards: Boards, chosen: Ints) -> None:
    for at in range(len(chosen)):
        _restart(boards, chosen[at])


@entry
def step_all(boards: Boards, actions: Ints, rewards: Rewards, most_steps: int) -> None:
    """A board whose episode has ended starts its next one instead."""
    size = boards.setup.rows * boards.setup.cols
    for board in range(len(actions)):
        episode = boards.episodes[board]
        if episode.ended:
            _restart(boards, board)
            continue
        episode.steps += 1
        if boards.cells[board * size + actions[board]] == HIDDEN:
            _reveal(boards, board, spot_at(boards.shared.shape, actions[board]), rewards)
        else:
            episode.reward = rewards.wasted
            episode.wasted += 1
        episode.truncated = episode.wasted > size or episode.steps >= most_steps
        episode.ended = episode.terminated | episode.truncated
        if episode.ended:
            episode.dealt = 0


@inline
def _restart(boards: Boards, board: int) -> None:
    episode, size = boards.episodes[board], boards.setup.rows * boards.setup.cols
    episode.steps = episode.wasted = episode.ended = 0
    episode.won = episode.terminated = episode.truncated = 0
    episode.reward = 0.0
    episode.index += 1
    cells = boards.cells[board * size :]
    for index in range(size):
        cells[index] = HIDDEN
    if boards.setup.opening == ANY_OPENING and not episode.dealt:
        _deal(boards, board, 0)


@inline
def _reveal(boards: Boards, board: int, spot: int, rewards: Rewards) -> None:
    episode, setup, shape = boards.episodes[board], boards.setup, boards.shared.shape
    if not episode.dealt:
        _deal(boards, board, spot)
    size, opened = setup.rows * setup.cols, boards.shared.opened
    spots, cells = boards.spots[board * shape.spots :], boards.cells[board * size :]
    blind = rewards.blind != rewards.safe and _is_blind(spots, shape, spot)
    count = reveal_spot(episode.game, spots, shape, setup, spot, opened)
    cells[index_of(shape, spot)] = spots[spot]
    for at in range(1, count):
        cells[unsigned(index_of(shape, opened[at]))] = spots[unsigned(opened[at])]
    episode.won = is_won(episode.game)
    episode.terminated = is_stopped_by_mine(episode.game, setup) or not episode.game.hidden_safe
    episode.reward = earned(rewards, count, size - setup.mines, episode.won, blind)


@inline
def _is_blind(spots: Spots, shape: SolverBoard, spot: int) -> bool:
    blind = True
    for way in range(8):
        near = unsigned(spot + shape.steps[way])
        blind &= (spots[near] >= COVERED) | (shape.known[near] != UNKNOWN)
    return blind


@kernel
def _deal(boards: Boards, board: int, first: int) -> None:
    episode, setup, shared = boards.episodes[board], boards.setup, boards.shared
    start(shared.stream, episode.seed, episode.index, MINES)
    deal_mines(shared.layout, shared.shape, shared.stream, setup, first)
    deal_lines(shared.layout, shared.stream, setup, draw_line_count(shared.stream, setup))
    _lay_out(boards, board)


@kernel
def _lay_out(boards: Boards, board: int) -> None:
    layout, shape, setup = boards.shared.layout, boards.shared.shape, boards.setup
    spots = boards.spots[board * shape.spots :]
    lay_out(boards.episodes[board].game, spots, layout, shape, setup)
    boards.episodes[board].dealt = 1
    if setup.most_lines:
        _write_clues(boards.row_clues, board, spots, boards.shared, 0, setup.rows)
        _write_clues(boards.col_clues, board, spots, boards.shared, setup.rows, setup.cols)


@kernel
def _write_clues(
    all_clues: Clues, board: int, spots: Spots, shared: SharedMemory, first_line: int, lines: int
) -> None:
    """Those of the rows, or those of the columns."""
    room = (line_span(shared.shape, first_line)[2] + 1) // 2
    clues = all_clues[board * lines * room :]
    for at in range(lines * room):
        clues[at] = NO_CLUE
    for drawn in range(shared.layout.line_count):
        line = shared.layout.lines[drawn]
        if first_line <= line < first_line + lines:
            first, step, length = line_span(shared.shape, line)
            blocks, block = clues[(line - first_line) * room :], 0
            for at in range(room):
                blocks[at] = 0
            for spot in range(first, first + step * length, step):
                if spots[spot] != COVERED + EXPOSED:
                    blocks[block] += 1
                elif blocks[block]:
                    block = min(block + 1, room - 1)
