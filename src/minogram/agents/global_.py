"""`global` finds all that follows from the clues and the mine total, and guesses at random."""

from minogram.agents.kernels.mind import Mind, infer_from_all_clues, pick_at_random
from minogram.solver.kernels.compiler import inline


@inline
def infer_global(mind: Mind) -> None:
    infer_from_all_clues(mind, True)


@inline
def guess_global(mind: Mind) -> int:
    return pick_at_random(mind)
