"""What a described position is worth: by a small fitted network, or by a rule of thumb."""

import math

from minogram.agents.sapper.memory import FIRST_LAYER, SECOND_LAYER, Features, NextMove, Weights
from minogram.jit import inline, kernel, unsigned


@kernel
def fitted_value(features: Features, weights: Weights) -> float:
    """The chance of a win: that of getting through each room, multiplied."""
    total = 0.0
    for room in range(features.rooms.count):
        total += _log_value(features, weights, room)
    return math.exp(min(total, 0.0))


@inline
def _log_value(features: Features, weights: Weights, room: int) -> float:
    for unit in range(FIRST_LAYER):
        features.first[unit] = 0.0
    for at in range(features.start[room], features.start[room + 1]):
        feature, amount = features.present[unsigned(at)], features.amounts[unsigned(at)]
        for unit in range(FIRST_LAYER):
            features.first[unit] += amount * weights.first[feature, unit]
    active = 0
    for unit in range(1, FIRST_LAYER):  # a branch here would be mispredicted half the time
        features.active[active] = unit
        active += features.first[unit] > 0
    for unit in range(SECOND_LAYER):
        features.second[unit] = weights.second_bias[unit]
    for at in range(active):
        source = features.active[at]
        amount = features.first[source]
        for unit in range(SECOND_LAYER):
            features.second[unit] += amount * weights.second[source, unit]
    total = 0.0 + features.first[0]
    for unit in range(SECOND_LAYER):
        total += max(features.second[unit], 0.0) * weights.output[unit]
    return total


@inline
def rule_of_thumb(move: NextMove) -> float:
    """The chance to survive the next move, and a little for having a second good one."""
    if move.safe_cells:
        return 0.96 + 0.01 * min(move.safe_cells, 4)
    return 0.96 * (1 - 0.8 * min(move.lowest, 0.5) - 0.2 * min(move.next_lowest, 0.5))
