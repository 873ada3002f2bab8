"""The name of each feature, in the order that the fitted value takes them.

The weights are stamped with these names, and refused if they differ. So rename a feature whenever
its meaning changes, and fit the value again.
"""

import math
from itertools import product

# What surrounds a cell. `whole` is whether its frontier neighbours hold a whole number of mines,
# and `settles` the chance that its number settles all its neighbours.
_PROSPECT = {"untouched": 5, "frontier": 5, "whole": 2, "settles": 5}
_BY_STUCK = {"stuck": 2}

# Each family, with what it is counted by and how many values that has. The last varies fastest.
_FAMILIES: dict[str, dict[str, int]] = {
    "frontier": {"chance": 8, "neighbours": 7, "box": 4, "beside_safe": 2},
    "dead": {"chance": 8},
    "untouched": {"neighbours": 9, "beside_safe": 2, "beside_frontier": 2},
    "clue": {"need": 5, "neighbours": 6},
    "safe": _PROSPECT,
    "next_guess": _PROSPECT,
    "part": {"cells": 6, "fixed": 2, "ways_out": 4, "beside_safe": 2},
    "pair": {"could_tell": 4, "box": 3},
    "safe_count": {"cells": 6},
    "entropy": {"band": 12},
    "breakthrough": {},
    "opening": _BY_STUCK,
    "lowest_chance": _BY_STUCK,
    "next_lowest_chance": _BY_STUCK,
    "promise": _BY_STUCK,
    "constant": {},
    "log_layouts": {},
    "log_log_layouts": {},
    "few_layouts": {},
    "log_unknown": {},
    "log_mines": {},
    "log_untouched": {},
    "density": {},
    "untouched_triples": {},
    "wall_triples": {},
    "untouched_mines": {},
    "none_untouched": {},
    "lines": {},
    # Only on a board with clue lines.
    "room": {"width": 5, "length": 6},
    "beside_line": {"on_line": 3, "off_line": 6, "untouched": 2},
    "way_in": {"safe_cells": 2, "chance": 8, "touched": 2},
    "is_lines": {},
    "clearing": {},
    "doubt": {},
    "rooms": {},
}


def first_of(family: str) -> int:
    earlier = list(_FAMILIES.values())[: list(_FAMILIES).index(family)]
    return sum(math.prod(axes.values()) for axes in earlier)


def feature_names() -> list[str]:
    """Such as `dead chance=3`."""
    return [
        " ".join((family, *values))
        for family, axes in _FAMILIES.items()
        for values in product(*([f"{axis}={at}" for at in range(n)] for axis, n in axes.items()))
    ]
