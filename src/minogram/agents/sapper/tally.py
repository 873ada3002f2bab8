"""Sum the features of one room after another."""

from minogram.agents.sapper.memory import Features, NextMove
from minogram.jit import inline, unsigned
from minogram.solver.kernels.workspace import Network

NUDGE = 1e-9  # a chance of just 1/2 or 1/5 falls on one side of a boundary, however it rounds


@inline
def begin_room(net: Network, features: Features) -> None:
    for part in range(net.parts.count):
        features.part_cells[part] = features.part_outside[part] = features.part_helped[part] = 0
    clear_next_move(features.in_room)
    features.unknown = features.untouched = features.shore = features.prospect = 0
    features.breakthrough = features.opening = features.promise = 0.0


@inline
def add(features: Features, feature: int, amount: float) -> None:
    place, count = unsigned(feature), features.present_count
    was_absent = features.sums[place] == 0
    features.sums[place] += amount
    features.present_count = count + (was_absent & (features.sums[place] != 0))
    features.present[unsigned(count)] = feature


@inline
def end_room(features: Features, room: int) -> None:
    for at in range(features.start[room], features.present_count):
        feature = features.present[unsigned(at)]
        features.amounts[unsigned(at)], features.sums[feature] = features.sums[feature], 0.0
    features.start[room + 1] = features.present_count
    features.on_board.safe_cells += features.in_room.safe_cells
    note_chance(features.on_board, features.in_room.lowest)
    note_chance(features.on_board, features.in_room.next_lowest)


@inline
def clear_next_move(move: NextMove) -> None:
    move.safe_cells, move.lowest, move.next_lowest = 0, 1.0, 1.0


@inline
def note_chance(move: NextMove, chance: float) -> None:
    move.next_lowest = min(move.next_lowest, max(move.lowest, chance))
    move.lowest = min(move.lowest, chance)


@inline
def chance_band(chance: float) -> int:
    low = chance + NUDGE
    return (
        (low > 0.06)
        + (low > 0.12)
        + (low > 0.19)
        + (low > 0.29)
        + (low > 0.42)
        + (low > 0.58)
        + (low > 0.8)
    )
