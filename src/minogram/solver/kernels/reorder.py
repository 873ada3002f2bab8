"""Search for a better order, for a part whose quick order makes too many states.

Each trial starts from another box, and always finishes the tie that opens the fewest new ones.
The trial with the fewest possible states is kept.
"""

from minogram.solver.kernels.board import NUMBER
from minogram.solver.kernels.compiler import inline, kernel
from minogram.solver.kernels.order import finish, place, prune_open_ties, reset_unswept
from minogram.solver.kernels.workspace import Network

_TRIALS = 48
_MOST_PLACINGS = 100_000
_OPENING_COSTS = (0, 1, 3)
_HOPELESS = 100  # open ties


@kernel
def order_well(net: Network, first: int, end: int) -> None:
    fewest = _possible_states(net, first, end)
    for step in range(first, end):
        net.spare_order[step] = net.order[step]
    trials = min(_TRIALS, _MOST_PLACINGS // (end - first) + 1)
    for trial in range(trials):
        start = net.spare_order[end - 1 - trial * (end - first) // trials]
        _order_from(net, first, end, start, _OPENING_COSTS[trial % len(_OPENING_COSTS)])
        states = _possible_states(net, first, end)
        if states < fewest:
            fewest = states
            for step in range(first, end):
                net.spare_order[step] = net.order[step]
    for step in range(first, end):
        net.order[step] = net.spare_order[step]


@inline
def _order_from(net: Network, first: int, end: int, start: int, opening_cost: int) -> None:
    for step in range(first, end):
        box = net.order[step]
        net.placed[box] = 0
        for at in range(net.tie_count[box]):
            net.unplaced[net.ties_of[box, at]] = net.box_count[net.ties_of[box, at]]
    net.step_count, net.open_count = first, 0
    place(net, start)
    while prune_open_ties(net):
        best, lowest = 0, 1 << 30
        for at in range(net.open_count if net.open_count < _HOPELESS else 1):
            tie = net.open_ties[at]
            cost = net.unplaced[tie] + opening_cost * _would_open(net, tie)
            if cost < lowest:
                best, lowest = tie, cost
        finish(net, best)


@inline
def _would_open(net: Network, tie: int) -> int:
    count = 0
    for member in range(net.box_count[tie]):
        box = net.boxes_of[tie, member]
        for at in range(0 if net.placed[box] else net.tie_count[box]):
            count += net.unplaced[net.ties_of[box, at]] == net.box_count[net.ties_of[box, at]]
    return count


@kernel
def _possible_states(net: Network, first: int, end: int) -> float:
    """The sum over the layers of the product of the values that each open tie can have."""
    reset_unswept(net, first, end)
    total, layer = 0.0, 1.0
    for step in range(first, end):
        box = net.order[step]
        for at in range(net.tie_count[box]):
            tie = net.ties_of[box, at]
            layer /= _values(net, tie)
            net.unswept[tie] -= net.size[box]
            layer *= _values(net, tie)
        total += layer
    return total


@inline
def _values(net: Network, tie: int) -> int:
    need, left = net.need[tie], net.unswept[tie]
    swept = net.cells[tie] - left
    if left == 0 or swept == 0:
        return 1
    return min(need, swept) - max(0, need - left) + 1 if net.kind[tie] == NUMBER else need + 1
