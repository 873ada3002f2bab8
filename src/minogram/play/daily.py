"""The daily board: a dense, strict puzzle that needs more cross steps as the week goes on."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import count

from minogram.fair import UnfairError, crossing, dealer_for
from minogram.formats import Board
from minogram.rules import Rules

_CROSS_STEPS = (1, 2, 2, 3, 3, 4, 4)  # from Monday
_WEEKDAY = Rules(8, 8, 22, flood="four", lines=(4, 5), fair=True, strict=True)
_SUNDAY = Rules(10, 10, 28, flood="four", lines=(4, 5), fair=True, strict=True)


@lru_cache(maxsize=8)
def board_of(day: date) -> Board:
    """It is the same on every machine, since the dealer counts its work and does not time it."""
    rules, steps = _SUNDAY if day.isoweekday() == 7 else _WEEKDAY, _CROSS_STEPS[day.weekday()]
    band = crossing(steps)._replace(most_cross_steps=2 * steps, most_exact_fits=1, most_blocks=5)
    for index in count():
        with suppress(UnfairError):
            deal = dealer_for(rules, day.toordinal(), index, band=band).deal(rules, None)
            break
    return Board(rules, deal)
