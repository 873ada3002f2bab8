"""What a described position is worth: by a small fitted network, or by a rule of thumb."""

import math

from minogram.agents.sapper.memory import FIRST_LAYER, SECOND_LAYER, Sight, Weights
from minogram.solver.kernels.compiler import inline, kernel


@kernel
def fitted_value(sight: Sight, weights: Weights) -> float:
    """The chance of a win. The network gives its logarithm, since risks multiply."""
    for unit in range(FIRST_LAYER):
        sight.first[unit] = 0.0
    for at in range(sight.present_count):
        feature = sight.present[at]
        amount = sight.features[feature]
        for unit in range(FIRST_LAYER):
            sight.first[unit] += amount * weights.first[feature, unit]
    active = 0
    for unit in range(1, FIRST_LAYER):  # a branch here would be mispredicted half the time
        sight.active[active] = unit
        active += sight.first[unit] > 0
    for unit in range(SECOND_LAYER):
        sight.second[unit] = weights.second_bias[unit]
    for at in range(active):
        source = sight.active[at]
        amount = sight.first[source]
        for unit in range(SECOND_LAYER):
            sight.second[unit] += amount * weights.second[source, unit]
    total = 0.0 + sight.first[0]
    for unit in range(SECOND_LAYER):
        total += max(sight.second[unit], 0.0) * weights.output[unit]
    return math.exp(min(total, 0.0))


@inline
def rule_of_thumb(sight: Sight) -> float:
    """The chance to survive the next move, and a little for having a second good one."""
    if sight.safe_cells:
        return 0.96 + 0.01 * min(sight.safe_cells, 4)
    return 0.96 * (1 - 0.8 * min(sight.lowest, 0.5) - 0.2 * min(sight.next_lowest, 0.5))
