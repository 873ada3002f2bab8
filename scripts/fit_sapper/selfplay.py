"""Play games, and write down positions with links to the positions that follow them.

A position with no safe cell links to what its guess may show, by the chance of each. A position
with safe cells links to the position some reveals later. Those links are short at first, so that
luck far away does not drown what the guess did. Each guess starts a chain of them for each good
candidate that is safe in the true layout.
"""

import math
from typing import Annotated, NamedTuple

from minogram.agents.kernels.choice import SAPPER, begin_as, guess, infer
from minogram.agents.kernels.common import ENDING, LOOKAHEAD, TIE, AgentMemory
from minogram.agents.kernels.loop import (
    HiddenSide,
    PlayState,
    open_safe_cells,
    resume_game,
    reveal,
    start_game,
    take_guess,
)
from minogram.agents.sapper.features import describe
from minogram.agents.sapper.lookahead import highest_face, suppose
from minogram.agents.sapper.memory import FEATURES, SapperMemory
from minogram.jit import Ints, Records, entry, inline, int16, kernel
from minogram.solver.kernels.board import SAFE, SolverBoard, copy, show
from minogram.solver.kernels.count import count_all, log_layouts
from minogram.solver.kernels.layout import face
from minogram.solver.kernels.single import follow_single_clues
from minogram.solver.kernels.stream import below
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT

PARTS_OF_ONE = 512  # a term's amount is a whole number of these
ROOM_ENDS = -1  # in place of a feature
UNLABELLED = -1

_SIDE_LINES = 8
_STRETCHES = (5, 12, 40, 120, 100_000, 0)  # the cells that each link of a chain opens
_EXPLORING = 2  # one guess in this many is drawn from the best few
_ROWS_A_GUESS = (len(_STRETCHES) + 1) * _SIDE_LINES + 10
_MOST_AMOUNT = 60.0


class Row:
    """A row is worth `sure`, plus the next `links` rows' worth times their `share`."""

    links: int
    sure: float
    share: float
    target: float
    end: int  # of its terms, which follow those of the row before


class Term:
    """A feature and its amount."""

    pair: Annotated[Ints, int16, 2]


class Pages(NamedTuple):
    rows: Records[Row]
    terms: Records[Term]


class Side(NamedTuple):
    """Where a move that was not played is played out."""

    board: SolverBoard
    progress: PlayState


@entry
def play(
    memory: AgentMemory,
    sapper: SapperMemory,
    hidden: HiddenSide,
    side: Side,
    seed: int,
    games: int,
    pages: Pages,
    span: tuple[int, int, int],
) -> int:
    """`span` is the first row, and where rows and terms must end. Returns the first free row."""
    begin_as(memory, SAPPER, hidden.setup.opening)
    rows, (at, end, terms_end) = pages.rows, span
    for game in range(games):
        start_game(memory, sapper, hidden, seed, game)
        while open_safe_cells(memory, hidden):
            if at + _ROWS_A_GUESS > end or rows[at - 1].end + _ROWS_A_GUESS * FEATURES > terms_end:
                return at
            layouts = _write(memory, sapper, memory.board, pages, at)
            if layouts < 0:
                break
            spot, rows[at].links = guess(memory, sapper), 0
            if memory.decision.why == ENDING:
                rows[at].sure = sapper.lookahead.worth
                at += 1
                break
            _link_faces(memory, sapper, pages, at, spot, layouts)
            at += 1 + rows[at].links
            count = (
                min(sapper.lookahead.count, _SIDE_LINES) if memory.decision.why == LOOKAHEAD else 0
            )
            for rank in range(max(count, 1)):
                rival = sapper.lookahead.spots[0, rank] if count else spot
                at = _play_aside(memory, sapper, hidden, side, rival, pages, at)
            if count and below(memory.stream, _EXPLORING) == 0:
                spot = sapper.lookahead.spots[0, below(memory.stream, count)]
            if not take_guess(memory.board, hidden, spot):
                break
    return at


@kernel
def _link_faces(
    memory: AgentMemory, sapper: SapperMemory, pages: Pages, at: int, spot: int, before: float
) -> None:
    board, after, row = memory.board, sapper.boards[0], pages.rows[at]
    for shown in range(-board.need[spot], highest_face(board, spot) + 1):
        if suppose(memory, sapper, board, after, spot, shown):
            share, child = math.exp(log_layouts(after, memory.net) - before), at + row.links + 1
            if _write_counted(memory, sapper, after, pages, child) < TIE:
                row.sure += share
            else:
                pages.rows[child].share = share
                row.links += 1


@kernel
def _play_aside(
    memory: AgentMemory,
    sapper: SapperMemory,
    hidden: HiddenSide,
    side: Side,
    spot: int,
    pages: Pages,
    first: int,
) -> int:
    """Reveal the spot on a copy, and write a chain from row `first`. Returns the next free row."""
    if hidden.layout.mined[spot]:
        return first
    board, progress, rows = side.board, side.progress, pages.rows
    copy(memory.board, board)
    show(board, spot, face(hidden.layout, board, spot))
    aside, at = HiddenSide(hidden.layout, progress, hidden.stream, hidden.setup), first
    resume_game(board, aside)
    for stretch in _STRETCHES:
        follow_single_clues(board, memory.net.meter)
        layouts = _write(memory, sapper, board, pages, at)
        if at > first and layouts >= 0:
            rows[at - 1].links, rows[at - 1].sure = (1, 0.0) if layouts > TIE else (0, 1.0)
        if layouts < TIE or not sapper.features.on_board.safe_cells + sapper.features.safe_on_lines:
            break
        rows[at].share = 1.0
        at += 1
        _reveal_some(
            AgentMemory(board, memory.net, memory.stream, memory.decision, memory.arena),
            aside,
            stretch,
        )
    rows[at].share = 1.0
    return at + 1 if at > first else first


@inline
def _reveal_some(memory: AgentMemory, hidden: HiddenSide, count: int) -> None:
    board, progress = memory.board, hidden.progress
    enough = max(progress.game.hidden_safe - count, 0)
    while progress.game.hidden_safe > enough:
        if progress.opened == board.settled_count:
            infer(memory)
            if progress.opened == board.settled_count:
                return
        spot = board.settled[progress.opened]
        progress.opened += 1
        if board.known[spot] == SAFE:
            reveal(board, hidden, spot)


@kernel
def _write(
    memory: AgentMemory, sapper: SapperMemory, board: SolverBoard, pages: Pages, at: int
) -> float:
    """Describe the board in a row. Returns the log of its layouts, or -1 if it is too hard."""
    if count_all(board, memory.net, memory.arena, True) == EXACT:
        return _write_counted(memory, sapper, board, pages, at)
    pages.rows[at].links, pages.rows[at].end = UNLABELLED, pages.rows[at - 1].end
    return -1.0


@kernel
def _write_counted(
    memory: AgentMemory, sapper: SapperMemory, board: SolverBoard, pages: Pages, at: int
) -> float:
    layouts, features = max(log_layouts(board, memory.net), 0.0), sapper.features
    settle_verdicts(board, memory.net)
    describe(board, memory.net, memory.arena, features, layouts)
    row = pages.rows[at]
    row.links, row.sure, row.end = UNLABELLED, 0.0, pages.rows[at - 1].end
    for room in range(features.rooms.count):
        for place in range(features.start[room], features.start[room + 1]):
            amount = int(min(features.amounts[place], _MOST_AMOUNT) * PARTS_OF_ONE + 0.5)
            _add_term(pages, row, features.present[place], amount)
        _add_term(pages, row, ROOM_ENDS, 0)
    return layouts


@inline
def _add_term(pages: Pages, row: Row, feature: int, amount: int) -> None:
    pair = pages.terms[row.end].pair
    pair[0], pair[1] = feature, amount
    row.end += 1
