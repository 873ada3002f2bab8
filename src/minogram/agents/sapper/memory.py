"""The records that SAPPER plans in."""

from typing import Annotated, NamedTuple

from minogram.agents.sapper.effort import Effort
from minogram.jit import Floats, Ints, Records, float32, float64, int32, int64, uint32
from minogram.solver.kernels.board import SolverBoard, SpotBytes, SpotInts

DEPTH = 12  # the most moves that a line of play looks ahead
MOST_CANDIDATES = 48

ENDING_CELLS = 62  # a layout of an ending is one word
MOST_LAYOUTS = 50_000
MEMO_SIZE = 2**18

MOST_ROOMS = 24
FEATURES = 1312  # room for those of `feature_names`
FIRST_LAYER = 64
SECOND_LAYER = 32


class Lookahead:
    """By level, the candidates in order of promise."""

    spots: Annotated[Ints, int32, DEPTH, MOST_CANDIDATES + 1]
    safety: Annotated[Floats, float64, DEPTH, MOST_CANDIDATES + 1]
    scores: Annotated[Floats, float64, DEPTH, MOST_CANDIDATES + 1]
    count: int  # at level 0
    trust: float  # the effort's, or 0 on a board that the value was not fitted for
    last_epoch: int  # the solver's count of states at which the work is spent
    worth: float  # the exact chance of a win, in the latest ending


class Ending:
    cells: int
    spot_of_bit: Annotated[Ints, int32, ENDING_CELLS]
    bit_of_spot: SpotInts
    first_bit: SpotInts  # by box; a box's cells are consecutive bits
    around: Annotated[Ints, int64, ENDING_CELLS]
    most_shown: Annotated[Ints, int64, ENDING_CELLS]  # 1 on a clue line, else 8

    # Layouts in the making: mines, state, mines owed in this part, and in the earlier parts.
    drafts: Annotated[Ints, int64, 2, MOST_LAYOUTS, 4]
    draft_count: Annotated[Ints, int64, 2]

    layouts: Annotated[Ints, int64, (ENDING_CELLS + 2) * MOST_LAYOUTS]  # a stack of groups
    moves: Annotated[Ints, int64, ENDING_CELLS + 2, ENDING_CELLS]  # by depth
    mined: Annotated[Ints, int64, ENDING_CELLS + 2, ENDING_CELLS]
    groups: Annotated[Ints, int64, ENDING_CELLS + 2, 10]  # where each face's layouts end
    memo: Annotated[Ints, int64, MEMO_SIZE, 2]
    searches: int  # stamps the memo's entries, so that it is never cleared
    work_left: int
    best: int


class Rooms:
    count: int
    of_spot: SpotBytes
    spots: SpotInts  # room by room
    start: Annotated[Ints, int32, MOST_ROOMS + 1]
    clearing: Annotated[Floats, float64, MOST_ROOMS]  # the chance that a line's cell opens it


class NextMove:
    safe_cells: int  # off the lines
    lowest: float  # the two lowest chances among living cells
    next_lowest: float


class Features:
    """A position's features, room by room, and the value's layers."""

    active: Annotated[Ints, uint32, FIRST_LAYER]  # the first layer's units above 0
    first: Annotated[Floats, float32, FIRST_LAYER]
    second: Annotated[Floats, float32, SECOND_LAYER]

    present: Annotated[Ints, uint32, MOST_ROOMS * FEATURES + 1]  # the features that are not 0
    amounts: Annotated[Floats, float32, MOST_ROOMS * FEATURES]  # of those
    present_count: int
    start: Annotated[Ints, int32, MOST_ROOMS + 1]  # of each room's, among them
    rooms: Rooms
    on_board: NextMove
    safe_on_lines: int

    # The rest are of the room that is being described.
    sums: Annotated[Floats, float32, FEATURES]
    beside: SpotBytes
    part_cells: SpotInts
    part_outside: SpotInts
    part_helped: SpotInts
    in_room: NextMove
    unknown: int
    untouched: int
    shore: int
    breakthrough: float  # roughly the chance that some safe cell settles all its neighbours
    opening: float  # the best chance that a nook of untouched cells is empty
    promise: float  # of the likeliest next guess on the frontier,
    prospect: int  # and what surrounds it


class Weights:
    """The first unit of the first layer goes straight to the output."""

    first: Annotated[Floats, float32, FEATURES, FIRST_LAYER]
    second: Annotated[Floats, float32, FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[Floats, float32, SECOND_LAYER]
    output: Annotated[Floats, float32, SECOND_LAYER]


class SapperMemory(NamedTuple):
    boards: Records[SolverBoard]
    lookahead: Lookahead
    ending: Ending
    features: Features
    weights: Records[Weights]  # for boards without clue lines, and with
    book: Ints  # the count of positions, their keys in order, and then their spots
    effort: Effort
