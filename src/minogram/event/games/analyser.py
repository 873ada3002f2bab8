"""Keeping the analyser off ranked games in play.

Only line clues tell one game from another before it is opened, so a classic game has no such guard.
"""

from collections import Counter

from sqlalchemy import Connection

from minogram.play.errors import RefusedError
from minogram.rules import Position
from minogram.store import games
from minogram.text import _


def check_not_live(connection: Connection, player_id: str, position: Position) -> None:
    clues = list(map(str, position.clues))
    if not clues:
        return
    own = games.in_hand(connection, player_id).ranked
    mine = own.clues.splitlines() if own else []
    if set(mine).intersection(clues) or any(
        _has_clues_of(text.splitlines(), clues) for text in games.live_ranked_clues(connection)
    ):
        message = _("These are the clues of a ranked game in play. Analyse it once it is over.")
        raise RefusedError("live_ranked", message)


def _has_clues_of(game: list[str], asked: list[str]) -> bool:
    """Two of its lines in place, or all of them however the board is turned or mirrored.

    One line is enough for the asker's own game, but would match some game in any crowd.
    """
    return len(set(game).intersection(asked)) >= 2 or _shapes(game) <= _shapes(asked)


def _shapes(clues: list[str]) -> Counter[tuple[str, ...]]:
    blocks = (tuple(clue.partition(":")[2].split()) for clue in clues)
    return Counter(min(each, each[::-1]) for each in blocks)
