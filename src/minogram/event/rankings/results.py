"""What a player is told after a ranked game."""

from typing import Any

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.games.dealing import attempts_left
from minogram.play.record import Record
from minogram.store import claims, people, rankings
from minogram.store.rankings import Ranking


def after_game(connection: Connection, record: Record) -> dict[str, Any]:
    """The fields that a finished ranked game's view gains.

    The place is that of this session's best, so typing an email shows nothing of its owner's.
    """
    ranking = Ranking(record.preset or "", record.fair)
    person, claim = people.with_game(connection, record.id)
    best, best_claim = rankings.best_of_session(connection, record.player_id, ranking)
    if not (person and best):  # erased since the game was read
        return {}
    place, of = rankings.place(connection, ranking, person.id, best)
    return {
        "rank": {"place": place, "of": of},
        "attempts_left": attempts_left(person, settings.load(connection)),
        "claim": claims.shown(claim),
        "best_claim": claims.shown(best_claim),
    }
