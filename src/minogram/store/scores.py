"""Scores: finished games, with the details that were given for each."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, select

from minogram.play.progress import NOT_LISTED
from minogram.store.rankings import BEST_FIRST, Ranking
from minogram.store.schema import FINISHED, TOO_FAST, bests, games, people, players


class Score(NamedTuple):
    """The row of a player who has finished no game has None from `game_id` on."""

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

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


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
_PLAYED = FINISHED & games.c.mode.not_in(NOT_LISTED)
_SCORES = _SELECT.select_from(games.join(players).join(people)).where(_PLAYED)
_WITH_FINISHED = players.join(people).outerjoin(
    games, (games.c.player_id == players.c.id) & _PLAYED
)
_PLAYERS = _SELECT.select_from(_WITH_FINISHED)
_TOP = _SELECT.select_from(
    bests.join(games).join(players).join(people, people.c.id == players.c.person_id)
).order_by(*BEST_FIRST)


def top(connection: Connection, ranking: Ranking, count: int) -> list[Score]:
    """Each person's best game."""
    listed = _TOP.where(bests.c.preset == ranking.preset, bests.c.fair == ranking.fair)
    return _scores(connection, listed.limit(count))


def with_email(connection: Connection, email_key: str) -> list[Score]:
    return _look_up(connection, people.c.email_key == email_key)


def with_names(connection: Connection, first_key: str, last_key: str | None) -> list[Score]:
    """With None, whatever their last name."""
    named = players.c.first_key == first_key
    if last_key is not None:
        named &= players.c.last_key == last_key
    return _look_up(connection, named)


def with_claim(connection: Connection, claim: str) -> Score | None:
    return next(iter(_scores(connection, _SCORES.where(games.c.claim == claim))), None)


def best_of(connection: Connection, person_id: str, ranking: Ranking) -> Score | None:
    theirs = _TOP.where(bests.c.preset == ranking.preset, bests.c.fair == ranking.fair)
    return next(iter(_scores(connection, theirs.where(bests.c.person_id == person_id))), None)


def too_fast(connection: Connection, offset: int, limit: int) -> tuple[list[Score], int]:
    """The wins that are marked for review and still ranked, latest first, and how many."""
    marked = _SCORES.where(TOO_FAST, ~people.c.hidden)
    total = connection.execute(marked.with_only_columns(func.count())).scalar_one()
    page = marked.order_by(games.c.finished_at.desc()).offset(offset).limit(limit)
    return _scores(connection, page), total


def page_of_all(connection: Connection, after: str, limit: int) -> tuple[list[Score], str | None]:
    """The rows of the next `limit` people, and where the page after starts."""
    ids = select(people.c.id).where(people.c.id > after).order_by(people.c.id).limit(limit)
    found = connection.scalars(ids).all()
    if not found:
        return [], None
    page = _PLAYERS.where(players.c.person_id.in_(found))
    in_order = page.order_by(players.c.person_id, players.c.id, games.c.dealt_at)
    return _scores(connection, in_order), found[-1]


def _look_up(connection: Connection, wanted: ColumnElement[bool]) -> list[Score]:
    best_first = (games.c.score.desc().nulls_last(), games.c.finished_at, players.c.id)
    return _scores(connection, _PLAYERS.where(wanted).order_by(*best_first))


def _scores(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Score]:
    return [Score._make(row) for row in connection.execute(query)]
