"""What an agent thinks with. It holds the position and nothing of the layout."""

from typing import NamedTuple

from minogram.solver.kernels.board import UNKNOWN, Board, SpotInts
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.count import count_all, estimate
from minogram.solver.kernels.stream import Stream, below
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import OVER_BUDGET, Arena, Network

BUDGET = 1_000_000
TIE = 1e-11  # chances this close are equal: rounding must not pick a move

# Why a cell was guessed.
AT_RANDOM, LOW_CHANCE, NOT_LIKELY, SAFEST, OPENING, ENDING, CLOSED_OFF, FIFTY_FIFTY, LOOKAHEAD = (
    range(9)
)


class Notes:
    agent: int
    opening: int
    why: int
    picks: SpotInts


class Mind(NamedTuple):
    board: Board
    net: Network
    stream: Stream
    notes: Notes
    arena: Arena


@kernel
def infer_from_all_clues(mind: Mind, use_total: int) -> None:
    """Settle all that follows, and leave every other cell's chance in `mind.net`."""
    if count_all(mind.board, mind.net, mind.arena, use_total) == OVER_BUDGET:
        estimate(mind.board, mind.net, mind.arena, use_total)
    settle_verdicts(mind.board, mind.net)


@inline
def chance_at(net: Network, spot: int) -> float:
    return net.chance[net.box_of[spot]]


@kernel
def pick_at_random(mind: Mind) -> int:
    count = 0
    for spot in range(mind.board.spots):
        mind.notes.picks[count] = spot
        count += mind.board.known[spot] == UNKNOWN
    mind.notes.why = AT_RANDOM
    return mind.notes.picks[below(mind.stream, count)]
