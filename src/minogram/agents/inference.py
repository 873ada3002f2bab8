"""`inference` finds all that follows from the clues combined, and guesses at random.

It does not use the mine total: a cell is settled if every layout that fits the clues agrees on it,
however many mines the layout has.
"""

from minogram.agents.kernels.mind import Mind, infer_from_all_clues, pick_at_random
from minogram.solver.kernels.compiler import inline


@inline
def infer_inference(mind: Mind) -> None:
    infer_from_all_clues(mind, False)


@inline
def guess_inference(mind: Mind) -> int:
    return pick_at_random(mind)
