"""Join the parts through the mine total, with the other mines spread over the untouched cells."""

from minogram.solver.kernels.board import UNKNOWN
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.records import Floats
from minogram.solver.kernels.weights import (
    FLOOR,
    add_scaled,
    dot,
    end_of_part,
    judge,
    rescale,
    reserve,
    width,
    wipe,
)
from minogram.solver.kernels.workspace import (
    CONFLICT,
    EXACT,
    IMPRECISE,
    OVER_BUDGET,
    REST,
    Arena,
    Network,
)


@kernel
def join_freely(net: Network, arena: Arena) -> int:
    """Without the total, the parts are independent."""
    one = reserve(net, arena, 1)
    if one < 0:
        return OVER_BUDGET
    arena.weights[one] = net.mass = 1.0
    for part in range(net.parts):
        net.outer[part] = one
        arena.weights[one] *= arena.weights[end_of_part(net, arena, part).at]
        net.exponent += rescale(arena.weights, one, 1)
    net.mass = arena.weights[one]
    net.chance[REST], net.verdict[REST] = net.tilt / (1 + net.tilt), UNKNOWN
    return EXACT


@kernel
def join_by_total(net: Network, arena: Arena, mines: int) -> int:
    """Give each part the weights of everything else, and find the odds of REST."""
    if not _multiply_parts(net, arena):
        return OVER_BUDGET
    frontier, size = net.prefix[net.parts], net.prefix_size[net.parts]
    rest, spare = reserve(net, arena, size), reserve(net, arena, size)
    if spare < 0:
        return OVER_BUDGET
    most_on_rest = mines - net.least_mines
    _spread_on_rest(net, arena.weights, rest, size, most_on_rest)
    mined = safe = mass = moment = whole = 0.0
    for extra in range(size):
        weight, on_rest = arena.weights[frontier + extra], most_on_rest - extra
        share = weight * arena.weights[rest + extra]
        mass, whole, moment = mass + share, whole + weight, moment + weight * extra
        mined, safe = mined + share * on_rest, safe + share * (net.size[REST] - on_rest)
    if mass == 0:
        return CONFLICT
    net.mass = mass
    net.lean = moment / whole + net.size[REST] * net.tilt / (1 + net.tilt) - most_on_rest
    trusted = judge(net, REST, mined, safe if net.size[REST] else mass)
    if not _hand_back(net, arena, rest, spare):
        return OVER_BUDGET
    return EXACT if trusted else IMPRECISE


@inline
def _multiply_parts(net: Network, arena: Arena) -> bool:
    """Find each prefix: the weights of the parts before it, by their mines above the least."""
    at, size = reserve(net, arena, 1), 1
    if at < 0:
        return False
    arena.weights[at], net.least_mines = 1.0, 0
    for part in range(net.parts):
        net.prefix[part], net.prefix_size[part] = at, size
        end = end_of_part(net, arena, part)
        net.least_mines += end.least
        product = reserve(net, arena, size + width(end) - 1)
        if product < 0:
            return False
        for extra in range(width(end)):
            add_scaled(arena.weights, product + extra, at, size, arena.weights[end.at + extra])
        at, size = product, size + width(end) - 1
        net.exponent += rescale(arena.weights, at, size)
    net.prefix[net.parts], net.prefix_size[net.parts] = at, size
    return True


@inline
def _spread_on_rest(net: Network, weights: Floats, at: int, size: int, most_on_rest: int) -> None:
    """The tilted ways to fill REST for each count on the frontier, with the largest as 1."""
    cells = net.size[REST]
    fewest, most = max(0, most_on_rest - size + 1), min(cells, most_on_rest)
    if fewest > most:
        return
    peak = min(max(int((cells + 1) * net.tilt / (1 + net.tilt)), fewest), most)
    net.rest_mines = peak
    weight = weights[at + most_on_rest - peak] = 1.0
    for mines in range(peak + 1, most + 1):
        weight = max(weight * (cells - mines + 1) / mines * net.tilt, FLOOR)
        weights[at + most_on_rest - mines] = weight
    weight = 1.0
    for mines in range(peak - 1, fewest - 1, -1):
        weight = max(weight * (mines + 1) / (cells - mines) / net.tilt, FLOOR)
        weights[at + most_on_rest - mines] = weight


@inline
def _hand_back(net: Network, arena: Arena, later: int, spare: int) -> bool:
    """From the last part to the first, with `later` as the weights of all that follows each."""
    for part in range(net.parts - 1, -1, -1):
        end, size = end_of_part(net, arena, part), net.prefix_size[part]
        outer = reserve(net, arena, width(end))
        if outer < 0:
            return False
        net.outer[part] = outer
        if width(end) == 1:  # its mines are fixed, so it neither hears nor tells anything
            arena.weights[outer] = 1.0
            continue
        wipe(arena.weights, spare, size)
        for extra in range(width(end)):
            arena.weights[outer + extra] = dot(arena.weights, net.prefix[part], later + extra, size)
            add_scaled(arena.weights, spare, later + extra, size, arena.weights[end.at + extra])
        rescale(arena.weights, outer, width(end))
        rescale(arena.weights, spare, size)
        later, spare = spare, later
    return True
