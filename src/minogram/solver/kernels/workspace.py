"""The memory in which layouts are counted. `count` has the glossary."""

from typing import Annotated, NamedTuple

import numpy as np

from minogram.solver.kernels.board import MAX_SPOTS, LineInts, SpotInts
from minogram.solver.kernels.records import Floats, Ints, Records, allocate

# How a count ends.
EXACT, CONFLICT, OVER_BUDGET, IMPRECISE = range(4)

REST = 0  # the box of the unknown cells that no clue touches
LINK = 3  # the kind of a tie, beside the board's NUMBER and SOME
NO_TIE = 0  # stands for a link that can have only one value, and so ties nothing

MAX_TIES = 2 * MAX_SPOTS
MAX_GROUPS = 9 * MAX_SPOTS
MAX_CHOICES = 2**20
WEIGHTS_A_STATE = 16  # this many weights cost as much of the budget as a state
EDGES_A_STATE = 3
CHOICES_A_STATE = 12
ESTIMATE_BUDGET_A_SPOT = 12  # the roughest estimate always fits in this
MAX_NEAR_CLUES = 96

TieInts = Annotated[Ints, np.int32, MAX_TIES]
SpotFloats = Annotated[Floats, np.float64, MAX_SPOTS]
Small = Annotated[int, np.int32]


class Network:
    # The question: which clues to use, and how.
    clues: SpotInts
    clue_count: int
    lines: LineInts
    line_count: int
    use_total: int
    tilt: float  # the weight of a mine
    budget: int
    most_bits: int  # a tie that would widen the state past this is left out
    near: Annotated[Ints, np.int32, MAX_NEAR_CLUES]  # the clues that a short proof may use

    # The answer.
    box_of: SpotInts
    chance: SpotFloats  # of a mine on each cell of a box
    verdict: SpotInts  # UNKNOWN, MINE or SAFE
    # Layouts = mass × 2^exponent × C(size of REST, rest_mines) ÷ tilt^(the other mines).
    mass: float
    exponent: int
    rest_mines: int
    lean: float  # above 0 if the tilt favours more mines than there are

    # Boxes.
    frontier: SpotInts  # the cells in boxes other than REST
    frontier_count: int
    boxes: int
    size: SpotInts
    first_cell: SpotInts
    next_cell: SpotInts  # by spot: the next cell of the same box, or 0
    tie_count: SpotInts
    ties_of: Annotated[Ints, np.int32, MAX_SPOTS, 12]
    split_by: Annotated[Ints, np.int32, MAX_GROUPS]
    split_to: Annotated[Ints, np.int32, MAX_GROUPS]

    # Boxes 1 to `line_boxes` are the cells on clue lines. Each has choices for its row and column.
    line_boxes: int
    choice_range: Annotated[Ints, np.int32, MAX_SPOTS, 2, 2]  # by box and axis: first, end
    links: Annotated[Ints, np.int32, MAX_SPOTS, 2, 2]  # by box and axis: before, after
    choices: Annotated[Ints, np.int16, MAX_CHOICES, 3]  # value before, value after, mines
    choice_count: int

    # Ties. The first are the clues, in order from 1; the links follow.
    ties: int
    kind: TieInts
    need: TieInts  # for a link, its highest value
    cells: TieInts
    box_count: TieInts
    boxes_of: Annotated[Ints, np.int32, MAX_TIES, 8]
    unswept: TieInts  # cells
    field: TieInts  # the first bit of its place in a state
    mask: TieInts

    # The order of the sweep.
    order: SpotInts
    spare_order: SpotInts
    placed: SpotInts
    unplaced: TieInts  # boxes
    open_ties: TieInts
    open_count: int
    step_count: int

    # By step: where its layers of states and its edges lie.
    sources: SpotInts
    targets: SpotInts
    targets_end: SpotInts
    edges: SpotInts
    edges_end: SpotInts

    # By part.
    parts: int
    part_start: SpotInts  # its first step; the next part's is its end
    part_of: SpotInts  # by box
    part_exponent: SpotInts  # the power of two that rescaling took out of its weights
    prefix: SpotInts  # where the weights of all earlier parts together lie
    prefix_size: SpotInts
    outer: SpotInts  # where the weights of everything else lie, by this part's mines
    least_mines: int

    # The box that is being swept.
    checks: Annotated[Ints, np.int64, 12, 4]  # for each tie: field, mask, least, most
    check_count: int

    ways: Annotated[Floats, np.float64, 9, 9]  # C(size, mines) × tilt^mines
    drift: Annotated[Floats, np.float64, 9]  # the most that a box can move a weight, up or down
    ways_tilt: float

    # How much of the arena is in use.
    state_count: int
    edge_count: int
    weight_count: int
    choices_tried: int
    epoch: int  # table entries below this are from earlier layers or counts


class State:
    """What the open ties have so far, in two words, and its weights by mines from least to most."""

    low: int
    high: int
    least: Small
    most: Small
    at: Small


class Edge:
    source: Small
    target: Small
    mines: Small


class Arena(NamedTuple):
    """The memory that grows with the budget."""

    states: Records[State]
    edges: Records[Edge]
    weights: Floats
    table: Ints


def new_arena(budget: int) -> Arena:
    spare = 16  # a state's edges are all made before the budget is looked at again
    return Arena(
        allocate(State, budget + spare),
        allocate(Edge, EDGES_A_STATE * budget + spare),
        np.zeros(WEIGHTS_A_STATE * budget + spare),
        np.zeros(2 << (budget + spare).bit_length(), np.int64),
    )
