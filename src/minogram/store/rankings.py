"""The rankings: each person's best ranked game, for each preset and kind of deal.

The table `bests` is kept in step as games finish, so the top and a place are read from its index.
A hidden person has no row in it. Of two equal scores the earlier is the better.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, text

from minogram.store.schema import FINISHED, bests, games, players


class Ranking(NamedTuple):
    preset: str
    fair: bool


class BestResult(NamedTuple):
    score: float
    finished_at: float


BEST_FIRST = (bests.c.score.desc(), bests.c.finished_at)

_ENTER = text("""
    INSERT INTO bests (person_id, preset, fair, game_id, score, finished_at)
    SELECT people.id, games.preset, games.fair, games.id, games.score, games.finished_at
    FROM games JOIN players ON players.id = games.player_id
        JOIN people ON people.id = players.person_id
    WHERE games.id = :game_id AND games.ranked AND games.score IS NOT NULL AND NOT people.hidden
    ON CONFLICT (person_id, preset, fair) DO UPDATE
    SET game_id = excluded.game_id, score = excluded.score, finished_at = excluded.finished_at
    WHERE (excluded.score, bests.finished_at) > (bests.score, excluded.finished_at)
""")
_IN_RANKING = (bests.c.preset == bindparam("preset"), bests.c.fair == bindparam("fair"))
_SIZE = select(func.count()).select_from(bests).where(*_IN_RANKING)
_HIGHER = _SIZE.where(bests.c.score > bindparam("score"))
_REST = _SIZE.where(bests.c.score <= bindparam("score"))  # so that the index is passed over once
_EARLIER = _SIZE.where(
    bests.c.score == bindparam("score"), bests.c.finished_at < bindparam("finished_at")
)
_COUNTS = select(*(count.scalar_subquery() for count in (_HIGHER, _EARLIER, _REST)))
_BEST = select(bests.c.score, bests.c.finished_at).where(
    *_IN_RANKING, bests.c.person_id == bindparam("person_id")
)
_OF_SESSION = (
    select(games.c.score, games.c.finished_at, games.c.claim)
    .where(games.c.player_id == bindparam("player_id"), games.c.ranked, FINISHED)
    .where(games.c.preset == bindparam("preset"), games.c.fair == bindparam("fair"))
    .order_by(games.c.score.desc(), games.c.finished_at)
    .limit(1)
)


def enter(connection: Connection, game_ids: Sequence[str]) -> None:
    """Call this in the transaction that finishes these games. Unranked ones are passed over."""
    if game_ids:
        connection.execute(_ENTER, [{"game_id": game_id} for game_id in game_ids])


def refresh(connection: Connection, person_id: str) -> None:
    """Work a person's bests out again, as after they were hidden or put back."""
    connection.execute(delete(bests).where(bests.c.person_id == person_id))
    theirs = select(games.c.id).join(players).where(players.c.person_id == person_id)
    enter(connection, connection.scalars(theirs).all())


def best_of_session(
    connection: Connection, player_id: str, ranking: Ranking
) -> tuple[BestResult | None, str]:
    """The result, and its claim code."""
    row = connection.execute(_OF_SESSION, ranking._asdict() | {"player_id": player_id}).first()
    return (None, "") if row is None else (BestResult._make(row[:-1]), row.claim)


def place(
    connection: Connection, ranking: Ranking, person_id: str, result: BestResult
) -> tuple[int, int]:
    """The place that `result` has among other people's bests, and how many it is of."""
    values = ranking._asdict() | result._asdict() | {"person_id": person_id}
    higher, earlier, rest = connection.execute(_COUNTS, values).one()
    own = connection.execute(_BEST, values).first()
    own_is_ahead = own is not None and (own.score, result.finished_at) > (result.score, own[1])
    return higher + earlier - own_is_ahead + 1, higher + rest + (own is None)


def sizes(connection: Connection) -> dict[Ranking, int]:
    """How many people each ranking has, if it has any."""
    counted = select(bests.c.preset, bests.c.fair, func.count()).group_by("preset", "fair")
    return {Ranking(preset, fair): size for preset, fair, size in connection.execute(counted)}
