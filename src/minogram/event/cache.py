"""The games that this server saw last, so that a move need not replay its game."""

from collections import OrderedDict
from typing import NamedTuple

from minogram.event.sitting import Sitting

_MOST_CELLS = 1_000_000  # about 4,000 hybrid games, or 15 of the largest


class Held(NamedTuple):
    """A game as it was once stored. Another server may have moved it on since."""

    sitting: Sitting
    session: str
    kiosk: bool


class Cache:
    def __init__(self) -> None:
        self._held: OrderedDict[str, Held] = OrderedDict()
        self._cells = 0

    def get(self, game_id: str, session: str) -> Held | None:
        held = self._held.get(game_id)
        return held if held and held.session == session else None

    def put(self, held: Held) -> None:
        game_id = held.sitting.record.id
        if self._held.pop(game_id, None) is None:
            self._cells += _size(held)
        self._held[game_id] = held
        while self._cells > _MOST_CELLS:
            self._cells -= _size(self._held.popitem(last=False)[1])


def _size(held: Held) -> int:
    rules = held.sitting.game.rules
    return max(rules.rows * rules.cols, 200)  # a tiny board still has a record
