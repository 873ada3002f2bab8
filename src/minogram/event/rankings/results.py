"""What a player is told after a game at an event."""

from typing import Any

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.data import archives
from minogram.event.games.dealing import attempts_left
from minogram.play.record import Record
from minogram.store import claims, games, people, players, rankings
from minogram.store.database import Database
from minogram.store.rankings import Ranking


def after_game(connection: Connection, record: Record) -> dict[str, Any]:
    """The fields that the view gains of a finished game that was ranked or resigned.

    The place is that of this session's best, so typing an email shows nothing of its owner's.
    """
    ending = {"closed": record.resigned and games.was_closed(connection, record.id)}
    if not record.ranked:
        return ending
    ranking = Ranking(record.preset or "", record.fair)
    person, claim = people.with_game(connection, record.id)
    best, best_claim = rankings.best_of_session(connection, record.player_id, ranking)
    if not (person and best):  # erased since the game was read
        return {}
    place, of = rankings.place(connection, ranking, person.id, best)
    return ending | {
        "rank": {"place": place, "of": of},
        "attempts_left": attempts_left(person, settings.load(connection)),
        "claim": claims.shown(claim),
        "best_claim": claims.shown(best_claim),
    }


def of_earlier_event(database: Database, key: str) -> dict[str, Any] | None:
    """For a session that a next event has ended: its event's title, and its best games' codes."""
    for _, found in archives.ask(database, Database.read, _codes_of_session, key):
        if found:
            return found
    is_in_doubt = set(database.read(archives.listed)[-1:]) & set(archives.out_of_reach(database))
    return {"title": "", "claims": []} if is_in_doubt else None  # another server has the latest


def _codes_of_session(connection: Connection, key: str) -> dict[str, Any] | None:
    if not (player := players.with_token(connection, key)):
        return None
    played = (each for each in games.of_player(connection, player.id) if each.ranked)
    codes = []
    for ranking in sorted({Ranking(each.preset or "", each.fair) for each in played}):
        claim = rankings.best_of_session(connection, player.id, ranking)[1]
        codes.append(ranking._asdict() | {"claim": claims.shown(claim)})
    return {"title": settings.load(connection).title, "claims": codes}
