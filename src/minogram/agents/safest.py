"""`safest` infers as `global` does, and guesses the cell with the lowest exact chance.

On a tie it takes the cell with the fewest hidden neighbours, whose number is likeliest to help.
"""

from minogram.agents.kernels.mind import SAFEST, TIE, Mind, chance_at, infer_from_all_clues
from minogram.solver.kernels.bits import count_bits
from minogram.solver.kernels.board import UNKNOWN
from minogram.solver.kernels.compiler import inline, kernel


@inline
def infer_safest(mind: Mind) -> None:
    infer_from_all_clues(mind, True)


@kernel
def guess_safest(mind: Mind) -> int:
    board = mind.board
    best, lowest, fewest = 0, 2.0, 9
    for spot in range(board.spots):
        if board.known[spot] == UNKNOWN:
            chance, hidden = chance_at(mind.net, spot), count_bits(board.around[spot])
            if chance < lowest - TIE or (chance < lowest + TIE and hidden < fewest):
                best, lowest, fewest = spot, chance, hidden
    mind.notes.why = SAFEST
    return best
