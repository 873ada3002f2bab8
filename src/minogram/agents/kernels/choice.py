"""The choice between the agents, and one agent's look at one position."""

from minogram.agents.basic import guess_basic, infer_basic
from minogram.agents.buckets import guess_buckets, infer_buckets
from minogram.agents.global_ import guess_global, infer_global
from minogram.agents.inference import guess_inference, infer_inference
from minogram.agents.kernels.mind import BUDGET, Mind, chance_at
from minogram.agents.safest import guess_safest, infer_safest
from minogram.agents.sapper.decide import guess_sapper
from minogram.agents.sapper.memory import Plan
from minogram.solver.kernels.board import SAFE, UNKNOWN, index_of, load, spot_at
from minogram.solver.kernels.compiler import entry, inline, kernel
from minogram.solver.kernels.lines import add_lines
from minogram.solver.kernels.records import Floats, Ints

NAMES = ("basic", "inference", "global", "buckets", "safest", "sapper")
BASIC, INFERENCE, GLOBAL, BUCKETS, SAFEST, SAPPER = range(len(NAMES))


@inline
def wake(mind: Mind, agent: int, opening: int) -> None:
    mind.notes.agent, mind.notes.opening, mind.net.budget = agent, opening, BUDGET


@kernel
def infer(mind: Mind) -> None:
    """Settle what the agent can. It stops early if single clues show a safe cell."""
    board, agent, before = mind.board, mind.notes.agent, mind.board.settled_count
    infer_basic(mind)
    for at in range(before, board.settled_count):
        if board.known[board.settled[at]] == SAFE:
            return
    infer_beyond_basic(mind, agent)


@inline
def infer_beyond_basic(mind: Mind, agent: int) -> None:
    if agent == INFERENCE:
        infer_inference(mind)
    elif agent == GLOBAL:
        infer_global(mind)
    elif agent == BUCKETS:
        infer_buckets(mind)
    elif agent != BASIC:
        infer_safest(mind)


@kernel
def guess(mind: Mind, plan: Plan) -> int:
    """The spot to reveal, when `infer` has just found nothing safe."""
    agent = mind.notes.agent
    if agent == BASIC:
        return guess_basic(mind)
    if agent == INFERENCE:
        return guess_inference(mind)
    if agent == GLOBAL:
        return guess_global(mind)
    if agent == BUCKETS:
        return guess_buckets(mind)
    return guess_safest(mind) if agent == SAFEST else guess_sapper(mind, plan)


@entry
def look(
    mind: Mind,
    agent: int,
    opening: int,
    codes: bytes,
    lines: Ints,
    shape: tuple[int, int, int],
    verdicts: Ints,
    chances: Floats,
) -> None:
    """Load a position that some layout fits, and write all that the agent infers, by cell."""
    wake(mind, agent, opening)
    board = mind.board
    load(board, shape[0], shape[1], shape[2], codes)
    add_lines(board, lines)
    infer_basic(mind)
    infer_beyond_basic(mind, agent)
    for index in range(shape[0] * shape[1]):
        spot = spot_at(board, index)
        verdicts[index] = board.known[spot]
        chances[index] = chance_at(mind.net, spot) if board.known[spot] == UNKNOWN else 0.0


@entry
def guess_after_look(mind: Mind, plan: Plan, state: int) -> tuple[int, int, int]:
    """The cell's index, why it was chosen, and the agent's stream afterwards."""
    mind.stream.state = state
    spot = guess(mind, plan)
    return index_of(mind.board, spot), mind.notes.why, mind.stream.state
