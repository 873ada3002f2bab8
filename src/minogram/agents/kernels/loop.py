"""Whole games in compiled code. This is a second copy of the rules, held to `rules` by a test."""

from typing import NamedTuple

from minogram.agents.kernels.choice import guess, infer, wake
from minogram.agents.kernels.mind import Mind
from minogram.agents.sapper.memory import Plan
from minogram.rules.stream import AGENT, MINES
from minogram.solver.kernels.board import SAFE, UNKNOWN, Board, SpotInts, index_of, settle, show
from minogram.solver.kernels.compiler import entry, inline, kernel
from minogram.solver.kernels.layout import (
    ANY_OPENING,
    Layout,
    Setup,
    begin,
    deal_lines,
    deal_mines,
    draw_line_count,
    face,
)
from minogram.solver.kernels.records import Ints
from minogram.solver.kernels.single import follow_numbers
from minogram.solver.kernels.stream import Stream, start

WON, IDENTIFIED, GUESSES = range(3)


class Progress:
    hidden_safe: int
    exposed: int
    guesses: int
    opened: int  # how far down the board's settled cells have been opened
    reveals: SpotInts
    reveal_count: int
    flood: SpotInts


class Table(NamedTuple):
    """The side of the game that the agent cannot see."""

    layout: Layout
    progress: Progress
    stream: Stream
    setup: Setup


@entry
def play_games(
    mind: Mind,
    plan: Plan,
    table: Table,
    agent: int,
    seed: int,
    games: tuple[int, int],
    results: Ints,
    reveals: Ints,
) -> int:
    """Play a range of games, with a row of results for each. `reveals` gets the last one's."""
    board, progress, setup = mind.board, table.progress, table.setup
    wake(mind, agent, setup.opening)
    for game in range(games[0], games[1]):
        start_game(mind, plan, table, seed, game)
        while open_safe_cells(mind, table) and take_guess(board, table, guess(mind, plan)):
            pass
        row, unseen = game - games[0], board.mines_left if progress.hidden_safe else 0
        results[row, WON] = progress.hidden_safe == 0 and progress.exposed == 0
        results[row, IDENTIFIED] = setup.mines - progress.exposed - unseen
        results[row, GUESSES] = progress.guesses
    for at in range(progress.reveal_count):
        reveals[at] = index_of(board, progress.reveals[at])
    return progress.reveal_count


@kernel
def start_game(mind: Mind, plan: Plan, table: Table, seed: int, game: int) -> None:
    """Deal, and make the first reveal if the opening protects it."""
    layout, progress, setup, board = table.layout, table.progress, table.setup, mind.board
    stream = table.stream
    start(stream, seed, game, MINES)
    start(mind.stream, seed, game, AGENT)
    progress.hidden_safe = setup.rows * setup.cols - setup.mines
    progress.exposed = progress.guesses = progress.opened = progress.reveal_count = 0
    layout.line_count = first = 0
    begin(layout, board, setup)
    if setup.opening != ANY_OPENING:
        infer(mind)
        first = guess(mind, plan) if board.unknown else board.settled[0]
    deal_mines(layout, board, stream, setup, first)
    deal_lines(layout, stream, setup, draw_line_count(stream, setup))
    begin(layout, board, setup)
    if first:
        reveal(board, table, first)


@kernel
def open_safe_cells(mind: Mind, table: Table) -> bool:
    """Reveal all that the agent can prove safe. True if it must then guess."""
    board, progress = mind.board, table.progress
    while progress.hidden_safe:
        follow_numbers(board)
        if not _reveal_settled(board, table):
            infer(mind)
            if not _reveal_settled(board, table):
                return True
    return False


@inline
def _reveal_settled(board: Board, table: Table) -> bool:
    progress, before = table.progress, table.progress.hidden_safe
    while progress.opened < board.settled_count:
        spot = board.settled[progress.opened]
        progress.opened += 1
        if board.known[spot] == SAFE:
            reveal(board, table, spot)
    return progress.hidden_safe < before


@kernel
def take_guess(board: Board, table: Table, spot: int) -> bool:
    """Reveal a cell that may be a mine. False if that ends the game."""
    progress = table.progress
    progress.guesses += 1
    if not table.layout.mined[spot]:
        reveal(board, table, spot)
        return True
    _log(progress, spot)
    progress.exposed += 1
    settle(board, spot, 1)
    return table.setup.goes_on != 0


@kernel
def reveal(board: Board, table: Table, spot: int) -> None:
    """Open a safe cell, and flood."""
    layout, progress = table.layout, table.progress
    _log(progress, spot)
    height = _open(board, layout, progress, spot, 0)
    while height:
        height -= 1
        empty = progress.flood[height]
        for way in range(8):
            near = empty + board.steps[way]
            if table.setup.flood_ways >> way & 1 and board.known[near] in (UNKNOWN, SAFE):
                height = _open(board, layout, progress, near, height)


@inline
def _open(board: Board, layout: Layout, progress: Progress, spot: int, height: int) -> int:
    show(board, spot, face(layout, board, spot))
    progress.hidden_safe -= 1
    progress.flood[height] = spot
    return height + (layout.number[spot] == 0)


@inline
def _log(progress: Progress, spot: int) -> None:
    progress.reveals[progress.reveal_count] = spot
    progress.reveal_count += 1
