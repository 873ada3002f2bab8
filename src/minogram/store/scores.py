"""Scores: finished games, with the details that were given for each."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, select

from minogram.store.schema import FINISHED, TOO_FAST, games, people, players

_SCAN = 32


class Score(NamedTuple):
    first_name: str
    last_name: str
    email: str
    person_id: str
    joined_at: float
    hidden: bool
    game_id: str
    mode: str
    preset: str | None
    fair: bool
    ranked: bool
    won: bool
    moves: int
    seconds: float
    score: float
    finished_at: float
    too_fast: bool


_SELECT = select(
    players.c.first_name,
    players.c.last_name,
    players.c.email,
    players.c.person_id,
    players.c.joined_at,
    people.c.hidden,
    games.c.id,
    games.c.mode,
    games.c.preset,
    games.c.fair,
    games.c.ranked,
    (games.c.status == "won").label("won"),
    games.c.safe_moves,
    games.c.seconds,
    games.c.score,
    games.c.finished_at,
    games.c.too_fast,
)
_SCORES = _SELECT.select_from(games.join(players).join(people)).where(FINISHED)
_BEST_FIRST = (games.c.score.desc(), games.c.finished_at)


def top(connection: Connection, preset: str, fair: bool, count: int) -> list[Score]:
    """Each person's best game, the earlier first in a tie.

    It walks down the ranking's index, so its time does not grow with the number of players.
    """
    ranking = _SCORES.where(games.c.preset == preset, games.c.fair == fair, games.c.ranked)
    ranking = ranking.where(~people.c.hidden).order_by(*_BEST_FIRST).limit(_SCAN)
    best: dict[str, Score] = {}
    while len(best) < count:
        found = _scores(connection, ranking.where(people.c.id.not_in(list(best))))
        for score in found:
            best.setdefault(score.person_id, score)
        if len(found) < _SCAN:
            break
    return list(best.values())[:count]


def with_email(connection: Connection, email_key: str) -> list[Score]:
    return _scores(
        connection, _SCORES.where(people.c.email_key == email_key).order_by(*_BEST_FIRST)
    )


def with_names(connection: Connection, first_key: str, last_key: str) -> list[Score]:
    named = _SCORES.where(players.c.first_key == first_key, players.c.last_key == last_key)
    return _scores(connection, named.order_by(*_BEST_FIRST))


def too_fast(connection: Connection, limit: int) -> list[Score]:
    """The latest wins that are marked for review, and still ranked."""
    marked = _SCORES.where(TOO_FAST, ~people.c.hidden)
    return _scores(connection, marked.order_by(games.c.finished_at.desc()).limit(limit))


def page_of_all(connection: Connection, after: str, limit: int) -> tuple[list[Score], str | None]:
    """The scores of the next `limit` players, and where the page after starts.

    A player who finished no game has one row, with None from `game_id` on.
    """
    ids = select(players.c.id).where(players.c.id > after).order_by(players.c.id).limit(limit)
    found = connection.scalars(ids).all()
    if not found:
        return [], None
    joined = players.join(people).outerjoin(games, (games.c.player_id == players.c.id) & FINISHED)
    page = _SELECT.select_from(joined).where(players.c.id > after, players.c.id <= found[-1])
    return _scores(connection, page.order_by(players.c.id, games.c.dealt_at)), found[-1]


def _scores(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Score]:
    return [Score._make(row) for row in connection.execute(query)]
